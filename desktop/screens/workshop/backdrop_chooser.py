"""Choosing an encounter's backdrop."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from desktop.library.picture_button import PictureButton
from desktop.theme.backdrops import DEFAULT, backdrop_for, backdrops_of, draw_backdrop
from desktop.theme.illustrations import title_of
from desktop.widgets.basics import column, framed, scrolling
from desktop.widgets.dialogs import Dialog
from desktop.widgets.flow import Flow


def choose_backdrop(
    over: QWidget, game: str, current: str | None, on_choice: Callable[[str | None], object]
) -> None:
    def choose(name: str) -> None:
        dialog.dismiss()
        on_choice(None if name == DEFAULT else name)

    buttons = [
        _BackdropButton(backdrop_for(game, name), title_of(name), 126, partial(choose, name))
        for name in backdrops_of(game)
    ]
    for button in buttons:
        button.is_chosen = button.picture == backdrop_for(game, current)
    body = column(scrolling(column(framed(Flow(*buttons)), None)))
    dialog = Dialog(over, "Backdrop", body, 760, 560)


class _BackdropButton(PictureButton):
    aspect = 16 / 9

    def draw_inside(self, painter: QPainter, box: QRectF) -> None:
        draw_backdrop(painter, self.picture, box)
