"""Draw the home screen's posters into `assets/`. A test says when one is out of date."""

from pathlib import Path

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QImage, QPainter
from PySide6.QtWidgets import QApplication

import assets
from desktop.look import theme
from desktop.systems.registry import SYSTEMS
from desktop.systems.system import System
from desktop.table.art import CARD
from desktop.table.frame import Point
from desktop.table.spreads import fan
from desktop.table.sprites import render
from desktop.widgets.poster import SIZE, path_of

_FINENESS = 3
"""Enough for a window that fills a 4K screen."""
_CARD_SCALE = 0.72


def draw(system: System) -> QImage:
    cards = system.desk().showcase
    spots = fan(len(cards), Point(85, 58), 148, CARD.width * _CARD_SCALE, 14)
    poster = QImage(SIZE * _FINENESS, QImage.Format.Format_ARGB32_Premultiplied)
    poster.fill(Qt.GlobalColor.transparent)
    with QPainter(poster) as painter:
        for card, spot in zip(cards, spots, strict=True):
            pixmap = render(card, _CARD_SCALE * _FINENESS, spot.angle, 1)
            middle = QPointF(pixmap.width(), pixmap.height()) / 2
            painter.drawPixmap((QPointF(*spot.at) * _FINENESS - middle).toPoint(), pixmap)
    return poster


def main() -> None:
    theme.dress(QApplication(["posters", "-platform", "offscreen"]))
    for system in SYSTEMS.values():
        path = Path(assets.__file__).parent / path_of(system.id)
        if not draw(system).save(str(path)):
            raise SystemExit(f"{path} cannot be written.")


if __name__ == "__main__":
    main()
