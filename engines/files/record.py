"""The user's record: games against the AI, lessons, puzzles and quests."""

from collections import Counter
from datetime import date
from typing import Self

from pydantic import Field

from engines.core.decision import Result
from engines.core.records import Record


class Entry(Record):
    system: str
    level: str
    result: Result
    day: date
    seed: int
    """A deal counts once, however often it is taken back or tried again."""
    chance: float | None = None
    """The person's side's, with adepts in every seat. With none, the encounter counts as even."""
    is_rated: bool = True
    number: int = 0
    """Its place among all games and puzzles."""


class PuzzleTry(Record):
    """The first try at a puzzle."""

    system: str
    id: str
    rating: int
    themes: tuple[str, ...]
    is_solved: bool
    day: date
    number: int = 0


class OwnPuzzle(Record):
    """A mistake from a reviewed game, which has yet to be put right."""

    system: str
    save: str
    """The name of the file that holds the game up to that decision."""
    solution: str
    cost: float
    day: date


class PlayerRecord(Record):
    games: tuple[Entry, ...] = ()
    lessons: dict[str, tuple[str, ...]] = Field(default_factory=dict)
    """The names of the finished lessons, by the game's id."""
    puzzles: tuple[PuzzleTry, ...] = ()
    puzzle_tries: int = 0
    """All of them, so that puzzles which have been tried come round in turn."""
    daily_puzzles: tuple[date, ...] = ()
    """The days on which a daily puzzle was solved."""
    own_puzzles: tuple[OwnPuzzle, ...] = ()
    mended: tuple[str, ...] = ()
    """The saves of own puzzles that have been solved, so that a second review adds none again."""
    quest_tiers: dict[str, int] = Field(default_factory=dict)
    """The highest that has been won, by the game's id."""

    def with_game(self, game: Entry) -> Self:
        if any((each.system, each.seed) == (game.system, game.seed) for each in self.games):
            return self
        return self.but(games=(*self.games, game.but(number=self._next_number)))

    def with_chance(self, system: str, seed: int, chance: float) -> Self:
        games = [
            e.but(chance=chance) if (e.system, e.seed) == (system, seed) else e for e in self.games
        ]
        return self.but(games=games)

    def with_lesson(self, system: str, name: str) -> Self:
        names = tuple(dict.fromkeys((*self.lessons.get(system, ()), name)))
        return self.but(lessons=self.lessons | {system: names})

    def with_try(self, puzzle: PuzzleTry) -> Self:
        if self.try_at(puzzle.system, puzzle.id):
            return self
        return self.but(puzzles=(*self.puzzles, puzzle.but(number=self._next_number)))

    def try_at(self, system: str, puzzle: str) -> PuzzleTry | None:
        return next((e for e in self.puzzles if (e.system, e.id) == (system, puzzle)), None)

    def results(self, system: str, level: str) -> list[Result]:
        """Oldest first."""
        return [each.result for each in self.games if (each.system, each.level) == (system, level)]

    def tally(self, system: str, level: str) -> Counter[Result]:
        return Counter(self.results(system, level))

    @property
    def _next_number(self) -> int:
        return 1 + len(self.games) + len(self.puzzles)
