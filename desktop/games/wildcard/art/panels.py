"""The panels on the felt: a creature's plate, its health, a challenge, and a check's tally."""

from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from desktop.games.wildcard.art.captions import BLOOD, EMOTION_STYLES
from desktop.table.art import Area
from desktop.table.plates import Tracker, draw_tracker
from desktop.table.tracks import TOKEN, Token
from desktop.theme import colours
from desktop.theme.colours import tint
from desktop.theme.drawing import (
    LEFT,
    RIGHT,
    Type,
    draw_box,
    draw_framed_portrait,
    draw_lines,
    draw_shadow,
    draw_text,
    square,
)
from desktop.theme.fonts import Typeface
from desktop.theme.glyphs import draw_glyph
from engines.core.phrases import counted
from engines.games.wildcard.content.vocabulary import FULL_HAND, Emotion
from engines.games.wildcard.rules.arithmetic import Stack
from engines.games.wildcard.rules.board import Progress
from engines.matches.concealment import health_word

_BACK = "#39457f"
_ROOMY = 205
"""A plate this wide has a portrait of its whole height."""
_NARROW = 165


def _panel(painter: QPainter, area: Area, edge: str = "") -> QRectF:
    box = QRectF(0, 0, *area.extent)
    draw_shadow(painter, box.adjusted(2, 2, -2, -2), 12)
    draw_box(painter, box, 12, colours.PLATE, edge or tint("#fff", 0.12), 2 if edge else 1)
    return box


def _draw_stack(painter: QPainter, stack: Stack, box: QRectF) -> None:
    """Little cards, with the Wounds last and marked with a drop."""
    width = box.height() * 0.72
    step = min(width + 2, (box.width() - width) / max(1, stack.size - 1))
    for index in range(stack.size):
        card = QRectF(box.left() + index * step, box.top(), width, box.height())
        if index < stack.standard:
            draw_box(painter, card, 2, _BACK, "#b8bede", 0.8)
        else:
            draw_box(painter, card, 2, BLOOD, colours.HARM, 0.9)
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
    edge: str
    is_concealed: bool = False
    """It says only whether it is hurt."""

    def paint(self, painter: QPainter) -> None:
        width = _panel(painter, self, self.edge).width()
        is_narrow = width < _NARROW
        is_roomy = width >= _ROOMY
        size = 72 if is_roomy else 32 if is_narrow else 38
        left = size + 4 if is_roomy else 0
        painter.save()
        painter.setOpacity(0.35 if self.status else 1)
        if is_roomy:
            draw_framed_portrait(painter, self.token.portrait, QRectF(4, 4, size + 2, size + 8))
        else:
            painter.translate(6, 6)
            painter.scale(size / TOKEN.width, size / TOKEN.width)
            self.token.paint(painter)
        painter.restore()
        line = QRectF(size + 12, 6, width - size - 17, 19)
        style = Type(12, weight=700) if is_narrow else Type(15, colours.TEXT, 700, Typeface.DISPLAY)
        draw_text(painter, line, self.name, style, LEFT)
        self._paint_drive(painter, line.translated(0, 17))
        if self.status:
            box = QRectF(left + 6, 48, width - left - 12, 34)
            draw_text(painter, box, self.status.upper(), Type(13, colours.HARM, 700))
            return
        row = QRectF(left + 12, 46, width - left - 22, 15)
        draw_text(painter, row, self.ip, Type(12, weight=700), RIGHT)
        if self.health:
            draw_tracker(painter, self.health, row.adjusted(0, 0, -34, 0))
        else:
            colour = colours.HARM if self.wounds else colours.MUTED
            draw_glyph(painter, "water", QPointF(left + 16, 53.5), 14, colour)
            is_counted = self.wounds and not self.is_concealed
            words = counted(self.wounds, "Wound") if is_counted else health_word(self.wounds > 0)
            draw_text(painter, row.adjusted(13, 0, -34, 0), words, Type(12, colour, 700), LEFT)
        self._paint_foot(painter, left + 10, width)

    def _paint_drive(self, painter: QPainter, line: QRectF) -> None:
        if self.driven is None:
            draw_text(painter, line, "Not Driven", Type(11.5, colours.MUTED), LEFT)
            return
        glyph, _, glow = EMOTION_STYLES[self.driven]
        draw_glyph(painter, glyph, QPointF(line.left() + 6, line.center().y()), 13, glow)
        draw_text(painter, line.adjusted(15, 0, 0, 0), self.driven.title(), Type(11.5, glow), LEFT)

    def _paint_foot(self, painter: QPainter, left: float, right: float) -> None:
        right -= 9
        if self.guard:
            text, style = str(self.guard), Type(11.5, colours.FOCUS, 700)
            right -= style.width_of(text) + 2
            draw_text(painter, QRectF(right, 66, style.width_of(text) + 2, 18), text, style)
            draw_glyph(painter, "shield", QPointF(right - 7, 75), 13, colours.FOCUS)
            right -= 18
        _draw_stack(painter, self.hand, QRectF(left, 66, max(14, right - left), 18))


