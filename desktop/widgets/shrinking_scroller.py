"""Room for a panel that gives way to its neighbours when text is enlarged."""

from PySide6.QtCore import QSize
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from desktop.theme.style_sheet import scale_of, text_scale_of
from desktop.widgets.faults import survives_faults
from desktop.widgets.scroller import Scroller

_LEAST_HEIGHT = 64


@survives_faults
class ShrinkingScroller(Scroller):
    """It is as tall as its panel or, where there is no room for that, it scrolls down."""

    def __init__(self, parent: QWidget, panel: QWidget) -> None:
        super().__init__(parent)
        self._panel = panel
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Maximum)
        self.show_widget(panel)
        self.contents_changed.connect(self.updateGeometry)

    def sizeHint(self) -> QSize:
        wrapped = self._panel.heightForWidth(self.width())
        return QSize(0, wrapped if wrapped > 0 else self._panel.sizeHint().height())

    def minimumSizeHint(self) -> QSize:
        whole, least = self.sizeHint(), QSize(0, round(_LEAST_HEIGHT * scale_of(self)))
        return whole.boundedTo(least) if text_scale_of(self) > 1 else whole

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.updateGeometry()
