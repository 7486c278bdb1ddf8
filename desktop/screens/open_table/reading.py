"""Reading the open table without a pointer: by the keys, or with a screen reader."""

from collections.abc import Callable

from PySide6.QtCore import QObject, QRect, QRectF, QTimer
from PySide6.QtWidgets import QToolTip

from desktop.screens.open_table.actions import ThingAction, ThingActions, show_menu
from desktop.table.accessible_pieces import MENU, PRESS, AccessiblePieces
from desktop.table.frame import Piece
from desktop.table.keys import PieceKey
from desktop.table.open.dragging import Surfaces
from desktop.table.open.handling import Handling
from desktop.table.zones import box_of
from desktop.theme import motion
from desktop.widgets.focus_mark import show_tip_beside


class Reading(QObject):
    def __init__(self, surfaces: Surfaces, handling: Handling, offers: ThingActions) -> None:
        super().__init__(handling)
        self._camera, self._hand = surfaces.camera, surfaces.hand
        self._handling, self._offers = handling, offers
        self._things = AccessiblePieces(self._camera, self._on_table, self._act_on_thing)
        self._cards = AccessiblePieces(self._hand, self._in_hand, self._act_on_card)
        self._timer = QTimer(self, singleShot=True, interval=motion.LOUPE_DELAY)
        self._timer.timeout.connect(self._show_tip)

    def linger(self) -> None:
        """After a moment, what the keys have reached shows what it would under the pointer."""
        QToolTip.hideText()
        self._timer.start()
        self.tell_reader()

    def tell_reader(self) -> None:
        if self._things.is_wanted:
            focused, cards = self._focused(), self._hand.cards
            for tree, pieces in ((self._things, self._bodies()), (self._cards, cards)):
                playable = {each.key for each in pieces if self._handling.is_live}
                tree.show_pieces(pieces, playable, focused.key if focused else None)

    def _bodies(self) -> list[Piece]:
        """Without their tags and halos."""
        return [p for p in self._camera.table_scene.pieces.values() if p.key.kind == "thing"]

    def _focused(self) -> Piece | None:
        hand, chosen = self._hand, self._handling.chosen
        if hand.hasFocus() and hand.chosen is not None and hand.chosen < len(hand.cards):
            return hand.cards[hand.chosen]
        if self._camera.hasFocus() and len(chosen) == 1:
            return next((each for each in self._bodies() if each.key.number in chosen), None)
        return None

    def _show_tip(self) -> None:
        if (piece := self._focused()) and not self._handling.aim:
            self._handling.show_loupe()
            if self._hand.hasFocus():
                show_tip_beside(self._hand, self._in_hand(box_of(piece)), piece.tip)
            else:
                show_tip_beside(self._camera, self._on_table(box_of(piece)), piece.tip)

    def _on_table(self, box: QRectF) -> QRect:
        return self._camera.mapFromScene(box).boundingRect()

    def _in_hand(self, box: QRectF) -> QRect:
        unit = self._hand.table_scene.zoom.unit
        return QRectF(box.topLeft() * unit, box.size() * unit).toRect()

    def _act_on_thing(self, key: PieceKey, action: str) -> None:
        self._camera.setFocus()
        self._handling.select(things := {key.number or 0})
        self._act(action, lambda: self._offers.for_things(things))

    def _act_on_card(self, key: PieceKey, action: str) -> None:
        self._hand.setFocus()
        self._hand.choose(place := [each.key for each in self._hand.cards].index(key))
        self._act(action, lambda: self._offers.for_held(place))

    def _act(self, action: str, offers: Callable[[], list[ThingAction]]) -> None:
        self.tell_reader()
        if action == PRESS:
            offers()[0].act()
        elif action == MENU and self._handling.is_live:
            show_menu(
                self._camera, offers(), self._camera.mapToGlobal(self._camera.rect().center())
            )
