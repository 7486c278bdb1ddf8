"""Valoria's entry in the registry, and its `explain` topic."""

from __future__ import annotations

from argparse import ArgumentParser, Namespace
from typing import TYPE_CHECKING

from desktop.systems.system import Answer, System, Topic
from engines.core.phrases import capitalised, counted

if TYPE_CHECKING:
    from desktop.systems.desk import Desk


def _configure_check(parser: ArgumentParser) -> None:
    parser.add_argument("dice", type=int, metavar="DICE", help="attribute + skill rank")
    parser.add_argument(
        "--difficulty", default="2", metavar="N", help="successes needed, or easy, moderate, ..."
    )


def _explain_check(arguments: Namespace) -> Answer:
    from engines.valoria.checks import difficulty_name, explain, parse_difficulty

    odds = explain(arguments.dice, arguments.difficulty)._asdict()
    needed = parse_difficulty(arguments.difficulty)
    title = (
        f"{capitalised(counted(arguments.dice, 'die', 'dice'))}, needing "
        f"{counted(needed, 'success', 'successes')} ({difficulty_name(needed)})"
    )
    lines = [
        f"  {key.replace('_', ' ').capitalize():<20}{part:>8.2%}" for key, part in odds.items()
    ]
    return Answer(odds, [title, *lines])


def _desk() -> Desk:
    from desktop.systems.valoria.desk import DESK

    return DESK


VALORIA_SYSTEM = System(
    id="valoria",
    name="Chronicles of Valoria",
    pitch="Roll up a hero and watch them grow. Dice decide the fights, and cards are spells.",
    glyph="shield-sword",
    author="valoriattrpg.win",
    topics=(
        Topic("check", "The exact odds of a Valoria check.", _configure_check, _explain_check),
    ),
    desk=_desk,
)
