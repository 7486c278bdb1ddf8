"""The sheet: what is asked of the real table, what would come of it, and the button to apply it."""

from math import ceil

from PySide6.QtCore import QSizeF, Qt, QTimer
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QFrame, QLineEdit, QWidget

from desktop.controllers.score import ScoreController
from desktop.panels.log import Log
from desktop.screens.score.fields import TypedLine, choice_line
from desktop.theme import colours
from desktop.theme.style_sheet import scale_of
from desktop.widgets.basics import (
    ENTER_KEYS,
    Button,
    column,
    divider,
    framed,
    label,
    paragraph,
    restyle,
    row,
    scrolling,
)
from desktop.widgets.faults import survives_faults
from engines.core.log import LogLine, Tone
from engines.scoring.sheet import Field, Heading, Item, ScoreSheet, Unanswered

_RESULT_HEIGHT = 150


@survives_faults
class SheetPanel(QFrame):
    def __init__(self, scorer: ScoreController, result: Log, *switches: QWidget) -> None:
        super().__init__()
        self._scorer, self.result = scorer, result
        self._lines: dict[str, tuple[Item, QWidget]] = {}
        self._entry = -1
        self._page = column(None, spacing=6)
        self._page.setContentsMargins(0, 0, 6, 0)
        self._scroll = scrolling(self._page)
        self.obstacle = paragraph()
        self._apply = Button("Apply  (Enter)", scorer.apply, "main")
        self._apply.setAccessibleName("Apply")
        self._cancel = Button("Cancel the ruling", scorer.withdraw)
        self._scroll.verticalScrollBar().rangeChanged.connect(lambda *_: self._show_focus())
        result.setAccessibleName("What comes of it")
        result.document().documentLayout().documentSizeChanged.connect(self._fit_result)
        foot = row(self.obstacle, self._cancel, self._apply)
        foot.setStretch(0, 1)
        self._outcome = framed(column(label("What comes of it", "heading"), result))
        self.setLayout(
            page := column(self._scroll, divider(), self._outcome, foot, *switches, margin=14)
        )
        page.setStretch(0, 1)
        self.setObjectName("column")
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)

    def show_sheet(self, sheet: ScoreSheet) -> None:
        """All that follows the last question stays in sight, beside the button."""
        items = list(sheet.items)
        asked = max((at + 1 for at, item in enumerate(items) if isinstance(item, Field)), default=0)
        told = [item for item in items[asked:] if isinstance(item, LogLine)]
        focus = self.window().focusWidget()
        name = focus.accessibleName() if focus and self.isAncestorOf(focus) else ""
        is_new = self._entry != self._scorer.entry_number
        self._entry = self._scorer.entry_number
        self._lay_out(items[:asked], keeps_typing=not is_new)
        self._outcome.setVisible(bool(told))
        self.result.show_lines(told)
        self.obstacle.setText(str(sheet.obstacle or ""))
        restyle(self.obstacle, look="muted" if isinstance(sheet.obstacle, Unanswered) else "error")
        self._apply.setEnabled(sheet.obstacle is None)
        self._cancel.setVisible(self._scorer.is_ruling)
        if is_new:
            self._scroll.verticalScrollBar().setValue(0)
        is_typing_elsewhere = isinstance(focus, QLineEdit) and not name and focus.isVisible()
        if not is_typing_elsewhere and (is_new or not self._refocus(name)):
            self.take_focus()
        QTimer.singleShot(0, self, self._show_focus)

    def take_focus(self) -> None:
        """It goes to the next line to be typed. With none, Enter is the panel's."""
        wanting = (self._lines[e.key][1] for e in self._scorer.sheet.fields if e.is_wanting)
        next((line for line in wanting if isinstance(line, TypedLine)), self).setFocus()
        self._show_focus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in ENTER_KEYS:
            event.ignore()
        elif self.hasFocus() and not event.isAutoRepeat():
            self._enter()

    def _fit_result(self, size: QSizeF) -> None:
        """A short result leaves its room to the questions."""
        self.result.setFixedHeight(ceil(min(size.height() + 4, _RESULT_HEIGHT * scale_of(self))))

    def _show_focus(self) -> None:
        """Once all is answered, as much of what follows is shown as leaves the focus in sight."""
        if self._scorer.sheet.obstacle is None and isinstance(self.focusWidget(), QLineEdit):
            bar = self._scroll.verticalScrollBar()
            bar.setValue(bar.maximum())
        if (focus := self.window().focusWidget()) and self._scroll.isAncestorOf(focus):
            self._scroll.ensureWidgetVisible(focus)

    def _enter(self) -> None:
        if self._scorer.sheet.obstacle is None:
            self._scorer.apply()
        else:
            self.take_focus()

    def _refocus(self, name: str) -> bool:
        stops = (stop for _, line in self._lines.values() for stop in _stops(line))
        if heir := next((stop for stop in stops if stop.accessibleName() == name), None):
            heir.setFocus()
        return heir is not None

    def _lay_out(self, items: list[Item], *, keeps_typing: bool) -> None:
        old, self._lines = self._lines, {}
        for at, item in enumerate(items):
            key = item.key if isinstance(item, Field) else str(at)
            was, line = old.get(key, (None, None))
            if keeps_typing and isinstance(line, TypedLine) and _is_typed(item):
                assert isinstance(item, Field)
                line.show_field(item)
                del old[key]
            elif line and was == item and not isinstance(line, TypedLine):
                del old[key]
            else:
                line = self._line(item)
            self._lines[key] = item, line
        for _, line in old.values():
            self._page.removeWidget(line)
            line.hide()
            line.deleteLater()
        lines = [line for _, line in self._lines.values()]
        for at, line in enumerate(lines):
            if self._page.indexOf(line) != at:
                self._page.removeWidget(line)
                self._page.insertWidget(at, line)
                line.show()

    def _line(self, item: Item) -> QWidget:
        if isinstance(item, Heading):
            return paragraph(item.text, "section")
        if isinstance(item, LogLine):
            said = paragraph(item.text, "story" if item.tone is Tone.STORY else "fine")
            said.setStyleSheet(f"color: {colours.OF_TONE[item.tone]}")
            return said
        if not _is_typed(item):
            return choice_line(item, self._scorer.answer)
        line = TypedLine(item, self._scorer.answer)
        line.entered.connect(self._enter)
        return line


def _is_typed(item: Item) -> bool:
    return isinstance(item, Field) and bool(item.hint)


def _stops(line: QWidget) -> list[QWidget]:
    """Where Tab stops."""
    buttons = [each for each in line.findChildren(Button) if not each.property("retired")]
    return [line.edit, *buttons] if isinstance(line, TypedLine) else [*buttons]
