"""Writes SVG with nothing but paths and gradients, which Qt renders quickly and exactly."""

from collections.abc import Callable, Iterable, Sequence
from itertools import pairwise
from math import ceil

from shapely import Geometry

from illustrations.palette import Colour
from illustrations.shapes import Spot, polygons_of

FINE = 10
"""Coordinates are written as whole tenths of a unit."""
_BATCH = 24


class Canvas:
    def __init__(self, frame: Geometry, tone: Callable[[Colour], Colour]) -> None:
        self.frame, self._tone = frame, tone
        self._bleed = frame.buffer(3, join_style="mitre")
        self._gradients: dict[str, str] = {}
        self._elements: list[str] = []

    def visible(self, shape: Geometry) -> Geometry:
        return shape.intersection(self._bleed)

    def fill(
        self, shape: Geometry, colour: Colour | None, edge: Colour | None = None, width: float = 0
    ) -> None:
        fill = self._paint("fill", colour) if colour else 'fill="none"'
        stroke = f" {self._stroke(edge, width)}" if edge else ""
        self._add_in_batches(_polygons(self.visible(shape)), fill + stroke)

    def strokes(self, lines: Iterable[Sequence[Spot]], colour: Colour, width: float) -> None:
        self._add_in_batches([*map(_path, lines)], f'fill="none" {self._stroke(colour, width)}')

    def radial(self, shape: Geometry, *stops: Colour) -> None:
        self._gradient(shape, "radialGradient", 'cx=".5" cy=".5" r=".5"', stops)

    def downward(self, shape: Geometry, *stops: Colour) -> None:
        self._gradient(shape, "linearGradient", 'x1="0" y1="0" x2="0" y2="1"', stops)

    def fragment(self) -> str:
        return "\n".join((*self._gradients.values(), *self._elements))

    def opening(self, pixels_per_unit: float) -> str:
        left, top, right, bottom = self.frame.bounds
        width, height = right - left, bottom - top
        view = " ".join(str(round(each * FINE)) for each in (left, top, width, height))
        return (
            f'<svg xmlns="http://www.w3.org/2000/svg" width="{width * pixels_per_unit:g}" '
            f'height="{height * pixels_per_unit:g}" viewBox="{view}" fill-rule="evenodd" '
            'stroke-linejoin="round" stroke-linecap="round">'
        )

    def document(self, pixels_per_unit: float) -> str:
        return f"{self.opening(pixels_per_unit)}\n{self.fragment()}\n</svg>\n"

    def _gradient(self, shape: Geometry, tag: str, place: str, stops: Sequence[Colour]) -> None:
        """The shape is not cut to the frame, since the gradient spans its bounds."""
        toned = [self._tone(each) for each in stops]
        name = tag[0] + "".join(f"{each.code[1:]}{round(each.opacity * 99)}" for each in toned)
        body = "".join(
            f'<stop offset="{index / (len(toned) - 1):.2g}" stop-color="{each.code}" '
            f'stop-opacity="{each.opacity:.2g}"/>'
            for index, each in enumerate(toned)
        )
        self._gradients[name] = f'<defs><{tag} id="{name}" {place}>{body}</{tag}></defs>'
        self._add("".join(_polygons(shape)), f'fill="url(#{name})"')

    def _add_in_batches(self, paths: Sequence[str], attributes: str) -> None:
        """Qt is slow to fill a path that has many pieces side by side, so neighbours are parted."""
        count = ceil(len(paths) / _BATCH)
        for start in range(count):
            self._add("".join(paths[start::count]), attributes)

    def _paint(self, what: str, colour: Colour) -> str:
        opacity = f' {what}-opacity="{colour.opacity:.2g}"' if colour.opacity < 1 else ""
        return f'{what}="{self._tone(colour).code}"{opacity}'

    def _stroke(self, colour: Colour, width: float) -> str:
        return f'{self._paint("stroke", colour)} stroke-width="{width * FINE:.3g}"'

    def _add(self, path: str, attributes: str) -> None:
        if path:
            self._elements.append(f'<path {attributes} d="{path}"/>')


def _polygons(shape: Geometry) -> list[str]:
    polygons = [each.simplify(0.07) for each in polygons_of(shape) if each.area > 0.06]
    return [
        "".join(f"{_path(ring.coords[:-1])}z" for ring in (each.exterior, *each.interiors))
        for each in polygons
    ]


def _path(spots: Sequence[Spot]) -> str:
    whole = [(round(x * FINE), round(y * FINE)) for x, y in spots]
    steps = " ".join(f"{x - a} {y - b}" for (a, b), (x, y) in pairwise(whole))
    return f"M{whole[0][0]} {whole[0][1]}l{steps}".replace(" -", "-")
