"""What `facedown explain` can work out for Chronicles of Valoria. It imports no Qt."""

from __future__ import annotations

from argparse import ArgumentParser, Namespace

from desktop.game_ui.explain import Answer, Topic
from engines.core.phrases import capitalised, counted


def _configure_check(parser: ArgumentParser) -> None:
    parser.add_argument("dice", type=int, metavar="DICE", help="attribute + skill rank")
    parser.add_argument(
        "--difficulty", default="2", metavar="N", help="successes needed, or easy, moderate, ..."
    )


def _explain_check(arguments: Namespace) -> Answer:
    from engines.games.valoria.content.checks import difficulty_name, explain, parse_difficulty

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


TOPICS = (Topic("check", "The exact odds of a Valoria check.", _configure_check, _explain_check),)
