"""Tab goes through a window as it is laid out, to all that can be used, hovered or scrolled."""

from collections.abc import Iterator
from itertools import islice
from typing import Protocol, runtime_checkable

from PySide6.QtCore import QRectF, Qt
from PySide6.QtWidgets import QAbstractButton, QLabel, QScrollArea, QWidget

from desktop.widgets.focus_mark import HasHoverSpots, mark_focus
from desktop.widgets.reading_order import in_reading_order


@runtime_checkable
class HasOwnStops(Protocol):
    """A widget within which Tab goes from piece to piece."""

    def enter_by_tab(self, *, forwards: bool) -> None: ...


def tab_from(focused: QWidget, *, forwards: bool) -> bool:
    """Move the focus to the next stop of its window. Returns whether there is one."""
    stop = next(filter(_is_stop, _round_from(focused, forwards=forwards)), None)
    if stop is None:
        return False
    stop.setFocus(Qt.FocusReason.TabFocusReason if forwards else Qt.FocusReason.BacktabFocusReason)
    _scroll_to(stop)
    if isinstance(stop, HasOwnStops):
        stop.enter_by_tab(forwards=forwards)
    mark_focus(stop)
    return True


def leave_or_return_to(table: QWidget) -> None:
    """Past all of a table's pieces at once, or back to it from anywhere else."""
    if table.hasFocus():
        tab_from(table, forwards=True)
    else:
        table.setFocus()


def _round_from(widget: QWidget, *, forwards: bool) -> Iterator[QWidget]:
    """To the end of the window, and then from its other end. A parent precedes its children."""
    if forwards:
        yield from islice(_walk(widget), 1, None)
    while not widget.isWindow() and (parent := widget.parentWidget()):
        siblings = _children(parent)[:: 1 if forwards else -1]
        for sibling in siblings[siblings.index(widget) + 1 :] if widget in siblings else ():
            yield from _walk(sibling, forwards=forwards)
        if not forwards:
            yield parent
        widget = parent
    yield from _walk(widget, forwards=forwards)


def _walk(widget: QWidget, *, forwards: bool = True) -> Iterator[QWidget]:
    if forwards:
        yield widget
    for child in _children(widget)[:: 1 if forwards else -1]:
        yield from _walk(child, forwards=forwards)
    if not forwards:
        yield widget


def _children(widget: QWidget) -> list[QWidget]:
    children = widget.findChildren(QWidget, options=Qt.FindChildOption.FindDirectChildrenOnly)
    shown = (c for c in children if c.isVisible() and c.isEnabled() and not c.isWindow())
    return in_reading_order(shown, lambda child: QRectF(child.geometry()))


def _is_stop(widget: QWidget) -> bool:
    if widget.focusProxy() or widget.size().isEmpty():
        return False
    if widget.focusPolicy() & Qt.FocusPolicy.TabFocus:
        return True
    if isinstance(widget, QScrollArea):
        has_more = widget.verticalScrollBar().maximum() or widget.horizontalScrollBar().maximum()
        return bool(has_more) and not any(map(_is_stop, islice(_walk(widget), 1, None)))
    if isinstance(widget, QAbstractButton) and not widget.property("is_picture"):
        return False  # The arrows reach it, within its group or from its number's field.
    if isinstance(widget, QLabel) and widget.buddy():
        return False
    return bool(widget.hover_spots() if isinstance(widget, HasHoverSpots) else widget.toolTip())


def _scroll_to(widget: QWidget) -> None:
    around = widget.parentWidget()
    while around:
        if isinstance(around, QScrollArea):
            around.ensureWidgetVisible(widget)
        around = around.parentWidget()
