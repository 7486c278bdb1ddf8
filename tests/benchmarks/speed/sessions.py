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
from tests.benchmarks.speed import windows
from tests.benchmarks.speed.frames import strewn
from tests.benchmarks.speed.measuring import compared, in_turns, megabytes, seconds
from tests.benchmarks.speed.windows import largest_encounter, settle, timed, wait, window_on

EARLY, LATE, ROUNDS, MOVES = 20, 2000, 9, 4
IDLE_SECONDS, GAMES_IN_A_ROW = 3, 50


def move():
    """A move in the window, with its autosave and repaint: at move 2,000 against move 20"""
    windows.application()
    yield _late_against_early("Valoria, 18 fighters", lambda: largest_encounter("valoria"), _bide)
    yield _late_against_early("The open table, 52 cards", lambda: strewn(52), _flip)


def _bide(match):
    """Nobody is hurt, so the table is as full at the end as at the start."""
    return match.game.parse_move("end" if match.state.board.has_acted else "defend")


def _flip(match):
    things = list(match.state.table.things)
    return moves.Do(deed=moves.Deed.FLIP, things=(things[match.position % len(things)],))


def _late_against_early(what, begin, next_move):
    def played_until(position):
        match = begin()
        while match.position < position:
            match.play(next_move(match), stop=True)
        return match

    def play(window, _):
        controller = window.centralWidget().controller
        match, position = controller.match, controller.match.position
        if match.game is OPEN_TABLE:
            controller.play(next_move(match))
        else:
            controller.perform(Commit(((match.decision.seat, next_move(match)),)))
            while controller.running.beat_index is not None:
                controller.pacer.skip_beat()
        assert match.position == position + 1

    with window_on(played_until(LATE)) as late, window_on(played_until(EARLY)) as early:
        costs = in_turns(ROUNDS, *(partial(timed, partial(play, w), MOVES) for w in (late, early)))
    return compared(what, *costs, "ms", most=1.5)


def idle():
    """The share of a core that a table uses while it waits for a person, with motion on"""
    windows.application()
    empty = QMainWindow()
    empty.show()
    yield _idling("An empty window")
    empty.close()
    for game in GAMES.values():
        with window_on(Match.begin(solo(game, game.encounters()[0]), 1), pace=1) as window:
            while not (
                window.table.controller.pacer.is_waiting_for_a_person
                and window.table.felt.table.is_at_rest
            ):
                wait(100)
            yield _idling(game.name)
    with window_on(strewn(52), pace=1):
        yield _idling(OPEN_TABLE.name)
    setup = OPEN_TABLE.setup(OPEN_TABLE.encounters()[0], Hands.OPEN)
    with window_on(Match.begin(setup, 1), pace=1):
        yield _idling(f"{OPEN_TABLE.name}, asking for a deck")


def _idling(what):
    wait(1000)
    return f"{what:<34}{seconds(partial(wait, IDLE_SECONDS * 1000)) / IDLE_SECONDS:8.2%}"


def memory():
    """One window's memory as adepts play game after game in it, the five systems in turn"""
    with window_on() as window:
        for number, game in enumerate(islice(cycle(GAMES.values()), GAMES_IN_A_ROW), 1):
            _watch(window, game, number)
            if number % 10 == 0:
                yield f"{f'After {number} games':<34}{megabytes('VmRSS'):8.0f} MB"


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
