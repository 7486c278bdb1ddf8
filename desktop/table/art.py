"""Pieces that any game may use."""

from dataclasses import dataclass, field

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter

from desktop.table.frame import Art, Size
from desktop.theme import colours
from desktop.theme.colours import tint
from desktop.theme.drawing import Type, draw_box, draw_lines, draw_shadow, draw_svg, draw_text
from desktop.theme.glyphs import draw_glyph

CARD = Size(100, 140)
CARD_BOX = QRectF(0, 0, *CARD)
CARD_RADIUS = 8


class CardArt(Art):
    @property
    def size(self) -> Size:
        return CARD


@dataclass(frozen=True)
class StretchedCardArt(CardArt):
    """It lays itself out for a card of any height, as on paper."""

    height: float = field(default=CARD.height, kw_only=True)

    @property
    def size(self) -> Size:
        return Size(CARD.width, self.height)

    @property
    def box(self) -> QRectF:
        return QRectF(0, 0, *self.size)


@dataclass(frozen=True)
class Edges(CardArt):
    """The cards beneath the top one of a pile."""

    thickness: int = 0

    def paint(self, painter: QPainter) -> None:
        draw_shadow(painter, CARD_BOX.translated(self.thickness, self.thickness), CARD_RADIUS)
        for depth in range(self.thickness, 0, -1):
            edge = CARD_BOX.translated(depth * 1.4, depth * 1.4)
            draw_box(painter, edge, CARD_RADIUS, "#d9cfb8", "#8d8573", 0.5)


@dataclass(frozen=True)
class CardBack(Edges):
    game: str = ""
    """With none, it is Facedown's own back."""
    colour: str = "#000"
    """For a back that differs from deck to deck."""

    def paint(self, painter: QPainter) -> None:
        super().paint(painter)
        draw_svg(painter, f"backs/{self.game}" if self.game else "card-back", CARD_BOX, self.colour)


@dataclass(frozen=True)
class Area(Art):
    """Draws nothing: a place to drop on."""

    extent: Size

    @property
    def size(self) -> Size:
        return self.extent

    def paint(self, painter: QPainter) -> None:
        pass


@dataclass(frozen=True)
class Tray(Area):
    """A place marked out on the felt."""

    text: str = ""
    glyph: str = ""
    is_open: bool = False
    """It is waiting for cards."""

    def paint(self, painter: QPainter) -> None:
        box = QRectF(0, 0, *self.extent)
        if self.is_open:
            draw_box(
                painter, box, 11, tint(colours.GOLD, 0.1), colours.GOLD, 1.5, Qt.PenStyle.DashLine
            )
        else:
            draw_box(painter, box, 11, tint("#000", 0.13), tint("#fff", 0.11))
        ink = colours.GOLD if self.is_open else colours.MUTED
        words = box.adjusted(5, 0, -5, 0)
        if self.glyph:
            draw_glyph(painter, self.glyph, box.center() - QPointF(0, 14), 22, tint(ink, 0.8))
            words.translate(0, 15)
        draw_lines(painter, words, self.text, Type(13 if box.width() > 130 else 11.5, ink))


@dataclass(frozen=True)
class Legend(Art):
    """Words on the felt."""

    text: str
    style: Type = Type(12.5, colours.MUTED)  # noqa: RUF009 (it is immutable)
    widest: float = 400

    @property
    def size(self) -> Size:
        return Size(min(self.widest, self.style.width_of(self.text) + 4), self.style.size * 1.5)

    @property
    def words(self) -> str:
        return self.text

    def paint(self, painter: QPainter) -> None:
        draw_text(painter, QRectF(0, 0, *self.size), self.text, self.style)


@dataclass(frozen=True)
class Pill(Art):
    """A short remark, with an optional glyph before it and an optional second line."""

    text: str
    colour: str = colours.GOLD
    glyph: str = ""
    detail: str = ""
    text_size: float = 12

    @property
    def size(self) -> Size:
        first = self._style.width_of(self.text) + self._indent
        width = max(first, self._detail_style.width_of(self.detail)) + self.text_size * 1.2
        return Size(min(width, 460), self.text_size * 1.7 + (18 if self.detail else 0))

    @property
    def words(self) -> str:
        return ", ".join(filter(None, (self.text, self.detail)))

    def paint(self, painter: QPainter) -> None:
        box, first = QRectF(0, 0, *self.size), self.text_size * 1.7
        radius = min(12, first / 2)
        draw_shadow(painter, box.adjusted(2, 2, -2, -2), radius)
        draw_box(painter, box, radius, colours.NIGHT, tint(self.colour, 0.85))
        if self.glyph:
            centre = QPointF(self.text_size * 1.1, first / 2)
            draw_glyph(painter, self.glyph, centre, self.text_size * 1.15, self.colour)
        line = QRectF(self._indent + 4, 0, box.width() - self._indent - 8, first)
        draw_text(painter, line, self.text, self._style)
        if self.detail:
            second = QRectF(4, first - 3, box.width() - 8, 17)
            draw_text(painter, second, self.detail, self._detail_style)

    @property
    def _style(self) -> Type:
        return Type(self.text_size, self.colour, 700)

    @property
    def _detail_style(self) -> Type:
        return Type(12.5, colours.MUTED)

    @property
    def _indent(self) -> float:
        return self.text_size * 1.25 if self.glyph else 0
