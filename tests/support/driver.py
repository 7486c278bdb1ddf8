"""A person at the real window: every helper here goes through Qt's own events."""

from PySide6.QtCore import QEvent, QPoint, QPointF, Qt
from PySide6.QtGui import QContextMenuEvent, QKeySequence, QMouseEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QFileDialog, QLineEdit, QMenu, QWidget

from desktop.panels.overlays import Curtain, EndCard
from desktop.table.felt import Felt
from desktop.table.frame import Point
from desktop.table.intents import Edit
from desktop.widgets import screen_reader
from desktop.widgets.tile_list import TileList
from engines.files import autosave, documents
from engines.files.journal import Journal
from engines.matches.match import Match
from tests.support.reader import nodes_of

LEFT = Qt.MouseButton.LeftButton
PATIENCE = 120_000
"""Milliseconds that no test needs on however slow a machine: waiting so long is a hang."""


class Driver:
    def __init__(self, window, qtbot):
        self.window, self._qtbot = window, qtbot

    # Getting to the table

    def sit(self, setup, seed=0):
        return self.open(Match.begin(setup, seed))

    def open(self, match):
        self.window.open_found(Journal(match, 1))
        return self.settle()

    def workshop(self, game, tab=""):
        self.click(f"Workshop: {game}")
        return self.click(f"Tab: {tab}") if tab else self

    def lay_out(self, move):
        """Put a move on the table unmade, as a hint does."""
        controller = self.table.controller
        if draft := controller.builder.draft_of(move):
            controller.perform(Edit(draft))

    def saved_match(self):
        return documents.read_match(next(autosave.recent()).path).match

    def wait_until(self, holds):
        self._qtbot.waitUntil(lambda: bool(holds()), timeout=PATIENCE)
        return self

    def settle(self):
        for _ in range(PATIENCE):
            QApplication.processEvents()
            QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
            if not self.table or self.table.controller.pacer.is_waiting_for_a_person:
                QApplication.processEvents()
                return self
            QTest.qWait(1)
        raise AssertionError("The table is stuck.")

    # Looking

    @property
    def table(self):
        return self.window.table

    @property
    def felt(self):
        """The table's, or an editor's."""
        return next(f for f in self.window.findChildren(Felt) if f.isVisible() and f.isEnabled())

    @property
    def pieces(self):
        """Each piece by the short form of its key, such as "plate:wolf"."""
        return {str(key): piece for key, piece in self.felt.table.pieces.items()}

    def drop_result(self, source, target):
        return self.table.controller.drop_result(self.pieces[source].key, self.pieces[target].key)

    @property
    def prompt(self):
        return self.table.prompt.prompt

    @property
    def is_curtained(self):
        return isinstance(self.table.overlay, Curtain)

    @property
    def is_over(self):
        return isinstance(self.table.overlay, EndCard)

    @property
    def log(self):
        self.table.log.open_all(True)
        return self.table.log.toPlainText()

    def named(self, name, kind=QAbstractButton):
        found = self.window.findChildren(kind)
        return [w for w in found if w.accessibleName() == name and w.isVisible() and w.isEnabled()]

    def everything_shown(self):
        """The pixels, and every word that a tooltip or a screen reader could give."""
        words = [piece.tip for piece in self.pieces.values()] + [self.log]
        for widget in self.window.findChildren(QWidget):
            words += [widget.toolTip(), widget.accessibleName(), widget.accessibleDescription()]
        if screen_reader.is_listening():
            words += [*self.heard, *(repr(node[1:]) for node in nodes_of(self.window))]
        return self.window.grab().toImage(), [word for word in words if word]

    @property
    def heard(self):
        """What this window has announced, if the test has a `reader`."""
        return self.window.property("heard") or []

    # The pointer

    def click(self, name):
        """A new button has no height until its layout has settled, and would miss the click."""
        self.wait_until(lambda: self.named(name) and not self.named(name)[0].size().isEmpty())
        QTest.mouseClick(self.named(name)[0], LEFT)
        return self.settle()

    def listed(self):
        """The lines of the library's list, headings included."""
        model = self.tile_list.model()
        return [model.index(at).data() for at in range(model.rowCount())]

    def open_listed(self, name):
        tiles = self.tile_list
        tiles.scrollTo(index := tiles.model().index(self.listed().index(name)))
        QTest.mouseClick(tiles.viewport(), LEFT, pos=tiles.visualRect(index).center())
        return self.settle()

    @property
    def tile_list(self):
        [tiles] = [t for t in self.window.findChildren(TileList) if t.isVisible() and t.isEnabled()]
        return tiles

    def click_main(self):
        QTest.mouseClick(self.table.findChild(QAbstractButton, "main"), LEFT)
        return self.settle()

    def choose(self, entry):
        menu = QApplication.activePopupWidget()
        assert isinstance(menu, QMenu)
        [action] = [each for each in menu.actions() if entry in each.text()]
        QTest.mouseClick(menu, LEFT, pos=menu.actionGeometry(action).center())
        self.window.activateWindow()
        return self.settle()

    def type_into(self, name, text):
        [field] = self.named(name, QLineEdit)
        field.selectAll()
        QTest.keyClicks(field, text)
        return self.settle()

    def answer_file_dialog(self, path):
        dialog = self.window.findChild(QFileDialog)
        dialog.fileSelected.emit(str(path))
        dialog.close()
        self.window.activateWindow()
        return self.settle()

    def spot(self, key):
        """A pixel at which this piece, and no other, is under the pointer."""
        piece, felt = self.pieces[str(key)], self.felt
        width, height = piece.size
        for dx in (0, -0.3, -0.42, 0.3, 0.42):
            for dy in (0, -0.3, 0.3):
                point = Point(piece.at.x + dx * width, piece.at.y + dy * height)
                if felt.gestures.piece_at(point) is piece:
                    return felt.to_pixels(point)
        return felt.to_pixels(piece.at)

    def hold(self, source, target):
        viewport, end = self.felt.viewport(), self.spot(target)
        QTest.mousePress(viewport, LEFT, pos=(start := self.spot(source)))
        for point in (start + QPoint(12, -12), end):
            where = QPointF(point), QPointF(viewport.mapToGlobal(point))
            buttons = Qt.MouseButton.NoButton, LEFT, Qt.KeyboardModifier.NoModifier
            QApplication.sendEvent(viewport, QMouseEvent(QEvent.Type.MouseMove, *where, *buttons))
        return end

    def release(self, point):
        QTest.mouseRelease(self.felt.viewport(), LEFT, pos=point)
        return self.settle()

    def drag(self, source, target):
        return self.release(self.hold(source, target))

    def tap(self, key):
        QTest.mouseClick(self.felt.viewport(), LEFT, pos=self.spot(key))
        return self.settle()

    def right_click(self, key):
        viewport, spot = self.felt.viewport(), self.spot(key)
        reason = QContextMenuEvent.Reason.Mouse
        QApplication.sendEvent(
            viewport, QContextMenuEvent(reason, spot, viewport.mapToGlobal(spot))
        )
        return self.settle()

    def end_scene(self, result):
        return self.click("The GM’s hand").click("End the scene").choose(result)

    def double_click(self, key):
        """Qt reports the first click as any other."""
        viewport, spot = self.felt.viewport(), self.spot(key)
        QTest.mouseClick(viewport, LEFT, pos=spot)
        QTest.mouseDClick(viewport, LEFT, pos=spot)
        return self.settle()

    # The keys

    def by_keys(self):
        return KeysDriver(self.window, self._qtbot)

    def press(self, *keys):
        for key in keys:
            QTest.keySequence(self.window.windowHandle(), QKeySequence(key))
            self.settle()
        return self

    def tab_to(self, key):
        """By Page Down, if it is a piece that can be played."""
        step = "PgDown" if self.pieces[str(key)].is_playable and self.felt.hasFocus() else "Tab"
        for _ in range(200):
            if (cursor := self.felt.gestures.cursor) and str(cursor.key) == str(key):
                return self
            self.step(step)
        raise AssertionError(f"Tab never reaches {key}.")

    def carry_by_keys(self, source, target):
        self.tab_to(source).press("Return")
        for _ in range(40):
            if str(self.felt.gestures.holding.target) == str(target):
                return self.press("Return")
            self.step("Right")
        raise AssertionError(f"The arrows never reach {target}.")

    def step(self, key):
        """A key that only moves the focus, and so needs no painting."""
        QTest.keySequence(self.window.focusWidget() or self.window, QKeySequence(key))


class KeysDriver(Driver):
    """The same person with no pointer."""

    def focus(self, name):
        for _ in range(200):
            if (focused := self.window.focusWidget()) and focused.accessibleName() == name:
                return self
            self.step("F6" if isinstance(focused, Felt) else "Tab")
        raise AssertionError(f"Tab never reaches {name}.")

    def click(self, name):
        self.wait_until(lambda: self.named(name))
        self.focus(name).press("Return")
        return self.press("F6") if self.table and not self.felt.hasFocus() else self

    def click_main(self):
        return self.press("Space")

    def tap(self, key):
        return self.tab_to(key).press("Return")

    def drag(self, source, target):
        return self.carry_by_keys(source, target)
