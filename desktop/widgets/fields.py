"""The controls that forms are made of."""

from collections.abc import Callable, Iterable
from typing import TypeVar

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtGui import QWheelEvent
from PySide6.QtWidgets import (
    QFrame,
    QHBoxLayout,
    QLabel,
    QLineEdit,
    QPlainTextEdit,
    QSizePolicy,
    QSpinBox,
    QWidget,
)

from desktop.widgets.basics import Button, Part, chip, framed, label, row
from desktop.widgets.choices import stepper
from desktop.widgets.faults import survives_faults

S = TypeVar("S", bound=str)


@survives_faults
class _NumberBox(QSpinBox):
    def wheelEvent(self, event: QWheelEvent) -> None:
        """Scrolling a form must not change whatever passes under the pointer."""
        if self.hasFocus():
            super().wheelEvent(event)
        else:
            event.ignore()


class ProseField(QPlainTextEdit):
    def __init__(self, subject: str, on_edit: Callable[[str], object]) -> None:
        super().__init__(tabChangesFocus=True)
        self.setAccessibleName(subject)
        self.setAcceptDrops(False)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Ignored)
        self.textChanged.connect(lambda: on_edit(self.toPlainText()))

    def show_text(self, text: str) -> None:
        if self.toPlainText().strip() != text:
            with QSignalBlocker(self):
                self.setPlainText(text)


def show_text(field: QLineEdit, text: str) -> None:
    """A field that says it already keeps its cursor, and any space that was just typed."""
    if field.text().strip() != text:
        field.setText(text)
        field.setCursorPosition(0)


def offer_to_name(form: QWidget, subject: str = "Name") -> None:
    """Typing will replace the text of this field of the form."""
    for field in form.findChildren(QLineEdit):
        if field.accessibleName() == subject and not field.property("retired"):
            field.show()  # One that was only just laid out would not take the focus.
            field.setFocus()
            field.selectAll()
            return


def number(
    name: str,
    value: int,
    allowed: range,
    on_change: Callable[[int], object],
    *,
    tip: str = "",
    subject: str = "",
) -> QFrame:
    """A labelled figure that can be typed, for one with too far to go by clicks."""
    box = number_box(value, allowed, on_change, subject or name)
    return framed(row(_caption(name, "muted", tip, box), box, spacing=5, margin=1))


def number_box(
    value: int, allowed: range, on_change: Callable[[int], object], subject: str
) -> QSpinBox:
    box = _NumberBox(minimum=allowed[0], maximum=allowed[-1], value=value)
    box.setButtonSymbols(QSpinBox.ButtonSymbols.NoButtons)
    box.setAlignment(Qt.AlignmentFlag.AlignCenter)
    box.setAccessibleName(subject)
    box.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
    box.valueChanged.connect(on_change)
    return box


def figure(
    name: str, value: int, allowed: range, on_change: Callable[[int], object], *, tip: str = ""
) -> QFrame:
    steps = stepper(value, allowed, on_change, name)
    caption = _caption(name, "", tip, *steps.findChildren(QLineEdit))
    return framed(row(caption, None, steps, spacing=2, margin=6), "row")


def _caption(name: str, look: str, tip: str, field: QWidget) -> QLabel:
    """The field takes its tip too, so that Tab need not stop at both."""
    caption = label(name, look, tip=tip)
    caption.setBuddy(field)
    field.setToolTip(caption.toolTip() + field.toolTip())
    return caption


def switch(name: str, is_on: bool, on_change: Callable[[bool], object], *, tip: str = "") -> Button:
    button = chip(("✓ " if is_on else "") + name, is_on, lambda: on_change(not is_on), tip=tip)
    button.setAccessibleName(name)
    return button


def heading(title: str, *tools: Part) -> QHBoxLayout:
    return row(label(title, "heading"), None, *tools)


def remover(name: str, on_click: Callable[[], object]) -> Button:
    return Button("", on_click, "small-icon", glyph="close", tip=f"Remove {name}")


def titles(choices: Iterable[S]) -> dict[S, str]:
    return {each: each.title() for each in choices}
