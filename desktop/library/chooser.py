"""Choosing an illustration, a composed portrait, an icon, or a picture of one's own."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from enum import Enum
from functools import partial
from pathlib import Path

from PySide6.QtCore import QEvent, QObject, QPointF, QSize
from PySide6.QtGui import QKeySequence, QPainter, QPaintEvent, QShortcut
from PySide6.QtWidgets import QSizePolicy, QWidget

from desktop.library.picture_button import PictureButton
from desktop.library.pictures import (
    FILE_KINDS,
    PictureDrop,
    can_paste_picture,
    import_file,
    paste_picture,
)
from desktop.library.portrait_composer import PortraitComposer
from desktop.library.undo_buttons import is_claim_on
from desktop.theme import colours
from desktop.theme.composed_portraits import ComposedPortrait
from desktop.theme.drawing import Portrait, draw_box, draw_portrait, square
from desktop.theme.glyphs import PLAIN_GLYPH, draw_glyph, glyphs_matching
from desktop.theme.illustrations import illustrations_of, title_of
from desktop.theme.pictures import is_any_picture
from desktop.theme.style_sheet import scale_of
from desktop.widgets.basics import (
    Button,
    chip,
    column,
    framed,
    label,
    refill,
    row,
    scrolling,
    search_field,
)
from desktop.widgets.choices import drop_down
from desktop.widgets.dialogs import Dialog
from desktop.widgets.faults import survives_faults
from desktop.widgets.files import choose_file
from desktop.widgets.flow import Flow
from engines.registry import GAME_INFO

PICTURE_TIP = "Click to choose a picture, or drop one here."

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
_PORTRAIT, _TILE = 76, 106
_PASTE = QKeySequence.StandardKey.Paste


class _Page(Enum):
    ILLUSTRATIONS = "Illustrations"
    PORTRAIT = "Compose a portrait"
    ICONS = "Icons"


def choose_glyph(
    over: QWidget, game: str, glyph: str, plain: str, on_choice: Callable[[str], object]
) -> None:
    """`plain` is what comes back when a picture is removed: an icon, or nothing."""

    def choose(chosen: str) -> None:
        dialog.dismiss()
        on_choice(chosen)

    def browse() -> None:
        choose_file(
            dialog, "Choose a picture", Path.home(), FILE_KINDS, lambda p: choose(import_file(p))
        )

    can_remove = glyph != plain and (is_any_picture(glyph) or not plain)
    own = row(
        Button("Choose a picture…", browse, glyph="image-outline"),
        Button("Paste", lambda: paste_picture(dialog, choose), glyph="content-paste"),
        label("or drop one here", "muted"),
        None,
        *(
            [Button("Remove the picture", partial(choose, plain), glyph="close")]
            if can_remove
            else []
        ),
    )
    gallery = _Gallery(game, glyph, choose)
    body = column(own, gallery, spacing=12)
    body.setStretch(1, 1)
    dialog = Dialog(over, "Picture", body, 850, 620)
    gallery.search.installEventFilter(_PasteFirst(gallery.search))
    gallery.search.setFocus()
    accept_pictures(dialog, choose)


class _Gallery(QWidget):
    """What Facedown itself has to offer. A search looks through every game, and the icons."""

    def __init__(self, game: str, glyph: str, choose: Callable[[str], object]) -> None:
        super().__init__()
        self._glyph, self._choose = glyph, choose
        portrait = ComposedPortrait.parse(glyph)
        self._page = _Page.PORTRAIT if portrait else _Page.ILLUSTRATIONS
        self._game = portrait.game if portrait else game
        self._composer = PortraitComposer(portrait or ComposedPortrait.plain(game), choose)
        self.search = search_field("Search the illustrations and icons", lambda _: self._redraw())
        self._tabs, self._found = row(spacing=4), column(spacing=12)
        self._list = scrolling(self._found)
        layout = column(row(self._tabs, self.search), self._list, self._composer, spacing=12)
        layout.setStretch(1, 1)
        layout.setStretch(2, 1)
        self.setLayout(layout)
        self._redraw()

    def _turn_to(self, page: _Page) -> None:
        self._page = page
        self.search.clear()
        self._redraw()

    def _restyle(self, game: str) -> None:
        self._game = game
        self._composer.show_portrait(replace(self._composer.portrait, game=game))
        self._turn_to(self._page)

    def _redraw(self) -> None:
        words = self.search.text().casefold().split()
        page = None if words else self._page
        tabs = [chip(each.value, each is page, partial(self._turn_to, each)) for each in _Page]
        games = {each.id: each.name for each in GAME_INFO.values()}
        style = drop_down(games, self._game, self._restyle, "Style")
        style.setEnabled(page in (_Page.ILLUSTRATIONS, _Page.PORTRAIT))
        refill(self._tabs, *tabs, label("  Style", "small"), style)
        self._composer.setVisible(page is _Page.PORTRAIT)
        self._list.setVisible(page is not _Page.PORTRAIT)
        if words:
            every = (each for game in GAME_INFO for each in illustrations_of(game))
            pictures = [e for e in every if all(word in title_of(e).casefold() for word in words)]
            self._show(pictures[:_MOST_SHOWN], glyphs_matching(" ".join(words))[:_MOST_SHOWN])
        elif page is _Page.ICONS:
            self._show((), _SUGGESTED)
        elif page is _Page.ILLUSTRATIONS:
            self._show(illustrations_of(self._game), ())

    def _show(self, illustrations: Sequence[str], icons: Sequence[str]) -> None:
        choose = self._choose
        pictures = [PictureButton(e, title_of(e), _TILE, partial(choose, e)) for e in illustrations]
        for each in pictures:
            each.is_chosen = each.picture == self._glyph
        buttons = [Button("", partial(choose, e), "glyph", glyph=e, tip=e) for e in icons]
        groups = [framed(Flow(*group)) for group in (pictures, buttons) if group]
        refill(self._found, *(groups or [label("Nothing has that name.", "muted")]), None)


def accept_pictures(widget: QWidget, on_picture: Callable[[str], object]) -> None:
    """Those dropped on it, and those pasted while no text field has the keys."""
    PictureDrop(widget, on_picture)
    paste = QShortcut(_PASTE, widget)
    paste.activated.connect(partial(paste_picture, widget, on_picture))


@survives_faults
class _PasteFirst(QObject):
    """Keeps a text field from taking the keys that paste a picture."""

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        return is_claim_on(event, _PASTE) and can_paste_picture()


@survives_faults
class PortraitButton(Button):
    def __init__(
        self, game: str, portrait: Callable[[], Portrait], on_choice: Callable[[str], object]
    ) -> None:
        super().__init__(
            "",
            lambda: choose_glyph(self, game, portrait().glyph, PLAIN_GLYPH, on_choice),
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
