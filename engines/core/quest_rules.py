"""What a game must supply so that a party can go on quests in it."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeAlias, TypeVar

from engines.core.chance import Chance
from engines.core.encounter import EncounterBase
from engines.core.encounter_rules import AnyEncounterRules

_Sheet = TypeVar("_Sheet")
_State = TypeVar("_State")


@dataclass(frozen=True, slots=True)
class Reward(Generic[_Sheet]):
    kind: str
    """Such as "armour". No two of a kind are offered together."""
    title: str
    text: str
    glyph: str
    party: Sequence[_Sheet]
    """As it is once the reward is taken."""


class QuestRules(ABC, Generic[_Sheet, _State]):
    length = 7
    """Steps on the map, with the final foe's. A game of short fights has more."""
    rewards_for_a_win = 1
    """An elite brings one more."""
    first_strengths: tuple[float, float]
    """Of the first fight's foes at the lowest tier and at the highest, as `SceneIdeas` has it."""
    growth: float
    """What each step along the map adds to the foes' strength, as a share of the first's."""
    check_scale = 1.0
    """Of the game's usual check, so that a fresh party passes more often than not, and can fail."""

    @abstractmethod
    def first_party(self, chance: Chance) -> Sequence[_Sheet]: ...

    @abstractmethod
    def rewards(self, party: Sequence[_Sheet], chance: Chance) -> Iterator[Reward[_Sheet]]:
        """Any number of each kind, and of three kinds at least."""

    @abstractmethod
    def wounds(self, state: _State) -> Mapping[str, Mapping[str, int]]:
        """The party's as a scene ends, in the form that an encounter's `wounds` have."""

    def any_scene(self, party: Sequence[_Sheet], rules: AnyEncounterRules) -> EncounterBase:
        """One that has this party in it, and so says what wounds the party can bear."""
        scene: EncounterBase = next(iter(rules.templates(party).values()))
        return scene

    def party_after(self, party: Sequence[_Sheet], state: _State) -> Sequence[_Sheet]:
        """Without whatever a scene has used up."""
        return party


AnyQuestRules: TypeAlias = QuestRules[Any, Any]
