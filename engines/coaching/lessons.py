"""Lessons: a fixed deal at the real table, and what to say at its decisions.

A lesson keeps no place of its own. What it says depends on the position alone, so it survives undo,
a resumed game, and a pupil who has other ideas.
"""

from __future__ import annotations

from functools import cache
from typing import TYPE_CHECKING

from pydantic import Field

import assets
from engines.ai.agents import DEFAULT_LEVEL
from engines.ai.search import evaluator_of
from engines.core.decision import Decision
from engines.core.encounter import Scene
from engines.core.errors import FacedownError
from engines.core.records import Json, Name, Prose, Record
from engines.core.seats import YOU, Player, Seating
from engines.matches.match import Match, Opaque, Setup

if TYPE_CHECKING:
    from engines.game import AnyGame


def solo(game: AnyGame, encounter: Scene, level: str = DEFAULT_LEVEL) -> Setup:
    """One person on the first side, and the AI on every other."""
    players = [YOU] + [Player.of_level(level)] * (len(game.sides(encounter)) - 1)
    return Setup(game, encounter, Seating.by_side(game.roles(encounter), players))


class Remark(Record):
    on: str
    """The question that is being asked."""
    at: int | None = Field(default=None, ge=1)
    """When the remark fits, by the evaluator's clock. With none, it fits at any time."""
    say: Prose
    move: str = ""
    """What it advises. The remark is made only while this is legal."""
    rule: str = ""


class Lesson(Record):
    about: Name
    """What it teaches. Its name is its encounter's."""
    encounter: Json
    seed: int
    opponent: str = "novice"
    remarks: tuple[Remark, ...]
    """The first that fits is made."""
    closing: Prose

    @property
    def name(self) -> str:
        return str(self.encounter["name"])

    def begin(self, game: AnyGame) -> Match:
        encounter = game.encounter_type.model_validate(self.encounter)
        return Match.begin(solo(game, encounter, self.opponent), self.seed)

    def remark(self, game: AnyGame, view: Opaque, decision: Decision) -> Remark | None:
        now = evaluator_of(game).clock(view)
        fitting = (r for r in self.remarks if r.on == decision.question and r.at in (None, now))
        return next((r for r in fitting if not r.move or _is_legal(game, view, r.move)), None)


@cache
def lessons_of(system: str) -> tuple[Lesson, ...]:
    """In the order in which they are to be taken."""
    return tuple(map(Lesson.model_validate, assets.read_contents(f"lessons/{system}")))


def lesson_in(match: Match) -> Lesson | None:
    deal = match.setup.encounter.name, match.seed
    lessons = lessons_of(match.game.id) if match.game.evaluator else ()
    return next((each for each in lessons if (each.name, each.seed) == deal), None)


def _is_legal(game: AnyGame, view: Opaque, move: str) -> bool:
    try:
        game.check(view, game.parse_move(move))
    except FacedownError:
        return False
    return True
