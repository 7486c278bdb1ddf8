"""What ten times the usual size costs, in time and in memory, as ratios within one run."""

import os
import tempfile
import time
import tracemalloc
from pathlib import Path

from engines.ai.agents import play_on
from engines.core.seats import Onlooker
from engines.files import documents, exports, journal, library
from engines.files.imports import Import, NameClash
from engines.files.library import Library
from engines.games.locus.content.cards import ready_cards
from engines.games.valoria.content.characters import Foe, Roster, ready_foes
from engines.matches.match import Match, Setup
from engines.registry import GAMES
from engines.simulation.simulate import ai_seating
from tests.benchmarks.report import Report

VALORIA, LOCUS = GAMES["valoria"], GAMES["locus"]


def foes(count):
    ready = ready_foes()
    return Roster(foes=[ready[n % len(ready)].but(name=f"Foe {n}") for n in range(count)])


def deck_list(folder, lines):
    names = [card.name for card in ready_cards().values() if not card.stats]
    (path := folder / "deck.txt").write_text(
        "".join(f"1 {names[n % len(names)]}\n" for n in range(lines))
    )
    return lambda: documents.read(path)


def spreadsheet(folder, rows):
    exports.write(path := folder / "foes.csv", VALORIA, foes(rows))
    return lambda: documents.read(path)


def importing(folder, rows):
    found = spreadsheet(folder, rows)()

    def run():
        os.environ["FACEDOWN_HOME"] = tempfile.mkdtemp(dir=folder)
        return list(Import(Library(print), found).carry_out(NameClash.SKIP))

    return run


def shelf(folder, items):
    importing(folder, items)()

    def run():
        library._validated.cache_clear()
        return Library(print).items(VALORIA, Foe)

    return run


def save(folder, moves):
    """A game is made long by taking it back to its start whenever it ends."""
    encounter = LOCUS.encounters()[0]
    seating = ai_seating(LOCUS, encounter, ["novice"])
    match = Match.begin(Setup(LOCUS, encounter, seating), 0)
    while len(match.entries) < moves:
        if match.outcome:
            match.go_to(0)
        play_on(match, dict.fromkeys(seating.ids, "novice"), 1)
    journal.write(match, path := folder / "game.facedown")
    return lambda: documents.read_match(path).match.view(Onlooker.PUBLIC)


def cost(prepare, size, rounds):
    with tempfile.TemporaryDirectory() as folder:
        run, seconds = prepare(Path(folder), size), []
        for _ in range(rounds):
            start = time.process_time()
            run()
            seconds.append(time.process_time() - start)
        tracemalloc.start()
        run()
        _, memory = tracemalloc.get_traced_memory()
        tracemalloc.stop()
    return min(seconds), memory


def files(size):
    def row(work, unit, prepare, usual):
        small, large = (cost(prepare, count, size(3)) for count in (usual, usual * 10))
        ratios = (f"{more / less:.1f}x" for more, less in zip(large, small, strict=True))
        return work, f"{usual:,} {unit} to {usual * 10:,}", *ratios

    return Report(
        "Each piece of work is done at a usual size and at ten times that size. The figures are "
        f"the ratios of CPU time (the best of {size(3)}) and of peak Python memory.",
        ["Work", "Size", "Time", "Memory"],
        [
            row("Reading a deck list", "lines", deck_list, size(60)),
            row("Reading a spreadsheet", "foes", spreadsheet, size(200)),
            row("Importing them", "foes", importing, size(200)),
            row("Reading their shelf", "foes", shelf, size(200)),
            row("Opening a save", "moves", save, size(300)),
        ],
    )
