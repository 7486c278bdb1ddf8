"""Draw the home screen's posters into `assets/`. A test says when one is out of date."""

from pathlib import Path

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QImage, QPainter
from PySide6.QtWidgets import QApplication

import assets
from desktop.registry import ui_of
from desktop.table.arrangements import fan
from desktop.table.art import CARD
from desktop.table.frame import Point
from desktop.table.sprites import render
from desktop.theme import style_sheet
from desktop.widgets.poster import SIZE, path_of
from engines.registry import GAME_INFO, GameInfo

_FINENESS = 3
"""Enough for a window that fills a 4K screen."""
_CARD_SCALE = 0.72
_UNCOMPRESSED = 100
"""Posters are read at launch, and these take half as long to decode."""


def draw(info: GameInfo) -> QImage:
    cards = ui_of(info.id).poster_cards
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
    style_sheet.apply_theme(QApplication(["posters", "-platform", "offscreen"]))
    for info in GAME_INFO.values():
        path = Path(assets.__file__).parent / path_of(info.id)
        if not draw(info).save(str(path), quality=_UNCOMPRESSED):
            raise SystemExit(f"{path} cannot be written.")


if __name__ == "__main__":
    main()
