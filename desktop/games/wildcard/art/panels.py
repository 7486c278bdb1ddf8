"""The panels on the felt: a creature's plate, its health, a challenge, and a check's tally."""

from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from desktop.games.wildcard.art import comic
from desktop.games.wildcard.art.captions import EMOTION_STYLES
from desktop.table.art import Area
from desktop.table.plates import Tracker, draw_tracker
from desktop.table.tracks import TOKEN, Token
from desktop.theme.drawing import (
    LEFT,
    RIGHT,
    Type,
    draw_box,
    draw_lines,
    draw_portrait,
    draw_text,
    square,
)
from desktop.theme.glyphs import draw_glyph
from desktop.theme.pictures import draw_picture
from engines.core.phrases import counted
from engines.games.wildcard.content.vocabulary import FULL_HAND, Emotion
from engines.games.wildcard.rules.arithmetic import Stack
from engines.games.wildcard.rules.board import Progress
from engines.matches.concealment import health_word

_ROOMY = 205
"""A plate this wide has a portrait of its whole height."""
_NARROW = 165
_LEAST_FOR_WORD = 58


def _panel(painter: QPainter, area: Area, halo: str = "", fill: str = comic.PAPER) -> QRectF:
    box = QRectF(0, 0, *area.extent)
    comic.draw_panel(painter, box, fill, halo)
    return box


def _draw_stack(painter: QPainter, stack: Stack, box: QRectF) -> None:
    """Little cards, with the Wounds last and marked with a drop."""
    width = box.height() * 0.72
    step = min(width + 2, (box.width() - width) / max(1, stack.size - 1))
    for index in range(stack.size):
        card = QRectF(box.left() + index * step, box.top(), width, box.height())
        if index < stack.standard:
            draw_box(painter, card, 2, comic.SKY, comic.INK, 1.2)
        else:
            draw_box(painter, card, 2, comic.RED, comic.INK, 1.2)
            draw_glyph(painter, "water", card.center(), width, "#ffe3dc")


