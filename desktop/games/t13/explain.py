"""What `facedown explain` can work out for T13 Ordeals. It imports no Qt."""

from __future__ import annotations

from argparse import ArgumentParser, Namespace

from desktop.game_ui.explain import Answer, Topic


def _configure_wounds(parser: ArgumentParser) -> None:
    parser.add_argument("cards", nargs="+", metavar="CARD", help="2D, 10S, QH, JOKER, ...")
    parser.add_argument("--stakes", default="high", help="low, medium or high (the default)")
    parser.add_argument("--levels", type=int, default=0, metavar="N", help="Success Levels")


def _explain_wounds(arguments: Namespace) -> Answer:
    from engines.games.t13.rules.preview import explain_wounds

    found = explain_wounds(arguments.cards, arguments.stakes, arguments.levels)
    data = {
        "wounds": list(found.wounds),
        "extra_cards": found.extra_cards,
        "steps": [{"label": step.label, "amount": step.amount} for step in found.steps],
    }
    return Answer(data, [found.title, *(f"  {s.label:<24}{s.amount:>16}" for s in found.steps)])


TOPICS = (Topic("wounds", "The wounds of a T13 attack.", _configure_wounds, _explain_wounds),)
