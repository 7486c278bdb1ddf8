"""What a game must supply so that an encounter can be generated for a party."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeAlias, TypeVar

from engines.core.chance import Chance

_Encounter = TypeVar("_Encounter")
_Sheet = TypeVar("_Sheet")


@dataclass(frozen=True, slots=True)
class Wishes(Generic[_Sheet]):
    """What the GM asks for. An empty name leaves that choice to the generator."""

    party: Sequence[_Sheet]
    place: str = ""
    family: str = ""
    foe: str = ""
    """One who must be there."""
    own_foes: Sequence[_Sheet] = ()
    """The GM's own, which may be used beside the ready ones."""


class SceneIdeas(ABC, Generic[_Encounter, _Sheet]):
    may_adjust_figures = True
    """Whether a foe's figures may be changed a little, to come nearer the target."""

    @abstractmethod
    def places(self) -> Sequence[str]: ...

    @abstractmethod
    def families(self, own_foes: Sequence[_Sheet]) -> Sequence[str]: ...

    @abstractmethod
    def foes(self, own_foes: Sequence[_Sheet]) -> Sequence[str]:
        """The names of those who can be asked for."""

    @abstractmethod
    def ideas(self, wishes: Wishes[_Sheet], chance: Chance) -> Iterator[Sequence[_Encounter]]:
        """Scenes that differ from each other, each in versions from the easiest to the hardest.

        The names in the wishes are among those listed above. Every version is playable, and has
        a name and a line to read aloud.
        """

    @abstractmethod
    def scene_of(
        self,
        wishes: Wishes[_Sheet],
        chance: Chance,
        strength: float,
        families: Collection[str],
        leaders_met: Collection[str],
        *,
        has_boss: bool,
    ) -> _Encounter:
        """One whose foes are about so strong, by a rough measure that needs no game played.

        They are of one of these `families`, and under a new leader, if any comes near enough.
        """

    @abstractmethod
    def leader_of(self, scene: _Encounter) -> str:
        """The name of the foe around whom `scene_of` made it."""


AnySceneIdeas: TypeAlias = SceneIdeas[Any, Any]
