"""Play an encounter or an adventure many times, and count the results."""

from argparse import ArgumentParser, Namespace

from desktop.cli.arguments import add_json, add_runs, print_json
from desktop.cli.output import progress
from engines.core.encounter import EncounterBase
from engines.core.phrases import figured
from engines.files import documents
from engines.simulation.forecast import simulate_plan
from engines.simulation.simulate import levels_by_side


def configure(parser: ArgumentParser) -> None:
    add_runs(parser)
    parser.add_argument(
        "--swap", action="store_true", help="play each deal from both sides, and count wins by AI"
    )
    add_json(parser)


def run(arguments: Namespace) -> int:
    game, plan = documents.plan_in(documents.resolve(arguments.what), arguments.what)
    with progress("Playing", arguments.games) as show:
        result = simulate_plan(
            game,
            plan,
            arguments.ai,
            games=arguments.games,
            seed=arguments.seed or 0,
            swap=arguments.swap,
            jobs=arguments.jobs,
            progress=show,
        )
    if arguments.json:
        keys = ("games", "wins", "draws", "share", "interval", "decisions", "seconds")
        print_json({key: getattr(result, key) for key in keys})
        return 0
    if isinstance(plan, EncounterBase):
        levels = levels_by_side(game, plan, arguments.ai)
        sides = [f"{side} ({level})" for side, level in zip(game.sides(plan), levels, strict=True)]
        names = [*(levels if arguments.swap else sides), "Draws"]
        counts = [*result.wins, result.draws]
    else:
        names = ["Triumph", *(f"Lost at {scene}" for scene in result.endings)]
        counts = [result.wins[0], *result.endings.values()]
    low, high = result.interval
    print(f"{plan.name}: {figured(result.games, 'game')} in {result.seconds:.1f} s")
    for name, count in zip(names, counts, strict=True):
        print(f"  {name:<32}{count:>7,}")
    print(f"Share for {names[0]}: {result.share:.1%} (95% interval {low:.1%} to {high:.1%})")
    return 0
