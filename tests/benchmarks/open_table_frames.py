"""The open table with 500 loose cards, against a bare Qt scene of the same cached pixmaps.

Run: QT_QPA_PLATFORM=offscreen python -m tests.benchmarks.open_table_frames

Both are in one process, at one size, and take turns. Each figure is the median of the rounds, in
CPU time. A drag frame is a mouse move and the repaint that it causes.
"""

import os
import tempfile
import time
from statistics import median

from PySide6.QtCore import QEvent, QPoint, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QMouseEvent, QPixmap
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QFrame, QGraphicsScene, QGraphicsView

from desktop.look import colours, theme
from desktop.screens.window import Window
from desktop.systems.registry import SYSTEMS
from engines.core.chance import Chance
from engines.core.match import Match
from engines.core.seats import Hands
from engines.files.journal import Journal
from engines.files.preferences import Settings
from engines.open_table import moves
from engines.open_table.game import OPEN_TABLE
from engines.open_table.things import Spot, Stack

CARDS, ROUNDS, FRAMES = 500, 15, 40
LEFT, NO_KEYS = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier


def strewn(library):
    """Cards of every system, face up, all in sight at the usual zoom."""
    setup, chance = OPEN_TABLE.setup(OPEN_TABLE.encounters()[0], Hands.OPEN), Chance(1)
    state, _ = OPEN_TABLE.start(setup.encounter, setup.seating, 1)
    for system in SYSTEMS.values():
        for pack in list(system.desk().press.packs(library))[:7]:
            OPEN_TABLE.apply(state, moves.Bring(pack=pack, at=Spot(0, 0)))
    table = state.table
    cards = [card for stack in table.things.values() for card in stack.cards]
    table.things.clear()
    for card in chance.sample(cards, CARDS):
        at = Spot(chance.below(1300) - 650, chance.below(560) - 280)
        table.put(Stack(at=at, cards=(card,), is_up=True))
    assert len(table.things) == CARDS
    return Match(setup, 1, OPEN_TABLE.states.dump(state), [])


def bare_twin(camera):
    view, ratio = QGraphicsView(), camera.devicePixelRatioF()
    view.setScene(scene := QGraphicsScene(QRectF(camera.rect()), view))
    view.setFrameShape(QFrame.Shape.NoFrame)
    view.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    view.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    view.setBackgroundBrush(QColor(colours.FELT))
    plain = {}
    for sprite in camera.stage.items(Qt.SortOrder.AscendingOrder):
        if (key := sprite.pixmap().cacheKey()) not in plain:
            plain[key] = QPixmap(sprite.pixmap())
            plain[key].setDevicePixelRatio(ratio)
        item = scene.addPixmap(plain[key])
        item.setShapeMode(item.ShapeMode.BoundingRectShape)
        item.setFlag(item.GraphicsItemFlag.ItemIsMovable)
        item.setPos(QPointF(camera.mapFromScene(sprite.sceneBoundingRect().topLeft())))
    view.resize(camera.size())
    view.show()
    return view


def timed(step, times):
    start = time.process_time()
    for index in range(times):
        step(index)
        for _ in range(2):
            QApplication.processEvents()
    return (time.process_time() - start) / times * 1000


def send(view, kind, at):
    button = Qt.MouseButton.NoButton if kind == QEvent.Type.MouseMove else LEFT
    held = Qt.MouseButton.NoButton if kind == QEvent.Type.MouseButtonRelease else LEFT
    where = QPointF(at), QPointF(view.viewport().mapToGlobal(at))
    QApplication.sendEvent(view.viewport(), QMouseEvent(kind, *where, button, held, NO_KEYS))


def drag_frame(view, start):
    send(view, QEvent.Type.MouseButtonPress, start)
    timed(lambda _: send(view, QEvent.Type.MouseMove, start + QPoint(9, 9)), 1)
    path = [start + QPoint(12 + 7 * n, 12 + 3 * n) for n in range(FRAMES)]
    cost = timed(lambda n: send(view, QEvent.Type.MouseMove, path[n]), FRAMES)
    QTest.keyClick(view, Qt.Key.Key_Escape)  # A drop might make a pile.
    for kind in (QEvent.Type.MouseMove, QEvent.Type.MouseButtonRelease):
        send(view, kind, start)
    QApplication.processEvents()
    return cost


def main():
    app = QApplication(["facedown"])
    theme.dress(app)
    window = Window(Settings(pace=0))
    window.resize(1920, 1080)
    window.show()
    window.open_found(Journal(strewn(window.library), 1))
    screen = window.centralWidget()
    camera = screen.camera
    QTest.qWait(200)
    while not camera.stage.is_sharp:
        QTest.qWait(20)
    assert camera.isEnabled(), "A dialog lies over the table."
    views = camera, bare_twin(camera)
    top = max(n for n, thing in camera.table.things.items() if max(map(abs, thing.at)) < 150)
    start = camera.to_pixels(camera.table.things[top].at)
    measures = {
        "Drag frame": lambda view: drag_frame(view, start),
        "Full repaint": lambda view: timed(lambda _: view.viewport().update(), 10),
    }
    print(f"{CARDS} cards in {camera.width()}x{camera.height()} pixels")
    for name, measure in measures.items():
        rounds = [[measure(view) for view in views] for _ in range(ROUNDS)]
        ours, bare = map(median, zip(*rounds, strict=True))
        print(f"{name:<16}{ours:6.2f} ms, against {bare:5.2f} ms bare: {ours / bare:.2f}x")
    flip = moves.Do(deed=moves.Deed.FLIP, things=(top,))
    alone = {
        "A move, saved": lambda _: screen.controller.play(flip),
        "Pan frame": lambda n: camera.pan(QPoint(n % 2 * 10 - 5, 0)),
        "Zoom frame": lambda n: camera.zoom_by(n % 2 * 2 - 1),
    }
    for name, step in alone.items():
        print(f"{name:<16}{median(timed(step, 4) for _ in range(ROUNDS)):6.2f} ms")
    screen.handling.select(set(camera.table.things))
    print(f"{'Dragging all':<16}{drag_frame(camera, start):6.2f} ms")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ["FACEDOWN_HOME"] = home
        main()
