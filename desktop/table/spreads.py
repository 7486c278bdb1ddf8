"""Ways of laying things out."""

from typing import NamedTuple

from desktop.table.frame import Point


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
