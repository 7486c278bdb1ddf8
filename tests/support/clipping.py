"""Finding text that a window does not show in full."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QFontMetricsF
from PySide6.QtWidgets import QAbstractScrollArea, QGraphicsView, QLabel, QPushButton, QWidget

from desktop.theme import drawing
from desktop.widgets.dialogs import Dialog
from desktop.widgets.elided_label import ElidedLabel

_SLACK = 2
"""Pixels of a widget's own padding that may be lost to rounding."""


def clipped_in(window, monkeypatch):
    """Every fault of the topmost dialog or, with none open, of the whole window."""
    top = next((each for each in window.findChildren(Dialog)[::-1] if each.isVisible()), window)
    widgets = [each for each in top.findChildren(QWidget) if each.isVisible()]
    faults = [f"{_name(each)} {fault}" for each in widgets if (fault := _fault_of(each))]
    return faults + [f"“{text}” is elided" for text in _elided_by_painting(widgets, monkeypatch)]


def _fault_of(widget):
    if isinstance(widget, QAbstractScrollArea) and not isinstance(widget, QGraphicsView):
        beyond = widget.horizontalScrollBar().maximum()
        return f"scrolls sideways by {beyond}" if beyond else ""
    if isinstance(widget, ElidedLabel):
        return "is elided" if widget.shown != widget.text() else ""
    if not (isinstance(widget, QLabel | QPushButton) and widget.text()):
        return ""
    if not widget.parentWidget().rect().adjusted(0, 0, _SLACK, _SLACK).contains(widget.geometry()):
        return "lies outside its parent"
    if _is_painted(widget):
        return ""
    wanted = widget.sizeHint()
    if widget.hasHeightForWidth():
        longest = max(map(widget.fontMetrics().horizontalAdvance, widget.text().split()), default=0)
        is_plain = widget.textFormat() == Qt.TextFormat.PlainText
        wanted.setWidth(min(longest, widget.minimumSizeHint().width()) if is_plain else 0)
        wanted.setHeight(widget.heightForWidth(widget.width()))
    lacking = wanted - widget.size()
    if max(lacking.width(), lacking.height()) > _SLACK:
        return f"lacks {max(0, lacking.width())} by {max(0, lacking.height())}"
    return ""


def _is_painted(widget):
    return any(
        "paintEvent" in vars(kind)
        for kind in type(widget).__mro__
        if kind.__module__.startswith("desktop.")
    )


def _elided_by_painting(widgets, monkeypatch):
    """A table's pieces keep their proportions at any size, so they are not painted here."""
    elided = []

    class Watched(QFontMetricsF):
        def elidedText(self, text, *how):
            if (fitted := super().elidedText(text, *how)) != text:
                elided.append(text)
            return fitted

    with monkeypatch.context() as patch:
        patch.setattr(drawing, "QFontMetricsF", Watched)
        for each in widgets:
            if _is_painted(each) or each.inherits("QListView"):
                each.grab()
    return dict.fromkeys(elided)


def _name(widget):
    words = widget.accessibleName() or getattr(widget, "text", str)()
    return f"{type(widget).__name__} “{words[:40]}” in {type(widget.parentWidget()).__name__}"
