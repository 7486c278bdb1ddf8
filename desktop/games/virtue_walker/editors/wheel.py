"""Choosing an archetype on the colour wheel."""

from math import cos, dist, pi, sin

from PySide6.QtCore import QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QSizePolicy, QWidget

from desktop.games.virtue_walker.art.captions import LIGHTS, emblem_of
from desktop.theme import colours
from desktop.theme.colours import tint
from desktop.theme.drawing import Type, draw_box, draw_portrait, draw_svg, draw_text, square
from desktop.theme.fonts import Typeface
from desktop.theme.style_sheet import scale_of
from desktop.widgets.faults import survives_faults
from engines.games.virtue_walker.content.wheel import Archetype, Suit

_SPAN = 380
_ARCHETYPES = tuple(Archetype)
_TURNS: dict[int, int] = {
    Qt.Key.Key_Right: 1,
    Qt.Key.Key_Down: 1,
    Qt.Key.Key_Left: -1,
    Qt.Key.Key_Up: -1,
}


def _on_wheel(twelfths: float, radius: float) -> QPointF:
    return QPointF(sin(twelfths * pi / 6), -cos(twelfths * pi / 6)) * radius


@survives_faults
class Wheel(QWidget):
    chosen = Signal(str)

    def __init__(self, archetype: Archetype) -> None:
        super().__init__()
        self._archetype = archetype
        self.setAccessibleName("Archetype")
        self.setToolTip("Click an archetype, or type its initial")
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Expanding)

    def minimumSizeHint(self) -> QSize:
        return QSize(320, 300) * scale_of(self)

    def place_of(self, archetype: Archetype) -> QPointF:
        offset = _on_wheel(_ARCHETYPES.index(archetype), 154) * self._unit
        return QRectF(self.rect()).center() + offset

    @property
    def _unit(self) -> float:
        return min(self.width(), self.height()) / _SPAN

    def mousePressEvent(self, event: QMouseEvent) -> None:
        x, y = event.position().x(), event.position().y()
        self._choose(
            min(Archetype, key=lambda a: dist((x, y), (self.place_of(a).x(), self.place_of(a).y())))
        )

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if turn := _TURNS.get(event.key()):
            self._choose(_ARCHETYPES[(_ARCHETYPES.index(self._archetype) + turn) % 12])
        elif event.text().isalpha():
            at = _ARCHETYPES.index(self._archetype) + 1
            onward = (*_ARCHETYPES[at:], *_ARCHETYPES[:at])
            initial = event.text().lower()
            self._choose(next((e for e in onward if e.startswith(initial)), self._archetype))
        else:
            event.ignore()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.translate(QRectF(self.rect()).center())
            painter.scale(self._unit, self._unit)
            for index, suit in enumerate(Suit):
                self._paint_suit(painter, index, suit)
            for index, archetype in enumerate(Archetype):
                self._paint_archetype(painter, _on_wheel(index, 154), archetype)
            style = Type(
                19, colours.TEXT if self.hasFocus() else colours.GOLD, 700, Typeface.DISPLAY
            )
            draw_text(painter, QRectF(-58, -14, 116, 28), self._archetype.title(), style)

    def _paint_suit(self, painter: QPainter, index: int, suit: Suit) -> None:
        is_own = suit in self._archetype.suits
        painter.setPen(
            QPen(tint(LIGHTS[suit], 1 if is_own else 0.28), 42, c=Qt.PenCapStyle.FlatCap)
        )
        painter.drawArc(square(QPointF(), 170), (61 - 60 * index) * 16, 58 * 16)
        at = _on_wheel(2 * index, 85)
        draw_svg(painter, f"suit-{suit}", square(at, 24), colours.INK if is_own else LIGHTS[suit])
        if suit in self._archetype.opposed_suits:
            badge = square(_on_wheel(2 * index + 0.58, 85), 21)
            draw_box(painter, badge, 11, colours.NIGHT)
            draw_text(painter, badge, "−2", Type(11, colours.TEXT, 700))

    def _paint_archetype(self, painter: QPainter, at: QPointF, archetype: Archetype) -> None:
        is_chosen = archetype is self._archetype
        if is_chosen:
            draw_box(
                painter,
                QRectF(at.x() - 35, at.y() - 33, 70, 66),
                10,
                colours.GOLD_DIM,
                colours.GOLD,
            )
        draw_portrait(painter, emblem_of(archetype), at - QPointF(0, 8), 40)
        style = Type(12, colours.GOLD if is_chosen else colours.MUTED, 600)
        draw_text(painter, QRectF(at.x() - 33, at.y() + 14, 66, 15), archetype.title(), style)

    def _choose(self, archetype: Archetype) -> None:
        self._archetype = archetype
        self.update()
        self.chosen.emit(archetype.value)
