"""WildCard's entry in the registry, and its `explain` topic."""

from __future__ import annotations

from argparse import ArgumentParser, Namespace
from typing import TYPE_CHECKING

from desktop.systems.system import Answer, System, Topic

if TYPE_CHECKING:
    from desktop.systems.desk import Desk


def _configure_skill(parser: ArgumentParser) -> None:
    parser.add_argument("emotion", help="the emotion stated: fear, joy, ...")
    parser.add_argument("skill", help="the skill stated: stealth, lore, ...")
    parser.add_argument("cards", nargs="*", metavar="CARD", help="the checker’s: fear/stealth, ...")
    parser.add_argument(
        "--helper", action="append", default=[], metavar="CARD", help="a helper’s; may be repeated"
    )


def _explain_skill(arguments: Namespace) -> Answer:
    from engines.wildcard.forecast import explain_check

    found = explain_check(arguments.emotion, arguments.skill, arguments.cards, arguments.helper)
    steps = [{"label": step.label, "amount": step.amount} for step in found.steps]
    data = {"points": found.value, "steps": steps, "reason": found.reason or None}
    if found.value is None:
        return Answer(data, [f"That is not allowed. {found.reason}"])
    lines = [f"  {step.label:<40}{step.amount:>5}" for step in found.steps]
    return Answer(data, [found.title, *lines, f"  {'Points':<40}{found.value:>5}"])


def _desk() -> Desk:
    from desktop.systems.wildcard.desk import DESK

    return DESK


WILDCARD_SYSTEM = System(
    id="wildcard",
    name="WildCard",
    pitch="The deck is the character. Spend time on the clock, and keep Wounds from filling "
    "your hand.",
    glyph="clock-time-four-outline",
    author="GamersGonnaGame",
    topics=(
        Topic("skill", "The points of a WildCard skill check.", _configure_skill, _explain_skill),
    ),
    desk=_desk,
)
