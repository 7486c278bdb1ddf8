"""Who is ahead, judged from what everyone can see."""

from dataclasses import dataclass

from engines.ai.search import evaluator_of, win_chances
from engines.core.chance import Chance
from engines.core.log import Impact, LogLine
from engines.core.seats import Onlooker
from engines.game import AnyGame
from engines.matches.match import Match, Opaque, Played

_DEALS = 6
_AHEAD, _WELL_AHEAD = 0.2, 0.6
"""Leads over the next side, in shares of a win."""


@dataclass(frozen=True, slots=True)
class Standing:
    shares: tuple[float, ...]
    """For each side. It is rougher than a hint's chance, so it is never shown as a figure."""

    @property
    def leader(self) -> int | None:
        return self.shares.index(max(self.shares)) if self._lead >= _AHEAD else None

    @property
    def is_clear(self) -> bool:
        return self._lead >= _WELL_AHEAD

    @property
    def _lead(self) -> float:
        *_, second, first = sorted(self.shares)
        return first - second


class Standings:
    """The game is judged afresh as its clock ticks, and after each wound or fall."""

    def __init__(self, match: Match) -> None:
        self._match, self._clock = match, evaluator_of(match.game).clock
        self._last: tuple[list[Played], Standing] | None = None
        """With the moves that had been made when it was last asked for."""

    def now(self) -> Standing:
        moves = self._match.moves
        self._last = moves, self._latest(moves)
        return self._last[1]

    def _latest(self, moves: list[Played]) -> Standing:
        match = self._match
        view = match.view(Onlooker.PUBLIC)
        for position in range(len(moves), -1, -1):
            if self._last and self._last[0] == moves[:position]:
                return self._last[1]
            if position == 0:
                break
            earlier = match.view_at(position - 1, Onlooker.PUBLIC)
            if self._clock(earlier) != self._clock(view):
                break
            if any(map(_tells_of_harm, match.lines_at(position, view))):
                return standing(match.game, view, is_between_ticks=True)
            view = earlier
        return standing(match.game, view)


def standing(game: AnyGame, view: Opaque, *, is_between_ticks: bool = False) -> Standing:
    """The unseen cards are always dealt from one seed, so equal views stand alike.

    A win model is true only as the clock ticks, so between ticks adepts play each deal on to one.
    """
    evaluator, chance, deals = evaluator_of(game), Chance(0), []
    clock = evaluator.clock(view)
    for _ in range(_DEALS):
        state = game.sample(view, chance)
        while is_between_ticks and game.decision(state) and evaluator.clock(state) == clock:
            game.apply_trusted(state, evaluator.playout_move(state, chance))
        deals.append(win_chances(game, state))
    return Standing(tuple(sum(each) / _DEALS for each in zip(*deals, strict=True)))


def _tells_of_harm(line: LogLine) -> bool:
    return line.effect is not None and line.effect.impact in (Impact.HARM, Impact.FALL)
