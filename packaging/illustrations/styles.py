"""How each game paints the same marks."""

from collections.abc import Sequence
from random import Random

from shapely import Geometry, MultiPolygon, Polygon, affinity, union_all

from illustrations.canvas import Canvas
from illustrations.drawings import Kind, Mark
from illustrations.palette import Colour, parse_colour
from illustrations.textures import (
    LIGHT_ANGLE,
    dabs,
    dots,
    hatching,
    panes,
    shaded_side,
    thickness,
    wedge,
)

_WHITE = parse_colour("fff8e0")
_THIN = 1.6
"""A shape thinner than this gets no texture."""


class Style:
    """Paints one picture. Shading is translucent, so that it suits any colour under it."""

    ink = parse_colour("ink")
    line = 0.9
    contour = 2.4
    """The width of the line round a whole figure."""
    night = parse_colour("night")
    """The colour towards which backdrops lean."""
    veil = 0.15
    """How much of that colour covers the middle of a backdrop, where the pieces lie."""

    def __init__(self, canvas: Canvas, beneath: Geometry | None = None) -> None:
        self.canvas, self.chance = canvas, Random(1)
        self._beneath = Polygon() if beneath is None else beneath

    @staticmethod
    def tone(colour: Colour) -> Colour:
        return colour

    def paint_contour(self, marks: Sequence[Mark]) -> None:
        if solids := [each for each in marks if each.kind is Kind.SOLID]:
            weight = max(each.weight for each in solids)
            whole = union_all([each.shape for each in solids])
            self.canvas.fill(whole, None, self.ink, self.contour * weight)

    def paint(self, marks: Sequence[Mark]) -> None:
        for index, mark in enumerate(marks):
            if self.canvas.visible(mark.shape).is_empty:
                continue
            colour = mark.colour
            match mark.kind:
                case Kind.SOLID:
                    self._cast_shadow(mark)
                    self._lay(mark, marks[index + 1 :])
                    self.shade(mark)
                    width = min(self.line * mark.weight, thickness(mark.shape) * 0.3)
                    self.canvas.fill(mark.shape, None, self.ink, width)
                case Kind.GROUND:
                    self._lay(mark, marks[index + 1 :])
                    self.texture(self.canvas.visible(mark.shape), colour)
                case Kind.EDGED:
                    self.canvas.fill(mark.shape, colour, self.ink, self.line * mark.weight * 0.7)
                case Kind.FLAT:
                    self.canvas.fill(mark.shape, colour)
                case Kind.GLOW:
                    shares = (0.95, 0.55, 0.18, 0)
                    self.canvas.radial(
                        mark.shape, *(colour.faded(colour.opacity * s) for s in shares)
                    )
                case Kind.FADE:
                    self.canvas.downward(mark.shape, colour.faded(0), colour)

    def shade(self, mark: Mark) -> None:
        raise NotImplementedError

    def texture(self, shape: Geometry, colour: Colour) -> None:
        raise NotImplementedError

    def _lay(self, mark: Mark, later: Sequence[Mark]) -> None:
        self.canvas.fill(mark.shape, mark.colour)
        for inlay in later:
            if inlay.kind is not Kind.INLAY:
                break
            self.canvas.fill(inlay.shape.intersection(mark.shape), inlay.colour)

    def _cast_shadow(self, mark: Mark) -> None:
        reach = min(2.6, 0.8 + thickness(mark.shape) * 0.3) * min(1, mark.scale)
        shadow = affinity.translate(mark.shape, -reach * 0.45, reach).difference(mark.shape)
        self.canvas.fill(shadow.intersection(self._beneath), self.ink.faded(0.27))
        self._beneath = self._beneath.union(mark.shape)


class Woodcut(Style):
    ink = parse_colour("1c110a")
    line, contour = 1.15, 3.0
    night = parse_colour("4a2a12")

    @staticmethod
    def tone(colour: Colour) -> Colour:
        tinted = colour.saturated(0.86)
        return tinted._replace(green=tinted.green * 0.94, blue=tinted.blue * 0.76)

    def shade(self, mark: Mark) -> None:
        self.canvas.fill(shaded_side(mark.shape, 0.42), self.ink.faded(0.16))
        self.canvas.fill(shaded_side(mark.shape, -0.2), _WHITE.faded(0.26))
        if thickness(mark.shape) > _THIN:
            side = shaded_side(mark.shape, 0.3 if mark.is_whole else 0.72)
            lines = hatching(side, LIGHT_ANGLE, 2.0)
            width = 0.8 if mark.is_whole else 1.35
            cuts = union_all([wedge(*each, width) for each in lines])
            self.canvas.fill(cuts, self.ink.faded(0.4) if mark.is_whole else self.ink)

    def texture(self, shape: Geometry, colour: Colour) -> None:
        cuts = []
        for (left, y), (right, _) in hatching(shape, 0, 2.6):
            while left < right - 2:
                end = min(right, left + self.chance.uniform(9, 34))
                middle, half = (left + end) / 2, self.chance.uniform(0.25, 0.6)
                cuts.append(Polygon([(left, y), (middle, y - half), (end, y), (middle, y + half)]))
                left = end + self.chance.uniform(0.2, 5)
        self.canvas.fill(MultiPolygon(cuts), self.ink.faded(0.5))
        self.canvas.fill(shape, None, self.ink, 0.9)


