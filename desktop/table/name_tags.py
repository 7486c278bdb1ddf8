"""Who plays whom: a name on the outer edge of each character's plate."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Protocol

from desktop.table.art import Pill
from desktop.table.frame import Piece, Point, Size
from desktop.table.keys import PieceKey, plate_key
from desktop.theme import colours
from engines.core.phrases import shortened
from engines.core.seats import SeatId, Seating

_LAYER = 8
_INSET = 4
_LONGEST_NAME = 14


class Seated(Protocol):
    """A combatant of any game."""

    @property
    def id(self) -> str: ...

    @property
    def name(self) -> str: ...

    @property
    def seat(self) -> SeatId: ...


def name_tags(
    seating: Seating, combatants: Iterable[Seated], pieces: Sequence[Piece], felt: Size
) -> Iterator[Piece]:
    """One person alone needs no tag, and a seat that plays a whole side gets only one."""
    plates, tagged = {each.key: each for each in pieces}, set()
    for combatant in combatants:
        seat = seating[combatant.seat]
        has_whole_side = sum(each.side == seat.side for each in seating.seats) == 1
        is_plain = seat.name == combatant.name or not (seat.ai or seating.has_company)
        if not is_plain and not (has_whole_side and combatant.seat in tagged):
            tagged.add(combatant.seat)
            name, glyph = (seat.ai.title(), "robot-outline") if seat.ai else (seat.name, "account")
            art = Pill(shortened(name, _LONGEST_NAME), colours.MUTED, glyph, text_size=10)
            yield _pinned(art, plates[plate_key(combatant.id)], felt)


def _pinned(art: Pill, plate: Piece, felt: Size) -> Piece:
    """Above a far plate it stands over the portrait, and as clear of the name as it can."""
    (width, height), half = plate.size, art.size.height / 2
    scale = min(1.0, (width - _INSET) / art.size.width)
    across = max(0.0, (width - art.size.width) / 2 - _INSET)
    at = plate.at.moved(across, height / 2 + 2)
    if plate.at.y < felt.height / 2:
        at = Point(plate.at.x - across, max(half, plate.at.y - height / 2 - half + _INSET))
    return Piece(PieceKey("player", plate.key.who), art, at, scale, layer=_LAYER)
