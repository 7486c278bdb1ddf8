"""Dialogs that lie over the window instead of opening another."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject, QRect, QSize, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QLayout, QWidget
from shiboken6 import isValid

from desktop.theme.style_sheet import scale_of
from desktop.widgets import screen_reader
from desktop.widgets.basics import Button, column, framed, paragraph, row
from desktop.widgets.elided_label import ElidedLabel
from desktop.widgets.faults import survives_faults
from desktop.widgets.scroller import Scroller

_MARGIN = 20


@survives_faults
class Overlay(QWidget):
    """A panel over a dimmed parent. A height of zero fits the contents."""

    def __init__(self, parent: QWidget, contents: QLayout, width: int, height: int = 0) -> None:
        super().__init__(parent)
        self.shade = QColor(5, 9, 10, 185)
        self.rest = 0.5
        """How far down the panel lies, from 0 to 1."""
        self.inset, self.least_height = _MARGIN, 0
        self._size = QSize(width, height)
        self.panel = framed(column(contents, margin=_MARGIN), "dialog")
        self.place = Scroller(self)
        """Where the panel lies."""
        self.place.show_widget(self.panel)
        self.place.contents_changed.connect(self._fit)
        self.setAttribute(Qt.WidgetAttribute.WA_NoMousePropagation)
        parent.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize:
            self._fit()
        return False

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Show, QEvent.Type.LayoutRequest):
            self._fit()
        return super().event(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), self.shade)

    def _fit(self) -> None:
        if parent := self.parentWidget():
            self.setGeometry(parent.rect())
        room = self.size() - QSize(self.inset, self.inset) * 2
        size = (self._size * scale_of(self)).boundedTo(room)
        if not size.height():
            wanted = self.panel.heightForWidth(size.width())
            size.setHeight(
                min(room.height(), wanted if wanted > 0 else self.panel.sizeHint().height())
            )
        size.setHeight(max(size.height(), self.least_height))
        left = (self.width() - size.width()) // 2
        top = self.inset + round((room.height() - size.height()) * self.rest)
        self.place.setGeometry(QRect(left, top, size.width(), size.height()))


@survives_faults
class Dialog(Overlay):
    """Covers the whole window, which takes no input until the dialog closes. Esc closes it."""

    closed = Signal()

    def __init__(
        self, over: QWidget, title: str, body: QLayout, width: int, height: int = 0
    ) -> None:
        close = Button("", self.dismiss, "icon", glyph="close", tip="Close")
        contents = column(row(ElidedLabel(title, "title"), None, close), body, spacing=12)
        contents.setStretch(1, 1)
        window = over.window()
        self._returns_focus_to = window.focusWidget()
        super().__init__(window, contents, width, height)
        children = window.findChildren(QWidget, options=Qt.FindChildOption.FindDirectChildrenOnly)
        self._covered = [
            c for c in children if c is not self and c.isEnabled() and not c.isWindow()
        ]
        for widget in self._covered:
            widget.setEnabled(False)
        self.setAccessibleName(title)
        self.show()
        self.setFocus()

    def dismiss(self) -> None:
        for widget in filter(isValid, self._covered):  # One may have been on its way out.
            widget.setEnabled(True)
        self.hide()
        self.deleteLater()
        if (focus := self._returns_focus_to) and isValid(focus) and focus.isVisible():
            focus.setFocus()
        elif stray := self.window().focusWidget():
            stray.clearFocus()  # Qt passes it to the first button, which Space would then press.
        self.closed.emit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.dismiss()


def tell(over: QWidget, title: str, message: str) -> Dialog:
    okay = Button("OK", lambda: dialog.dismiss(), "main")
    text = paragraph(message)
    text.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
    dialog = Dialog(over, title, column(text, row(None, okay), spacing=16), 520)
    okay.setFocus()
    screen_reader.announce(dialog, message)
    return dialog


def ask(over: QWidget, title: str, message: str, yes: str, on_yes: Callable[[], object]) -> Dialog:
    def agree() -> None:
        dialog.dismiss()
        on_yes()

    cancel = Button("Cancel", lambda: dialog.dismiss())
    buttons = row(None, cancel, Button(yes, agree, "main"))
    dialog = Dialog(over, title, column(paragraph(message), buttons, spacing=16), 460)
    cancel.setFocus()
    screen_reader.announce(dialog, message)
    return dialog
