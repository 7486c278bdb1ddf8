"""T13's entry in the registry, and its `explain` topic."""

from __future__ import annotations

from argparse import ArgumentParser, Namespace
from typing import TYPE_CHECKING

from desktop.systems.system import Answer, System, Topic

if TYPE_CHECKING:
    from desktop.systems.desk import Desk


def _configure_wounds(parser: ArgumentParser) -> None:
    parser.add_argument("cards", nargs="+", metavar="CARD", help="2D, 10S, QH, JOKER, ...")
    parser.add_argument("--stakes", default="high", help="low, medium or high (the default)")
    parser.add_argument("--levels", type=int, default=0, metavar="N", help="Success Levels")


def _explain_wounds(arguments: Namespace) -> Answer:
    from engines.t13.reckoning import explain_wounds

    found = explain_wounds(arguments.cards, arguments.stakes, arguments.levels)
    data = {
        "wounds": list(found.wounds),
        "extra_cards": found.extra_cards,
        "steps": [{"label": step.label, "amount": step.amount} for step in found.steps],
    }
    return Answer(data, [found.title, *(f"  {s.label:<24}{s.amount:>16}" for s in found.steps)])


def _desk() -> Desk:
    from desktop.systems.t13.desk import DESK

    return DESK


T13_SYSTEM = System(
    id="t13",
    name="T13 Ordeals",
    pitch="Duels, debates and chases with playing cards. Drag a card, and see the wound it makes.",
    glyph="fencing",
    author="CJ Moseley",
    topics=(Topic("wounds", "The wounds of a T13 attack.", _configure_wounds, _explain_wounds),),
    desk=_desk,
)
