"""The shapes of the drawing language, as geometry. `docs/art.md` describes the language."""

import re
from collections.abc import Callable, Sequence
from functools import cache
from itertools import pairwise
from math import cos, dist, pi, sin

from shapely import Geometry, MultiPoint, Point, Polygon, affinity, box, make_valid, union_all

Spot = tuple[float, float]

_STEPS = 7
"""How many straight pieces a curve has between two of its points."""


@cache
def parse_shape(text: str) -> Geometry:
    """Shapes joined from left to right by ` + `, ` - ` and ` & `."""
    first, *rest = re.split(r" ([-+&]) ", text.strip())
    shape = _single(first.split())
    for sign, words in zip(rest[::2], rest[1::2], strict=True):
        combine = {"+": shape.union, "-": shape.difference, "&": shape.intersection}[sign]
        shape = combine(_single(words.split()))
    return shape


def numbers(word: str) -> list[float]:
    return [float(each) for each in word.rstrip("!").split(",")]


def polygons_of(shape: Geometry) -> list[Polygon]:
    if isinstance(shape, Polygon):
        return [] if shape.is_empty else [shape]
    return [each for part in getattr(shape, "geoms", ()) for each in polygons_of(part)]


def _single(words: Sequence[str]) -> Geometry:
    if words[0] in _MAKERS:
        return _MAKERS[words[0]](words[1:])
    return _filled(_curve(words, is_closed=True))


def _filled(outline: Sequence[Spot]) -> Geometry:
    return union_all(polygons_of(make_valid(Polygon(outline))))


def _spot(word: str) -> Spot:
    x, y = numbers(word)
    return x, y


def _curve(words: Sequence[str], *, is_closed: bool) -> list[Spot]:
    """A smooth curve through the points, with a corner at each one that ends in `!`."""
    spots, count = [complex(*_spot(word)) for word in words], len(words)

    def heading(index: int) -> complex:
        if words[index].endswith("!") or (not is_closed and index in (0, count - 1)):
            return 0
        chord = spots[(index + 1) % count] - spots[index - 1]
        return chord / (abs(chord) or 1)

    found = []
    for index in range(count if is_closed else count - 1):
        after = (index + 1) % count
        start, end = spots[index], spots[after]
        reach = abs(end - start) * 0.36
        leaves, arrives = start + heading(index) * reach, end - heading(after) * reach
        for t in (step / _STEPS for step in range(_STEPS)):
            u = 1 - t
            found.append(u**3 * start + 3 * u * t * (u * leaves + t * arrives) + t**3 * end)
    return [(each.real, each.imag) for each in (found if is_closed else [*found, spots[-1]])]


def _band(words: Sequence[str]) -> Geometry:
    """A stroke, whose widths are spread evenly along its length."""
    widths, spine = numbers(words[0]), _curve(words[1:], is_closed=False)
    length, gone, discs = sum(dist(*pair) for pair in pairwise(spine)), 0.0, []
    for before, spot in pairwise([spine[0], *spine]):
        gone += dist(before, spot)
        place = min(gone / length, 0.9999) * (len(widths) - 1)
        near = widths[int(place) : int(place) + 2]
        width = near[0] + (near[-1] - near[0]) * (place % 1)
        discs.append(Point(spot).buffer(max(width, 0.1) / 2, quad_segs=5))
    return union_all(
        [
            MultiPoint([*a.exterior.coords, *b.exterior.coords]).convex_hull
            for a, b in pairwise(discs)
        ]
    )


def _oval(words: Sequence[str]) -> Geometry:
    radii = numbers(words[1])
    shape = affinity.scale(Point(_spot(words[0])).buffer(1, quad_segs=12), radii[0], radii[-1])
    return affinity.rotate(shape, float(words[2])) if words[2:] else shape


def _star(words: Sequence[str]) -> Geometry:
    """Its centre, its radii in turn, and how many times they repeat."""
    (x, y), radii = _spot(words[0]), numbers(words[1]) * int(words[2])
    step = 2 * pi / len(radii)
    return _filled([(x + r * sin(n * step), y - r * cos(n * step)) for n, r in enumerate(radii)])


def _rays(words: Sequence[str]) -> Geometry:
    """Their centre, their length, how many there are, and how much of the circle they fill."""
    (x, y), reach, count, share = _spot(words[0]), float(words[1]), int(words[2]), float(words[3])
    wedges = []
    for ray in range(count):
        edges = (2 * pi * (ray + side * share / 2) / count for side in (-1, 1))
        wedges.append(Polygon([(x, y), *((x + reach * sin(a), y - reach * cos(a)) for a in edges)]))
    return union_all(wedges)


def _ring(words: Sequence[str]) -> Geometry:
    return _oval(words[1:]).exterior.buffer(float(words[0]) / 2)


def _both(words: Sequence[str]) -> Geometry:
    shape = _single(words)
    return shape.union(affinity.scale(shape, -1, 1, origin=(0, 0)))


def _row(words: Sequence[str]) -> Geometry:
    """How many copies there are, the step between them, and the shape."""
    (dx, dy), shape = _spot(words[1]), _single(words[2:])
    return union_all([affinity.translate(shape, dx * n, dy * n) for n in range(int(words[0]))])


def _around(words: Sequence[str]) -> Geometry:
    count, shape = int(words[0]), _single(words[1:])
    return union_all([affinity.rotate(shape, 360 * n / count, (0, 0)) for n in range(count)])


_MAKERS: dict[str, Callable[[Sequence[str]], Geometry]] = {
    "poly": lambda words: _filled([_spot(word) for word in words]),
    "rect": lambda words: box(*_spot(words[0]), *_spot(words[1])),
    "oval": _oval,
    "band": _band,
    "star": _star,
    "rays": _rays,
    "ring": _ring,
    "both": _both,
    "row": _row,
    "around": _around,
}
