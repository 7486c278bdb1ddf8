"""What is coming after a move: its likely result, and who may fall before the next turn.

The move is tried on deals of the unseen cards that are made from one view, and adepts play on.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from engines.ai.search import evaluator_of
from engines.core.chance import Chance
from engines.core.errors import IllegalMove
from engines.core.log import Impact, LogLine, Subject
from engines.core.seats import SeatId, Viewer
from engines.game import AnyGame
from engines.matches.exchanges import Exchange, exchanges
from engines.matches.match import Opaque
from engines.registry import game_named

DEALS = 60
_MOST_MOVES = 3000
"""In all, so that a crowded table is not slow. At least a third of the deals are played."""
_LEAST_SHARE = 0.08
_LEAST_COVERED = 0.6
"""If the two likeliest results come to less than this, all harm is counted as one result."""

Answers = Sequence[tuple[SeatId, Opaque]]


@dataclass(frozen=True, slots=True)
class Outlook:
    results: tuple[tuple[str, float], ...] = ()
    """What the move may come to, in the log's words, with its chance. The likeliest is first."""
    dangers: tuple[tuple[Subject, float], ...] = ()
    """Those of the deciding side who may fall, each with the chance."""

    @property
    def likeliest(self) -> list[str]:
        """The results in words, as in "60% miss"."""
        return [f"{rounded(chance)} {words}" for words, chance in self.results]


def outlook(system: str, view: Opaque, viewer: Viewer, answers: Answers) -> Outlook:
    """With no `answers`, the adept makes the move. Equal views have equal outlooks."""
    game, chance = game_named(system), Chance(0)
    side = evaluator_of(game).deciding_side(view)
    results, falls, deals, moves = Counter[str](), Counter[Subject](), 0, 0
    grouped = Counter[str]()
    while deals < DEALS and (moves < _MOST_MOVES or deals < DEALS // 3):
        try:
            told = [*_until_next_turn(game, view, viewer, answers, chance)]
        except IllegalMove:  # It names a card that this viewer cannot see.
            return Outlook()
        deals, moves = deals + 1, moves + len(told)
        lines = [line for each in told for line in each]
        effects = (line.effect for line in lines if line.effect)
        falls.update({e.on for e in effects if e.impact is Impact.FALL and e.on})
        if exchange := _awaited(lines, sum(map(len, told[: len(answers)]))):
            results[exchange.outcome] += 1
            grouped[_in_short(exchange)] += 1
    dangers = Counter({who: count for who, count in falls.items() if who.side == side})
    if sum(count for _, count in results.most_common(2)) < _LEAST_COVERED * results.total():
        results = grouped
    return Outlook(
        tuple(
            (words, n / deals) for words, n in results.most_common() if n / deals >= _LEAST_SHARE
        ),
        tuple((who, n / deals) for who, n in _by_count(dangers) if n / deals >= _LEAST_SHARE),
    )


def rounded(chance: float) -> str:
    """To the tenth, which is as exact as so few deals allow. No sample shows a certainty."""
    return "over 90%" if chance >= 0.95 else f"{round(chance, 1):.0%}"


def _awaited(lines: Sequence[LogLine], own: int) -> Exchange | None:
    """The exchange of the last act that waits on chance or a reply, in the first `own` lines."""
    for each in reversed([each for each in exchanges(lines) if each.start < own]):
        if any(line.act and line.act.awaits_effect for line in lines[each.start : own]):
            return each
    return None


def _in_short(exchange: Exchange) -> str:
    fallen = [e.on.name for e in exchange.effects if e.impact is Impact.FALL and e.on]
    if fallen:
        return f"{fallen[0]} falls" if len(fallen) == 1 else "several fall"
    is_harm = any(each.impact is Impact.HARM for each in exchange.effects)
    return "some harm" if is_harm else exchange.outcome


def _by_count(counts: Counter[Subject]) -> list[tuple[Subject, int]]:
    return sorted(counts.items(), key=lambda each: (-each[1], each[0].name))


def _until_next_turn(
    game: AnyGame, view: Opaque, viewer: Viewer, answers: Answers, chance: Chance
) -> Iterator[list[LogLine]]:
    """The log of each move of one playout."""
    evaluator, state, waiting = evaluator_of(game), game.sample(view, chance), list(answers)
    first, ticks = game.decision(state), evaluator.next_turn(view)
    while first and (decision := game.decision(state)):
        clock, asked = evaluator.clock(state), (decision.seat, decision.character)
        if clock >= ticks.stop or (clock in ticks and asked == (first.seat, first.character)):
            return
        is_given = bool(waiting) and waiting[0][0] == decision.seat
        move = waiting.pop(0)[1] if is_given else evaluator.playout_move(state, chance)
        events, seen = game.apply(state, move), game.borrow_view(state, viewer)
        visible = (game.visible_event(seen, event) for event in events)
        yield [line for event in visible if event is not None for line in game.narrate(seen, event)]
