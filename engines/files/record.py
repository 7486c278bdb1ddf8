"""The user's record against the AI."""

from collections import Counter
from datetime import date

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


class PlayerRecord(Record):
    games: tuple[Entry, ...] = ()
    lessons: dict[str, tuple[str, ...]] = Field(default_factory=dict)
    """The names of the finished lessons, by the game's id."""

    def with_game(self, game: Entry) -> "PlayerRecord":
        if any((each.system, each.seed) == (game.system, game.seed) for each in self.games):
            return self
        return PlayerRecord(games=(*self.games, game), lessons=self.lessons)

    def with_lesson(self, system: str, name: str) -> "PlayerRecord":
        names = tuple(dict.fromkeys((*self.lessons.get(system, ()), name)))
        return PlayerRecord(games=self.games, lessons=self.lessons | {system: names})

    def results(self, system: str, level: str) -> list[Result]:
        """Oldest first."""
        return [each.result for each in self.games if (each.system, each.level) == (system, level)]

    def tally(self, system: str, level: str) -> Counter[Result]:
        return Counter(self.results(system, level))
