"""Taking a party from scene to scene. A forecast and a game at the table both go this way."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Self

from engines.core.decision import Outcome, Result
from engines.core.encounter import EncounterBase
from engines.core.encounter_rules import PARTY, AnyEncounterRules
from engines.core.errors import FacedownError
from engines.game import AnyGame
from engines.matches.match import Opaque
from engines.party.adventure import AnyAdventure, Plan, Way
from engines.party.adventure_rules import AdventureRules, AnyAdventureRules
from engines.registry import game_named


def encounter_rules_of(game: AnyGame) -> AnyEncounterRules:
    if game.encounter_rules is None:
        raise FacedownError(f"{game.name} has no encounters to prepare.")
    return game.encounter_rules


def adventure_rules_of(game: AnyGame) -> AnyAdventureRules:
    if not isinstance(game.encounter_rules, AdventureRules):
        raise FacedownError(f"{game.name} has no adventures.")
    return game.encounter_rules


@dataclass(frozen=True, slots=True)
class SceneNode:
    name: str
    encounter: EncounterBase | None
    """None if nothing is played."""
    is_contest: bool = True
    is_rest: bool = False
    success: int | Way = Way.TRIUMPH
    failure: int | Way = Way.DEFEAT

    def is_passed(self, outcome: Outcome) -> bool:
        return not self.is_contest or outcome.results[PARTY] is Result.WIN


@dataclass(frozen=True, slots=True)
class SceneGraph:
    """An adventure, or a lone encounter, as plain data for a worker."""

    system: str
    nodes: tuple[SceneNode, ...]
    fault: str = ""
    """Why it cannot be played through, if it cannot."""

    @classmethod
    def of(cls, game: AnyGame, plan: Plan) -> Self:
        if isinstance(plan, EncounterBase):
            return cls(
                game.id, (SceneNode(plan.name, plan, encounter_rules_of(game).is_contest(plan)),)
            )
        encounter_rules = adventure_rules_of(game)
        nodes = tuple(_node(encounter_rules, plan, at) for at in range(len(plan.scenes)))
        return cls(game.id, nodes, plan.fault(encounter_rules.is_contest))

    @property
    def game(self) -> AnyGame:
        return game_named(self.system)

    def with_encounter(self, index: int, encounter: EncounterBase) -> Self:
        nodes = list(self.nodes)
        nodes[index] = replace(nodes[index], encounter=encounter)
        return replace(self, nodes=tuple(nodes))

    def without_prose(self) -> Self:
        """All that a forecast depends on."""
        blank = {"name": "", "text": "", "notes": "", "locked": ()}
        nodes = (
            replace(
                node, name="", encounter=node.encounter and node.encounter.model_copy(update=blank)
            )
            for node in self.nodes
        )
        return replace(self, nodes=tuple(nodes))


def revised(plan: Plan, graph: SceneGraph) -> Plan:
    """With the encounters of a scene graph that was made from it, and its prose as it now is."""

    def edited(now: EncounterBase, node: SceneNode) -> EncounterBase:
        return (node.encounter or now).but(name=now.name, text=now.text, notes=now.notes)

    if isinstance(plan, EncounterBase):
        return edited(plan, graph.nodes[0])
    scenes = zip(plan.scenes, graph.nodes, strict=True)
    return plan.but(
        scenes=[e.but(encounter=edited(e.encounter, n)) if e.encounter else e for e, n in scenes]
    )


def with_heroes(
    game: AnyGame, encounter: EncounterBase, heroes: Sequence[Opaque], carry: Opaque
) -> EncounterBase:
    """An adventure's encounter, for its heroes as they now are, and without the dead."""
    encounter_rules, living = adventure_rules_of(game), {hero.name: hero for hero in heroes}
    if not living:
        raise FacedownError("Nobody is left to go on.")
    for index, sheet in reversed(list(enumerate(encounter_rules.sheets(encounter, PARTY)))):
        if sheet.name not in living:
            encounter = encounter_rules.splice(encounter, PARTY, index)
        elif living[sheet.name] != sheet:
            encounter = encounter_rules.splice(encounter, PARTY, index, living[sheet.name])
    return encounter_rules.suited(encounter, carry) if carry else encounter


def _node(encounter_rules: AnyAdventureRules, adventure: AnyAdventure, index: int) -> SceneNode:
    episode = adventure.scenes[index]
    encounter, story = episode.encounter, episode.story
    if story and story.rest:
        encounter = encounter_rules.camp(story, adventure.party)
    return SceneNode(
        episode.scene.name,
        encounter,
        is_contest=encounter is not None and encounter_rules.is_contest(encounter),
        is_rest=story is not None and story.rest,
        success=adventure.after(index, is_success=True),
        failure=adventure.after(index, is_success=False),
    )
