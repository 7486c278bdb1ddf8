"""What `facedown explain` can work out for Virtue-Walker. It imports no Qt."""

from __future__ import annotations

from argparse import ArgumentParser, Namespace

from desktop.game_ui.explain import Answer, Topic
from engines.core.records import Json


def _configure_offering(parser: ArgumentParser) -> None:
    parser.add_argument("cards", nargs="+", metavar="CARD", help="blue-7, red-greater, branch, ...")
    parser.add_argument("--archetype", required=True, help="knight, sage, ...")
    parser.add_argument("--traits", type=int, default=0, metavar="N", help="how many apply, 0 to 3")


def _explain_offering(arguments: Namespace) -> Answer:
    from engines.games.virtue_walker.rules.calculation import explain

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


TOPICS = (
    Topic(
        "offering",
        "The value of a Virtue-Walker offering.",
        _configure_offering,
        _explain_offering,
    ),
)
