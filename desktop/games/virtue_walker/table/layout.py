"""Where everything lies: two rows of combatants face each other, above a hand."""

from dataclasses import dataclass

from desktop.table.arrangements import Spot, fan, line
from desktop.table.art import CARD
from desktop.table.frame import Point, Size
from desktop.table.plates import plate_size

HAND_SCALE = 1.16
_MARGIN = 10
_GAP = 6
_WIDEST_AREA = 268
_ROW_HEIGHT = 202
HAND_HEIGHT = 204
_SIDE_ROOM = 165


@dataclass(frozen=True, slots=True)
class CombatantArea:
    plate: Point
    plate_size: Size
    tray: Point
    tray_size: Size
    facing: int
    """1 if the other side is further down the screen, and -1 if it is further up."""

    @property
    def card_scale(self) -> float:
        return (self.tray_size.height - (26 if self.is_small else 14)) / CARD.height

    @property
    def is_small(self) -> bool:
        return self.tray_size.height < 100

    @property
    def front(self) -> Point:
        return self.tray.moved(dy=self.facing * self.tray_size.height / 2)

    def slots(self, count: int) -> list[Point]:
        """Small cards step down as well as across, so that each corner can be read."""
        places = line(count, self.tray, self.tray_size.width - 6, CARD.width * self.card_scale, 7)
        return [
            at.moved(dy=(index - (count - 1) / 2) * 9 if self.is_small else 0)
            for index, at in enumerate(places)
        ]


class Layout:
    def __init__(self, size: Size, far: list[str], near: list[str]) -> None:
        self.size = size
        width, height = size
        slack = max(0.0, height - 720) / 4
        self.far_middle = Point(width / 2, _MARGIN + slack + _ROW_HEIGHT / 2)
        self.areas = self._row(far, _MARGIN + slack, 1)
        self.areas |= self._row(near, height - HAND_HEIGHT - slack, -1)
        edge = min(each.plate.x - each.plate_size.width / 2 for each in self.areas.values())
        self._has_side_room = edge >= _SIDE_ROOM
        if self._has_side_room:
            middle = (height - HAND_HEIGHT) / 2
            self.pile_scale = 0.84
            self.deck, self.discards = Point(84, middle - 88), Point(84, middle + 78)
            self.world = Point(width - 90, 92 + slack)
        else:
            self.pile_scale = 0.64
            self.deck, self.discards = Point(50, height - 96), Point(138, height - 96)
            self.world = Point(width - 86, height - 96)

    def hand_area(self, *, with_world: bool) -> tuple[Point, Size]:
        left = _MARGIN if self._has_side_room else 196
        right = self.size.width - (_MARGIN if self._has_side_room or with_world else 176)
        height = HAND_HEIGHT - 14
        return Point((left + right) / 2, self.size.height - height / 2), Size(right - left, height)

    def hand(self, count: int) -> list[Spot]:
        centre, size = self.hand_area(with_world=False)
        return fan(count, centre.moved(dy=-6), size.width - 24, CARD.width * HAND_SCALE, 5)

    def closed_hand(self, count: int) -> list[Spot]:
        centre, _ = self.hand_area(with_world=False)
        return fan(count, centre.moved(dy=-6), CARD.width + 34 * count, CARD.width, 10)

    def two_hands(self, own: int, world: int) -> tuple[list[Spot], list[Spot], Point, Point]:
        """An NPC's cards beside the world hand, with a place for the name of each."""
        centre, size = self.hand_area(with_world=True)
        left, split = centre.x - size.width / 2, size.width * 0.37
        first = Point(left + split / 2, centre.y + 10)
        second = Point(left + (split + size.width) / 2, centre.y + 10)
        return (
            fan(own, first, split - 36, CARD.width, 4),
            fan(world, second, size.width - split - 30, CARD.width, 4),
            first.moved(dy=-86),
            second.moved(dy=-86),
        )

    def _row(self, ids: list[str], outer_edge: float, facing: int) -> dict[str, CombatantArea]:
        room = self.size.width - 2 * _MARGIN
        width = min(_WIDEST_AREA, (room + _GAP) / max(1, len(ids)) - _GAP)
        plate = plate_size(width)
        tray = Size(width, _ROW_HEIGHT - _GAP - plate.height)
        plate_y = outer_edge + facing * plate.height / 2
        tray_y = outer_edge + facing * (_ROW_HEIGHT - tray.height / 2)
        places = line(len(ids), Point(self.size.width / 2, 0), room, width, 64)
        return {
            who: CombatantArea(Point(at.x, plate_y), plate, Point(at.x, tray_y), tray, facing)
            for who, at in zip(ids, places, strict=True)
        }
