"""What a long sitting costs: a late move, a table left alone, and game after game."""

import time
from functools import partial
from itertools import cycle, islice

from PySide6.QtWidgets import QMainWindow

from desktop.controllers.running_match import Watching
from desktop.table.intents import Commit
from engines.coaching.lessons import solo
from engines.core.seats import Hands, Onlooker
from engines.matches.match import Match, Setup
from engines.open_table import moves
from engines.open_table.game import OPEN_TABLE
from engines.registry import GAMES
from engines.simulation.simulate import ai_seating
from tests.benchmarks.report import Report
from tests.benchmarks.speed import windows
from tests.benchmarks.speed.frames import strewn
from tests.benchmarks.speed.measuring import compared, in_turns, megabytes, seconds
from tests.benchmarks.speed.windows import largest_encounter, settle, timed, wait, window_on

EARLY, LATE, MOVES, IDLE_MS = 20, 2000, 4, 3000


def move(size):
    windows.application()
    last, valoria = size(LATE), partial(largest_encounter, "valoria")
    return Report(
        "A move is timed in the window, with its autosave and its repaint but without the wait for "
        "the disk. The aim is that a late move costs at most 1.5x an early one.",
        ["Table", f"At move {last:,}", f"At move {EARLY}", "Ratio"],
        [
            ["Valoria, 18 combatants who only defend", *_late_against_early(valoria, _bide, size)],
            [
                "Open table, 52 cards",
                *_late_against_early(lambda: strewn(52), _flip, size),
            ],
        ],
    )


def _bide(match):
    """Nobody is hurt, so the table is as full at the end as at the start."""
    return match.game.parse_move("end" if match.state.board.has_acted else "defend")


def _flip(match):
    things = list(match.state.table.things)
    return moves.Do(deed=moves.Operation.FLIP, things=(things[match.position % len(things)],))


def _late_against_early(begin, next_move, size):
    def played_until(position):
        match = begin()
        while match.position < position:
            match.play(next_move(match), stop=True)
        return match

    def play(window, _):
        controller = window.current_screen.controller
        match, position = controller.match, controller.match.position
        if match.game is OPEN_TABLE:
            controller.play(next_move(match))
        else:
            controller.perform(Commit(((match.decision.seat, next_move(match)),)))
            while controller.running.beat_index is not None:
                controller.pacer.skip_beat()
        assert match.position == position + 1

    with window_on(played_until(size(LATE))) as late, window_on(played_until(EARLY)) as early:
        costs = in_turns(size(9), *(partial(timed, partial(play, w), MOVES) for w in (late, early)))
    return compared(*costs, "ms", most=1.5)


def idle(size):
    return Report(
        f"This is the share of one core that a table uses over {size(IDLE_MS) / 1000:g} seconds "
        "while it waits for a person, with motion on. A text box that has the focus costs more, "
        "because its caret blinks.",
        ["Table", "Share of a core"],
        [(what, _idling(size(IDLE_MS))) for what in _idle_windows()],
    )


def _idle_windows():
    """The name of each, while it is open."""
    windows.application()
    empty = QMainWindow()
    empty.show()
    yield "An empty window"
    empty.close()
    for game in GAMES.values():
        with window_on(Match.begin(solo(game, game.encounters()[0]), 1), pace=1) as window:
            while not (
                window.table.controller.pacer.is_waiting_for_a_person
                and window.table.felt.table.is_at_rest
            ):
                wait(100)
            yield game.name
    with window_on(strewn(52), pace=1):
        yield OPEN_TABLE.name
    setup = OPEN_TABLE.setup(OPEN_TABLE.encounters()[0], Hands.OPEN)
    with window_on(Match.begin(setup, 1), pace=1):
        yield f"{OPEN_TABLE.name}, asking for a deck"


def _idling(milliseconds):
    wait(1000)
    return f"{seconds(partial(wait, milliseconds)) * 1000 / milliseconds:.2%}"


def memory(size):
    rows = []
    with window_on() as window:
        for number, game in enumerate(islice(cycle(GAMES.values()), size(20)), 1):
            _watch(window, game, number)
            if number % len(GAMES) == 0 or number == size(20):
                rows.append([number, f"{megabytes('VmRSS'):.0f} MB"])
    return Report(
        "Adepts play game after game in one window of 1920x1080, taking the five games in turn.",
        ["Games played", "Resident memory"],
        rows,
    )


def _watch(window, game, seed):
    encounter = game.encounters()[0]
    seating = ai_seating(game, encounter, ["adept"])
    match = Match.begin(Setup(game, encounter, seating), seed)
    watching = Watching(Onlooker.ALL_SEEING, dict.fromkeys(seating.ids, "adept"))
    window.show_match(controller := window.opener.watch(match, watching))
    while not controller.ending:
        controller.pacer.skip_beat()
        settle()
        time.sleep(0.001)  # The AI thinks on another thread.
    window.go_home()
    settle()
