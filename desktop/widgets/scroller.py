"""Room for a screen or a dialog whose enlarged text no longer fits the window."""

from PySide6.QtCore import QEvent, QSize, Qt, Signal
from PySide6.QtWidgets import QScrollArea, QWidget

from desktop.theme.style_sheet import text_scale_of
from desktop.widgets.faults import survives_faults


@survives_faults
class Scroller(QScrollArea):
    """Its widget fills it, and scrolls only if enlarged text would otherwise be cut off."""

    contents_changed = Signal()

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)

    def show_widget(self, widget: QWidget) -> None:
        self.setWidget(widget)
        widget.setAutoFillBackground(False)
        self._fit()

    def viewportEvent(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.LayoutRequest:
            self.contents_changed.emit()
        if event.type() in (QEvent.Type.LayoutRequest, QEvent.Type.Resize):
            self._fit()
        return super().viewportEvent(event)

    def _fit(self) -> None:
        if not (widget := self.widget()):
            return
        size, is_enlarged = self.size(), text_scale_of(self) > 1
        if is_enlarged:
            bar, least = self.verticalScrollBar().sizeHint().width(), widget.minimumSizeHint()
            width = max(least.width(), size.width())
            is_too_wide = width > size.width()
            if _least_height(widget, width) > size.height() - (bar if is_too_wide else 0):
                width = max(least.width(), size.width() - bar)
                is_too_wide = width > size.width() - bar
            room = size.height() - (bar if is_too_wide else 0)
            size = QSize(width, max(room, _least_height(widget, width)))
        policy = Qt.ScrollBarPolicy
        bars = policy.ScrollBarAsNeeded if is_enlarged else policy.ScrollBarAlwaysOff
        self.setHorizontalScrollBarPolicy(bars)
        self.setVerticalScrollBarPolicy(bars)
        widget.resize(size)


def _least_height(widget: QWidget, width: int) -> int:
    layout = widget.layout()
    wrapped = layout.minimumHeightForWidth(width) if layout else -1
    return wrapped if wrapped > 0 else widget.minimumSizeHint().height()
