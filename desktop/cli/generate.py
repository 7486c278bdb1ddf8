"""Make a new encounter that the party wins as often as you ask."""

from argparse import ArgumentParser, Namespace
from collections.abc import Sequence
from pathlib import Path

from desktop.cli.arguments import add_jobs, add_json, add_seed_and_ai, add_target, print_json
from desktop.cli.output import progress, require_replaceable, share_in_words
from engines.adventures.parties import foes_in, party_in
from engines.adventures.scene_graph import encounter_rules_of
from engines.ai.agents import DEFAULT_LEVEL
from engines.core.encounter_rules import FOES, PARTY, Sheet
from engines.core.phrases import listed
from engines.core.scene_ideas import Wishes
from engines.files import documents
from engines.game import AnyGame
from engines.registry import game_named
from engines.simulation.forecast import usual_runs
from engines.simulation.generate import Generator, Request, encounter_of


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("system", metavar="SYSTEM")
    add_target(parser)
    parser.add_argument(
        "--party", type=Path, metavar="FILE", help="a party, an encounter or a Locus deck"
    )
    parser.add_argument("--place", default="", metavar="NAME")
    parser.add_argument("--family", default="", metavar="NAME", help="the kind of foe")
    parser.add_argument("--foe", default="", metavar="NAME", help="one who must be there")
    parser.add_argument("--own-foes", type=Path, metavar="FILE", help="foes of your own to use too")
    add_seed_and_ai(parser)
    add_jobs(parser)
    parser.add_argument("-o", "--output", type=Path, required=True, metavar="FILE")
    add_json(parser)


def run(arguments: Namespace) -> int:
    game, levels = game_named(arguments.system), arguments.ai or (DEFAULT_LEVEL,)
    own = foes_in(game, arguments.own_foes) if arguments.own_foes else ()
    party = _party(game, arguments.party)
    wishes = Wishes(party, arguments.place, arguments.family, arguments.foe, own)
    require_replaceable(arguments.output, "encounter")
    request = Request(game, wishes, arguments.target, levels, arguments.seed or 0)
    with progress("Generating", None):
        found = Generator(request, usual_runs(levels), arguments.jobs).first()
    documents.write(arguments.output, encounter := encounter_of(found), game)
    foes = [each.name for each in encounter_rules_of(game).members(encounter) if each.side == FOES]
    if arguments.json:
        figures = {"share": found.score.share, "interval": list(found.score.interval)}
        print_json({"reached": found.is_reached, **figures, "name": encounter.name, "foes": foes})
    else:
        print(f"{encounter.name}: {listed(foes)}.", encounter.text, *found.edits, sep="\n")
        print(*share_in_words(found), f"Saved {arguments.output}.", sep="\n")
    return 0 if found.is_reached else 1


def _party(game: AnyGame, path: Path | None) -> Sequence[Sheet]:
    if path:
        return party_in(game, path)
    return encounter_rules_of(game).sheets(game.encounters()[0], PARTY)
