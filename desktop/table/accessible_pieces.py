"""The table as a screen reader meets it: a node for each zone and piece of the frame on show.

Each node is an invisible widget, so that Qt itself keeps the tree and deletes what has gone.
There are none until a reader is running.
"""

from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass
from weakref import ref

from PySide6.QtCore import QObject, QPoint, QRect, QRectF, Qt, Signal
from PySide6.QtGui import QAccessible, QAccessibleActionInterface
from PySide6.QtWidgets import QAccessibleWidget, QWidget
from shiboken6 import isValid

from desktop.table.frame import Piece
from desktop.table.keys import PieceKey
from desktop.table.zones import box_of, by_zone
from desktop.widgets import screen_reader
from desktop.widgets.faults import survives_faults

PRESS = QAccessibleActionInterface.pressAction()
FOCUS = QAccessibleActionInterface.setFocusAction()
MENU = QAccessibleActionInterface.showMenuAction()

_STATES = {
    "is_selected": "selected",
    "is_chosen": "selected",
    "is_active": "acting",
    "is_acting": "acting",
    "is_target": "targeted",
    "is_down": "down",
    "is_dim": "dimmed",
    "is_barred": "dimmed",
}
"""A picture's field of one of these names is a state, in any game."""


@dataclass(frozen=True, slots=True)
class _Facts:
    role: QAccessible.Role = QAccessible.Role.StaticText
    actions: tuple[str, ...] = ()
    is_focused: bool = False
    is_selected: bool = False
    is_movable: bool = False
    is_held: bool = False


@survives_faults
class _Interface(QAccessibleWidget):
    """Qt may ask it things while the table is being destroyed, so it holds plain facts alone."""

    def __init__(self, widget: QWidget, key: PieceKey, owner: "AccessiblePieces") -> None:
        super().__init__(widget)
        self.facts, self._key, self._owner = _Facts(), key, ref(owner)

    def role(self) -> QAccessible.Role:
        return self.facts.role

    def state(self) -> QAccessible.State:
        state, facts = super().state(), self.facts
        state.focusable, state.focused = FOCUS in facts.actions, facts.is_focused
        state.selectable = state.selected = facts.is_selected
        state.movable, state.pressed = facts.is_movable, facts.is_held
        return state

    def actionNames(self) -> list[str]:
        return list(self.facts.actions)

    def doAction(self, name: str, /) -> None:
        if name in self.facts.actions and (owner := self._owner()) and isValid(owner):
            owner.requested.emit(self._key, name)


class AccessiblePieces(QObject):
    requested = Signal(object, str)

    def __init__(
        self,
        view: QWidget,
        to_pixels: Callable[[QRectF], QRect],
        act: Callable[[PieceKey, str], object],
    ) -> None:
        """`act` is given a piece and `PRESS`, `FOCUS` or `MENU`, once the reader has its answer."""
        super().__init__(view)
        self._view, self._to_pixels, self._act = view, to_pixels, act
        self._nodes: dict[PieceKey, tuple[QWidget, _Interface]] = {}
        self._order: list[tuple[PieceKey, PieceKey | None]] = []
        self._focused: tuple[PieceKey | None, str] = None, ""
        self._is_exposed = False
        self.requested.connect(self._perform, Qt.ConnectionType.QueuedConnection)

    @property
    def is_wanted(self) -> bool:
        """Nodes that a reader has left behind are kept true, lest it return to an old hand."""
        return self._is_exposed or screen_reader.is_listening()

    def show_pieces(
        self,
        pieces: Iterable[Piece],
        playable: Collection[PieceKey],
        focused: PieceKey | None = None,
        held: PieceKey | None = None,
    ) -> None:
        if not self._is_exposed:
            # Qt's own interface to a view leaves out the widgets on it, such as the curtain.
            screen_reader.register(QAccessibleWidget(self._view, QAccessible.Role.Grouping))
            self._is_exposed = True
        placed = by_zone(pieces)
        order = [(piece.key, zone) for piece, zone in placed]
        corners: dict[PieceKey | None, QPoint] = {None: QPoint()}
        for piece, zone in placed:
            widget, interface = self._nodes.get(piece.key) or self._add(piece.key)
            name, description = spoken(piece)
            interface.facts = _facts(piece, piece.key in playable, focused, held)
            if (widget.accessibleName(), widget.accessibleDescription()) != (name, description):
                widget.setAccessibleName(name)
                widget.setAccessibleDescription(description)
            if order != self._order:
                if widget.parent() is not (parent := self._nodes[zone][0] if zone else self._view):
                    widget.setParent(parent)
                widget.raise_()
                widget.show()
            box = self._to_pixels(box_of(piece))
            corners[piece.key] = box.topLeft()
            widget.setGeometry(box.translated(-corners[zone]))
        for key in [key for key in self._nodes if key not in corners]:
            self._remove(key)
        self._order = order
        self._tell_focus(focused)

    def _add(self, key: PieceKey) -> tuple[QWidget, _Interface]:
        widget = QWidget()
        widget.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        screen_reader.register(interface := _Interface(widget, key, self))
        self._nodes[key] = widget, interface
        return widget, interface

    def _remove(self, key: PieceKey) -> None:
        """Its words go at once, since they may name a card in a hand."""
        widget, interface = self._nodes.pop(key)
        interface.facts = _Facts()
        widget.setAccessibleName("")
        widget.setAccessibleDescription("")
        widget.hide()
        widget.deleteLater()

    def _tell_focus(self, key: PieceKey | None) -> None:
        node = self._nodes.get(key) if key else None
        was, self._focused = self._focused, (key, node[0].accessibleName() if node else "")
        if was != self._focused and (node or self._view.hasFocus()):
            screen_reader.announce_focus(node[0] if node else self._view)

    def _perform(self, key: PieceKey, action: str) -> None:
        if key in self._nodes and self._view.isEnabled():
            self._act(key, action)


def spoken(piece: Piece) -> tuple[str, str]:
    """Its name, with its states, and its description."""
    first, _, rest = piece.tip.partition("\n")
    words = piece.art.words
    if piece.zone:
        name, details = piece.zone, [words, piece.tip]
    elif words:
        name, details = words, [piece.tip]
    else:
        name, details = first, [rest]
    states = [word for field, word in _STATES.items() if getattr(piece.art, field, False)]
    name = ", ".join([name.removesuffix(".") if states else name, *dict.fromkeys(states)])
    return name, "\n".join(each for each in details if each and each != name)


def _facts(
    piece: Piece, is_playable: bool, focused: PieceKey | None, held: PieceKey | None
) -> _Facts:
    actions: tuple[str, ...]
    if is_playable:
        role, actions = QAccessible.Role.Button, (PRESS, MENU, FOCUS)
    else:
        role = QAccessible.Role.Grouping if piece.zone else QAccessible.Role.StaticText
        actions = (FOCUS, MENU) if piece.is_stop else ()
    is_selected = any(getattr(piece.art, each, False) for each in ("is_selected", "is_chosen"))
    return _Facts(
        role, actions, piece.key == focused, is_selected, piece.is_draggable, piece.key == held
    )
