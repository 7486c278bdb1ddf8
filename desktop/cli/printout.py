"""Print-and-play: cards, sheets or a game-night pack, as a PDF."""

import math
import sys
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from pathlib import Path

from desktop.cli.arguments import add_jobs, add_seed_and_ai, at_least
from desktop.cli.display import require_display
from desktop.cli.output import progress
from desktop.cli.own_pictures import with_pictures
from desktop.printing.options import (
    MOST_BLEED,
    SECRET_PARTS,
    USUAL_PARTS,
    CardSize,
    Paper,
    Part,
    PrintOptions,
    Style,
)
from engines.ai.agents import DEFAULT_LEVEL
from engines.core.encounter import EncounterBase
from engines.core.errors import FacedownError, unknown
from engines.core.phrases import counted
from engines.core.records import Record
from engines.files import documents
from engines.files.journal import Journal
from engines.party.adventure import Adventure
from engines.registry import GAMES, game_named
from engines.simulation.forecast import Trial
from engines.simulation.plan_forecast import PACK_GAMES, PlanForecast, completing


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("what", metavar="WHAT|FILE", help="a system, or any file of content")
    parser.add_argument("-o", "--output", type=Path, required=True, metavar="PDF")
    parser.add_argument("--system", metavar="SYSTEM", help="for a file that names none")
    for flag, kind in (("--paper", Paper), ("--card-size", CardSize)):
        names = [str(each) for each in kind]
        parser.add_argument(
            flag, type=str.lower, choices=names, default=names[0], help=f"default: {names[0]}"
        )
    parser.add_argument(
        "--style",
        type=str.lower,
        choices=[str(each) for each in Style],
        help=f"default: {Style.INK_SAVING}, or {Style.COLOUR} with a bleed",
    )
    parser.add_argument(
        "--bleed", type=_bleed, default=0, metavar="MM", help="how far art runs past the cut"
    )
    parser.add_argument("--parts", type=_parts, metavar="A,B", help=f"of: {', '.join(Part)}")
    parser.add_argument("--no-backs", action="store_true", help="card faces only")
    parser.add_argument(
        "--games",
        type=at_least(0),
        default=PACK_GAMES,
        metavar="N",
        help=f"for the forecast on the GM's pages, which 0 leaves out (default: {PACK_GAMES})",
    )
    add_seed_and_ai(parser)
    add_jobs(parser)


def run(arguments: Namespace) -> int:
    what, path = arguments.what, arguments.output
    wanted = arguments.system and game_named(arguments.system).id
    found = (
        documents.read(Path(what), wanted)
        if what not in GAMES and wanted
        else documents.resolve(what)
    )
    found = with_pictures(found, Path(what))
    item: Record
    if isinstance(found, Journal):  # Whoever holds a save need not be its GM.
        system, item = found.match.game.id, found.match.setup.encounter
        usual = USUAL_PARTS - SECRET_PARTS
    elif found.system:
        system, item, usual = found.system, found.content, USUAL_PARTS
    else:
        raise FacedownError(f"{what} holds {documents.describe(found)}: nothing to print.")
    if path.suffix.lower() != ".pdf":
        raise FacedownError(f"The output is a PDF, so its name should end in .pdf, unlike {path}.")
    order = PrintOptions(
        Paper(arguments.paper),
        Style(arguments.style or (Style.COLOUR if arguments.bleed else Style.INK_SAVING)),
        arguments.parts or usual,
        not arguments.no_backs,
        CardSize(arguments.card_size),
        arguments.bleed,
    )
    for warning in documents.warnings_of(found):
        print(f"facedown: {warning}", file=sys.stderr)
    require_display(offscreen=True)
    from desktop import app

    forecast = _forecast(system, item, arguments) if Part.SCENES in order.parts else None
    pages = app.print_out(system, item, order, path, forecast)
    print(f"Saved {path}: {counted(pages, 'page')}.")
    return 0


def _forecast(system: str, item: Record, arguments: Namespace) -> PlanForecast | None:
    if not isinstance(item, Adventure | EncounterBase):
        return None
    trial = Trial.of(
        game_named(system), item, arguments.ai or (DEFAULT_LEVEL,), arguments.seed or 0
    )
    found = PlanForecast.blank(trial)
    with progress("Forecasting", 100) as advance:
        for news in completing(found, arguments.games, arguments.jobs):
            if isinstance(news, PlanForecast):
                found = news
            else:
                advance(int(100 * news))
    return found


def _bleed(text: str) -> float:
    try:
        millimetres = float(text.lower().removesuffix("mm").replace(",", "."))
    except ValueError:
        millimetres = math.nan
    if not 0 <= millimetres <= MOST_BLEED:
        raise ArgumentTypeError(f"'{text}' is not a number of millimetres from 0 to {MOST_BLEED}")
    return millimetres


def _parts(text: str) -> frozenset[Part]:
    names = [each.strip().lower() for each in text.split(",")]
    if stranger := [name for name in names if name not in tuple(Part)]:
        raise ArgumentTypeError(unknown("part", stranger[0], Part))
    return frozenset(map(Part, names))
