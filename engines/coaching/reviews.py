"""A review: the costliest of a person's decisions in one game."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from engines.ai.mistakes import Choice, Finding, mistake_in
from engines.core.errors import FacedownError
from engines.core.seats import SeatId, Seating
from engines.matches.match import Match, Played
from engines.registry import game_named
from engines.simulation import workers

MOST_MISTAKES = 3


@dataclass(frozen=True, slots=True)
class Review:
    done: float
    """From 0 to 1."""
    mistakes: tuple[Finding, ...] = ()
    """The costliest first."""


class Reviewer:
    """It judges each decision once, so those judged during play cost no wait after it."""

    def __init__(self, match: Match) -> None:
        self._match = match
        self._judged: dict[int, tuple[Played, Finding | None]] = {}
        """By position. After an undo, another move may come to stand there."""

    def unjudged(self, seats: frozenset[SeatId]) -> list[int]:
        """The positions at which these seats made a move that has yet to be judged."""
        return [at for at in self._positions(seats) if not self._is_judged(at)]

    def judge(self, positions: Sequence[int], jobs: int | None = None) -> Iterator[int]:
        """Yields how many have been judged so far.

        The match is read before this returns, so the rest may run on any thread.
        """
        moves = self._match.moves
        choices = [(self._match.game.id, self._choice_at(at)) for at in positions]

        def record() -> Iterator[int]:
            findings = zip(positions, workers.results(_judge, choices, jobs), strict=True)
            for count, (position, finding) in enumerate(findings, 1):
                self._judged[position] = moves[position], finding
                yield count

        return record()

    def review(self, seat: SeatId, jobs: int | None = None) -> Iterator[Review]:
        """Of every seat that the same player holds on that side. The last review is whole."""
        seats = _held_with(self._match.setup.seating, seat)
        left = self.unjudged(seats)
        yield from (Review(count / (len(left) + 1)) for count in self.judge(left, jobs))
        found = filter(None, map(self.mistake_at, self._positions(seats)))
        yield Review(1, tuple(sorted(found, key=lambda each: -each.cost.mean)[:MOST_MISTAKES]))

    def mistake_at(self, position: int) -> Finding | None:
        """Of a decision that has been judged."""
        return self._judged[position][1]

    def _positions(self, seats: frozenset[SeatId]) -> list[int]:
        return [at for at, played in enumerate(self._match.moves) if played.seat in seats]

    def _is_judged(self, position: int) -> bool:
        played = self._match.moves[position]
        return position in self._judged and self._judged[position][0] is played

    def _choice_at(self, position: int) -> Choice | None:
        """A ruling is passed over, and so is a move that today's rules would not allow."""
        game, played = self._match.game, self._match.moves[position]
        if played.seat is None:
            return None
        view = self._match.view_at(position, played.seat)
        try:
            game.check(view, move := game.parse_move(played.move))
        except FacedownError:
            return None
        return Choice(position, view, move)


def _held_with(seating: Seating, seat: SeatId) -> frozenset[SeatId]:
    own = seating[seat].player, seating[seat].side
    return frozenset(
        each for each in seating.ids if (seating[each].player, seating[each].side) == own
    )


def _judge(system: str, choice: Choice | None) -> Finding | None:
    return mistake_in(game_named(system), choice) if choice else None
