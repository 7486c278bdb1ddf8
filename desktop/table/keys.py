"""The keys by which pieces are known, and the keys that several games share."""

from collections.abc import Hashable
from typing import NamedTuple

from engines.core.cards import Handle


class PieceKey(NamedTuple):
    """Which piece this is. Pieces with equal keys in two frames are one piece, which travels."""

    kind: str
    """Such as "plate", "card" or "zone"."""
    who: str = ""
    """The id of the combatant that the piece belongs to, if it belongs to one."""
    number: int | None = None
    """Which of its kind it is, such as a card's handle or a zone's index."""
    name: str = ""
    """Which of its kind it is, for things that are known by name, such as weapons."""
    details: tuple[Hashable, ...] = ()
    """Anything further that tells two pieces apart. Nothing reads it."""

    def __str__(self) -> str:
        """A short form for tests and fault reports, such as "annex:ann:0"."""
        parts = self.kind, self.who, self.number, self.name, *self.details
        return ":".join(str(part) for part in parts if part not in ("", None))

    def part(self, *details: Hashable) -> "PieceKey":
        """The key of a piece that goes with this one, such as the count under a pile."""
        return self._replace(details=(*self.details, *details))

    def number_of(self, kind: str) -> int | None:
        """The number, if the piece is of this kind."""
        return self.number if self.kind == kind else None

    @property
    def card(self) -> Handle | None:
        """The card's handle, if the piece is a card."""
        number = self.number_of("card")
        return None if number is None else Handle(number)

    @property
    def combatant(self) -> str:
        """The combatant's id, if the piece stands for one: its plate, its token or its tray."""
        return self.who if self.kind in ("plate", "token", "tray") else ""


FELT = PieceKey("felt")
"""The bare table, as a place to drop things."""
HAND = PieceKey("hand")
DECK = PieceKey("deck")
DISCARDS = PieceKey("discards")
TRAY = PieceKey("tray")
OUTLOOK = PieceKey("outlook")
"""The place, if a table has one, at which the likely result of a move is written."""


def card_key(handle: Handle) -> PieceKey:
    return PieceKey("card", number=handle)


def plate_key(who: str) -> PieceKey:
    return PieceKey("plate", who)


def token_key(who: str) -> PieceKey:
    return PieceKey("token", who)
