"""Labels, buttons and boxes. `look` names a style in the theme's style sheet."""

import html
from collections.abc import Callable, Sequence
from typing import TypeAlias, TypeVar

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent
from PySide6.QtWidgets import (
    QBoxLayout,
    QFrame,
    QGridLayout,
    QHBoxLayout,
    QLabel,
    QLayout,
    QLineEdit,
    QPushButton,
    QScrollArea,
    QVBoxLayout,
    QWidget,
)

from desktop.theme import colours
from desktop.theme.fonts import weighted
from desktop.theme.glyphs import icon
from desktop.theme.style_sheet import is_cramped
from desktop.widgets.faults import survives_faults
from desktop.widgets.reflowing import ReflowingGrid, WrappingRow

Box = TypeVar("Box", bound=QBoxLayout)
Part: TypeAlias = QWidget | QLayout | None
"""None is a stretch."""

ENTER_KEYS = (Qt.Key.Key_Return, Qt.Key.Key_Enter)

_BOLD_LOOKS = (
    "logo",
    "banner",
    "game-name",
    "title",
    "figure",
    "heading",
    "lead",
    "strong",
    "gold",
    "phase-now",
)


def as_tooltip(text: str) -> str:
    """Qt guesses whether a tooltip is markup, so it is always given markup, and escaped."""
    return f"<p>{html.escape(text)}</p>".replace("\n", "<br>") if text else ""


def as_caption(text: str) -> str:
    """For a button or a menu, where an ampersand would mark a shortcut."""
    return text.replace("&", "&&")


def restyle(widget: QWidget, **properties: str | bool) -> None:
    if any(widget.property(name) != value for name, value in properties.items()):
        for name, value in properties.items():
            widget.setProperty(name, value)
        widget.style().unpolish(widget)
        widget.style().polish(widget)


def label(text: str = "", look: str = "", *, tip: str = "") -> QLabel:
    result = QLabel()
    result.setTextFormat(Qt.TextFormat.PlainText)
    result.setText(text.upper() if look == "heading" else text)
    result.setProperty("look", look)
    result.setFont(weighted(650 if look in _BOLD_LOOKS else 400))
    result.setToolTip(as_tooltip(tip))
    return result


def paragraph(text: str = "", look: str = "", *, tip: str = "") -> QLabel:
    result = label(text, look, tip=tip)
    result.setWordWrap(True)
    return result


@survives_faults
class Button(QPushButton):
    """Enter presses it, and a click leaves the keyboard focus where it was."""

    def __init__(
        self,
        text: str,
        on_click: Callable[[], object],
        look: str = "",
        *,
        glyph: str = "",
        tip: str = "",
    ) -> None:
        super().__init__(as_caption(f" {text}" if glyph and text else text))
        self.setProperty("look", look)
        self.setFont(weighted(500 if look == "chip" else 600))
        self.setToolTip(as_tooltip(tip))
        self.setAccessibleName(text or tip)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        if glyph:
            self.setIcon(icon(glyph))
        self.clicked.connect(lambda: on_click())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in ENTER_KEYS:
            super().keyPressEvent(event)
        elif not event.isAutoRepeat():
            self.click()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """A main button stays in place, so a double-click would answer the next question too."""
        if self.property("look") != "main":
            super().mouseDoubleClickEvent(event)


def chip(text: str, is_on: bool, on_click: Callable[[], object], *, tip: str = "") -> Button:
    result = Button(text, on_click, "chip", tip=tip)
    result.setCheckable(True)
    result.setChecked(is_on)
    return result


def text_field(
    text: str, subject: str, longest: int, on_edit: Callable[[str], object]
) -> QLineEdit:
    field = QLineEdit(text, maxLength=longest, placeholderText=subject)
    field.setAccessibleName(subject)
    field.setCursorPosition(0)
    field.setAcceptDrops(False)  # A dropped picture is for the form, and is not a name to type.
    field.textEdited.connect(on_edit)
    return field


def search_field(subject: str, on_edit: Callable[[str], object]) -> QLineEdit:
    field = text_field("", subject, 200, on_edit)
    field.addAction(icon("magnify", colours.MUTED), QLineEdit.ActionPosition.LeadingPosition)
    return field


def grid(widgets: Sequence[QWidget], columns: int) -> QGridLayout:
    """With enlarged text, it may have fewer columns."""
    layout = ReflowingGrid()
    layout.setSpacing(6)
    for index in range(columns):
        layout.setColumnStretch(index, 1)
    for index, widget in enumerate(widgets):
        layout.addWidget(widget, *divmod(index, columns))
    return layout


def row(*parts: Part, spacing: int = 8, margin: int = 0) -> QHBoxLayout:
    return _filled(QHBoxLayout(), parts, spacing, margin)


def wrapping_row(*parts: Part, spacing: int = 8, margin: int = 0) -> QHBoxLayout:
    """With enlarged text, it may take several lines."""
    return _filled(WrappingRow(), parts, spacing, margin)


def column(*parts: Part, spacing: int = 8, margin: int = 0) -> QVBoxLayout:
    return _filled(QVBoxLayout(), parts, spacing, margin)


def add(box: QBoxLayout, *parts: Part) -> None:
    for part in parts:
        if part is None:
            box.addStretch(1)
        elif isinstance(part, QLayout):
            box.addLayout(part)
        else:
            box.addWidget(part)


def framed(layout: QLayout, name: str = "") -> QFrame:
    frame = QFrame()
    frame.setObjectName(name)
    frame.setLayout(layout)
    return frame


def divider() -> QFrame:
    return framed(row(), "rule")


@survives_faults
class _ScrollArea(QScrollArea):
    def sizeHint(self) -> QSize:
        """With enlarged text it asks for little height, or the whole screen would scroll too."""
        size = super().sizeHint()
        return QSize(size.width(), self.minimumSizeHint().height()) if is_cramped(self) else size


def scrolling(layout: QLayout) -> QScrollArea:
    area = _ScrollArea()
    area.setWidgetResizable(True)
    area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    area.setWidget(framed(layout))
    return area


def refill(box: QBoxLayout, *parts: Part) -> None:
    """Replace a box's contents. The keyboard focus passes to the new widget of the same name."""
    owner = box.parentWidget()
    focused = owner.window().focusWidget() if owner else None
    name = focused.accessibleName() if focused and owner and owner.isAncestorOf(focused) else ""
    _empty(box)
    add(box, *parts)
    if name and owner and focused and focused.property("retired"):
        for heir in owner.findChildren(QWidget):
            if heir.accessibleName() == name and not heir.property("retired"):
                heir.show()  # Until it is shown, Tab would not go on from it.
                heir.setFocus()
                break


def _empty(layout: QLayout) -> None:
    while item := layout.takeAt(0):
        if widget := item.widget():
            for each in (widget, *widget.findChildren(QWidget)):
                each.setProperty("retired", True)
            widget.hide()
            widget.deleteLater()
        elif inner := item.layout():
            _empty(inner)
            inner.deleteLater()


def _filled(box: Box, parts: tuple[Part, ...], spacing: int, margin: int) -> Box:
    box.setSpacing(spacing)
    box.setContentsMargins(margin, margin, margin, margin)
    add(box, *parts)
    return box
