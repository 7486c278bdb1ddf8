"""The scenery behind a table. A backdrop is named `GAME/NAME`, after its file."""

from functools import cache, lru_cache
from math import ceil
from pathlib import PurePosixPath

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QImage, QPainter

import assets
from desktop.theme.pictures import pixels_of, render_svg
from engines.core.encounter import EncounterBase, Scene

DEFAULT = "default"

_SHAPE = QSize(16, 9)
_STEP = 10
"""Sizes go up by this many times the shape, so that resizing a window seldom renders afresh."""


@cache
def backdrops_of(game: str) -> tuple[str, ...]:
    """Their names within the game, the default first."""
    names = (PurePosixPath(path).stem for path in assets.list_folder(f"art/backdrops/{game}"))
    return tuple(sorted(names, key=lambda name: name != DEFAULT))


def backdrop_for(game: str, name: str | None) -> str:
    """The game's default, if it has no backdrop of that name."""
    return f"{game}/{name if name in backdrops_of(game) else DEFAULT}"


def backdrop_of_scene(game: str, scene: Scene | None) -> str:
    return backdrop_for(game, scene.backdrop if isinstance(scene, EncounterBase) else None)


def draw_backdrop(painter: QPainter, backdrop: str, box: QRectF) -> None:
    """Fill the box, cropping evenly to fit."""
    pixels = pixels_of(painter, box)
    needed = max(pixels.width() / _SHAPE.width(), pixels.height() / _SHAPE.height())
    image = _rendered(backdrop, max(1, ceil(needed / _STEP)) * _STEP)
    scale = min(image.width() / box.width(), image.height() / box.height())
    shown = QRectF(0, 0, box.width() * scale, box.height() * scale)
    shown.moveCenter(QRectF(image.rect()).center())
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
    painter.drawImage(box, image, shown)
    painter.restore()


@lru_cache(maxsize=5)
def _rendered(backdrop: str, times: int) -> QImage:
    """Four players of Locus may each have a location, beside the encounter's own backdrop."""
    return render_svg(assets.read_text(f"art/backdrops/{backdrop}.svg"), _SHAPE * times)
