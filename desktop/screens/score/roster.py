"""Everyone in the scene, in turn order, with their figures and the trackers that change most."""

from collections.abc import Callable, Collection
from dataclasses import replace
from functools import partial
from math import ceil

from PySide6.QtCore import QPointF, QRectF, QSize, QTimer
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QFrame, QLayout, QSizePolicy, QWidget

from desktop.controllers.rulings import RulingSource
from desktop.panels.rulings.controls import Entries, menu_chip
from desktop.theme import colours
from desktop.theme.drawing import LEFT, Portrait, Type, draw_felt, draw_portrait, draw_text
from desktop.theme.fonts import Typeface
from desktop.theme.style_sheet import scale_of, text_scale_of
from desktop.widgets.basics import (
    Button,
    Part,
    column,
    framed,
    grid,
    label,
    paragraph,
    refill,
    row,
    scrolling,
    wrapping_row,
)
from desktop.widgets.choices import NumberField
from desktop.widgets.faults import survives_faults
from engines.rulings import moves
from engines.rulings.options import RulingOptions, Subject, Tracker
from engines.scoring.sheet import Roster, RosterLine

_ROWS_IN_SIGHT = 6
_NAME = Type(15, colours.TEXT, 700, Typeface.DISPLAY)
_RINGS = (colours.FOCUS, colours.HARM, colours.RELIEF, colours.RULING)


def portrait_of(standing: RosterLine) -> Portrait:
    return Portrait(standing.glyph, (_RINGS[standing.side % len(_RINGS)],))


@survives_faults
class RosterPanel(QWidget):
    """With no hand, it is only to be looked at, and spreads out so that nobody need scroll."""

    def __init__(self, hand: RulingSource | None = None, wound_forms: Collection[str] = ()) -> None:
        super().__init__()
        self._hand, self._wound_forms = hand, wound_forms
        self._shown: tuple[Roster, RulingOptions | None] | None = None
        self._cards = column(spacing=4, margin=8)
        self._scroll = scrolling(self._cards)
        self.setLayout(column(self._scroll))

    def show_roster(self, roster: Roster, ruling_options: RulingOptions | None) -> None:
        if self._shown == (roster, ruling_options):
            return
        was_acting = self._shown and _acting(self._shown[0])
        self._shown, place = (roster, ruling_options), self._scroll.verticalScrollBar().value()
        subjects = {each.id: each for each in ruling_options.creatures} if ruling_options else {}
        cards = {each.id: self._card(each, subjects.get(each.id)) for each in roster.standings}
        lines = [paragraph(remark) for remark in roster.remarks]
        goals = [framed(column(*lines, spacing=2, margin=8), "standing")] if lines else []
        columns = 1 if self._hand else max(2, ceil(len(cards) / _ROWS_IN_SIGHT))
        (everyone := grid([*cards.values()], columns)).setSpacing(4)
        refill(self._cards, *goals, everyone, None)
        # The new cards have no place until the layout has run.
        if (acting := _acting(roster)) and acting != was_acting:
            show: Callable[[], None] = partial(self._scroll.ensureWidgetVisible, cards[acting])
            QTimer.singleShot(0, cards[acting], show)
        else:
            QTimer.singleShot(0, self, partial(self._scroll.verticalScrollBar().setValue, place))

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            draw_felt(painter, QRectF(self.rect()))

    def _card(self, standing: RosterLine, subject: Subject | None) -> QFrame:
        marks = {each.key: each for each in subject.trackers} if subject else {}
        trackers = [marks[key] for key in standing.trackers if key in marks]
        if hand := self._hand:
            controls = self._controls(hand, subject, trackers) if subject else []
            parts = column(wrapping_row(_Face(standing, 24), *controls, spacing=7), spacing=0)
            parts.setContentsMargins(7, 3, 4, 4)
        else:
            figures = wrapping_row(*map(_figure, trackers), None, spacing=9)
            parts = column(_Face(standing, 42), figures, spacing=2, margin=8)
        stats = standing.stats if hand and not standing.fate else ""
        facts = standing.fate.upper(), standing.detail, stats
        states = standing.note, *standing.conditions
        if standing.is_hurt and self._wound_forms:  # No tracker shows them, so they must stand out.
            facts, states = (facts[0], "", facts[2]), (standing.detail, *states)
        for words, look in ((facts, "small"), ([standing.abilities], "small"), (states, "caution")):
            if text := " · ".join(filter(None, words)):
                parts.addWidget(paragraph(text, look))
        card = framed(parts, "standing")
        card.setProperty("acting", standing.is_acting)
        return card

    def _controls(
        self, hand: RulingSource, subject: Subject, trackers: list[Tracker]
    ) -> list[Part]:
        """Only wounds and the first tracker have buttons, so that there is room for the name."""
        parts: list[Part] = [
            _counter(hand, subject, each, has_buttons=bool(each.limit) or each is trackers[0])
            for each in trackers
        ]
        if entries := self._wound_entries(hand, subject):
            parts.append(menu_chip("Wounds", lambda: entries, f"{subject.name}’s wounds"))
        rule = partial(hand.turn_to, subject.id)
        return [
            *parts,
            Button("", rule, "small-icon", glyph="gavel", tip=f"Rule on {subject.name}"),
        ]

    def _wound_entries(self, hand: RulingSource, subject: Subject) -> Entries:
        return [
            (
                f"{form.title}: {text}",
                partial(hand.rule, moves.Order(form.verb, (subject.id, word))),
            )
            for form in subject.forms
            if form.verb in self._wound_forms
            for word, text in form.blanks[0].options.items()
        ]


