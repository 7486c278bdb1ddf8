"""Choosing one of a few, or a number."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import TypeAlias, TypeVar

from PySide6.QtCore import QPoint, QSize, Qt
from PySide6.QtGui import QAction, QFocusEvent, QKeyEvent, QMouseEvent, QRegularExpressionValidator
from PySide6.QtWidgets import (
    QApplication,
    QButtonGroup,
    QFrame,
    QLineEdit,
    QMenu,
    QSizePolicy,
    QToolTip,
    QWidget,
)

from desktop.theme.fonts import weighted
from desktop.widgets.basics import Button, as_caption, chip, framed, row
from desktop.widgets.faults import survives_faults
from desktop.widgets.flow import Flow

T = TypeVar("T")
Entry: TypeAlias = tuple[str, Callable[[], object]]


def one_of(
    options: Mapping[T, str], chosen: T | None, on_choice: Callable[[T], object], subject: str
) -> QFrame:
    def option(value: T) -> Button:
        button = chip(options[value], value == chosen, lambda: on_choice(value))
        button.setAccessibleName(f"{subject}: {options[value]}")
        return button

    buttons = [option(value) for value in options]
    frame = framed(Flow(*buttons))
    group = QButtonGroup(frame)
    for button in buttons:
        group.addButton(button)
    return frame


@survives_faults
class _DropDown(Button):
    """Typing the start of an entry chooses it."""

    def __init__(self, chosen: str, entries: Sequence[Entry]) -> None:
        super().__init__(f"{chosen}  ▼", self._open, "chip")
        self._entries, self._typed = entries, ""

    def _open(self) -> None:
        pop_up(self, self._entries, self.mapToGlobal(self.rect().bottomLeft()))

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self._typed = ""
        super().focusOutEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not event.text().isalpha():
            super().keyPressEvent(event)
            return
        window, letter = self.window(), event.text().lower()
        for typed in (self._typed + letter, letter):
            if acts := [act for name, act in self._entries if name.lower().startswith(typed)]:
                acts[0]()
                # The choice may have rebuilt the form, and put another in this one's place.
                if isinstance(heir := window.focusWidget(), _DropDown):
                    heir._typed = typed
                return


def drop_down(
    options: Mapping[T, str], chosen: T, on_choice: Callable[[T], object], subject: str
) -> Button:
    entries = [(name, partial(on_choice, value)) for value, name in options.items()]
    button = _DropDown(options[chosen], entries)
    button.setAccessibleName(subject or options[chosen])
    return button


def menu_button(
    text: str, entries: Callable[[], Sequence[Entry]], subject: str = "", look: str = "chip"
) -> Button:
    """Its entries are not worked out until it is pressed."""

    def open_menu() -> None:
        pop_up(button, entries(), button.mapToGlobal(button.rect().bottomLeft()))

    button = Button(text, open_menu, look)
    button.setAccessibleName(subject or text)
    return button


@survives_faults
class _Menu(QMenu):
    """Typing lights the first entry that begins so, or else one with a word that does."""

    _typed = ""

    def keyPressEvent(self, event: QKeyEvent) -> None:
        letter = event.text().casefold()
        if not (letter.isprintable() and (self._typed + letter).strip() and letter):
            self._typed = ""
            super().keyPressEvent(event)
            return
        for typed in (self._typed + letter, letter):
            if found := self._matching(typed):
                self._typed = typed
                self.setActiveAction(found[0])
                return

    def _matching(self, typed: str) -> list[QAction]:
        texts = {each: each.text().casefold().replace("−", "-") for each in self.actions()}
        first = [each for each, text in texts.items() if text.startswith(typed)]
        return first or [each for each, text in texts.items() if f" {typed}" in text]


def pop_up(over: QWidget, entries: Sequence[Entry], where: QPoint) -> None:
    """A menu, or nothing if there are no entries."""
    if entries:
        menu = _Menu(over.window())
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        for name, act in entries:
            menu.addAction(as_caption(name)).triggered.connect(lambda _=False, act=act: act())
        menu.popup(where)


def close_pop_ups() -> None:
    """Menus and tooltips."""
    for widget in QApplication.topLevelWidgets():
        if widget.windowType() in (Qt.WindowType.ToolTip, Qt.WindowType.Popup):
            widget.close()


@survives_faults
class NumberField(QLineEdit):
    """One of the `allowed` numbers, which are in order. It counts on Enter, or on leaving."""

    def __init__(
        self, value: int, allowed: Sequence[int], on_change: Callable[[int], object], subject: str
    ) -> None:
        super().__init__(str(value))
        self._value, self._allowed, self._on_change = value, allowed or [value], on_change
        self.setProperty("look", "stepper")
        self.setFont(weighted(650))
        self.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        self.setAcceptDrops(False)
        self.setValidator(QRegularExpressionValidator(r"-?[0-9]{0,6}", self))
        self.setToolTip(f"Type a number from {self._allowed[0]} to {self._allowed[-1]}")
        self.setAccessibleName(subject)
        self.editingFinished.connect(self._finish)

    def sizeHint(self) -> QSize:
        digits = max(2, len(str(self._allowed[0])), len(str(self._allowed[-1])))
        width = self.fontMetrics().horizontalAdvance("0" * digits) + 8
        return QSize(width, super().sizeHint().height())

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.selectAll()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down):
            self.step(1 if event.key() == Qt.Key.Key_Up else -1)
        else:
            super().keyPressEvent(event)

    def step(self, way: int) -> None:
        if beyond := [each for each in self._allowed if (each - self._value) * way > 0]:
            self._set(beyond[0] if way > 0 else beyond[-1])

    def _typed(self) -> int | None:
        return int(self.text()) if self.text().strip("-") else None

    def take_typed(self) -> None:
        """A number that is too small may be the start of one that is allowed."""
        typed = self._typed()
        if typed is not None and (typed in self._allowed or typed > self._allowed[-1]):
            self._finish()

    def _finish(self) -> None:
        if self.property("retired"):
            return
        typed = self._typed()
        wanted = self._value if typed is None else typed
        nearest = min(self._allowed, key=lambda each: abs(each - wanted))
        if wanted not in (nearest, self._value):
            QToolTip.showText(self.mapToGlobal(self.rect().bottomLeft()), self.toolTip())
        self._set(wanted if wanted == self._value else nearest)

    def _set(self, value: int) -> None:
        self.setText(str(value))
        if value != self._value:
            self._value = value
            self._on_change(value)


def stepper(
    value: int, allowed: Sequence[int], on_change: Callable[[int], object], subject: str
) -> QFrame:
    """A number counts as it is typed, since a click on a button leaves the focus in the field."""
    field = NumberField(value, allowed, on_change, subject)
    field.textEdited.connect(field.take_typed)
    less = Button("", lambda: field.step(-1), "small-icon", glyph="minus", tip=f"Lower {subject}")
    more = Button("", lambda: field.step(1), "small-icon", glyph="plus", tip=f"Raise {subject}")
    for button in (less, more):
        button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    return framed(row(less, field, more, spacing=0))
