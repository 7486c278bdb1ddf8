"""What lies over the felt: the curtain, the end of a scene, and a refusal."""

from collections.abc import Callable, Mapping
from functools import partial

from PySide6.QtCore import QEasingCurve, QPointF, Qt, QTimer, QVariantAnimation
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QRadialGradient
from PySide6.QtWidgets import QFrame, QWidget

from desktop.table.intents import Refusal
from desktop.table.presenter import Ending
from desktop.theme import colours, motion
from desktop.theme.colours import tint
from desktop.theme.drawing import square
from desktop.theme.style_sheet import scale_of
from desktop.widgets import screen_reader
from desktop.widgets.basics import Button, column, grid, label, paragraph, row, wrapping_row
from desktop.widgets.dialogs import Overlay
from desktop.widgets.faults import survives_faults
from desktop.widgets.tiles import Caption, Tile
from engines.core.phrases import shortened

_ANY_WIDTH = 10_000


class Curtain(Overlay):
    """It lies where the hand would be, and leaves the public table to be seen."""

    def __init__(self, felt: QWidget, name: str, lift: Callable[[], None]) -> None:
        title = paragraph(f"Over to {shortened(name, 20)}", "banner")
        note = paragraph("Everyone else, look away: their cards are about to show.", "muted")
        for each in (title, note):
            each.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.button = Button("Show my cards  (Space)", lift, "main")
        self.button.setAccessibleName("Show my cards")
        super().__init__(
            felt,
            column(None, title, note, row(None, self.button, None), None, spacing=8),
            _ANY_WIDTH,
        )
        self.name = name
        self.shade, self.rest, self.inset = QColor(5, 9, 10, 70), 1.0, 3
        self.button.setEnabled(False)
        QTimer.singleShot(motion.PRESS_GUARD, self, partial(self.button.setEnabled, True))
        self.show()

    def cover(self, pixels: int) -> None:
        self.least_height = pixels - self.inset
        self._fit()


@survives_faults
class EndCard(Overlay):
    def __init__(
        self,
        felt: QWidget,
        ending: Ending,
        ways: Mapping[str, Callable[[], object]],
        *,
        is_won: bool = False,
        pace: float = 0,
    ) -> None:
        """It rises into place at that pace, and a win has rays behind it."""
        buttons = [
            Button(name, go, "" if n else "main") for n, (name, go) in enumerate(ways.items())
        ]
        title, text = paragraph(ending.title, "banner"), paragraph(ending.text, "story")
        for each in (title, text):
            each.setAlignment(Qt.AlignmentFlag.AlignCenter)
        fates = grid([Tile(Caption(*fate)) for fate in ending.fates], 2)
        super().__init__(
            felt, column(title, text, fates, wrapping_row(None, *buttons, None), spacing=14), 620
        )
        self.shade, self._is_won, self._risen = QColor(5, 9, 10, 150), is_won, 1.0
        self._entrance = QVariantAnimation(self, duration=motion.paced(motion.ENTRANCE, pace))
        self._entrance.setKeyValues([(0.0, 0.0), (1.0, 1.0)])
        self._entrance.setEasingCurve(QEasingCurve.Type.OutCubic)
        self._entrance.valueChanged.connect(self._rise)
        if pace:
            self._rise(0.0)
            self._entrance.start()
        self.show()
        if buttons:
            self.button = buttons[0]
            self.button.setFocus()

    def _rise(self, part: float) -> None:
        self._risen, self.rest = part, 1 - part / 2
        self._fit()
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self._is_won:
            return
        reach = self.width() * 0.7 * self._risen + 1
        glow = QRadialGradient(centre := QPointF(self.place.geometry().center()), reach)
        glow.setStops([(0, tint(colours.GOLD_BRIGHT, 0.6)), (1, tint(colours.GOLD, 0))])
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(glow)
            for degrees in range(0, 360, 20):
                start = round(16 * (degrees + 30 * self._risen))
                painter.drawPie(square(centre, 2 * reach), start, 16 * 10)


class Toast(QFrame):
    """Says which rule refused a play, and opens it."""

    def __init__(self, felt: QWidget, open_rule: Callable[[str], object]) -> None:
        super().__init__(felt)
        self._felt, self._rule = felt, ""
        self._message = label()
        self._link = Button("", lambda: open_rule(self._rule), "link")
        self._timer = QTimer(self, singleShot=True, interval=motion.TOAST)
        self._timer.timeout.connect(self.dismiss)
        self.setObjectName("toast")
        self.setLayout(row(self._message, self._link, margin=10))
        self.hide()

    def show_refusal(self, refusal: Refusal) -> None:
        self._rule = refusal.rule
        self._message.setText(refusal.message)
        self._link.setText(f"Rule: {refusal.rule}")
        self._link.setVisible(bool(refusal.rule))
        self._message.setWordWrap(False)
        self.show()
        width = min(self.sizeHint().width(), round(self._felt.width() * 0.8))
        self._message.setWordWrap(width < self.sizeHint().width())
        self.resize(width, max(self.heightForWidth(width), round(44 * scale_of(self))))
        self.move(
            (self._felt.width() - width) // 2,
            round(self._felt.height() * 0.365) - self.height() // 2,
        )
        self.raise_()
        self._timer.start()
        screen_reader.announce(self._felt, refusal.message, interrupts=True)

    def dismiss(self) -> None:
        """The message goes too, since it may name a card in a hand."""
        self._message.clear()
        self.hide()
