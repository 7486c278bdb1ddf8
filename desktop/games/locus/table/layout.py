"""Where everything lies: the other players' mats, the arena, the nearest mat, and a hand."""

from collections.abc import Sequence
from dataclasses import dataclass

from desktop.games.locus.art.cards import EQUIPMENT, TUCKED_EDGE
from desktop.games.locus.art.panels import CHARACTER_PLATE
from desktop.table.arrangements import Region, packed
from desktop.table.art import CARD
from desktop.table.frame import Point, Size

HAND_SCALE = 1.3
PILE_SCALE = 0.46
IDLE_ROOM = 68
"""The height that the arena can spare while it holds no dice."""

_GAP = 6
_ARENA = 104
_WIDE = 760
_COLUMN = 190
_CHARACTER_HEIGHT = CARD.height + CHARACTER_PLATE.height + 3
_ALLY_CELL = Size(108, 156)
"""An ally needs room to step forward. One that lies sideways is drawn smaller."""


@dataclass(frozen=True, slots=True)
class Places:
    points: list[Point]
    scale: float


def is_wide(mat: Region) -> bool:
    return mat.width >= _WIDE


class Mat:
    """A wide mat has its piles on it and its allies beside its characters. A narrow one stacks."""

    def __init__(self, region: Region, facing: int, loads: Sequence[int], allies: int) -> None:
        """`loads` is how much equipment to leave room for, for each character."""
        self.region, self.facing = region, facing
        self.is_wide = is_wide(region)
        inner = region.inset(_GAP, _GAP, _GAP, _GAP)
        self.lists_equipment = self.is_wide and len(loads) == 1
        """There is room to say what each piece does. Otherwise it is tucked under its holder."""
        widths = [
            CARD.width + 10 + (EQUIPMENT.width + 4 if self.lists_equipment else TUCKED_EDGE * load)
            for load in loads
        ]
        if self.is_wide:
            self.banner = inner._replace(width=_COLUMN, height=72)
            front = inner.inset(left=_COLUMN + 12)
            row = front._replace(width=min(front.width * 0.55, sum(widths) * 1.1))
            self.location = Places([Point(inner.left + inner.width - 52, inner.centre.y)], 1.0)
            field = front.inset(left=row.width, right=108)
        else:
            self.banner = inner._replace(height=28)
            front = inner.inset(top=32)
            if len(loads) > 1:
                row = front._replace(height=front.height * 0.58)
                field = front.inset(top=row.height + 2, right=52)
            else:
                row = front._replace(width=min(front.width * 0.42, sum(widths)))
                field = front.inset(left=row.width, right=52)
            corner = Point(front.left + front.width - 25, field.top + min(36, field.height / 2))
            self.location = Places([corner], 0.48)
        self.characters = _side_by_side(widths, row)
        self.allies = Places(*packed(allies, field, _ALLY_CELL, 1.15))

    def pile(self, index: int) -> Point:
        """The Character deck, the Support deck and the discards. A narrow mat only counts them."""
        if not self.is_wide:
            return self.banner.centre
        below = (self.banner.top + self.banner.height + self.region.top + self.region.height) / 2
        return Point(self.banner.centre.x + (index - 1) * 64, below - 10)


class Layout:
    def __init__(self, size: Size, others: int, lent: float) -> None:
        """The far mats take `lent` of the arena's height."""
        hand_height = CARD.height * HAND_SCALE + 12
        mats = size.height - hand_height - _ARENA - 4 * _GAP
        near_height = mats * (0.5 if others == 1 else 0.46)
        far_height = mats - near_height + lent
        full = size.width - 2 * _GAP
        width = (full + _GAP) / others
        self.far = [
            Region(_GAP + index * width, _GAP, width - _GAP, far_height) for index in range(others)
        ]
        self.arena = Region(_GAP, far_height + 2 * _GAP, full, _ARENA - lent)
        self.near = Region(_GAP, self.arena.top + self.arena.height + _GAP, full, near_height)
        self.hand = Region(_GAP, size.height - hand_height, full, hand_height)


def _side_by_side(widths: Sequence[float], row: Region) -> Places:
    """The centres of the characters' cards. Their trackers hang beneath."""
    scale = min(1.1, row.height / _CHARACTER_HEIGHT, row.width / max(1, sum(widths)))
    y = row.centre.y - (_CHARACTER_HEIGHT - CARD.height) * scale / 2
    lefts = [row.left + sum(widths[:index]) * scale for index in range(len(widths))]
    return Places([Point(left + CARD.width * scale / 2, y) for left in lefts], scale)
