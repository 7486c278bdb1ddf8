"""Where the dice land. Every die is shown, and only those in sight are drawn."""

from math import ceil

from PySide6.QtCore import QEasingCurve, QPointF, QRect, QSize, QVariantAnimation, Signal
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from desktop.table.frame import Piece, Point
from desktop.table.keys import PieceKey
from desktop.table.polyhedra import POLYHEDRON, Polyhedron
from desktop.table.sprites import Pixmaps, Zoom
from desktop.theme import motion
from desktop.theme.style_sheet import scale_of
from desktop.widgets.faults import survives_faults
from engines.core.phrases import counted
from engines.dice.rolls import Group
from engines.dice.throws import Landed

_CELL = POLYHEDRON.width + 4
_LANDING = 0.7


@survives_faults
class DiceBed(QWidget):
    landed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.dice: tuple[Landed, ...] = ()
        self._pixmaps = Pixmaps()
        self._flight = QVariantAnimation(self, startValue=0.0, endValue=1.0)
        self._flight.setEasingCurve(QEasingCurve.Type.OutCubic)
        self._flight.valueChanged.connect(lambda _: self.update())
        self._flight.finished.connect(self.landed)
        policy = QSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)
        policy.setHeightForWidth(True)
        self.setSizePolicy(policy)
        self.setAccessibleName("Dice")

    def show_dice(self, dice: tuple[Landed, ...], pace: float = 0) -> None:
        self.dice = dice
        spoken = f"{counted(len(dice), 'die', 'dice')}: {', '.join(map(str, dice))}"
        self.setAccessibleDescription(spoken if dice else "")
        self.updateGeometry()
        self.update()
        self._flight.stop()
        self._flight.setDuration(motion.paced(motion.TUMBLE, pace) if dice else 0)
        self._flight.start()

    def sizeHint(self) -> QSize:
        return QSize(0, 0)

    def heightForWidth(self, width: int) -> int:
        return ceil(ceil(len(self.dice) / self._columns(width)) * _CELL * self._unit)

    def paintEvent(self, event: QPaintEvent) -> None:
        unit, ratio, columns = self._unit, self.devicePixelRatioF(), self._columns(self.width())
        cell, is_flying = _CELL * unit, self._flight.state() == QVariantAnimation.State.Running
        left = 1 - self._flight.currentValue() if is_flying else 0
        top = (self.height() - self.heightForWidth(self.width())) / 2
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            for index, die in enumerate(self.dice):
                down, across = divmod(index, columns)
                y = round(top + (down + 0.5) * cell)
                if not event.rect().intersects(QRect(0, y - ceil(cell), 1 << 20, 2 * ceil(cell))):
                    continue
                in_row = min(columns, len(self.dice) - down * columns)
                x = self.width() / 2 + (across - (in_row - 1) / 2) * cell
                piece = Piece(PieceKey(""), _art(die, index, left), Point(0, 0))
                pixmap = self._pixmaps.get(piece, Zoom(unit, ratio))
                painter.resetTransform()
                painter.translate(round(x + left * self.width() * (0.5 + index % 3 / 6)), y)
                painter.rotate(left * (500 + index % 4 * 90))
                painter.drawPixmap(-QPointF(pixmap.width(), pixmap.height()) / ratio / 2, pixmap)

    @property
    def _unit(self) -> float:
        """A few dice are drawn large, and a crowd small."""
        count = len(self.dice)
        return scale_of(self) * (1.3 if count <= 4 else 0.88 if count <= 12 else 0.62)

    def _columns(self, width: int) -> int:
        return max(1, int(width / (_CELL * self._unit)))


def _art(die: Landed, index: int, left: float) -> Polyhedron:
    """`left` is how much of its flight is still to go."""
    if left < (1 - _LANDING) ** 3:
        return Polyhedron(die.sides, die.numeral, die.fate, die.exploded)
    faces = Group(1, die.sides).faces
    face = faces[(index + int(left * 8)) * 7 % len(faces)]
    return Polyhedron(die.sides, Landed(sides=die.sides, face=face).numeral)
