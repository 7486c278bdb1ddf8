"""The panel of the GM's hand. It stands beside the table, turned to one creature or the scene."""

from functools import partial

from PySide6.QtCore import QPoint, QTimer
from PySide6.QtWidgets import QFrame, QLabel

from desktop.controllers.rulings import RulingsController, RulingSource
from desktop.panels.rulings import scene_controls, trackers
from desktop.panels.rulings.cards import CardRows
from desktop.panels.rulings.conditions import ConditionControls
from desktop.panels.rulings.controls import Entries, flowing, menu_chip, section
from desktop.table.keys import PieceKey
from desktop.widgets.basics import Button, Part, column, label, paragraph, refill, row, scrolling
from desktop.widgets.choices import pop_up
from engines.core.phrases import shortened
from engines.rulings import moves
from engines.rulings.moves import SCENE
from engines.rulings.options import RulingOptions, Subject

_HEADING_OF = dict.fromkeys(("die", "roll"), "Dice") | dict.fromkeys(
    ("deck", "draw", "discards", "pile"), "Cards"
)
"""The part of the page that a piece opens, by its kind."""


class RulingOptionsPanel(QFrame):
    """The rulings that need no virtual cards, dice or seats."""

    _advice = "Press the gavel beside anyone, to rule on them."

    def __init__(self, source: RulingSource) -> None:
        super().__init__()
        self._source = source
        self._forms = trackers.Forms(source)
        self._conditions = ConditionControls(source)
        self._shown = SCENE
        self._chooser, self._page = row(spacing=4), column(spacing=6)
        self._page.setContentsMargins(0, 0, 4, 0)
        self._scroll = scrolling(self._page)
        done = Button("Play on  (Esc)", source.put_away, "link")
        done.setAccessibleName("Play on")
        top = row(label("The GM’s hand", "heading"), None, done)
        self.setObjectName("rulings")
        self.setLayout(column(top, self._chooser, self._scroll, spacing=6, margin=10))
        self.hide()
        source.changed.connect(self._refresh)

    def _refresh(self) -> None:
        if (ruling_options := self._source.ruling_options) is None:
            # It may name cards that the next person must not see.
            refill(self._chooser)
            refill(self._page)
            return
        subject, bar = self._source.subject, self._scroll.verticalScrollBar()
        # The page keeps its height while it is refilled, so that it does not jump to the top.
        is_same = subject.id == self._shown and self._page.count() > 0
        place, self._shown = (bar.value() if is_same else 0), subject.id
        if page := self._scroll.widget():
            page.setMinimumHeight(place + self._scroll.viewport().height() if place else 0)
        refill(self._chooser, *self._choosers(ruling_options, subject))
        refill(self._page, *self._sections(ruling_options, subject), None)
        bar.setValue(place)

    def _choosers(self, ruling_options: RulingOptions, subject: Subject) -> list[Part]:
        entries = [
            (("      " if each.owner else "") + each.name, partial(self._source.turn_to, each.id))
            for each in ruling_options.creatures
        ]
        is_scene = subject.id == SCENE
        scene = Button(ruling_options.scene.name, partial(self._source.turn_to, SCENE), "chip")
        someone = menu_chip("Someone" if is_scene else subject.name, lambda: entries, "Rule on", 18)
        someone.setEnabled(bool(entries))
        (scene if is_scene else someone).setProperty("strong", True)
        return [scene, someone, None]

    def _sections(self, ruling_options: RulingOptions, subject: Subject) -> list[Part]:
        source, is_scene = self._source, subject.id == SCENE
        parts: list[Part] = []
        if is_scene:
            parts.append(paragraph(self._advice, "small"))
            parts += section("Cast", scene_controls.entrances(self, source, ruling_options))
        parts += [trackers.tracker(source, subject, each) for each in subject.trackers]
        parts += section("Your own conditions", [] if is_scene else self._conditions.of(subject))
        parts += section("Rulings", self._forms.of(subject))
        parts += section("State", trackers.statuses(source, subject))
        parts += section("Players’ window", scene_controls.revealing(source, subject))
        if is_scene:
            parts += section("Last word", scene_controls.endings(source, ruling_options))
        parts += self._table_sections(subject)
        if subject.may_leave:
            leave = partial(source.rule, moves.Remove(subject.id))
            button = Button(f"Remove {shortened(subject.name, 24)}", leave, "chip")
            parts += section("Cast", [flowing("", [button])])
        return parts

    def _table_sections(self, subject: Subject) -> list[Part]:
        return []


class RulingsPanel(RulingOptionsPanel):
    _advice = "Play waits. Click anyone on the table, or a card."

    def __init__(self, source: RulingsController) -> None:
        super().__init__(source)
        self._at_table, self._cards = source, CardRows(source, self)

    def point_at(self, key: PieceKey, where: QPoint) -> None:
        """Turn to what a piece stands for. A card also opens its menu."""
        if mark := self._at_table.subject_at(key):
            self._at_table.turn_to(mark.subject.id)
            if heading := _HEADING_OF.get(key.kind):
                QTimer.singleShot(0, self, partial(self._scroll_to, heading))
            if mark.zone and mark.card:
                pop_up(self, self._cards.entries(mark.zone, f"#{mark.card}"), where)

    def entry_for(self, key: PieceKey, where: QPoint) -> Entries:
        """The line that a piece's own menu ends with."""
        if (mark := self._at_table.subject_at(key)) is None:
            return []
        name = mark.subject.name if mark.subject.id != SCENE else "the scene"
        text = f"Rule on {'this card' if mark.card else name}…"
        return [(text, partial(self.point_at, key, where))]

    def _scroll_to(self, heading: str) -> None:
        for each in self._scroll.findChildren(QLabel):
            if each.text() == heading.upper() and each.isVisible():
                self._scroll.verticalScrollBar().setValue(each.y())

    def _table_sections(self, subject: Subject) -> list[Part]:
        source = self._at_table
        return [
            *section("Seats", scene_controls.seats(source) if subject.id == SCENE else []),
            *section(
                "Dice", trackers.dice(source, subject.id, subject.dice) if subject.dice else []
            ),
            *section("Cards", self._cards.of(subject)),
        ]
