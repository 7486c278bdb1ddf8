"""Ways of laying things out."""

from math import ceil
from typing import NamedTuple

from desktop.table.frame import Point, Size


class Region(NamedTuple):
    left: float
    top: float
    width: float
    height: float

    @property
    def centre(self) -> Point:
        return Point(self.left + self.width / 2, self.top + self.height / 2)

    @property
    def size(self) -> Size:
        return Size(self.width, self.height)

    def inset(
        self, left: float = 0, top: float = 0, right: float = 0, bottom: float = 0
    ) -> "Region":
        return Region(
            self.left + left, self.top + top, self.width - left - right, self.height - top - bottom
        )


class Spot(NamedTuple):
    at: Point
    angle: float = 0.0


def line(count: int, centre: Point, room: float, width: float, gap: float) -> list[Point]:
    """Things of one width side by side, which overlap if there is not the room."""
    step = min(width + gap, (room - width) / max(1, count - 1))
    return [centre.moved((index - (count - 1) / 2) * step) for index in range(count)]


def fan(count: int, centre: Point, room: float, width: float, sweep: float = 7.0) -> list[Spot]:
    """A hand of cards along an arc. `sweep` is the most that the outermost card leans."""
    lean = min(sweep, count * sweep / 6)
    spots = []
    for index, point in enumerate(line(count, centre, room, width, -width * 0.06)):
        across = (2 * index / (count - 1) - 1) if count > 1 else 0.0
        spots.append(Spot(point.moved(dy=across**2 * lean * width / 60), round(across * lean, 1)))
    return spots


def packed(count: int, region: Region, cell: Size, largest: float) -> tuple[list[Point], float]:
    """Centred rows of cells that never overlap, and the scale at which they fit."""

    def scale_in(rows: int) -> float:
        across = region.width / (cell.width * max(1, ceil(count / rows)))
        return min(largest, across, region.height / (cell.height * rows))

    rows = max(range(1, max(1, count) + 1), key=scale_in)
    scale, columns = scale_in(rows), max(1, ceil(count / rows))
    places = []
    for index in range(count):
        down, across = divmod(index, columns)
        in_row = min(columns, count - down * columns)
        places.append(
            region.centre.moved(
                (across - (in_row - 1) / 2) * cell.width * scale,
                (down - (rows - 1) / 2) * cell.height * scale,
            )
        )
    return places, scale
