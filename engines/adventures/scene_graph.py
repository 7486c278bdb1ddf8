"""Taking a party from scene to scene. A forecast and a game at the table both go this way."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Self

from engines.core.decision import Outcome, Result
from engines.core.encounter import Staged
from engines.core.encounter_rules import PARTY, AnyDirector
from engines.core.errors import FacedownError
from engines.game import AnyGame
from engines.matches.match import Opaque
from engines.party.adventure import AnyAdventure, Plan, Way
from engines.party.adventure_rules import AnyCampaigner, Campaigner
from engines.registry import game_named


def director_of(game: AnyGame) -> AnyDirector:
    if game.director is None:
        raise FacedownError(f"{game.name} has no encounters to prepare.")
    return game.director


def campaigner_of(game: AnyGame) -> AnyCampaigner:
    if not isinstance(game.director, Campaigner):
        raise FacedownError(f"{game.name} has no adventures.")
    return game.director


@dataclass(frozen=True, slots=True)
class Leg:
    name: str
    encounter: Staged | None
    """None if nothing is played."""
    is_contest: bool = True
    is_rest: bool = False
    success: int | Way = Way.TRIUMPH
    failure: int | Way = Way.DEFEAT

    def is_passed(self, outcome: Outcome) -> bool:
        return not self.is_contest or outcome.results[PARTY] is Result.WIN


@dataclass(frozen=True, slots=True)
class Course:
    """An adventure, or a lone encounter, as plain data for a worker."""

    system: str
    legs: tuple[Leg, ...]
    fault: str = ""
    """Why it cannot be played through, if it cannot."""

    @classmethod
    def of(cls, game: AnyGame, plan: Plan) -> Self:
        if isinstance(plan, Staged):
            return cls(game.id, (Leg(plan.name, plan, director_of(game).is_contest(plan)),))
        director = campaigner_of(game)
        legs = tuple(_leg(director, plan, at) for at in range(len(plan.scenes)))
        return cls(game.id, legs, plan.fault(director.is_contest))

    @property
    def game(self) -> AnyGame:
        return game_named(self.system)

    def with_encounter(self, index: int, encounter: Staged) -> Self:
        legs = list(self.legs)
        legs[index] = replace(legs[index], encounter=encounter)
        return replace(self, legs=tuple(legs))

    def without_prose(self) -> Self:
        """All that a forecast depends on."""
        blank = dict.fromkeys(("name", "text", "notes"), "")
        legs = (
            replace(
                leg, name="", encounter=leg.encounter and leg.encounter.model_copy(update=blank)
            )
            for leg in self.legs
        )
        return replace(self, legs=tuple(legs))


def revised(plan: Plan, course: Course) -> Plan:
    """With the encounters of a course that was made from it."""
    if isinstance(plan, Staged):
        return course.legs[0].encounter or plan
    scenes = zip(plan.scenes, course.legs, strict=True)
    return plan.but(
        scenes=[e.but(encounter=leg.encounter) if e.encounter else e for e, leg in scenes]
    )


def staged(game: AnyGame, encounter: Staged, heroes: Sequence[Opaque], carry: Opaque) -> Staged:
    """An adventure's encounter, for its heroes as they now are, and without the dead."""
    director, living = campaigner_of(game), {hero.name: hero for hero in heroes}
    if not living:
        raise FacedownError("Nobody is left to go on.")
    for index, sheet in reversed(list(enumerate(director.sheets(encounter, PARTY)))):
        if sheet.name not in living:
            encounter = director.splice(encounter, PARTY, index)
        elif living[sheet.name] != sheet:
            encounter = director.splice(encounter, PARTY, index, living[sheet.name])
    return director.suited(encounter, carry) if carry else encounter


def _leg(director: AnyCampaigner, adventure: AnyAdventure, index: int) -> Leg:
    episode = adventure.scenes[index]
    encounter, story = episode.encounter, episode.story
    if story and story.rest:
        encounter = director.camp(story, adventure.party)
    return Leg(
        episode.scene.name,
        encounter,
        is_contest=encounter is not None and director.is_contest(encounter),
        is_rest=story is not None and story.rest,
        success=adventure.after(index, is_success=True),
        failure=adventure.after(index, is_success=False),
    )
