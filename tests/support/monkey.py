"""A seeded monkey, which clicks, drags, types and undoes at whatever is on the screen."""

from collections import deque
from random import Random

from PySide6.QtCore import QEvent, QPoint, QPointF, Qt
from PySide6.QtGui import QContextMenuEvent, QKeySequence, QMouseEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractSlider,
    QApplication,
    QFileDialog,
    QLineEdit,
    QListView,
    QMenu,
    QPlainTextEdit,
)

from desktop.panels.overlays import Curtain
from desktop.table.felt import Felt
from desktop.table.frame import Interaction
from engines.core.seats import Hands

LEFT, NO_KEYS = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier
WORDS = (
    "",
    " ",
    "0",
    "7",
    "-1",
    "99999",
    "<b>x&y",
    "=1+1",
    "next",
    "Wolf",
    "2d6+1",
    "QH 3",
    "x" * 45,
)
KEYS = ("Space",) * 6 + ("Ctrl+Z",) * 2 + ("Ctrl+Shift+Z", "Escape", "Tab", "Return", "Right", "F")
SELDOM = ("Home", "Close", "Rules", "Help", "Settings", "Hint", "Players’ window", "Print…")
"""Or it would never get far into anything."""


class Monkey:
    def __init__(self, app, seed):
        self._app, self._random = app, Random(seed)
        self.trail = deque(maxlen=15)
        self._shown = None, frozenset()

    def step(self):
        if isinstance(menu := QApplication.activePopupWidget(), QMenu):
            self._use_menu(menu)
        else:
            self._random.choice(self._moves())()
        for dialog in self._app.window.findChildren(QFileDialog):
            dialog.close()
        if not QApplication.activePopupWidget():
            self._app.window.activateWindow()
        self._app.settle()
        assert self._usable(QAbstractButton), "There is nothing left to press."
        if self._app.table:
            self._check_table(self._app.table)

    # What must hold

    def _check_table(self, table):
        controller, prompt = table.controller, table.prompt.prompt
        seating, sight = controller.match.seating, controller.privacy.sight
        assert table.felt.table.pieces.keys() >= {each.key for each in table.frame.pieces}
        (seating_before, before), self._shown = self._shown, (seating, sight)
        if not seating.people or seating.hands is Hands.OPEN:
            return
        assert any(sight <= seating.sight(seat) for seat in seating.people), "An AI’s hand shows."
        if controller.match.seating.keeps_secrets and sight:
            owners = [seat for seat in seating.people if sight == seating.sight(seat)]
            assert not isinstance(table.overlay, Curtain), "A hand shows behind the curtain."
            assert controller.match.decision.seat in owners, "A hand shows out of turn."
            assert seating != seating_before or before in (sight, set()), "No curtain came down."
        can_touch = any(each.interaction is not Interaction.NONE for each in table.frame.pieces)
        is_paused = controller.running.is_paused
        assert table.overlay or prompt.main or can_touch or is_paused, "It is stuck."

    # What it does

    def _usable(self, kind):
        found = self._app.window.findChildren(kind)
        return [
            w for w in found if w.isVisible() and w.isEnabled() and w.window() is self._app.window
        ]

    def _moves(self):
        kinds = {
            QAbstractButton: (self._click, 6),
            Felt: (self._handle, 8),
            QLineEdit: (self._type, 2),
            QPlainTextEdit: (self._type, 1),
            QListView: (self._pick, 2),
            QAbstractSlider: (self._slide, 1),
        }
        moves = [self._press] * 3
        for kind, (move, weight) in kinds.items():
            if widgets := self._usable(kind):
                moves += [lambda move=move, widgets=widgets: move(widgets)] * weight
        return moves

    def _chosen(self, widgets, deed):
        weights = [0.08 if each.accessibleName() in SELDOM else 1 for each in widgets]
        [widget] = self._random.choices(widgets, weights)
        self.trail.append(f"{deed} {widget.accessibleName() or type(widget).__name__}")
        return widget

    def _click(self, buttons):
        QTest.mouseClick(self._chosen(buttons, "click"), LEFT)

    def _press(self):
        self.trail.append(key := self._random.choice(KEYS))
        QTest.keySequence(self._app.window.windowHandle(), QKeySequence(key))

    def _type(self, fields):
        word = self._random.choice(WORDS)
        field = self._chosen(fields, f"type {word!r} into")
        field.setFocus()
        field.selectAll()
        QTest.keyClick(field, Qt.Key.Key_Delete)
        QTest.keyClicks(field, word)
        if self._random.random() < 0.5:
            QTest.keyClick(field, Qt.Key.Key_Return)

    def _slide(self, sliders):
        slider = self._chosen(sliders, "slide")
        slider.setValue(self._random.randint(slider.minimum(), slider.maximum()))

    def _pick(self, lists):
        viewport, window = self._chosen(lists, "pick from").viewport(), self._app.window
        far = viewport.mapFrom(window, self._somewhere(window))
        self._gesture(viewport, self._somewhere(viewport), far)

    def _handle(self, felts):
        felt = self._chosen(felts, "handle")
        pieces = [*felt.table.pieces.values()]
        live = [each for each in pieces if each.interaction is not Interaction.NONE] or pieces
        if not pieces:
            return
        source, target = self._random.choice(live), self._random.choice(pieces)
        self.trail.append(f"  {source.key} to {target.key}")
        self._gesture(felt.viewport(), felt.to_pixels(source.at), felt.to_pixels(target.at))

    def _gesture(self, widget, start, end):
        self.trail.append(how := self._random.choice(("tap", "twice", "drag", "drag", "menu")))
        if how == "menu":
            reason = QContextMenuEvent.Reason.Mouse
            event = QContextMenuEvent(reason, start, widget.mapToGlobal(start))
            QApplication.sendEvent(widget, event)
        elif how == "drag":
            QTest.mousePress(widget, LEFT, pos=start)
            for point in (start + QPoint(12, -12), end):
                where = QPointF(point), QPointF(widget.mapToGlobal(point))
                buttons = Qt.MouseButton.NoButton, LEFT, NO_KEYS
                QApplication.sendEvent(widget, QMouseEvent(QEvent.Type.MouseMove, *where, *buttons))
            QTest.mouseRelease(widget, LEFT, pos=end)
        else:
            QTest.mouseClick(widget, LEFT, pos=start)
            if how == "twice" and not QApplication.activePopupWidget():
                QTest.mouseDClick(widget, LEFT, pos=start)

    def _use_menu(self, menu):
        if actions := [each for each in menu.actions() if each.isEnabled() and each.text()]:
            self.trail.append(f"choose {(action := self._random.choice(actions)).text()}")
            menu.close()
            action.trigger()
        else:
            menu.close()

    def _somewhere(self, widget):
        return QPoint(*(self._random.randrange(1, n) for n in (widget.width(), widget.height())))
