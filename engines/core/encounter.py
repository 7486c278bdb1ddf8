"""What the encounters of every refereed game have in common."""

from collections.abc import Mapping, Sequence
from typing import Annotated, Self, TypeAlias

from pydantic import Field, model_validator

from engines.core.errors import unknown
from engines.core.records import AnyCase, Name, Prose, Record
from engines.core.seats import Role

Wounds: TypeAlias = dict[str, dict[Annotated[str, AnyCase], Annotated[int, Field(ge=0)]]]
"""By the name that each bears at the table, and then by kind."""


class Scene(Record):
    name: Name
    text: Prose = ""
    """Read aloud to everyone."""


class EncounterBase(Scene):
    """A scene as a GM prepares it."""

    notes: Prose = ""
    """For the GM alone."""
    backdrop: Name | None = None
    """The scenery behind the table. With none, or an unknown one, it is the game's default."""
    wounds: Wounds = Field(default_factory=dict)
    """The wounds that characters start with. A hero who arrives with more keeps them."""
    locked: tuple[Name, ...] = ()
    """Balancing leaves alone every foe whose sheet has one of these names."""

    def names(self) -> Sequence[str]:
        """Everyone's name as the table shows it, the party first."""
        raise NotImplementedError

    def sides(self) -> Sequence[str]:
        """The name of each side."""
        raise NotImplementedError

    def roles(self) -> Sequence[Role]:
        """The parts that need a player."""
        raise NotImplementedError

    def most_wounds(self) -> Mapping[str, Mapping[str, int]]:
        """The most wounds of each kind that each character can start with and still stand."""
        raise NotImplementedError

    def wounds_of(self, name: str, kind: str) -> int:
        return self.wounds[name].get(kind, 0) if name in self.wounds else 0

    def wounded(self, wounds: Wounds) -> Self:
        """The encounter with as many of these wounds as each character can start with."""
        borne = {
            name: {
                kind: count
                for kind, most in limits.items()
                if (count := min(most, wounds.get(name, {}).get(kind, 0)))
            }
            for name, limits in self.most_wounds().items()
        }
        return self.model_copy(update={"wounds": {n: each for n, each in borne.items() if each}})

    @model_validator(mode="after")
    def _wounds_can_be_borne(self) -> Self:
        limits = self.most_wounds() if self.wounds else {}
        for name, wounds in self.wounds.items():
            if name not in limits:
                raise ValueError(unknown("one in this scene", name, limits))
            for kind, count in wounds.items():
                if kind not in limits[name]:
                    raise ValueError(unknown("kind of wound", kind, limits[name]))
                if count > (most := limits[name][kind]):
                    raise ValueError(f"{name} can start with {kind} {most} at most, not {count}.")
        return self
