"""A row and a grid that are Qt's own at the usual text size, and reflow once text is enlarged."""

from collections.abc import Iterator, Sequence

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtWidgets import QGridLayout, QHBoxLayout, QLayout, QLayoutItem

from desktop.theme.style_sheet import text_scale_of
from desktop.widgets.faults import survives_faults

_LINE_GAP = 4
_ANY_SIZE = QSize(100_000, 100_000)

_Line = list[tuple[QLayoutItem, int, int]]
"""Each item, with its left edge and its width."""


@survives_faults
class WrappingRow(QHBoxLayout):
    """What does not fit goes on another line. Between two stretches, every line is centred."""

    def hasHeightForWidth(self) -> bool:
        return _is_enlarged(self) or super().hasHeightForWidth()

    def heightForWidth(self, width: int) -> int:
        lines = self._lines(width)
        return _height(self, lines, _LINE_GAP) if lines else super().heightForWidth(width)

    def minimumHeightForWidth(self, width: int) -> int:
        is_ours = _is_enlarged(self)
        return self.heightForWidth(width) if is_ours else super().minimumHeightForWidth(width)

    def minimumSize(self) -> QSize:
        return _least_size(self) if _is_enlarged(self) else super().minimumSize()

    def maximumSize(self) -> QSize:
        return _ANY_SIZE if _is_enlarged(self) else super().maximumSize()

    def setGeometry(self, area: QRect) -> None:
        if len(lines := self._lines(area.width())) > 1:
            _place(self, lines, area, _LINE_GAP)
        else:
            super().setGeometry(area)

    def _lines(self, width: int) -> list[_Line]:
        if not _is_enlarged(self):
            return []
        room, used = width - _margins(self).width(), 0
        lines: list[list[QLayoutItem]] = [[]]
        for item in _items(self):
            if item.isEmpty():
                lines[-1] += [item] if item.spacerItem() else []
                continue
            if used and used + _wanted_width(item) > room:
                lines.append([])
                used = 0
            lines[-1].append(item)
            used += _wanted_width(item) + self.spacing()
        first, last = lines[0][:1], lines[-1][-1:]
        if len(lines) > 1 and all(each.spacerItem() for each in (*first, *last)):
            lines = [[*first, *(e for e in line if not e.isEmpty()), *last] for line in lines]
        return [[*self._spread(line, room)] for line in lines]

    def _spread(self, line: list[QLayoutItem], room: int) -> Iterator[tuple[QLayoutItem, int, int]]:
        """Those that can stretch share whatever is left over."""
        widths = [min(room, _wanted_width(item)) for item in line]
        gaps = self.spacing() * (sum(not item.isEmpty() for item in line) - 1)
        stretches = [
            bool(item.expandingDirections() & Qt.Orientation.Horizontal)
            or self.stretch(self.indexOf(item)) > 0
            for item in line
        ]
        share, left = max(0, room - sum(widths) - gaps) // max(1, sum(stretches)), 0
        for item, width, can_stretch in zip(line, widths, stretches, strict=True):
            yield item, left, width + share * can_stretch
            left += width + share * can_stretch + (0 if item.isEmpty() else self.spacing())


@survives_faults
class ReflowingGrid(QGridLayout):
    """It has fewer columns where its cells would be too narrow."""

    def hasHeightForWidth(self) -> bool:
        return _is_enlarged(self) or super().hasHeightForWidth()

    def heightForWidth(self, width: int) -> int:
        if _is_enlarged(self):
            return _height(self, self._lines(width), self.spacing())
        return super().heightForWidth(width)

    def minimumHeightForWidth(self, width: int) -> int:
        is_ours = _is_enlarged(self)
        return self.heightForWidth(width) if is_ours else super().minimumHeightForWidth(width)

    def minimumSize(self) -> QSize:
        return _least_size(self) if _is_enlarged(self) else super().minimumSize()

    def maximumSize(self) -> QSize:
        return _ANY_SIZE if _is_enlarged(self) else super().maximumSize()

    def setGeometry(self, area: QRect) -> None:
        if _is_enlarged(self):
            _place(self, self._lines(area.width()), area, self.spacing())
        else:
            super().setGeometry(area)

    def _lines(self, width: int) -> list[_Line]:
        items, gap = [each for each in _items(self) if not each.isEmpty()], self.spacing()
        room = width - _margins(self).width() + gap
        widest = max(map(_wanted_width, items), default=0) + gap
        across = max(1, min(self.columnCount(), room // max(1, widest)))
        step = room // across
        return [
            [(item, at * step, step - gap) for at, item in enumerate(items[first : first + across])]
            for first in range(0, len(items), across)
        ]


def _is_enlarged(layout: QLayout) -> bool:
    return (owner := layout.parentWidget()) is not None and text_scale_of(owner) > 1


def _items(layout: QLayout) -> list[QLayoutItem]:
    return [item for at in range(layout.count()) if (item := layout.itemAt(at))]


def _margins(layout: QLayout) -> QSize:
    return QSize(0, 0).grownBy(layout.contentsMargins())


def _wanted_width(item: QLayoutItem) -> int:
    return max(item.sizeHint().width(), item.minimumSize().width())


def _least_size(layout: QLayout) -> QSize:
    least = QSize(0, 0)
    for item in _items(layout):
        least = least.expandedTo(item.minimumSize())
    return least + _margins(layout)


def _line_height(line: _Line) -> int:
    heights = (
        item.heightForWidth(width) if item.hasHeightForWidth() else item.sizeHint().height()
        for item, _, width in line
    )
    return max(heights, default=0)


def _height(layout: QLayout, lines: Sequence[_Line], gap: int) -> int:
    return sum(map(_line_height, lines)) + gap * max(0, len(lines) - 1) + _margins(layout).height()


def _place(layout: QLayout, lines: Sequence[_Line], area: QRect, gap: int) -> None:
    QLayout.setGeometry(layout, area)
    inside = area.marginsRemoved(layout.contentsMargins())
    top = inside.top()
    for line in lines:
        height = _line_height(line)
        for item, left, width in line:
            item.setGeometry(QRect(inside.left() + left, top, width, height))
        top += height + gap
