"""Tiles under headings, in a list that paints only what is in sight."""

from collections.abc import Callable, Mapping, Sequence
from typing import TypeAlias

from PySide6.QtCore import QAbstractListModel, QModelIndex, QPersistentModelIndex, QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QResizeEvent
from PySide6.QtWidgets import QListView, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from desktop.theme import colours
from desktop.theme.drawing import LEFT, Type, draw_box, draw_text
from desktop.theme.style_sheet import scale_of, text_scale_of
from desktop.widgets.basics import as_tooltip
from desktop.widgets.captioned import Lines, draw_fitted, fitted, height_of
from desktop.widgets.faults import survives_faults
from desktop.widgets.tiles import TILE_HEIGHT, TILE_INDENTS, Caption, draw_face

_Index: TypeAlias = QModelIndex | QPersistentModelIndex
_Line: TypeAlias = tuple[object, Caption | str]
"""A key with its caption, or a heading."""

_HEADING_HEIGHT, _GUTTER = 28, 3
_ROOT = QModelIndex()


@survives_faults
class _Lines(QAbstractListModel):
    lines: Sequence[_Line] = ()

    def rowCount(self, parent: _Index = _ROOT) -> int:
        return len(self.lines)

    def flags(self, index: _Index) -> Qt.ItemFlag:
        if index.isValid() and isinstance(self.lines[index.row()][1], Caption):
            return Qt.ItemFlag.ItemIsEnabled | Qt.ItemFlag.ItemIsSelectable
        return Qt.ItemFlag.NoItemFlags

    def data(self, index: _Index, role: int = Qt.ItemDataRole.DisplayRole) -> str | None:
        _, shown = self.lines[index.row()]
        if role == Qt.ItemDataRole.DisplayRole:
            return shown if isinstance(shown, str) else shown.title
        if role == Qt.ItemDataRole.ToolTipRole and isinstance(shown, Caption):
            return as_tooltip(shown.tip)
        return None


@survives_faults
class _Painter(QStyledItemDelegate):
    def __init__(self, view: QListView, model: _Lines) -> None:
        super().__init__(view)
        self._model = model
        self.scale, self.width, self.wraps = 1.0, 0, False

    def sizeHint(self, option: QStyleOptionViewItem, index: _Index) -> QSize:
        _, shown = self._model.lines[index.row()]
        height = _HEADING_HEIGHT if isinstance(shown, str) else TILE_HEIGHT
        if self.wraps and isinstance(shown, Caption):
            height = max(height, height_of(self._lines_of(shown)))
        return QSize(1, round(height * self.scale))

    def _lines_of(self, caption: Caption) -> Lines:
        width = self.width / self.scale - _GUTTER - sum(TILE_INDENTS)
        return fitted(caption.lines, width, wraps=self.wraps)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: _Index) -> None:
        _, shown = self._model.lines[index.row()]
        place, state, scale = option.rect, option.state, self.scale
        box = QRectF(0, 1, place.width() / scale - _GUTTER, place.height() / scale - 2)
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.translate(place.topLeft())
        painter.scale(scale, scale)
        if isinstance(shown, str):
            style = Type(11, colours.MUTED, 650)
            draw_text(painter, box.adjusted(6, 6, 0, 0), shown.upper(), style, LEFT)
        else:
            if state & QStyle.StateFlag.State_Selected:
                edge = colours.TEXT if state & QStyle.StateFlag.State_HasFocus else colours.GOLD
                draw_box(painter, box, 10, colours.GOLD_DIM, edge)
            elif state & QStyle.StateFlag.State_MouseOver:
                draw_box(painter, box, 10, colours.HOVER)
            draw_face(painter, box, shown)
            left, right = TILE_INDENTS
            draw_fitted(painter, box.adjusted(left, 0, -right, 0), self._lines_of(shown))
        painter.restore()


@survives_faults
class TileList(QListView):
    """`on_choice` is given the key of a tile that is clicked, or reached with the arrow keys."""

    def __init__(self, subject: str, on_choice: Callable[[object], object]) -> None:
        super().__init__()
        self._on_choice, self._is_filling = on_choice, False
        self._model = _Lines(self)
        self._painter = _Painter(self, self._model)
        self.setModel(self._model)
        self.setItemDelegate(self._painter)
        self.setAccessibleName(subject)
        self.setMouseTracking(True)
        self.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.selectionModel().selectionChanged.connect(self._choose)

    @property
    def chosen(self) -> object:
        """The key of the tile that is marked, if one is."""
        return next((self._model.lines[each.row()][0] for each in self.selectedIndexes()), None)

    def keys(self) -> list[object]:
        return [key for key, shown in self._model.lines if isinstance(shown, Caption)]

    def show_groups(
        self,
        groups: Mapping[str, Sequence[tuple[object, Caption]]],
        marked: object,
        sought: str = "",
    ) -> None:
        """A tile that is called just what is sought comes first, and so does its group."""
        lines: list[_Line] = []
        for heading, tiles in groups.items():
            exact = [each for each in tiles if sought and each[1].is_called(sought)]
            group: list[_Line] = [(None, heading), *exact, *(e for e in tiles if e not in exact)]
            at = 0 if exact else len(lines)
            lines[at:at] = group if tiles else []
        lines = lines or [(None, "Nothing here")]
        keys = [key for key, _ in lines]
        self._is_filling = True
        if keys == [key for key, _ in self._model.lines]:
            self._model.lines = lines
            self.viewport().update()
            if self._painter.wraps:
                self.scheduleDelayedItemsLayout()
        else:
            self._model.beginResetModel()
            self._model.lines = lines
            self._model.endResetModel()
        if marked is not None and marked in keys:
            self.setCurrentIndex(self._model.index(keys.index(marked)))
        else:
            self.clearSelection()
        self._is_filling = False

    def doItemsLayout(self) -> None:
        painter = self._painter
        painter.scale, painter.wraps = scale_of(self), text_scale_of(self) > 1
        painter.width = self.viewport().width()
        super().doItemsLayout()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if self._painter.wraps and self._painter.width != self.viewport().width():
            self.scheduleDelayedItemsLayout()

    def _choose(self) -> None:
        if not self._is_filling and self.selectedIndexes():
            self._on_choice(self.chosen)
