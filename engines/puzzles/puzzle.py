"""A puzzle as it is written down, and the ones that ship."""

from __future__ import annotations

from datetime import date
from functools import cache
from typing import TYPE_CHECKING

import assets
from engines.core.chance import Chance, Stream
from engines.core.encounter import Scene
from engines.core.errors import FacedownError, unknown
from engines.core.records import Json, Record
from engines.core.seats import YOU, Player, SeatId, Seating
from engines.matches.match import Match, Setup

if TYPE_CHECKING:
    from engines.game import AnyGame

FINISHING, COMEBACK, CONVERTING = "finishing blow", "comeback", "keeping the lead"
"""The themes that every game has. Its evaluator names the rest."""
_GOALS = {
    FINISHING: "A foe can be taken out. Find the best way to go about it.",
    COMEBACK: "You are behind. Find the play that gives you the best chance to turn it round.",
    CONVERTING: "You are ahead, but only one idea keeps it so. Find it.",
}
_USUAL_GOAL = "The game hangs on this play, and one idea is far better than the rest. Find it."


class Puzzle(Record):
    id: str
    rating: int
    themes: tuple[str, ...]
    encounter: Json
    side: int
    seat: SeatId
    seed: int
    moves: tuple[str, ...]
    """Those that lead to it."""
    solution: str
    lead: float
    """In chance of winning, over the next different idea."""

    @property
    def goal(self) -> str:
        return next((_GOALS[each] for each in self.themes if each in _GOALS), _USUAL_GOAL)

    def begin(self, game: AnyGame) -> Match:
        """At its decision."""
        encounter = game.encounter_type.model_validate(self.encounter)
        match = Match.begin(
            Setup(game, encounter, seating_for(game, encounter, self.side)), self.seed
        )
        for text in self.moves:
            match.play(game.parse_move(text))
        return match


class PuzzleSet(Record):
    puzzles: tuple[Puzzle, ...]


def seating_for(game: AnyGame, encounter: Scene, side: int) -> Seating:
    players = [
        YOU if at == side else Player.of_level("adept") for at in range(len(game.sides(encounter)))
    ]
    return Seating.by_side(game.roles(encounter), players)


@cache
def puzzles_of(system: str) -> tuple[Puzzle, ...]:
    return PuzzleSet.model_validate_json(assets.read_text(f"puzzles/{system}.json")).puzzles


def puzzle_named(system: str, name: str) -> Puzzle:
    puzzles = {each.id: each for each in puzzles_of(system)}
    if found := puzzles.get(name.strip().lower()):
        return found
    raise FacedownError(unknown("puzzle", name, puzzles))


def daily_puzzle(system: str, day: date) -> Puzzle:
    """The same for everyone, and none comes again until all have had their day."""
    puzzles = Chance.seeded(0, Stream.PUZZLE).shuffled(puzzles_of(system))
    return puzzles[day.toordinal() % len(puzzles)]
