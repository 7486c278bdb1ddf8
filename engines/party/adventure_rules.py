"""What a role-playing game must know besides, to take a party through an adventure."""

from abc import abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from types import MappingProxyType
from typing import Any, Generic, TypeAlias, TypeVar

import assets
from engines.core.encounter_rules import FOES, Condition, EncounterRules, Sheet, spliced
from engines.core.phrases import possessive
from engines.party.adventure import AnyAdventure, AnyParty, Story
from engines.party.encounter import SIDE_FIELDS, PartyEncounter
from engines.party.foes import FoeAbility, FoeRole
from engines.party.scene_ideas import PartySceneIdeas
from engines.rulings.options import Tracker

_Encounter = TypeVar("_Encounter", bound=PartyEncounter)
_Sheet = TypeVar("_Sheet", bound=Sheet)
_State = TypeVar("_State")
_Carry = TypeVar("_Carry")


class AdventureRules(
    EncounterRules[_Encounter, _Sheet, _State], Generic[_Encounter, _Sheet, _State, _Carry]
):
    adventure_type: type[AnyAdventure]
    party_type: type[AnyParty]
    folder: str
    """The game's folder of assets."""
    rest: str
    """What a rest does, in a sentence."""
    advancement: str
    """What the end of an adventure brings, in a sentence."""
    foe_ability_rules: Mapping[FoeAbility, str] = MappingProxyType({})
    """Each ability that the game can carry, and what it does there, in a sentence."""

    @cached_property
    def adventures(self) -> tuple[AnyAdventure, ...]:
        contents = assets.read_contents(f"{self.folder}/adventures")
        return tuple(map(self.adventure_type.model_validate, contents))

    @property
    def scene_ideas(self) -> PartySceneIdeas:
        return PartySceneIdeas(self, self.folder)

    def is_leader(self, foe: Any) -> bool:  # noqa: ANN401
        return foe.foe_role in (FoeRole.LEADER, FoeRole.LONER)

    def fellows(self, foe: Any) -> Sequence[_Sheet]:  # noqa: ANN401
        ready: Sequence[Any] = self.ready(FOES)
        kin = (each for each in ready if foe.family and each.family == foe.family)
        return [each for each in kin if each.foe_role is FoeRole.FOLLOWER]

    def conditions(self, encounter: _Encounter) -> Iterator[Condition[_Encounter]]:
        foes: Sequence[Any] = self.sheets(encounter, FOES)
        for name, ability in dict.fromkeys((e.name, a) for e in foes for a in e.foe_abilities):
            without = encounter
            for index, foe in enumerate(foes):
                if foe.name == name:
                    kept = [each for each in foe.foe_abilities if each is not ability]
                    without = self.splice(without, FOES, index, foe.but(foe_abilities=kept))
            yield Condition(f"{possessive(name)} ability “{ability}”", without, name)

    def left_out(self, encounter: _Encounter) -> list[str]:
        foes: Sequence[Any] = self.sheets(encounter, FOES)
        return list(dict.fromkeys(f"{e.name}: {e.own_ability}" for e in foes if e.own_ability))

    def sheets(self, encounter: _Encounter, side: int) -> Sequence[_Sheet]:
        return encounter.entries(side)

    def _spliced(
        self, encounter: _Encounter, side: int, index: int, sheets: Sequence[_Sheet]
    ) -> Mapping[str, object]:
        return {SIDE_FIELDS[side]: spliced(encounter.entries(side), index, *sheets)}

    @abstractmethod
    def survivors(self, carry: _Carry) -> Sequence[_Sheet]: ...

    @abstractmethod
    def condition(self, carry: _Carry, name: str) -> str:
        """A hero's wounds in a few words, or nothing."""

    @abstractmethod
    def wound_trackers(self, carry: _Carry | None, hero: _Sheet) -> Sequence[Tracker]:
        """Each kind of wound that a hero takes from scene to scene."""

    @abstractmethod
    def with_wounds(self, carry: _Carry | None, hero: _Sheet, kind: str, count: int) -> _Carry:
        """`kind` is a tracker's key. There is no `carry` until a scene has been played."""

    def suited(self, encounter: _Encounter, carry: _Carry) -> _Encounter:
        """The encounter, with whatever hangs on the state in which the party comes to it."""
        return encounter

    def camp(self, story: Story, party: Sequence[_Sheet]) -> _Encounter | None:
        """The scene in which a rest is played, if this game plays them. See `rested`."""
        return None

    def rested(self, carry: _Carry) -> _Carry:
        """The party after a rest, in a game that has no `camp`."""
        return carry

    def advanced(self, hero: _Sheet) -> _Sheet:
        """The hero after as much advancement as needs no choice."""
        return hero

    def growth(self, before: _Sheet, after: _Sheet) -> int:
        """How many advancements lie between them. An adventure brings one."""
        return 0


AnyAdventureRules: TypeAlias = AdventureRules[Any, Any, Any, Any]
