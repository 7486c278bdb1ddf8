"""The controls for going back over the game."""

from functools import partial

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QFrame, QSlider

from desktop.controllers.open_table import OpenTableController
from desktop.theme import motion
from desktop.widgets.basics import Button, chip, column, label, row


class ReplayPanel(QFrame):
    def __init__(self, controller: OpenTableController) -> None:
        super().__init__()
        self._controller = controller
        self._slider, self._title = QSlider(Qt.Orientation.Horizontal), label(look="lead")
        self._slider.setAccessibleName("Move")
        self._slider.valueChanged.connect(controller.replay)
        self._running = chip("Play", False, self._run)
        self._timer = QTimer(self, interval=motion.REPLAYED_MOVE)
        self._timer.timeout.connect(partial(self._step, 1))
        back = Button("", partial(self._step, -1), "small-icon", glyph="chevron-left", tip="Back")
        on = Button("", partial(self._step, 1), "small-icon", glyph="chevron-right", tip="On")
        leave = Button("Back to the game", self.toggle, "main")
        heading, track = row(self._title, None, self._running), row(back, self._slider, on)
        self.setObjectName("prompt")
        self.setLayout(column(heading, track, leave, margin=12))

    def toggle(self) -> None:
        is_starting = self._controller.replaying is None
        self._controller.replay(0 if is_starting else None)
        self._running.setChecked(is_starting)
        self._run()

    def refresh(self) -> None:
        at, length = self._controller.replaying, self._controller.match.position
        self.setVisible(at is not None)
        self._title.setText(f"Move {at} of {length}")
        self._slider.blockSignals(True)
        self._slider.setMaximum(length)
        self._slider.setValue(at or 0)
        self._slider.blockSignals(False)
        if at == length:
            self._running.setChecked(False)
            self._run()

    def _run(self) -> None:
        if self._running.isChecked():
            self._timer.start()
        else:
            self._timer.stop()

    def _step(self, by: int) -> None:
        self._slider.setValue(self._slider.value() + by)