@dataclass(frozen=True)
class CombatantPlate(Area):
    token: Token
    name: str
    driven: Emotion | None
    health: Tracker | None
    """The Wounds that would fell it now. With none, no number would."""
    wounds: int
    hand: Stack
    ip: str
    guard: int
    status: str
    halo: str
    band: str
    """The colour of its side."""
    conditions: tuple[tuple[str, str], ...] = ()
    """Each with its colour."""
    abilities: tuple[str, ...] = ()
    """Their glyphs."""
    is_concealed: bool = False
    """It says only whether it is hurt."""

    @property
    def words(self) -> str:
        if self.status:
            return f"{self.name}, {self.status}"
        health = f"{self.health.left} left" if self.health else health_word(self.wounds > 0)
        drive = self.driven.title() if self.driven else ""
        guard = f"guard {self.guard}" if self.guard else ""
        conditions = (word for word, _ in self.conditions)
        return ", ".join(filter(None, (self.name, health, self.ip, drive, guard, *conditions)))

    def paint(self, painter: QPainter) -> None:
        box = _panel(painter, self, self.halo, comic.NEWSPRINT if self.status else comic.PAPER)
        width = box.width()
        is_narrow = width < _NARROW
        is_roomy = width >= _ROOMY
        size = 72 if is_roomy else 32 if is_narrow else 38
        left = size + 4 if is_roomy else 0
        band = comic.NEWSPRINT if self.status else self.band
        draw_box(painter, QRectF(left, 0, width - left, 25), 3, band, comic.INK, comic.LINE)
        painter.save()
        painter.setOpacity(0.35 if self.status else 1)
        if is_roomy:
            self._paint_portrait(painter, QRectF(0, 0, left + comic.LINE, box.height()))
        else:
            painter.translate(6, 6)
            painter.scale(size / TOKEN.width, size / TOKEN.width)
            self.token.paint(painter)
        painter.restore()
        line = QRectF(size + 12, 3, width - size - 17, 19)
        comic.draw_lettering(painter, line, self.name, 10.5 if is_narrow else 13.5, align=LEFT)
        if self.status:
            stamp = QRectF(left + 6, 44, width - left - 12, 34)
            comic.draw_lettering(painter, stamp, self.status, 14)
            return
        self._paint_drive(painter, self._paint_marks(painter, line.translated(0, 23)))
        row = QRectF(left + 12, 46, width - left - 22, 15)
        draw_text(painter, row, self.ip, Type(12, comic.INK, weight=700), RIGHT)
        if self.health:
            draw_tracker(painter, self.health, row.adjusted(0, 0, -34, 0))
        else:
            colour = comic.RED if self.wounds else comic.PENCIL
            draw_glyph(painter, "water", QPointF(left + 16, 53.5), 14, colour)
            is_counted = self.wounds and not self.is_concealed
            words = counted(self.wounds, "Wound") if is_counted else health_word(self.wounds > 0)
            draw_text(painter, row.adjusted(13, 0, -34, 0), words, Type(12, colour, 700), LEFT)
        self._paint_foot(painter, left + 10, width)

    def _paint_portrait(self, painter: QPainter, box: QRectF) -> None:
        portrait = self.token.portrait
        if portrait.initial or not draw_picture(painter, portrait.glyph, box, 3):
            draw_box(painter, box, 3, self.band)
            draw_portrait(painter, portrait, box.center(), box.width() * 0.8)
        draw_box(painter, box, 3, None, comic.INK, comic.LINE)

    def _paint_marks(self, painter: QPainter, line: QRectF) -> QRectF:
        """From the right. Returns what is left of the line."""
        for word, fill in self.conditions:
            across = min(comic.lettering_width(word, 9) + 9, line.width() - 14)
            tag = QRectF(line.right() - across, line.top() + 2, across, 15)
            comic.draw_caption(painter, tag, word, fill, 9)
            line.setRight(tag.left() - 2)
        for glyph in reversed(self.abilities[: int(line.width() // 16) - 1]):
            draw_glyph(painter, glyph, QPointF(line.right() - 8, line.center().y()), 15, comic.INK)
            line.setRight(line.right() - 16)
        return line

    def _paint_drive(self, painter: QPainter, line: QRectF) -> None:
        has_room = line.width() >= _LEAST_FOR_WORD
        if self.driven is None:
            draw_text(
                painter, line, "Not Driven" if has_room else "", Type(11.5, comic.PENCIL), LEFT
            )
            return
        glyph, ink, _ = EMOTION_STYLES[self.driven]
        draw_glyph(painter, glyph, QPointF(line.left() + 6, line.center().y()), 13, ink)
        if has_room:
            draw_text(
                painter, line.adjusted(15, 0, 0, 0), self.driven.title(), Type(11.5, ink, 700), LEFT
            )

    def _paint_foot(self, painter: QPainter, left: float, right: float) -> None:
        right -= 9
        if self.guard:
            text, style = str(self.guard), Type(11.5, comic.BLUE, 700)
            right -= style.width_of(text) + 2
            draw_text(painter, QRectF(right, 66, style.width_of(text) + 2, 18), text, style)
            draw_glyph(painter, "shield", QPointF(right - 7, 75), 13, comic.BLUE)
            right -= 18
        _draw_stack(painter, self.hand, QRectF(left, 66, max(14, right - left), 18))


@dataclass(frozen=True)
class HealthPanel(Area):
    """How near a creature is to falling, as on its plate, and where its deck's Wounds are."""

    health: Tracker | None
    headline: str
    remark: str
    stacks: tuple[Stack, Stack, Stack]

    @property
    def words(self) -> str:
        left = f"{self.health.left} " if self.health else ""
        return f"{left}{self.headline}. {self.remark}"

    def paint(self, painter: QPainter) -> None:
        health = self.health
        is_low = health is not None and health.left <= FULL_HAND
        width = _panel(painter, self, comic.CORAL if is_low else "").width()
        line = QRectF(12, 13, width - 20, 18)
        if health:
            colour = comic.RED if is_low else comic.GREEN
            comic.draw_lettering(painter, QRectF(8, 10, 42, 42), str(health.left), 29, colour)
            line.setLeft(54)
            draw_box(painter, bar := QRectF(12, 57, width - 24, 5), 2.5, comic.NEWSPRINT)
            bar.setWidth(bar.width() * health.left / health.most)
            draw_box(painter, bar, 2.5, colour)
        draw_text(painter, line, self.headline, Type(12, comic.INK, weight=650), LEFT)
        draw_text(painter, line.translated(0, 17), self.remark, Type(11.5, comic.PENCIL), LEFT)
        for index, name in enumerate(("Hand", "Draw pile", "Discards")):
            row = QRectF(12, 72 + 25 * index, width - 24, 19)
            draw_text(painter, row, name, Type(11.5, comic.PENCIL), LEFT)
            _draw_stack(painter, self.stacks[index], row.adjusted(60, 0, 0, 0))


@dataclass(frozen=True)
class ChallengePanel(Area):
    """A challenge."""

    name: str
    target: int
    emotions: tuple[Emotion, ...]
    skills: str
    footnote: str
    progress: Progress
    is_chosen: bool

    @property
    def words(self) -> str:
        return f"{self.name}, {self.progress}"

    def paint(self, painter: QPainter) -> None:
        width = _panel(painter, self, comic.YELLOW if self.is_chosen else "").width()
        painter.translate(0, (self.extent.height - 66) / 2)
        comic.draw_lettering(painter, QRectF(9, 5, width - 16, 18), self.name, 11.5, align=LEFT)
        badge, is_met = QPointF(23, 42), self.progress is Progress.MET
        colour = comic.GREEN if is_met else comic.RED
        if self.progress is not Progress.OPEN:
            draw_glyph(painter, "check-circle" if is_met else "close-circle", badge, 30, colour)
            word = self.progress.upper()
            draw_text(painter, QRectF(44, 33, 90, 18), word, Type(12, colour, 700), LEFT)
            return
        draw_box(painter, square(badge, 30), 15, comic.LIME, comic.INK, 2)
        draw_text(painter, square(badge, 30), str(self.target), Type(15, comic.INK, 900))
        line = QRectF(43, 25, width - 48, 16)
        draw_text(painter, line, self.skills, Type(11.5, comic.INK), LEFT)
        for index, emotion in enumerate(self.emotions):
            glyph, ink, _ = EMOTION_STYLES[emotion]
            draw_glyph(painter, glyph, QPointF(49 + 15 * index, 50), 13, ink)
        foot = line.adjusted(15 * len(self.emotions), 17, 0, 17)
        draw_text(painter, foot, self.footnote, Type(11.5, comic.PENCIL), LEFT)


@dataclass(frozen=True)
class Tally(Area):
    """A check's points so far, against its Target Number."""

    points: int
    target: int | None
    emotion: Emotion
    skill: str

    @property
    def words(self) -> str:
        target = self.target or "an unknown number"
        return f"{self.points} of {target}, by {self.emotion.title()} and {self.skill}"

    def paint(self, painter: QPainter) -> None:
        box = _panel(painter, self)
        painter.translate(0, (box.height() - 120) / 2)
        is_met = self.target is not None and self.points >= self.target
        line = QRectF(4, 8, box.width() - 8, 32)
        figure = Type(23, comic.GREEN if is_met else comic.INK, 900)
        draw_text(painter, line, f"{self.points} / {self.target or '?'}", figure)
        glyph, ink, _ = EMOTION_STYLES[self.emotion]
        draw_glyph(painter, glyph, QPointF(box.center().x(), 56), 20, ink)
        draw_text(painter, line.translated(0, 52), self.emotion.title(), Type(12, ink, 650))
        draw_lines(
            painter, line.translated(0, 74), f"+ {self.skill}", Type(12, comic.INK, weight=650)
        )
