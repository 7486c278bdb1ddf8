"""Draw the home screen's posters into `assets/`. A test says when one is out of date."""

from pathlib import Path

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QImage, QPainter
from PySide6.QtWidgets import QApplication

import assets
from desktop.registry import ui_of
from desktop.table.arrangements import fan
from desktop.table.art import CARD
from desktop.table.frame import Point
from desktop.table.sprites import render
from desktop.theme import style_sheet
from desktop.theme.backdrops import backdrop_of_scene, draw_backdrop
from desktop.widgets.poster import SIZE, path_of
from engines.registry import GAME_INFO, GameInfo

_FINENESS = 2
"""Finer would suit a 4K screen better, but every pixel is decoded at launch."""
_CARD_SCALE = 0.78
_UNCOMPRESSED = 100
"""Posters are read at launch, and these take half as long to decode."""


def draw(info: GameInfo) -> QImage:
    cards = ui_of(info.id).poster_cards
    spots = fan(len(cards), Point(SIZE.width() / 2, 64), 180, CARD.width * _CARD_SCALE, 14)
    poster = QImage(SIZE * _FINENESS, QImage.Format.Format_RGB32)
    with QPainter(poster) as painter:
        scenery, box = backdrop_of_scene(info.id, info.game.encounters()[0]), QRectF(poster.rect())
        draw_backdrop(painter, scenery, box)
        # A backdrop is dimmed for the table's text, and here there is none.
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_Plus)
        draw_backdrop(painter, scenery, box)
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceOver)
        for card, spot in zip(cards, spots, strict=True):
            pixmap = render(card, _CARD_SCALE * _FINENESS, spot.angle, 1)
            middle = QPointF(pixmap.width(), pixmap.height()) / 2
            painter.drawPixmap((QPointF(*spot.at) * _FINENESS - middle).toPoint(), pixmap)
    return poster


def main() -> None:
    style_sheet.apply_theme(QApplication(["posters", "-platform", "offscreen"]))
    for info in GAME_INFO.values():
        path = Path(assets.__file__).parent / path_of(info.id)
        if not draw(info).save(str(path), quality=_UNCOMPRESSED):
            raise SystemExit(f"{path} cannot be written.")


if __name__ == "__main__":
    main()
