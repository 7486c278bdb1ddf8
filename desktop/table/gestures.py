"""Pointer and keys in, intents out. Dragging, click-then-click and Enter share one path."""

from collections.abc import Callable
from math import dist

from PySide6.QtCore import QObject, QRectF, QTimer, Signal

from desktop.table import cursor
from desktop.table.frame import LEAST_SIZE, Frame, Interaction, Piece, Point
from desktop.table.holding import DropRule, Holding
from desktop.table.keys import FELT, PieceKey
from desktop.table.marks import Outline
from desktop.table.scene import TableScene
from desktop.table.zones import by_zone
from desktop.theme import motion

_DRAG_DISTANCE = 7
_HOVER_HEIGHT = 12
_LOUPE_SCALE, _LOUPE_MARGIN = 2.4, 6


class Gestures(QObject):
    pressed = Signal(object)
    activated = Signal(object)
    pointed = Signal(object)
    """Each of these three carries the key of a piece."""
    dropped = Signal(object, object)
    """With the keys of the piece and of its target."""
    previewed = Signal(object)
    """The `DropResult` under the held piece, or None."""
    focus_moved = Signal()
    """The keys have gone to another piece, or a piece has been picked up or let go."""
    holding_changed = Signal()
    lingered = Signal(object)
    """With the piece on which the keys have rested for as long as a hover takes."""

    def __init__(self, scene: TableScene, drop_rule: DropRule) -> None:
        super().__init__(scene)
        self.felt = LEAST_SIZE
        self.sight: Callable[[], QRectF] = lambda: QRectF(0, 0, *self.felt)
        """The part of the felt that is on the screen."""
        self.is_pointing = False
        """Whether a click only points a piece out, whatever it could otherwise do."""
        self.holding: Holding | None = None
        self.cursor: Piece | None = None
        self._scene, self._drop_rule = scene, drop_rule
        self._phase, self._first_stop = "", FELT
        self._down: tuple[Piece, Point] | None = None
        self._is_click_spent = False
        self._hovered: Piece | None = None
        self._loupe_timer = QTimer(self, singleShot=True, interval=motion.LOUPE_DELAY)
        self._loupe_timer.timeout.connect(self._linger)
        self._is_reading = False
        """Whether the keys were taken to a piece that cannot be played, and so should stay."""
        self._ordered: list[Piece] | None = None

    @property
    def focused(self) -> Piece | None:
        """Where the keys are: on the cursor, or on the place over which they hold a piece."""
        target = self._scene.pieces.get(self.holding.target) if self.holding else None
        return (target or self.cursor) if self.cursor else None

    def follow_frame(self, frame: Frame) -> None:
        """The pieces have changed: let go of the old ones."""
        self._hover(None)
        is_new_task = frame.phase != self._phase
        self._phase, self._first_stop = frame.phase, frame.first_stop or FELT
        self._ordered = None
        if self.cursor:
            start = self._scene.pieces.get(self._first_stop) if is_new_task else None
            read = self._scene.pieces.get(self.cursor.key) if self._is_reading else None
            near = self._stops() if self._is_reading else self._playable()
            self._place_cursor(start or read or cursor.nearest(near, self.cursor.at))
            self._is_reading = self._is_reading and start is None

    def follow_sight(self) -> None:
        """The table has scrolled from under the pointer, and from under a held piece's tag."""
        self._hover(None)
        if self.holding:
            self.holding.show_tag()

    def cancel(self) -> None:
        self._down = None
        if self.holding:
            holding, self.holding = self.holding, None
            holding.let_go()
            self.holding_changed.emit()
            self.previewed.emit(None)
            self._place_cursor(self.cursor)

    def piece_at(self, point: Point) -> Piece | None:
        pieces = self._scene.pieces.values()
        return self._scene.piece_at(point, among=(p for p in pieces if p.tip or p.is_playable))

    # Pointer

    def pointer_down(self, point: Point) -> None:
        self._place_cursor(None)
        self._hover(None)
        self._is_click_spent = self.holding is not None or self.is_pointing
        if self.holding:
            self.holding.move_to(point)
            self._drop()
        elif self.is_pointing:
            if piece := self._scene.piece_at(point, among=self._scene.pieces.values()):
                # A die is scenery at any other time.
                self.pointed.emit((piece if piece.tumbles else self.piece_at(point) or piece).key)
        elif (piece := self.piece_at(point)) and piece.is_playable:
            self._down = piece, point

    def pointer_moved(self, point: Point) -> None:
        if self._down and not self.holding:
            piece, start = self._down
            if piece.is_draggable and dist(start, point) >= _DRAG_DISTANCE:
                self._pick_up(piece)
        if self.holding:
            before = self.holding.target
            self.holding.move_to(point)
            if self.holding.target != before:
                self.previewed.emit(self.holding.drop_result)
        elif not self._down:
            self._hover(self.piece_at(point))

    def pointer_up(self, point: Point) -> None:
        down, self._down = self._down, None
        if down and self.holding:
            self.holding.move_to(point)
            self._drop()
        elif down:
            self._is_click_spent = down[0].acts_on_click
            self._press(down[0])
            if self.holding:
                self.holding.was_clicked = True
                self.holding.move_to(self.holding.piece.at)

    def pointer_left(self) -> None:
        self._hover(None)

    def double_click(self, point: Point) -> None:
        self.cancel()
        if not self._is_click_spent and (piece := self.piece_at(point)):
            self.activated.emit(piece.key)

    # Keys

    def arrow(self, direction: Point) -> None:
        if self.holding:
            self._cycle_targets(1 if direction.x + direction.y > 0 else -1)
        elif self.cursor is None:
            self.go_to_start()
        else:
            self.go_to(cursor.towards(self._stops(), self.cursor, direction) or self.cursor)

    def tab(self, step: int) -> bool:
        """Returns False when the cursor runs off the table, and the next widget should have it."""
        if self.holding:
            self._cycle_targets(step)
        elif self.cursor is None:
            self.go_to(self._starting_piece() if step > 0 else None)
        else:
            self.go_to(cursor.after(self._stops(), self.cursor.key, step))
        return self.cursor is not None or self.holding is not None

    def go_to(self, piece: Piece | None) -> None:
        """After a moment, the piece shows what it would under the pointer."""
        self.cancel()
        self._hover(None)
        self._place_cursor(piece)
        self._is_reading = piece is not None and not piece.is_playable
        if piece:
            self._loupe_timer.start()

    def go_to_start(self) -> None:
        self.go_to(self._starting_piece())

    def go_to_end(self, *, is_first: bool) -> None:
        self.go_to(next(iter(self._stops()[:: 1 if is_first else -1]), None))

    def next_playable(self, step: int) -> None:
        """Round and round, past all that can only be read."""
        if self.holding:
            self._cycle_targets(step)
            return
        stops = self._stops()[::step]
        keys = [each.key for each in stops]
        after = keys.index(self.cursor.key) + 1 if self.cursor and self.cursor.key in keys else 0
        ahead = (each for each in (*stops[after:], *stops[:after]) if each.is_playable)
        self.go_to(next(ahead, self.cursor))

    def enter_on(self, piece: Piece) -> None:
        """Enter, wherever the keys were: a screen reader's click."""
        if self.holding and piece.key != self.holding.piece.key:
            self.holding.move_onto(self._scene.pieces.get(piece.target or piece.key, piece))
        else:
            self.go_to(piece)
        self.enter()

    def enter(self) -> None:
        if self.holding:
            self._drop()
        elif self.cursor is None:
            self.go_to_start()
        elif self.is_pointing:
            self.pointed.emit(self.cursor.key)
        elif not self.cursor.is_playable:
            self._linger()
        else:
            self._is_reading = False
            self._press(self.cursor)
            self._cycle_targets(0)

    def hide_cursor(self) -> None:
        self._place_cursor(None)

    # Reading a piece large

    def show_loupe(self) -> None:
        piece = self._hovered or self.cursor
        if piece and piece.loupe and not self.holding:
            sight, (width, height) = self.sight(), piece.loupe.size
            scale = min(_LOUPE_SCALE, (sight.height() - 2 * _LOUPE_MARGIN) / height)
            inset = width * scale / 2 + 18
            is_in_the_way = piece.at.x > sight.right() - 2.4 * inset
            if sight.width() < self.felt.width - 1:  # A tip needs the little room to its right.
                is_in_the_way |= piece.at.x > sight.left() + 2 * inset
            x = sight.left() + inset if is_in_the_way else sight.right() - inset
            y = sight.top() + max(sight.height() * 0.42, height * scale / 2 + _LOUPE_MARGIN)
            loupe = Piece(PieceKey("loupe"), piece.loupe, Point(x, y), scale)
            self._scene.show_floating("loupe", loupe)

    def hide_loupe(self) -> None:
        self._loupe_timer.stop()
        self._scene.show_floating("loupe", None)

    def _linger(self) -> None:
        self.show_loupe()
        if self.cursor and not (self._hovered or self.holding):
            self.lingered.emit(self.cursor)

    def _hover(self, piece: Piece | None) -> None:
        if piece is self._hovered:
            return
        self.hide_loupe()
        if self._hovered and self._hovered.interaction is Interaction.DRAG:
            self._scene.put_back(self._hovered.key)
        self._hovered = piece
        if piece and piece.interaction is Interaction.DRAG:
            self._scene.raise_piece(piece.key, _HOVER_HEIGHT * piece.scale)
        if piece and piece.loupe:
            self._loupe_timer.start()

    def _press(self, pressed: Piece) -> None:
        self.pressed.emit(pressed.key)
        # The press may have brought a new frame.
        piece = self._scene.pieces.get(pressed.key)
        if piece and piece.is_draggable and not pressed.acts_on_click:
            self._pick_up(piece).move_to(piece.at)

    def _pick_up(self, piece: Piece) -> Holding:
        self._hover(None)
        self.hide_loupe()
        self._scene.show_outlines("cursor", [])
        self.holding = Holding(self._scene, piece, self._drop_rule, self.sight)
        self.holding_changed.emit()
        return self.holding

    def _drop(self) -> None:
        if holding := self.holding:
            self.cancel()
            self.dropped.emit(holding.piece.key, holding.target)

    def _cycle_targets(self, step: int) -> None:
        if (holding := self.holding) is None:
            return
        if not (targets := holding.legal_targets):
            holding.target = holding.first_refusal
            self._drop()
            return
        keys = [piece.key for piece in targets]
        index = keys.index(holding.target) + step if step and holding.target in keys else 0
        holding.move_onto(targets[index % len(targets)])
        self.previewed.emit(holding.drop_result)
        self.focus_moved.emit()

    def _stops(self) -> list[Piece]:
        if self._ordered is None:
            placed = by_zone(self._scene.pieces.values())
            self._ordered = [piece for piece, _ in placed if piece.is_stop]
        return self._ordered

    def _playable(self) -> list[Piece]:
        return [piece for piece in self._scene.pieces.values() if piece.is_playable]

    def _starting_piece(self) -> Piece | None:
        return self._scene.pieces.get(self._first_stop) or next(
            iter(self._playable() or self._stops()), None
        )

    def _place_cursor(self, piece: Piece | None) -> None:
        was, self.cursor = self.cursor, piece
        self.hide_loupe()
        self._scene.show_outlines("cursor", [(piece, Outline.CURSOR)] if piece else [])
        if piece or was:
            self.focus_moved.emit()