@dataclass(frozen=True)
class HealthPanel(Area):
    """How near a creature is to falling, as on its plate, and where its deck's Wounds are."""

    health: Tracker | None
    headline: str
    remark: str
    stacks: tuple[Stack, Stack, Stack]

    def paint(self, painter: QPainter) -> None:
        health = self.health
        is_low = health is not None and health.left <= FULL_HAND
        width = _panel(painter, self, colours.HARM if is_low else "").width()
        line = QRectF(12, 13, width - 20, 18)
        if health:
            colour = colours.HARM if is_low else colours.RELIEF
            draw_text(painter, QRectF(8, 10, 42, 42), str(health.left), Type(27, colour, 700))
            line.setLeft(54)
            draw_box(painter, bar := QRectF(12, 57, width - 24, 5), 2.5, colours.HOVER)
            bar.setWidth(bar.width() * health.left / health.most)
            draw_box(painter, bar, 2.5, colour)
        draw_text(painter, line, self.headline, Type(12, weight=650), LEFT)
        draw_text(painter, line.translated(0, 17), self.remark, Type(11.5, colours.MUTED), LEFT)
        for index, name in enumerate(("Hand", "Draw pile", "Discards")):
            row = QRectF(12, 72 + 25 * index, width - 24, 19)
            draw_text(painter, row, name, Type(11.5, colours.MUTED), LEFT)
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

    def paint(self, painter: QPainter) -> None:
        width = _panel(painter, self, colours.GOLD if self.is_chosen else "").width()
        painter.translate(0, (self.extent.height - 66) / 2)
        draw_text(painter, QRectF(9, 4, width - 16, 18), self.name, Type(12.5, weight=700), LEFT)
        badge, is_met = QPointF(23, 42), self.progress is Progress.MET
        colour = colours.RELIEF if is_met else colours.HARM
        if self.progress is not Progress.OPEN:
            draw_glyph(painter, "check-circle" if is_met else "close-circle", badge, 30, colour)
            word = self.progress.upper()
            draw_text(painter, QRectF(44, 33, 90, 18), word, Type(12, colour, 700), LEFT)
            return
        draw_box(painter, square(badge, 30), 15, colours.GOLD_DIM, colours.GOLD, 1.2)
        draw_text(painter, square(badge, 30), str(self.target), Type(15, colours.GOLD_BRIGHT, 700))
        line = QRectF(43, 25, width - 48, 16)
        draw_text(painter, line, self.skills, Type(11.5), LEFT)
        for index, emotion in enumerate(self.emotions):
            glyph, _, glow = EMOTION_STYLES[emotion]
            draw_glyph(painter, glyph, QPointF(49 + 15 * index, 50), 13, glow)
        foot = line.adjusted(15 * len(self.emotions), 17, 0, 17)
        draw_text(painter, foot, self.footnote, Type(11.5, colours.MUTED), LEFT)


@dataclass(frozen=True)
class Tally(Area):
    """A check's points so far, against its Target Number."""

    points: int
    target: int | None
    emotion: Emotion
    skill: str

    def paint(self, painter: QPainter) -> None:
        box = _panel(painter, self)
        painter.translate(0, (box.height() - 120) / 2)
        is_met = self.target is not None and self.points >= self.target
        line = QRectF(4, 8, box.width() - 8, 32)
        figure = Type(23, colours.RELIEF if is_met else colours.GOLD, 700)
        draw_text(painter, line, f"{self.points} / {self.target or '?'}", figure)
        glyph, _, glow = EMOTION_STYLES[self.emotion]
        draw_glyph(painter, glyph, QPointF(box.center().x(), 56), 20, glow)
        draw_text(painter, line.translated(0, 52), self.emotion.title(), Type(12, glow, 650))
        draw_lines(painter, line.translated(0, 74), f"+ {self.skill}", Type(12, weight=650))


@dataclass(frozen=True)
class PlaceName(Area):
    text: str
    has_challenge: bool

    def paint(self, painter: QPainter) -> None:
        box = QRectF(0, 0, *self.extent)
        style = Type(11.5, colours.GOLD if self.has_challenge else colours.MUTED, 600)
        if self.has_challenge:
            box.setLeft(14)
            left = max(7.0, box.center().x() - style.width_of(self.text) / 2 - 8)
            draw_glyph(painter, "flag", QPointF(left, box.center().y()), 13, colours.GOLD)
        draw_text(painter, box, self.text, style)


@dataclass(frozen=True)
class Exit(Area):
    def paint(self, painter: QPainter) -> None:
        middle = QPointF(self.extent.width / 2, self.extent.height / 2)
        draw_glyph(painter, "exit-run", middle, 17, colours.tint(colours.MUTED, 0.6))
