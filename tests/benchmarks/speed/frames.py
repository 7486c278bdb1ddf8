"""Dragging and repainting, against a bare Qt scene of the same pixmaps in the same places."""

from functools import partial
from statistics import median

from PySide6.QtCore import QEvent, QPoint, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QMouseEvent, QPixmap
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QApplication,
    QFrame,
    QGraphicsPixmapItem,
    QGraphicsScene,
    QGraphicsView,
)

from desktop.registry import ui_of
from desktop.table.frame import Interaction
from desktop.theme import colours
from engines.core.chance import Chance
from engines.core.seats import Hands
from engines.files.library import Library
from engines.matches.match import Match
from engines.open_table import moves
from engines.open_table.game import OPEN_TABLE
from engines.open_table.things import Spot, Stack
from engines.registry import GAME_INFO
from tests.benchmarks.report import Report
from tests.benchmarks.speed import windows
from tests.benchmarks.speed.measuring import compared, in_turns
from tests.benchmarks.speed.windows import largest_encounter, timed, wait, window_on

CARDS, FRAMES = 500, 40
LEFT, NO_KEYS = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier


def frames(size):
    windows.application()
    return Report(
        "The window is 1920x1080. A drag frame is a mouse move and the repaint that it causes. The "
        "baseline is a bare Qt scene with the same pixmaps in the same places, and the aim is at "
        "most 2x.",
        ["Table and work", "Time", "Baseline", "Ratio"],
        [*_largest_encounter(size(15)), *_open_table(size(15))],
    )


def _largest_encounter(rounds):
    """The first hero is about to make an offering, and a card of theirs is dragged."""
    match = largest_encounter("virtue-walker")
    while match.decision.question != "offer":
        match.play(match.game.agents["adept"](match.view(match.decision.seat), Chance(0)))
    with window_on(match) as window:
        felt = window.table.felt
        card = [
            piece for piece in felt.table.pieces.values() if piece.interaction is Interaction.DRAG
        ][-1]
        yield from _against_bare(
            "Virtue-Walker, 18 characters", felt, felt.to_pixels(card.at), rounds
        )


def _open_table(rounds):
    with window_on(strewn(CARDS)) as window:
        screen = window.current_screen
        camera = screen.camera
        while not camera.table_scene.is_sharp:
            wait(20)
        top = max(n for n, thing in camera.table.things.items() if max(map(abs, thing.at)) < 150)
        start = camera.to_pixels(camera.table.things[top].at)
        yield from _against_bare(f"Open table, {CARDS} cards", camera, start, rounds)
        flip = moves.Do(deed=moves.Operation.FLIP, things=(top,))
        alone = {
            "a move, saved": lambda _: screen.controller.play(flip),
            "pan frame": lambda n: camera.pan(QPoint(n % 2 * 10 - 5, 0)),
            "zoom frame": lambda n: camera.zoom_by(n % 2 * 2 - 1),
        }
        costs = {
            what: median(timed(step, 4) for _ in range(rounds)) for what, step in alone.items()
        }
        screen.handling.select(set(camera.table.things))
        costs["dragging all"] = drag_frame(camera, start)
        for what, cost in costs.items():
            yield f"Open table, {CARDS} cards: {what}", f"{cost:.1f} ms", "", ""


def _against_bare(what, view, start, rounds):
    views = view, bare_twin(view)
    measures = {
        "drag frame": lambda view: drag_frame(view, start),
        "full repaint": lambda view: timed(lambda _: view.viewport().update(), 10),
    }
    for name, measure in measures.items():
        costs = in_turns(rounds, *(partial(measure, each) for each in views))
        yield f"{what}: {name}", *compared(*costs, "ms", most=2)
    views[1].close()


def strewn(count):
    """Cards of every system, face up, all in sight at the usual zoom."""
    setup, chance = OPEN_TABLE.setup(OPEN_TABLE.encounters()[0], Hands.OPEN), Chance(1)
    state, _ = OPEN_TABLE.start(setup.encounter, setup.seating, 1)
    for system in GAME_INFO.values():
        for pack in list(ui_of(system.id).deck_source.packs(Library(print)))[:7]:
            OPEN_TABLE.apply(state, moves.Bring(pack=pack, at=Spot(0, 0)))
    table = state.table
    cards = [card for stack in table.things.values() for card in stack.cards]
    table.things.clear()
    for card in chance.sample(cards, count):
        at = Spot(chance.below(1300) - 650, chance.below(560) - 280)
        table.put(Stack(at=at, cards=(card,), is_up=True))
    assert len(table.things) == count
    return Match(setup, 1, OPEN_TABLE.states.dump(state), [])


def bare_twin(camera):
    view, ratio = QGraphicsView(), camera.devicePixelRatioF()
    view.setScene(scene := QGraphicsScene(QRectF(camera.rect()), view))
    view.setFrameShape(QFrame.Shape.NoFrame)
    view.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    view.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    view.setBackgroundBrush(QColor(colours.FELT))
    plain = {}
    items = camera.scene().items(Qt.SortOrder.AscendingOrder)
    for sprite in (item for item in items if isinstance(item, QGraphicsPixmapItem)):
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


def send(view, kind, at):
    button = Qt.MouseButton.NoButton if kind == QEvent.Type.MouseMove else LEFT
    held = Qt.MouseButton.NoButton if kind == QEvent.Type.MouseButtonRelease else LEFT
    where = QPointF(at), QPointF(view.viewport().mapToGlobal(at))
    QApplication.sendEvent(view.viewport(), QMouseEvent(kind, *where, button, held, NO_KEYS))


def drag_frame(view, start):
    send(view, QEvent.Type.MouseButtonPress, start)
    timed(lambda _: send(view, QEvent.Type.MouseMove, start + QPoint(9, 9)), 1)
    path = [start + QPoint(12 + 7 * n, -12 - 3 * n) for n in range(FRAMES)]
    cost = timed(lambda n: send(view, QEvent.Type.MouseMove, path[n]), FRAMES)
    QTest.keyClick(view, Qt.Key.Key_Escape)  # A drop might make a pile.
    for kind in (QEvent.Type.MouseMove, QEvent.Type.MouseButtonRelease):
        send(view, kind, start)
    QApplication.processEvents()
    return cost