def _acting(roster: Roster) -> str:
    return next((each.id for each in roster.standings if each.is_acting), "")


def _limit(mark: Tracker) -> list[Part]:
    return [label(f"of {mark.limit}", "small")] if mark.limit else []


def _figure(mark: Tracker) -> QLayout:
    figure = label(str(mark.value).replace("-", "−"), "strong")
    return row(label(mark.caption, "small"), figure, *_limit(mark), spacing=5)


def _counter(hand: RulingSource, subject: Subject, mark: Tracker, *, has_buttons: bool) -> QLayout:
    def step(by: int, glyph: str, verb: str) -> Button:
        act = partial(hand.rule, moves.Adjust(subject.id, mark.key, by))
        button = Button("", act, "small-icon", glyph=glyph, tip=f"{verb} {name}")
        button.setProperty("narrow", True)
        button.setEnabled(mark.value + by in mark.allowed)
        return button

    def set_to(value: int) -> None:
        hand.rule(moves.Set(subject.id, mark.key, str(value)))

    name = f"{subject.name}’s {mark.name}"
    parts: list[Part] = [NumberField(mark.value, mark.allowed, set_to, name), *_limit(mark)]
    if has_buttons:
        parts = [step(-1, "minus", "Lower"), *parts, step(1, "plus", "Raise")]
    return row(label(mark.caption, "small"), *parts, spacing=2)


@survives_faults
class _Face(QWidget):
    """A portrait and a name."""

    def __init__(self, standing: RosterLine, height: int) -> None:
        super().__init__()
        self._standing, self._height = standing, height
        self.setAccessibleName(standing.name)
        self.setAccessibleDescription(standing.fate)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        name = _NAME.width_of(f"▸ {self._standing.name}") + self._height + 8
        width = max(120, ceil(name)) if text_scale_of(self) > 1 else 120
        return QSize(width, self._height) * scale_of(self)

    def paintEvent(self, event: QPaintEvent) -> None:
        each, scale, size = self._standing, scale_of(self), self._height
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.scale(scale, scale)
            painter.setOpacity(0.35 if each.fate else 1)
            draw_portrait(painter, portrait_of(each), QPointF(size / 2, size / 2), size)
            painter.setOpacity(1)
            colour = colours.GOLD if each.is_acting else colours.HARM if each.fate else colours.TEXT
            line = QRectF(size + 6, 0, self.width() / scale - size - 6, size)
            name = ("▸ " if each.is_acting else "") + each.name
            draw_text(painter, line, name, replace(_NAME, colour=colour), LEFT)
