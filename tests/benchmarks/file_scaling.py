"""What ten times the usual size costs, in time and in memory, as ratios within one run.

Run: python -m tests.benchmarks.file_scaling
"""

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
        return Import(Library(print), found).carry_out(NameClash.SKIP)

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


def cost(prepare, size):
    with tempfile.TemporaryDirectory() as folder:
        run, seconds = prepare(Path(folder), size), []
        for _ in range(5):
            start = time.process_time()
            run()
            seconds.append(time.process_time() - start)
        tracemalloc.start()
        run()
        _, memory = tracemalloc.get_traced_memory()
        tracemalloc.stop()
    return min(seconds), memory


if __name__ == "__main__":
    for prepare, usual in (
        (deck_list, 60),
        (spreadsheet, 200),
        (importing, 200),
        (shelf, 200),
        (save, 300),
    ):
        small, large = cost(prepare, usual), cost(prepare, usual * 10)
        print(
            f"{prepare.__name__:12} {usual:4} to {usual * 10:5}: time × {large[0] / small[0]:.1f}, "
            f"memory × {large[1] / small[1]:.1f} ({large[0]:.2f} s of CPU)"
        )
