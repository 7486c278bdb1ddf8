"""Those who could join a scene, in a list from which they are dragged."""

from collections.abc import Callable
from functools import partial
from typing import Protocol, cast

from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent, QShowEvent
from PySide6.QtWidgets import QApplication, QWidget

from desktop.registry import ui_of
from desktop.screens.workshop.shelves import candidates, caption_of_sheet
from desktop.widgets.basics import ENTER_KEYS, Button, column, paragraph, search_field
from desktop.widgets.faults import survives_faults
from desktop.widgets.tile_list import TileList
from desktop.widgets.tiles import Caption, Tile
from engines.adventures.scene_graph import encounter_rules_of
from engines.core.encounter_rules import Sheet
from engines.files.library import Library
from engines.registry import GameInfo


class DropZone(Protocol):
    def side_at(self, where: QPoint, usual: int) -> int | None:
        """The side that one would join, if dropped at this point of the screen."""

    def light(self, side: int | None) -> None: ...


@survives_faults
class CharacterList(QWidget):
    def __init__(
        self,
        info: GameInfo,
        library: Library,
        side: int,
        zone: DropZone,
        add: Callable[[int, Sheet], object],
    ) -> None:
        super().__init__()
        self._info, self._library, self._side = info, library, side
        self._groups: dict[str, list[tuple[Sheet, Caption]]] = {}
        noun = encounter_rules_of(info.game).terms[side]
        self._search = search_field(f"Search for a {noun}", lambda _: self._list())
        self._tiles = _Carriers(info, side, zone, add)
        shelf = ui_of(info.id).sides[side]
        uses = {"Add to the scene": partial(add, side)}
        new = Button(f"New {noun}", lambda: shelf.edit(self, library, uses=uses), "extra")
        hint = paragraph("Drag one onto the table, or double-click.", "small")
        self.setObjectName("browser")
        self.setLayout(column(self._search, self._tiles, hint, new))

    def showEvent(self, event: QShowEvent) -> None:
        self._reload()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.EnabledChange and self.isEnabled() and self.isVisible():
            self._reload()  # A dialog has closed, and may have been an editor.

    def _reload(self) -> None:
        self._groups = {
            heading: [(each, caption_of_sheet(self._info, each)) for each in sheets]
            for heading, sheets in candidates(self._info, self._library, self._side).items()
        }
        self._list()

    def _list(self) -> None:
        words = self._search.text()
        found = {h: [e for e in pairs if e[1].matches(words)] for h, pairs in self._groups.items()}
        self._tiles.show_groups(found, None, words)


@survives_faults
class _Carriers(TileList):
    def __init__(
        self, info: GameInfo, side: int, zone: DropZone, add: Callable[[int, Sheet], object]
    ) -> None:
        super().__init__("Who could join", lambda key: None)
        self._info, self._side, self._zone, self._add = info, side, zone, add
        self._down: QPoint | None = None
        self._ghost: Tile | None = None

    def mousePressEvent(self, event: QMouseEvent) -> None:
        super().mousePressEvent(event)
        point = event.position().toPoint()
        is_on_one = self.indexAt(point) in self.selectedIndexes()
        self._down = point if is_on_one and event.button() == Qt.MouseButton.LeftButton else None

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._down is None or (sheet := self._sheet) is None:
            super().mouseMoveEvent(event)
            return
        reach = (event.position().toPoint() - self._down).manhattanLength()
        if self._ghost is None and reach >= QApplication.startDragDistance():
            self._ghost = Tile(caption_of_sheet(self._info, sheet), lambda: None)
            self._ghost.is_marked = True
            self._ghost.setParent(self.window())
            self._ghost.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
            self._ghost.resize(self._ghost.sizeHint())
            self._ghost.show()
        if self._ghost:
            where = event.globalPosition().toPoint()
            interaction = QPoint(self._ghost.height(), self._ghost.height()) / 2
            self._ghost.move(self.window().mapFromGlobal(where) - interaction)
            self._zone.light(self._zone.side_at(where, self._side))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        was_carried = self._ghost is not None
        self._let_go()
        side = self._zone.side_at(event.globalPosition().toPoint(), self._side)
        if was_carried and side is not None:
            self._send(side)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if self.indexAt(event.position().toPoint()) in self.selectedIndexes():
            self._send(self._side)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self._let_go()
        elif event.key() in ENTER_KEYS:
            self._send(self._side)
        elif self._ghost is None:
            super().keyPressEvent(event)

    @property
    def _sheet(self) -> Sheet | None:
        return cast(Sheet | None, self.chosen)

    def _send(self, side: int) -> None:
        if self._sheet:
            self._add(side, self._sheet)

    def _let_go(self) -> None:
        if self._ghost:
            self._ghost.deleteLater()
        self._down = self._ghost = None
        self._zone.light(None)
