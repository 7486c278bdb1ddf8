"""Which puzzle comes next for a person, and what a try at it adds to their record."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from datetime import date, timedelta
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from engines.ai.mistakes import Finding
from engines.coaching.ratings import rating_of, share_for
from engines.files import disk, documents, folders, journal, suffixes
from engines.files.record import OwnPuzzle, PlayerRecord, PuzzleTry
from engines.matches.match import Match
from engines.puzzles.puzzle import Puzzle, daily_puzzle, puzzles_of

if TYPE_CHECKING:
    from engines.game import AnyGame

_FEWEST_TO_JUDGE = 3
"""Tries at a theme."""
_OWN_GOAL = "You went wrong here in one of your own games. Find a better play."


@dataclass(frozen=True, slots=True)
class Exercise:
    """A puzzle that ships, or a mistake of one's own, as the table sets it."""

    game: AnyGame
    title: str
    goal: str
    solution: str
    lead: float
    begin: Callable[[], Match]
    source: Puzzle | OwnPuzzle

    @classmethod
    def of(cls, game: AnyGame, source: Puzzle | OwnPuzzle) -> Exercise:
        if isinstance(source, Puzzle):
            title, begin = f"Puzzle, rated {source.rating}", partial(source.begin, game)
            return cls(game, title, source.goal, source.solution, source.lead, begin, source)
        begin = partial(_position_in, _path_of(source.save))
        return cls(game, "Your own mistake", _OWN_GOAL, source.solution, source.cost, begin, source)


def next_puzzle(record: PlayerRecord, system: str, theme: str = "") -> Puzzle:
    """The nearest to the person's rating, of those never tried; then of those once failed."""
    rating, daily = rating_of(record, system).value, daily_puzzle(system, date.today())
    tries = {each.id: each for each in record.puzzles if each.system == system}

    def rank(puzzle: Puzzle) -> tuple[int, bool, float]:
        tried = tries.get(puzzle.id)
        standing = 0 if tried is None else 2 if tried.is_solved else 1
        return standing, puzzle == daily, abs(puzzle.rating - rating) // 100

    puzzles = [each for each in puzzles_of(system) if not theme or theme in each.themes]
    start = record.puzzle_tries % len(puzzles)
    return min(puzzles[start:] + puzzles[:start], key=rank)


def with_try(
    record: PlayerRecord, exercise: Exercise, today: date, *, is_solved: bool
) -> PlayerRecord:
    """Only a first try is rated. The day's puzzle counts for the streak at any try."""
    system, source = exercise.game.id, exercise.source
    record = record.but(puzzle_tries=record.puzzle_tries + 1)
    if isinstance(source, OwnPuzzle):
        others = [each for each in record.own_puzzles if each != source]
        if is_solved:
            return record.but(own_puzzles=others, mended=(*record.mended, source.save))
        return record.but(own_puzzles=(*others, source))
    if is_solved and source == daily_puzzle(system, today) and today not in record.daily_puzzles:
        record = record.but(daily_puzzles=(*record.daily_puzzles, today))
    facts = {"rating": source.rating, "themes": source.themes, "is_solved": is_solved, "day": today}
    return record.with_try(PuzzleTry.model_validate({"system": system, "id": source.id, **facts}))


def streak(record: PlayerRecord, today: date) -> int:
    """Days in a row with a daily puzzle solved, in any game. Today may be yet to come."""
    days, length = set(record.daily_puzzles), 0
    last = today if today in days else today - timedelta(days=1)
    while last - timedelta(days=length) in days:
        length += 1
    return length


def weakest_theme(record: PlayerRecord, system: str) -> tuple[str, int, int] | None:
    """The one that falls furthest short of what the rating expects, and its solves and tries."""
    rating, tries = rating_of(record, system).value, defaultdict[str, list[PuzzleTry]](list)
    for each in record.puzzles:
        for theme in each.themes if each.system == system else ():
            tries[theme].append(each)

    def surplus(theme: str) -> float:
        gains = [each.is_solved - share_for(rating - each.rating) for each in tries[theme]]
        return sum(gains) / len(gains)

    themes = [
        theme
        for theme, found in tries.items()
        if len(found) >= _FEWEST_TO_JUDGE and not all(each.is_solved for each in found)
    ]
    if not themes:
        return None
    weakest = min(themes, key=surplus)
    return weakest, sum(each.is_solved for each in tries[weakest]), len(tries[weakest])


def with_mistakes(
    record: PlayerRecord, match: Match, mistakes: Iterable[Finding], today: date
) -> PlayerRecord:
    """Each is kept as a save of its own, so it outlasts the game that it came from."""
    system, known = match.game.id, {*record.mended, *(each.save for each in record.own_puzzles)}
    for each in mistakes:
        name = f"{system}-{match.seed}-{each.choice.position}{suffixes.SAVE}"
        if name not in known:
            journal.write(match.until(each.choice.position), _path_of(name))
            new = OwnPuzzle(
                system=system, save=name, solution=str(each.better), cost=each.cost.mean, day=today
            )
            record = record.but(own_puzzles=(*record.own_puzzles, new))
    return record


def own_puzzles(record: PlayerRecord, system: str) -> list[OwnPuzzle]:
    """Those whose saves are still there, the one that has waited longest first."""
    return [e for e in record.own_puzzles if e.system == system and disk.exists(_path_of(e.save))]


def _path_of(save: str) -> Path:
    return folders.own_puzzles() / Path(save).name


def _position_in(path: Path) -> Match:
    return documents.read_match(path).match
