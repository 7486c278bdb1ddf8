"""Edits to what a GM prepares. Each gives a plan that is playable, or raises `FacedownError`."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import count

from engines.core.encounter import EncounterBase
from engines.core.encounter_rules import CHECK, FOES, PARTY, AnyEncounterRules, Sheet, spliced
from engines.core.errors import FacedownError
from engines.core.phrases import shortened
from engines.core.records import NAME_LENGTH
from engines.files.problems import validated
from engines.party.adventure import AnyAdventure, Episode, Plan, Story, Way
from engines.party.adventure_rules import AdventureRules

REST, STORY = "Rest", "Story"
"""The kinds of scene that an adventure has in every game."""


@dataclass(frozen=True, slots=True)
class AdventureEditor:
    """A lone encounter is an outline of one scene."""

    encounter_rules: AnyEncounterRules
    plan: Plan

    @property
    def scenes(self) -> list[Story | EncounterBase]:
        plan = self.plan
        return [plan] if isinstance(plan, EncounterBase) else [each.scene for each in plan.scenes]

    @property
    def party(self) -> Sequence[Sheet]:
        plan = self.plan
        return (
            self.encounter_rules.sheets(plan, PARTY)
            if isinstance(plan, EncounterBase)
            else plan.party
        )

    def kind_of(self, index: int) -> str:
        scene = self.scenes[index]
        if isinstance(scene, Story):
            return REST if scene.rest else STORY
        return self.encounter_rules.kind_of(scene)

    def takes_foes(self, encounter: EncounterBase) -> bool:
        encounter_rules = self.encounter_rules
        try:
            validated(encounter_rules.splice(encounter, FOES, 0, encounter_rules.ready(FOES)[0]))
        except FacedownError:
            return bool(encounter_rules.sheets(encounter, FOES))
        return True

    def with_scene(self, index: int, scene: Story | EncounterBase) -> Plan:
        """A change to a scene's party or to its name reaches the whole adventure."""
        if isinstance(plan := self.plan, EncounterBase):
            assert isinstance(scene, EncounterBase)
            return validated(scene)
        scene = validated(scene)
        episodes = spliced(plan.scenes, index, _holding(plan.scenes[index], scene))
        edited = _with_episodes(plan, _redirected(episodes, plan.names[index], scene.name))
        if isinstance(scene, EncounterBase):
            edited = self._seated(edited, self.encounter_rules.sheets(scene, PARTY))
        return validated(edited)

    def with_party(self, party: Sequence[Sheet]) -> Plan:
        if isinstance(self.plan, EncounterBase):
            seated: EncounterBase = self.encounter_rules.with_party(self.plan, party)
            return validated(seated)
        return validated(self._seated(self.plan, party))

    def with_cast(self, index: int, side: int, place: int, *sheets: Sheet) -> Plan:
        """These stand in for one of a side. A place past its end adds them."""
        if isinstance(scene := self.scenes[index], Story):
            return self.with_party(spliced(self.party, place, *sheets))
        return self.with_scene(index, self.encounter_rules.splice(scene, side, place, *sheets))

    def recast(self, index: int, kind: str) -> Plan:
        """As another kind of scene, with its prose, and with its foes if it can keep them."""
        encounter_rules, old = self.encounter_rules, self.scenes[index]
        prose = {"name": old.name, "text": old.text, "notes": old.notes}
        if kind not in (templates := encounter_rules.templates(self.party)):
            return self.with_scene(index, Story.model_validate(prose | {"rest": kind == REST}))
        new = templates[kind]
        foes = encounter_rules.sheets(old, FOES) if isinstance(old, EncounterBase) else ()
        if foes and (stand_ins := encounter_rules.sheets(new, FOES)):
            for _ in stand_ins[1:]:
                new = encounter_rules.splice(new, FOES, 0)
            new = encounter_rules.splice(new, FOES, 0, *foes)
        backdrop = old.backdrop if isinstance(old, EncounterBase) else None
        return self.with_scene(index, new.model_copy(update={**prose, "backdrop": backdrop}))

    def as_adventure(self) -> AnyAdventure:
        """An adventure of this one encounter, with its name and its party."""
        rules, scene = self.encounter_rules, self.scenes[0]
        assert isinstance(rules, AdventureRules)
        return rules.adventure_type(
            name=scene.name, party=self.party, scenes=[{"encounter": scene}]
        )

    # For adventures only

    def with_new(self, index: int, scene: Story | EncounterBase) -> Plan:
        """One bad roll should not end an adventure, so a check leads on however it goes."""
        plan = self._adventure
        numbers = (f"{shortened(scene.name, NAME_LENGTH - 3)} {number}" for number in count(2))
        name = (
            scene.name
            if scene.name not in plan.names
            else next(n for n in numbers if n not in plan.names)
        )
        if isinstance(scene, EncounterBase):
            scene = self.encounter_rules.with_party(scene, plan.party)
        new = _holding(plan.scenes[0], scene.model_copy(update={"name": name}))
        is_check = isinstance(scene, EncounterBase) and self.encounter_rules.kind_of(scene) == CHECK
        failure = Way.NEXT if is_check else Way.DEFEAT
        new = new.model_copy(update={"success": Way.NEXT.value, "failure": failure.value})
        return validated(_with_episodes(plan, (*plan.scenes[:index], new, *plan.scenes[index:])))

    def without(self, index: int) -> Plan:
        """Whatever led to it leads on to the scene below."""
        plan = self._adventure
        if len(plan.scenes) == 1:
            raise FacedownError("An adventure needs at least one scene.")
        episodes = _redirected(spliced(plan.scenes, index), plan.names[index], Way.NEXT.value)
        return validated(_with_episodes(plan, episodes))

    def moved(self, index: int, to: int) -> Plan:
        episodes = list(self._adventure.scenes)
        episodes.insert(to, episodes.pop(index))
        return _with_episodes(self._adventure, episodes)

    def leading(self, index: int, **ways: str) -> Plan:
        plan = self._adventure
        episodes = spliced(plan.scenes, index, plan.scenes[index].model_copy(update=ways))
        return validated(_with_episodes(plan, episodes))

    @property
    def _adventure(self) -> AnyAdventure:
        assert not isinstance(self.plan, EncounterBase)
        return self.plan

    def _seated(self, adventure: AnyAdventure, party: Sequence[Sheet]) -> AnyAdventure:
        if tuple(party) == adventure.party:
            return adventure
        episodes = [
            _holding(each, self.encounter_rules.with_party(each.encounter, party))
            if each.encounter
            else each
            for each in adventure.scenes
        ]
        return adventure.model_copy(update={"party": tuple(party), "scenes": tuple(episodes)})


def _holding(
    episode: Episode[EncounterBase], scene: Story | EncounterBase
) -> Episode[EncounterBase]:
    held = {"story": None, "encounter": None}
    return episode.model_copy(
        update=held | {"story" if isinstance(scene, Story) else "encounter": scene}
    )


def _with_episodes(
    adventure: AnyAdventure, episodes: Sequence[Episode[EncounterBase]]
) -> AnyAdventure:
    return adventure.model_copy(update={"scenes": tuple(episodes)})


def _redirected(
    episodes: Sequence[Episode[EncounterBase]], old: str, new: str
) -> list[Episode[EncounterBase]]:
    return [
        each.model_copy(
            update={way: new for way in ("success", "failure") if getattr(each, way) == old}
        )
        for each in episodes
    ]
