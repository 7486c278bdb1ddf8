"""Write a starter file to edit."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from desktop.cli.output import require_replaceable
from engines.adventures.scene_graph import encounter_rules_of
from engines.core.errors import FacedownError
from engines.core.phrases import listed
from engines.core.records import Record
from engines.files import documents, exports
from engines.game import AnyGame
from engines.party.adventure_rules import AdventureRules
from engines.registry import game_named


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("system", metavar="SYSTEM")
    parser.add_argument(
        "kind", type=str.lower, metavar="KIND", help="encounter, adventure, deck, cards or foes"
    )
    parser.add_argument(
        "-o",
        "--output",
        type=Path,
        required=True,
        metavar="FILE",
        help="ending in .json, .txt (a deck list), .csv (cards or foes) or .fdshare",
    )


def run(arguments: Namespace) -> int:
    game, path = game_named(arguments.system), arguments.output
    if arguments.kind not in (samples := _samples(game)):
        raise FacedownError(
            f"{game.name} has no '{arguments.kind}' file. Choose {listed(samples, 'or')}."
        )
    content = samples[arguments.kind]
    require_replaceable(path, documents.kind_of(type(content), game))
    exports.write(path, game, content)
    print(f"Saved {path}.")
    return 0


def _samples(game: AnyGame) -> dict[str, Record]:
    encounter_rules = encounter_rules_of(game)
    adventure = (
        {"adventure": encounter_rules.adventures[0]}
        if isinstance(encounter_rules, AdventureRules)
        else {}
    )
    return {"encounter": game.encounters()[0], **adventure, **encounter_rules.samples()}
