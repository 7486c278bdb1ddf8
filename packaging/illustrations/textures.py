"""The geometry of shading: shadows, hatching, dots, brush strokes and panes of glass."""

from collections.abc import Iterator
from math import ceil, cos, floor, radians, sin
from random import Random

from shapely import (
    Geometry,
    LineString,
    MultiLineString,
    MultiPoint,
    Point,
    Polygon,
    affinity,
    get_parts,
    voronoi_polygons,
)

from illustrations.shapes import Spot, polygons_of

LIGHT_ANGLE = -32
"""Light comes from the upper right."""


def thickness(shape: Geometry) -> float:
    """About the radius of a disc, or the width of a strip."""
    return float(min(22, 2 * shape.area / max(shape.length, 0.01)))


def shaded_side(shape: Geometry, depth: float) -> Geometry:
    """With a negative depth, the lit side. Depth is a share of the shape's thickness."""
    reach, angle = depth * thickness(shape), radians(LIGHT_ANGLE)
    return shape.difference(affinity.translate(shape, reach * cos(angle), reach * sin(angle)))


def hatching(shape: Geometry, angle: float, gap: float) -> list[tuple[Spot, Spot]]:
    """Parallel lines, each running in the direction of the angle."""
    if shape.is_empty:
        return []
    level = affinity.rotate(shape, -angle, (0, 0))
    left, top, right, bottom = level.bounds
    rows = range(floor(top / gap), ceil(bottom / gap) + 1)
    lines = MultiLineString([[(left - 1, row * gap), (right + 1, row * gap)] for row in rows])
    cut = affinity.rotate(lines.intersection(level), angle, (0, 0))
    long = [each for each in get_parts(cut) if isinstance(each, LineString) and each.length > 0.7]
    return [(each.coords[0], each.coords[-1]) for each in long]


def wedge(start: Spot, end: Spot, width: float) -> Polygon:
    """The cut of a gouge: wide at the start, and sharp at the end."""
    a, b = complex(*start), complex(*end)
    side = (b - a) / abs(b - a) * 0.5j * width
    return Polygon([(each.real, each.imag) for each in (a + side, b, a - side)])


def scatter(shape: Geometry, gap: float, chance: Random, jitter: float) -> Iterator[Spot]:
    """A staggered grid over the shape's bounds."""
    if shape.is_empty:
        return
    left, top, right, bottom = shape.bounds
    for row in range(floor(top / gap), ceil(bottom / gap) + 1):
        for column in range(floor(left / gap), ceil(right / gap) + 1):
            x, y = column + row % 2 / 2, row
            yield (
                (x + chance.uniform(-jitter, jitter)) * gap,
                (y + chance.uniform(-jitter, jitter)) * gap,
            )


def dots(shape: Geometry, gap: float) -> list[tuple[Spot, Spot]]:
    inside = [each for each in scatter(shape, gap, Random(0), 0) if shape.contains(Point(each))]
    return [((x, y), (x + 0.1, y)) for x, y in inside]


def dabs(shape: Geometry, length: float, angle: float, chance: Random) -> list[Geometry]:
    """Strokes of a flat brush."""
    found = []
    for x, y in scatter(shape, length * 0.62, chance, 0.5):
        long, wide = length * chance.uniform(0.4, 1), length * chance.uniform(0.07, 0.17)
        dab = Polygon(
            [
                (-long, 0),
                (-long / 2, -wide),
                (long, -wide / 2),
                (long * 0.7, wide),
                (-long / 3, wide),
            ]
        )
        dab = affinity.translate(affinity.rotate(dab, angle + chance.uniform(-12, 12)), x, y)
        found += polygons_of(dab.intersection(shape))
    return found


def panes(shape: Geometry, gap: float, chance: Random) -> list[Polygon]:
    if shape.area < gap * gap * 0.7:
        return polygons_of(shape)
    seeds = MultiPoint(list(scatter(shape, gap, chance, 0.38)))
    cells = get_parts(voronoi_polygons(seeds, extend_to=shape))
    return [pane for cell in cells for pane in polygons_of(cell.intersection(shape))]
