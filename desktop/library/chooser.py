"""Choosing an icon, or a picture of one's own."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QEvent, QObject, QPointF, QSize
from PySide6.QtGui import QKeySequence, QPainter, QPaintEvent, QShortcut
from PySide6.QtWidgets import QSizePolicy, QWidget

from desktop.library.pictures import (
    FILE_KINDS,
    PictureDrop,
    can_paste_picture,
    import_file,
    paste_picture,
)
from desktop.library.undo_buttons import is_claim_on
from desktop.theme import colours
from desktop.theme.drawing import Portrait, draw_box, draw_portrait, square
from desktop.theme.glyphs import PLAIN_GLYPH, draw_glyph, glyphs_matching
from desktop.theme.style_sheet import scale_of
from desktop.widgets.basics import Button, column, framed, label, refill, row, search_field
from desktop.widgets.dialogs import Dialog
from desktop.widgets.faults import survives_faults
from desktop.widgets.files import choose_file
from desktop.widgets.flow import Flow
from engines.files.pictures import is_picture

PICTURE_TIP = "Click to choose an icon or a picture, or drop a picture here."

_SUGGESTED = """
    account-cowboy-hat account-tie-hat face-man face-woman ninja pirate wizard-hat crown
    chess-knight chess-queen drama-masks incognito emoticon-devil skull ghost alien robot
    paw dog cat horse unicorn pig rodent bat owl bird snake spider fish shark
    sword sword-cross axe-battle bow-arrow spear mace knife-military hammer pistol bomb shield
    magic-staff crystal-ball flask book-open-variant script-text key diamond-stone music bullhorn
    fire water leaf weather-windy lightning-bolt snowflake moon-waning-crescent white-balance-sunny
    castle pine-tree terrain campfire sail-boat heart eye run-fast star-four-points
""".split()  # noqa: SIM905
_MOST_SHOWN = 72
_PORTRAIT = 76
_PASTE = QKeySequence.StandardKey.Paste


def choose_glyph(over: QWidget, glyph: str, plain: str, on_choice: Callable[[str], object]) -> None:
    """`plain` is what comes back when a picture is removed: an icon, or nothing."""

    def choose(chosen: str) -> None:
        dialog.dismiss()
        on_choice(chosen)

    def browse() -> None:
        choose_file(
            dialog, "Choose a picture", Path.home(), FILE_KINDS, lambda p: choose(import_file(p))
        )

    def show(words: str) -> None:
        found = glyphs_matching(words) if words.strip() else _SUGGESTED
        buttons = [
            Button("", partial(choose, each), "glyph", glyph=each, tip=each)
            for each in found[:_MOST_SHOWN]
        ]
        refill(icons, framed(Flow(*buttons)) if found else label("No icon has that name.", "muted"))

    icons = column()
    remove = Button("Remove the picture", partial(choose, plain), glyph="close")
    paste = Button("Paste", lambda: paste_picture(dialog, choose), glyph="content-paste")
    own = row(
        Button("Choose a picture…", browse, glyph="image-outline"),
        paste,
        label("or drop one here", "muted"),
        None,
        *([remove] if is_picture(glyph) or (glyph and not plain) else []),
    )
    search = search_field("Search the icons", show)
    dialog = Dialog(over, "Picture", column(own, search, icons, None, spacing=12), 690, 500)
    search.installEventFilter(_PasteFirst(search))
    search.setFocus()
    accept_pictures(dialog, choose)
    show("")


def accept_pictures(widget: QWidget, on_picture: Callable[[str], object]) -> None:
    """Those dropped on it, and those pasted while no text field has the keys."""
    PictureDrop(widget, on_picture)
    paste = QShortcut(_PASTE, widget)
    paste.activated.connect(partial(paste_picture, widget, on_picture))


class _PasteFirst(QObject):
    """Keeps a text field from taking the keys that paste a picture."""

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        return is_claim_on(event, _PASTE) and can_paste_picture()


@survives_faults
class PortraitButton(Button):
    def __init__(
        self, portrait: Callable[[], Portrait], on_choice: Callable[[str], object]
    ) -> None:
        super().__init__(
            "",
            lambda: choose_glyph(self, portrait().glyph, PLAIN_GLYPH, on_choice),
            tip=PICTURE_TIP,
        )
        self._portrait = portrait
        self.setAccessibleName("Portrait")
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        return QSize(_PORTRAIT, _PORTRAIT) * scale_of(self)

    def paintEvent(self, event: QPaintEvent) -> None:
        middle, corner = QPointF(_PORTRAIT, _PORTRAIT) / 2, QPointF(_PORTRAIT - 12, _PORTRAIT - 12)
        is_lit = self.underMouse() or self.hasFocus()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.scale(self.width() / _PORTRAIT, self.width() / _PORTRAIT)
            draw_portrait(painter, self._portrait(), middle, _PORTRAIT - 2)
            fill = colours.GOLD if is_lit else colours.RAISED
            draw_box(painter, square(corner, 23), 12, fill, colours.EDGE)
            draw_glyph(painter, "camera", corner, 14, colours.INK if is_lit else colours.TEXT)