class StainedGlass(Style):
    ink = parse_colour("14121c")
    line, contour = 1.15, 3.4
    night = parse_colour("2c3550")

    @staticmethod
    def tone(colour: Colour) -> Colour:
        return colour.saturated(1.15)

    def shade(self, mark: Mark) -> None:
        if not mark.is_whole and thickness(mark.shape) > 8:
            self._glaze(self.canvas.visible(mark.shape), 23, 0.45, 0.12)
        self.canvas.fill(shaded_side(mark.shape, 0.45), parse_colour("plum/26"))
        self.canvas.fill(shaded_side(mark.shape, -0.3), _WHITE.faded(0.34))

    def texture(self, shape: Geometry, colour: Colour) -> None:
        self._glaze(shape, 26, 0.6, 0.18)
        self.canvas.fill(shape, None, self.ink, 1.2)

    def _glaze(self, shape: Geometry, gap: float, lead: float, variety: float) -> None:
        for pane in panes(shape, gap, self.chance):
            shift = self.chance.uniform(-variety, variety * 0.8)
            tint = _WHITE.faded(round(shift, 2)) if shift > 0 else self.ink.faded(round(-shift, 2))
            self.canvas.fill(pane, tint, self.ink.faded(0.65), lead)
            if pane.area > 40:
                self.canvas.downward(
                    pane, _WHITE.faded(0.14), _WHITE.faded(0), self.ink.faded(0.16)
                )


class Comic(Style):
    ink = parse_colour("17121f")
    line, contour = 1.15, 3.4
    night = parse_colour("2a2f63")
    veil = 0.5

    @staticmethod
    def tone(colour: Colour) -> Colour:
        return colour.saturated(1.12).scaled(1.05)

    def shade(self, mark: Mark) -> None:
        self.canvas.fill(shaded_side(mark.shape, 0.45), parse_colour("plum/27"))
        self.canvas.fill(shaded_side(mark.shape, 0.04 if mark.is_whole else 0.11), self.ink)
        if not mark.is_whole:
            self.canvas.fill(shaded_side(mark.shape, -0.24), _WHITE.faded(0.36))

    def texture(self, shape: Geometry, colour: Colour) -> None:
        _, top, _, bottom = shape.bounds
        for start, end, width in ((0.4, 0.6, 0.8), (0.6, 0.8, 1.3), (0.8, 1, 1.8)):
            upper, lower = (top + (bottom - top) * share for share in (start, end))
            strip = shape.intersection(
                Polygon([(-200, upper), (200, upper), (200, lower), (-200, lower)])
            )
            self.canvas.strokes(dots(strip, 3.4), self.ink.faded(0.2), width)
        self.canvas.fill(shape, None, self.ink, 0.8)


class Painted(Style):
    ink = parse_colour("24140e/78")
    line, contour = 0.5, 2.0
    night = parse_colour("3d3a22")
    veil = 0.4

    @staticmethod
    def tone(colour: Colour) -> Colour:
        return colour.mixed(parse_colour("b0722c"), 0.06).scaled(1.04)

    def shade(self, mark: Mark) -> None:
        for depth in (0.2, 0.42, 0.68, 1.0):
            self.canvas.fill(shaded_side(mark.shape, depth), parse_colour("2c1030/12"))
        for depth in (-0.14, -0.34, -0.6):
            self.canvas.fill(shaded_side(mark.shape, depth), parse_colour("ffe9a8/13"))
        if not mark.is_whole and thickness(mark.shape) > 3:
            self._brush(self.canvas.visible(mark.shape), 7, 62, 0.055)

    def texture(self, shape: Geometry, colour: Colour) -> None:
        self._brush(shape, 13, -9, 0.065)

    def _brush(self, shape: Geometry, length: float, angle: float, strength: float) -> None:
        strokes = dabs(shape, length, angle, self.chance)
        self.canvas.fill(union_all(strokes[::2]), _WHITE.faded(strength))
        self.canvas.fill(union_all(strokes[1::2]), self.ink.faded(strength))


class Engraving(Style):
    ink = parse_colour("18223a")
    line, contour = 0.65, 1.8
    night = parse_colour("0f5a44")

    @staticmethod
    def tone(colour: Colour) -> Colour:
        return colour.saturated(0.85).mixed(parse_colour("f2e6c8"), 0.2 * colour.luminance**0.4)

    def shade(self, mark: Mark) -> None:
        self.canvas.fill(shaded_side(mark.shape, -0.3), _WHITE.faded(0.3))
        depths = (0.55, 0.25) if mark.is_whole else (1.7, 0.6)
        for depth, angle in zip(depths, (-38, 48), strict=True):
            side = self.canvas.visible(shaded_side(mark.shape, depth))
            self.canvas.strokes(hatching(side, angle, 1.15), self.ink.faded(0.8), 0.3)

    def texture(self, shape: Geometry, colour: Colour) -> None:
        self.canvas.strokes(hatching(shape, 0, 1.5), self.ink.faded(0.45), 0.3)
        self.canvas.fill(shape, None, self.ink, 0.45)


STYLES: dict[str, type[Style]] = {
    "virtue-walker": Woodcut,
    "locus": StainedGlass,
    "wildcard": Comic,
    "valoria": Painted,
    "t13": Engraving,
}
