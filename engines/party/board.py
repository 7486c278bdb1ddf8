"""Who is on the board of a party against foes, and who has left it."""

from collections.abc import Iterable
from copy import copy
from typing import ClassVar, Generic, Protocol, Self, TypeVar


class _Listed(Protocol):
    @property
    def id(self) -> str: ...

    @property
    def side(self) -> int: ...


_Combatant = TypeVar("_Combatant", bound=_Listed)


class PartyBoard(Generic[_Combatant]):
    __slots__ = ()

    present_field: ClassVar[str]
    """The field that holds those in the scene, by id. Each game's saves have their own name."""
    departed: tuple[_Combatant, ...]
    """Those whom a ruling has removed. They never change."""

    def present(self) -> Iterable[_Combatant]:
        by_id: dict[str, _Combatant] = getattr(self, self.present_field)
        return by_id.values()

    def set_present(self, combatants: Iterable[_Combatant]) -> None:
        setattr(self, self.present_field, {each.id: each for each in combatants})

    def add(self, combatant: _Combatant) -> None:
        """The combatant stands last on its side."""
        self.set_present(sorted((*self.present(), combatant), key=lambda each: each.side))

    def on_side(self, side: int) -> list[_Combatant]:
        return [each for each in self.present() if each.side == side]

    def with_departed(self) -> Self:
        """A board for looking up anyone who has been in the scene."""
        if not self.departed:
            return self
        board = copy(self)
        board.set_present((*self.present(), *self.departed))
        return board
