"""Who sits where, and whose secrets each of them may see."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property
from typing import NamedTuple, NewType, TypeAlias

from pydantic import Field

from engines.core.errors import FacedownError
from engines.core.records import Name, Record

SeatId = NewType("SeatId", int)
"""Seats count from 1, in the code as on the command line."""


class Onlooker(StrEnum):
    PUBLIC = "public"
    AUDIENCE = "audience"
    """Unlike the public, it is not shown hands that lie open for the table's convenience."""
    ALL_SEEING = "all-seeing"


Viewer: TypeAlias = SeatId | Onlooker


class Hands(StrEnum):
    PRIVATE = "private"
    SHARED = "shared"
    """Within a side."""
    OPEN = "open"
    """To every person. An AI still sees no more than its own side."""


@dataclass(frozen=True, slots=True)
class Role:
    """A part that somebody must play: a hero, the Dealer, a duellist."""

    id: str
    name: str
    side: int


class Player(NamedTuple):
    name: str
    ai: str | None = None
    """The AI's level, or None for a person."""

    @classmethod
    def of_level(cls, level: str) -> Player:
        return cls(f"{level.title()} AI", level)


YOU = Player("You")


class Seat(Record):
    name: Name
    ai: str | None = None
    side: int = Field(ge=0)
    roles: tuple[str, ...] = Field(min_length=1)

    @property
    def player(self) -> Player:
        return Player(self.name, self.ai)


class Seating(Record):
    seats: tuple[Seat, ...] = Field(min_length=1)
    hands: Hands = Hands.SHARED

    @classmethod
    def arrange(
        cls, roles: Sequence[Role], players: Mapping[str, Player], hands: Hands = Hands.SHARED
    ) -> Seating:
        """One seat for each player on each side, in the order of the roles."""
        grouped: dict[tuple[Player, int], list[str]] = {}
        for role in roles:
            grouped.setdefault((players[role.id], role.side), []).append(role.id)
        seats = (
            Seat(name=player.name, ai=player.ai, side=side, roles=tuple(ids))
            for (player, side), ids in grouped.items()
        )
        return cls(seats=tuple(seats), hands=hands)

    @classmethod
    def by_side(cls, roles: Sequence[Role], players: Sequence[Player]) -> Seating:
        return cls.arrange(roles, {role.id: players[role.side] for role in roles})

    def __getitem__(self, seat: SeatId) -> Seat:
        return self.seats[seat - 1]

    @cached_property
    def ids(self) -> tuple[SeatId, ...]:
        return tuple(SeatId(number) for number in range(1, len(self.seats) + 1))

    @cached_property
    def people(self) -> tuple[SeatId, ...]:
        return tuple(seat for seat in self.ids if self[seat].ai is None)

    @cached_property
    def has_company(self) -> bool:
        """Whether more than one person is at the table. One may hold several seats."""
        return len({self[seat].name for seat in self.people}) > 1

    @cached_property
    def keeps_secrets(self) -> bool:
        """Whether any person at the table has secrets from another."""
        return len({self.sight(seat) for seat in self.people}) > 1

    def with_player(self, seat: SeatId, player: Player) -> Seating:
        new = Seat(name=player.name, ai=player.ai, side=self[seat].side, roles=self[seat].roles)
        seats = (new if each == seat else self[each] for each in self.ids)
        return Seating(seats=tuple(seats), hands=self.hands)

    def seat_of(self, role: str) -> SeatId:
        return next(seat for seat in self.ids if role in self[seat].roles)

    def sight(self, viewer: Viewer) -> frozenset[SeatId]:
        """The seats whose secrets the viewer may see."""
        return self._sights[viewer]

    def side_of(self, viewer: Viewer) -> int:
        """The side for which things are good or bad: the viewer's, or else the first person's."""
        seat = next(each for each in (viewer, *self.people, *self.ids) if each in self.ids)
        return self[SeatId(int(seat))].side

    def require_viewer(self, viewer: Viewer) -> None:
        if viewer not in self._sights:
            raise FacedownError(f"There is no seat {viewer}: seats run from 1 to {len(self.ids)}.")

    def require_roles(self, roles: Sequence[Role]) -> None:
        seated = sorted((role, seat.side) for seat in self.seats for role in seat.roles)
        if seated != sorted((role.id, role.side) for role in roles):
            names = ", ".join(role.name for role in roles)
            raise FacedownError(f"Each of these needs exactly one seat, on its own side: {names}.")

    @cached_property
    def _sights(self) -> dict[Viewer, frozenset[SeatId]]:
        everyone = frozenset(self.ids)
        sights: dict[Viewer, frozenset[SeatId]] = {
            Onlooker.PUBLIC: everyone if self.hands is Hands.OPEN else frozenset(),
            Onlooker.AUDIENCE: frozenset(),
            Onlooker.ALL_SEEING: everyone,
        }
        for seat in self.ids:
            sights[seat] = frozenset(other for other in self.ids if self._sees(seat, other))
        return sights

    def _sees(self, viewer: SeatId, owner: SeatId) -> bool:
        me, them = self[viewer], self[owner]
        if me.ai is None and (self.hands is Hands.OPEN or me.player == them.player):
            return True
        return viewer == owner or (self.hands is not Hands.PRIVATE and me.side == them.side)
