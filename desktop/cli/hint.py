"""Print the best few moves for whoever is to act in a saved game."""

from argparse import ArgumentParser, Namespace

from desktop.cli.arguments import add_jobs, add_json, add_save, print_json, saved_match
from engines.coaching.hints import hints, tie_among
from engines.core.errors import FacedownError
from engines.core.percentages import estimated_percent


def configure(parser: ArgumentParser) -> None:
    add_save(parser)
    add_jobs(parser)
    add_json(parser)


def run(arguments: Namespace) -> int:
    match = saved_match(arguments)
    if (decision := match.decision) is None:
        raise FacedownError("That game is over, so there is no move to hint at.")
    *_, finished = hints(match.game, match.view(decision.seat), arguments.jobs)
    found = [(each.move, each.advice, each.chance.mean) for each in finished if each.chance]
    if arguments.json:
        moves = [
            {
                "move": str(move),
                "chance": chance,
                "title": advice.title,
                "reason": advice.explained(shows_odds=True),
            }
            for move, advice, chance in found
        ]
        print_json({"seat": decision.seat, "moves": moves})
        return 0
    print(f"For seat {decision.seat} ({match.seating[decision.seat].name}), by chance of winning:")
    for move, advice, chance in found:
        print(
            f"{estimated_percent(chance):>4}  {advice.title}",
            advice.explained(shows_odds=True),
            f"--move '{move}'",
            sep="\n      ",
        )
    if tie := tie_among(finished):
        print(tie)
    return 0
