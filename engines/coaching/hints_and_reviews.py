"""Hints and reviews, worked out on every core. Each yields as it goes, so it can be cancelled."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from engines.ai.mistakes import Choice, Finding, scores_of, study, suspect
from engines.ai.search import Estimate, evaluator_of
from engines.core.chance import Chance, Stream
from engines.core.errors import FacedownError
from engines.core.evaluator import Advice
from engines.core.seats import SeatId
from engines.game import AnyGame
from engines.matches.match import Match, Opaque
from engines.registry import game_named
from engines.simulation import workers

MOST_HINTS = MOST_MISTAKES = 3
HINT_BATCHES = 8

_HINT_STEPS = 900
_SUSPECTS = 8


@dataclass(frozen=True, slots=True)
class Hint:
    move: Opaque
    advice: Advice
    chance: Estimate


@dataclass(frozen=True, slots=True)
class Review:
    done: float
    """From 0 to 1."""
    mistakes: tuple[Finding, ...] = ()
    """The costliest first."""


def hints(game: AnyGame, view: Opaque) -> list[Hint]:
    """Best first. They rest on the view alone, down to their seeds."""
    evaluator, moves = evaluator_of(game), game.candidates(view)
    scores: list[list[float]] = [[] for _ in moves]
    for batch in workers.results(_score, [(game.id, view, moves, n) for n in range(HINT_BATCHES)]):
        for kept, new in zip(scores, batch, strict=True):
            kept += new
    found = [
        Hint(move, evaluator.describe(view, move), Estimate.of(each))
        for move, each in zip(moves, scores, strict=True)
    ]
    return sorted(found, key=lambda hint: -hint.chance.mean)[:MOST_HINTS]


def choices_of(match: Match, seats: frozenset[SeatId], first: int = 0) -> Iterator[Choice]:
    """A move that today's rules would not allow is passed over."""
    for position, played in enumerate(match.moves[first:], first):
        if played.seat is not None and played.seat in seats:
            view = match.view_at(position, played.seat)
            try:
                match.game.check(view, move := match.game.parse_move(played.move))
            except FacedownError:
                continue
            yield Choice(position, view, move)


def review(game: AnyGame, choices: Sequence[Choice]) -> Iterator[Review]:
    """Every choice gets a quick search, and the most doubtful then get a long one."""
    suspects = []
    for count, found in enumerate(workers.results(_quick_look, [(game.id, c) for c in choices]), 1):
        suspects += [found] if found and found.cost.mean > 0 else []
        yield Review(count / len(choices) * 0.6)
    suspects = sorted(suspects, key=lambda each: -each.cost.mean)[:_SUSPECTS]
    mistakes = []
    for count, found in enumerate(workers.results(_study, [(game.id, s) for s in suspects])):
        mistakes += [found] if found.is_mistake else []
        yield Review(0.6 + count / len(suspects) * 0.4)
    yield Review(1, tuple(sorted(mistakes, key=lambda each: -each.cost.mean)[:MOST_MISTAKES]))


def _score(system: str, view: Opaque, moves: Sequence[Opaque], batch: int) -> list[list[float]]:
    chance = Chance.seeded(batch, Stream.ESTIMATE)
    return scores_of(game_named(system), view, moves, _HINT_STEPS, chance)


def _quick_look(system: str, choice: Choice) -> Finding | None:
    return suspect(game_named(system), choice)


def _study(system: str, suspicion: Finding) -> Finding:
    return study(game_named(system), suspicion)
