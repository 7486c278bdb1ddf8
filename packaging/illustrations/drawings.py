"""Reads drawings, and expands one into the marks that a style paints."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum, auto
from math import sqrt
from pathlib import Path

from shapely import Geometry, affinity

from illustrations.palette import Colour, parse_colour
from illustrations.shapes import numbers, parse_shape


class Kind(StrEnum):
    SOLID = auto()
    """Outlined and shaded."""
    EDGED = auto()
    """Outlined only."""
    FLAT = auto()
    GROUND = auto()
    """Sky, land or wall, which each style gives its own texture."""
    INLAY = auto()
    """A colour inside the last solid or ground, under its shading."""
    GLOW = auto()
    FADE = auto()
    """Clear at the top, and its colour at the bottom."""


@dataclass(frozen=True)
class Mark:
    kind: Kind
    colour: Colour
    shape: Geometry
    scale: float = 1.0
    """How much its part has been enlarged."""
    is_whole: bool = False
    """It is skin, which no style cuts up or covers with texture."""

    @property
    def weight(self) -> float:
        """Small parts have finer lines, though not in proportion."""
        return min(1.15, sqrt(self.scale))


@dataclass
class Drawing:
    defaults: dict[str, str]
    lines: list[str] = field(default_factory=list)


def read_drawings(*paths: Path) -> dict[str, Drawing]:
    found: dict[str, Drawing] = {}
    for path in paths:
        for line in path.read_text(encoding="utf-8").splitlines():
            if line.startswith("= "):
                (name,), defaults = _split_settings(line[2:])
                if name in found:
                    raise ValueError(f"{name} is drawn twice.")
                found[name] = drawing = Drawing(defaults)
            elif line and not line.startswith("#"):
                drawing.lines += line.split(" | ")
    return found


def marks_of(
    line: str, parts: Mapping[str, Drawing], settings: Mapping[str, str]
) -> Iterator[Mark]:
    """A part inherits the settings of whatever uses it."""
    text = re.sub(r"\$([a-z]+)", lambda match: settings[match[1]], line)
    (head, *words), given = _split_settings(text)
    if head == "line":
        colour, width = _colour(words[0], settings), float(words[1])
        for points in " ".join(words[2:]).split(" ; "):
            tapered = f"band {width * 0.35},{width},{width},{width * 0.3} {points}"
            yield Mark(Kind.FLAT, colour, parse_shape(tapered))
    elif head in tuple(Kind):
        colour = _colour(words[0], settings)
        for shape in " ".join(words[1:]).split(" ; "):
            yield Mark(Kind(head), colour, parse_shape(shape), is_whole=words[0] == "skin")
    elif not head.endswith("none") and (not head.endswith("?") or head[:-1] in parts):
        part = parts[head.rstrip("?")]
        inner = {**part.defaults, **settings, **given}
        marks = [mark for each in part.lines for mark in marks_of(each, parts, inner)]
        for place in " ".join(words).split(" ; "):
            yield from (_placed(mark, *place.split()) for mark in marks)


def _split_settings(text: str) -> tuple[list[str], dict[str, str]]:
    words = text.split()
    settings = dict(word.split("=") for word in words if "=" in word)
    return [word for word in words if "=" not in word], settings


def _colour(word: str, settings: Mapping[str, str]) -> Colour:
    name, slash, opacity = word.partition("/")
    return parse_colour(settings.get(name, name) + slash + opacity)


def _placed(mark: Mark, at: str = "0,0", scale: str = "1", turn: str = "0") -> Mark:
    """A negative scale mirrors the part."""
    factors = numbers(scale)
    shape = affinity.scale(mark.shape, factors[0], abs(factors[-1]), origin=(0, 0))
    shape = affinity.translate(affinity.rotate(shape, float(turn), (0, 0)), *numbers(at))
    return replace(mark, shape=shape, scale=mark.scale * abs(factors[-1]))
