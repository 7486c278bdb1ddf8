"""The keys at the open table. They act on what is pointed at, or else on what is selected."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject, QPoint, Qt
from PySide6.QtGui import QContextMenuEvent, QKeyEvent, QKeySequence

from desktop.screens.open_table.actions import ThingAction, ThingActions, show_menu
from desktop.screens.open_table.reading import Reading
from desktop.table.open.dragging import Keys, Surfaces
from desktop.table.open.handling import Handling
from desktop.widgets.basics import ENTER_KEYS
from desktop.widgets.faults import survives_faults
from engines.open_table.moves import Move, Slide
from engines.open_table.things import Stack

_WAYS = {"Left": (-1, 0), "Right": (1, 0), "Up": (0, -1), "Down": (0, 1)}
_ALIASES = {"=": "+", "Backspace": "Del"}
_NUDGE, _LEAP, _PAN = 20, 120, 80


@survives_faults
class Keyboard(QObject):
    def __init__(
        self,
        surfaces: Surfaces,
        handling: Handling,
        offers: ThingActions,
        play: Callable[[Move], object],
        reading: Reading,
    ) -> None:
        super().__init__(handling)
        self._camera, self._hand = surfaces.camera, surfaces.hand
        self._handling, self._offers, self._play = handling, offers, play
        self._reading, self._visited = reading, 0
        for view in (self._camera, self._hand):
            view.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        handling = self._handling
        if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress:
            return self._press(event)
        if isinstance(event, QContextMenuEvent):
            if event.reason() != QContextMenuEvent.Reason.Mouse and handling.is_live:
                camera = self._camera
                at = handling.table.things[min(handling.chosen)].at if handling.chosen else None
                where = camera.mapToGlobal(camera.to_pixels(at or camera.middle))
                show_menu(camera, self._at_hand() or self._offers.for_felt(camera.middle), where)
            return True
        if event.type() == QEvent.Type.WindowDeactivate or not self._camera.isEnabled():
            handling.cancel()
        return False

    def _press(self, event: QKeyEvent) -> bool:
        handling, keys = self._handling, event.modifiers()
        name = QKeySequence(event.key()).toString()
        name = _ALIASES.get(name, name)
        if name == "Esc":
            if not handling.drag:
                handling.select(set())
            handling.cancel()
        elif handling.drag:
            pass
        elif event.key() == Qt.Key.Key_Alt:
            handling.show_loupe()
        elif name in _WAYS:
            self._arrow(*_WAYS[name], is_far=Keys.ShiftModifier in keys)
        elif name in ("Tab", "Backtab"):
            return self._camera.hasFocus() and self._visit(1 if name == "Tab" else -1)
        elif not handling.is_live or (event.isAutoRepeat() and name not in ("+", "-")):
            return False
        elif name in ("]", "["):
            self._visit(1 if name == "]" else -1, is_adding=True)
        elif Keys.ControlModifier in keys:
            return False
        elif event.key() in ENTER_KEYS:
            for offer in self._at_hand()[:1]:
                offer.act()
        elif name in tuple("123456789"):
            piles = handling.table.among(self._things(), Stack)
            for pile in list(piles)[-1:]:
                self._offers.draw(pile, int(name))
        elif found := [offer for offer in self._at_hand() if name and offer.key == name]:
            found[0].act()
        else:
            return False
        return True

    def _things(self) -> set[int]:
        aim, chosen = self._handling.aim, self._handling.chosen
        return {aim.thing} if aim and aim.thing and aim.thing not in chosen else chosen

    def _at_hand(self) -> list[ThingAction]:
        aim, held = self._handling.aim, self._hand.chosen
        is_in_hand = aim.held is not None if aim else self._hand.hasFocus()
        if is_in_hand and held is not None and held < len(self._hand.cards):
            return self._offers.for_held(held)
        return self._offers.for_things(self._things())

    def _arrow(self, across: int, down: int, *, is_far: bool) -> None:
        handling, hand = self._handling, self._hand
        handling.forget_pointer()
        if hand.hasFocus() and hand.cards:
            hand.choose(0 if hand.chosen is None else (hand.chosen + across) % len(hand.cards))
            self._reading.linger()
        elif handling.chosen and handling.is_live:
            step = _LEAP if is_far else _NUDGE
            self._play(Slide(things=tuple(handling.chosen), dx=across * step, dy=down * step))
            self._camera.bring_into_sight(handling.table.things[min(handling.chosen)].at)
        else:
            self._camera.pan(QPoint(across, down) * -_PAN)

    def _visit(self, way: int, *, is_adding: bool = False) -> bool:
        """Select the next thing in reading order. Past the last, Tab leaves the table."""
        handling, things = self._handling, self._handling.table.things
        order = sorted(things, key=lambda n: (round(things[n].at.y / 100), things[n].at.x))[::way]
        last = (
            self._visited if self._visited in handling.chosen else min(handling.chosen, default=0)
        )
        ahead = order[order.index(last) + 1 :] if last else order
        handling.forget_pointer()
        handling.select({*ahead[:1], *(handling.chosen if is_adding else ())})
        if ahead:
            self._visited = ahead[0]
            self._camera.bring_into_sight(things[ahead[0]].at)
        self._reading.linger()
        return bool(ahead)
