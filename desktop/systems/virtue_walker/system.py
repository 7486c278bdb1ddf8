"""Virtue-Walker's entry in the registry, and its `explain` topic."""

from __future__ import annotations

from argparse import ArgumentParser, Namespace
from typing import TYPE_CHECKING

from desktop.systems.system import Answer, System, Topic
from engines.core.records import Json

if TYPE_CHECKING:
    from desktop.systems.desk import Desk


def _configure_offering(parser: ArgumentParser) -> None:
    parser.add_argument("cards", nargs="+", metavar="CARD", help="blue-7, red-greater, branch, ...")
    parser.add_argument("--archetype", required=True, help="knight, sage, ...")
    parser.add_argument("--traits", type=int, default=0, metavar="N", help="how many apply, 0 to 3")


def _explain_offering(arguments: Namespace) -> Answer:
    from engines.virtue_walker.reckoning import explain

    found = explain(arguments.cards, arguments.archetype, arguments.traits)
    if found.value is None:
        data: Json = {"value": None, "form": None, "steps": [], "reason": found.reason}
        return Answer(data, [f"That is no offering. {found.reason}"])
    steps = [{"label": step.label, "amount": step.amount} for step in found.steps]
    lines = [f"  {step.label:<50}{step.amount:>5}" for step in found.steps]
    return Answer(
        {"value": found.value, "form": found.title.lower(), "steps": steps, "reason": None},
        [found.title, *lines, f"  {'Value':<50}{found.value:>5}"],
    )


def _desk() -> Desk:
    from desktop.systems.virtue_walker.desk import DESK

    return DESK


VIRTUE_WALKER_SYSTEM = System(
    id="virtue-walker",
    name="Virtue-Walker",
    pitch="Sword and sorcery by secret offering. Lay your cards face down, and turn them all "
    "at once.",
    glyph="tree",
    author="BCGR_Wurth",
    topics=(
        Topic(
            "offering",
            "The value of a Virtue-Walker offering.",
            _configure_offering,
            _explain_offering,
        ),
    ),
    desk=_desk,
)
