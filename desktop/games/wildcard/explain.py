"""What `facedown explain` can work out for WildCard. It imports no Qt."""

from __future__ import annotations

from argparse import ArgumentParser, Namespace

from desktop.game_ui.explain import Answer, Topic


def _configure_skill(parser: ArgumentParser) -> None:
    parser.add_argument("emotion", help="the emotion stated: fear, joy, ...")
    parser.add_argument("skill", help="the skill stated: stealth, lore, ...")
    parser.add_argument("cards", nargs="*", metavar="CARD", help="the checker’s: fear/stealth, ...")
    parser.add_argument(
        "--helper", action="append", default=[], metavar="CARD", help="a helper’s; may be repeated"
    )


def _explain_skill(arguments: Namespace) -> Answer:
    from engines.games.wildcard.rules.preview import explain_check

    found = explain_check(arguments.emotion, arguments.skill, arguments.cards, arguments.helper)
    steps = [{"label": step.label, "amount": step.amount} for step in found.steps]
    data = {"points": found.value, "steps": steps, "reason": found.reason or None}
    if found.value is None:
        return Answer(data, [f"That is not allowed. {found.reason}"])
    lines = [f"  {step.label:<40}{step.amount:>5}" for step in found.steps]
    return Answer(data, [found.title, *lines, f"  {'Points':<40}{found.value:>5}"])


TOPICS = (
    Topic("skill", "The points of a WildCard skill check.", _configure_skill, _explain_skill),
)
