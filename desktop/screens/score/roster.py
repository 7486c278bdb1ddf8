"""Everyone in the scene, in turn order, with the trackers that change most."""

from collections.abc import Callable
from functools import partial
from math import ceil

from PySide6.QtCore import QPointF, QRectF, QSize, Qt, QTimer
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QFrame, QLayout, QSizePolicy, QWidget

from desktop.controllers.rulings import RulingSource
from desktop.table import plates
from desktop.theme import colours
from desktop.theme.drawing import LEFT, Portrait, Type, draw_felt, draw_portrait, draw_text
from desktop.theme.fonts import Typeface
from desktop.theme.style_sheet import scale_of
from desktop.widgets.basics import (
    Button,
    column,
    framed,
    grid,
    label,
    paragraph,
    refill,
    row,
    scrolling,
)
from desktop.widgets.choices import NumberField
from desktop.widgets.faults import survives_faults
from engines.core.phrases import capitalised
from engines.rulings import moves
from engines.rulings.options import RulingOptions, Tracker
from engines.scoring.sheet import Roster, RosterLine

_ROWS_IN_SIGHT = 6
_RINGS = (colours.FOCUS, colours.HARM, colours.RELIEF, colours.RULING)


def portrait_of(standing: RosterLine) -> Portrait:
    return Portrait(standing.glyph, (_RINGS[standing.side % len(_RINGS)],))


@survives_faults
class RosterPanel(QWidget):
    """With no hand, it is only to be looked at, and spreads out so that nobody need scroll."""

    def __init__(self, hand: RulingSource | None = None) -> None:
        super().__init__()
        self._hand = hand
        self._shown: tuple[Roster, RulingOptions | None] | None = None
        self._cards = column(spacing=6, margin=10)
        self._scroll = scrolling(self._cards)
        self.setLayout(column(self._scroll))

    def show_roster(self, roster: Roster, ruling_options: RulingOptions | None) -> None:
        if self._shown == (roster, ruling_options):
            return
        was_acting = self._shown and _acting(self._shown[0])
        self._shown, place = (roster, ruling_options), self._scroll.verticalScrollBar().value()
        cards = {each.id: self._card(each, ruling_options) for each in roster.standings}
        lines = [paragraph(remark) for remark in roster.remarks]
        goals = [framed(column(*lines, spacing=3, margin=10), "standing")] if lines else []
        columns = 1 if self._hand else max(2, ceil(len(cards) / _ROWS_IN_SIGHT))
        refill(self._cards, *goals, grid([*cards.values()], columns), None)
        # The new cards have no place until the layout has run.
        if (acting := _acting(roster)) and acting != was_acting:
            show: Callable[[], None] = partial(self._scroll.ensureWidgetVisible, cards[acting])
            QTimer.singleShot(0, cards[acting], show)
        else:
            QTimer.singleShot(0, self, partial(self._scroll.verticalScrollBar().setValue, place))

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            draw_felt(painter, QRectF(self.rect()))

    def _card(self, standing: RosterLine, ruling_options: RulingOptions | None) -> QFrame:
        marks = (
            {each.key: each for each in ruling_options.subject(standing.id).trackers}
            if ruling_options
            else {}
        )
        counts = [self._count(standing, marks[key]) for key in standing.trackers if key in marks]
        top = row(_Face(standing), spacing=0)
        if self._hand and ruling_options:
            rule = partial(self._hand.turn_to, standing.id)
            button = Button("", rule, "small-icon", glyph="gavel", tip=f"Rule on {standing.name}")
            top.addWidget(button, alignment=Qt.AlignmentFlag.AlignTop)
        parts = column(top, spacing=2, margin=8)
        for words in filter(None, (standing.note, standing.abilities)):
            parts.addWidget(paragraph(words, "small"))
        if counts:
            parts.addLayout(row(*counts, None, spacing=9))
        card = framed(parts, "standing")
        card.setProperty("acting", standing.is_acting)
        return card

    def _count(self, standing: RosterLine, mark: Tracker) -> QLayout:
        name = capitalised(mark.name)
        if (hand := self._hand) is None:
            figure = label(str(mark.value).replace("-", "−"), "strong")
            return row(label(name, "small"), figure, spacing=5)

        def step(by: int, glyph: str, verb: str) -> Button:
            act = partial(hand.rule, moves.Adjust(standing.id, mark.key, by))
            tip = f"{verb} {standing.name}’s {mark.name}"
            button = Button("", act, "small-icon", glyph=glyph, tip=tip)
            button.setEnabled(mark.value + by in mark.allowed)
            return button

        less, more = step(-1, "minus", "Lower"), step(1, "plus", "Raise")
        field = NumberField(
            mark.value,
            mark.allowed,
            lambda value: hand.rule(moves.Set(standing.id, mark.key, str(value))),
            f"{standing.name}’s {mark.name}",
        )
        return row(label(name, "small"), less, field, more, spacing=1)


def _acting(roster: Roster) -> str:
    return next((each.id for each in roster.standings if each.is_acting), "")


@survives_faults
class _Face(QWidget):
    """A portrait, a name, and the health that is left."""

    def __init__(self, standing: RosterLine) -> None:
        super().__init__()
        self._standing = standing
        left = "{} of {} left".format(*standing.health) if standing.health else ""
        self.setAccessibleName(standing.name)
        self.setAccessibleDescription(", ".join(filter(None, (standing.fate, left))))
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        return QSize(120, 42) * scale_of(self)

    def paintEvent(self, event: QPaintEvent) -> None:
        each, scale = self._standing, scale_of(self)
        width = self.width() / scale
        hearts = min(17 + 13.5 * each.health[1], width * 0.36) + 1 if each.health else 0
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.scale(scale, scale)
            painter.setOpacity(0.35 if each.fate else 1)
            draw_portrait(painter, portrait_of(each), QPointF(21, 21), 42)
            painter.setOpacity(1)
            name = Type(15, colours.GOLD if each.is_acting else colours.TEXT, 700, Typeface.DISPLAY)
            line = QRectF(50, 2, width - 58 - hearts, 20)
            draw_text(painter, line, ("▸ " if each.is_acting else "") + each.name, name, LEFT)
            style = Type(12, colours.HARM, 700) if each.fate else Type(12, colours.MUTED)
            detail = each.fate.upper() or each.detail
            draw_text(painter, QRectF(50, 22, width - 50, 17), detail, style, LEFT)
            if each.health:
                tracker = plates.Tracker("heart", colours.HARM, *each.health)
                plates.draw_tracker(painter, tracker, QRectF(width - hearts, 4, hearts, 15))
