"""The hand of whoever has the machine, along the foot of the open table."""

from PySide6.QtCore import QPoint, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QResizeEvent
from PySide6.QtWidgets import QFrame, QGraphicsView, QSizePolicy

from desktop.table.arrangements import line
from desktop.table.art import CARD, CardBack, Legend
from desktop.table.frame import Piece, Point
from desktop.table.keys import PieceKey
from desktop.table.open.deck_source import FacePainter
from desktop.table.open.pieces import described
from desktop.table.scene import TableScene
from desktop.table.sprites import Zoom
from desktop.theme import colours
from desktop.theme.style_sheet import scale_of
from desktop.widgets.faults import survives_faults
from engines.open_table.state import Board
from engines.open_table.things import HIDDEN

_HEIGHT = 158
_RAISED = 9
_EMPTY = Legend("Drag cards here, or double-click a pile, to hold them.")


@survives_faults
class HandStrip(QGraphicsView):
    def __init__(self, face_painter: FacePainter, table: Board) -> None:
        super().__init__()
        self._face_painter, self._table = face_painter, table
        self.table_scene = TableScene(self)
        self.cards: list[Piece] = []
        """From the left. There are none while the hand is hidden."""
        self.chosen: int | None = None
        self._absent: int | None = None
        self.setScene(self.table_scene)
        self.setAccessibleName("Your hand")
        self.setBackgroundBrush(QColor(colours.PLATE))
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self.setInteractive(False)
        self.is_curtained = False

    def sizeHint(self) -> QSize:
        return QSize(0, round(_HEIGHT * scale_of(self)))

    def show_hand(self, table: Board, absent: int | None = None) -> None:
        """`absent` is the place of a card that is being carried."""
        unit = scale_of(self)
        if self.table_scene.zoom != (zoom := Zoom(unit, self.devicePixelRatioF())):
            self.table_scene.wipe(zoom)
        self._table, self._absent, hand = table, absent, table.hands[table.actor]
        middle = Point(self.width() / unit / 2, _HEIGHT / 2 + 3)
        places = line(len(hand), middle, middle.x * 2 - 16, CARD.width, 6)
        self.cards, backs, fresh = [], [], 0
        for index, (held, at) in enumerate(zip(hand, places, strict=True)):
            if held.card == HIDDEN:
                backs.append(Piece(PieceKey("back", number=index), CardBack(), at, layer=index))
                continue
            art, key = (
                self._face_painter.card(table.faces, held.card),
                PieceKey("held", number=held.handle),
            )
            fresh += (is_new := key not in self.table_scene.pieces)
            self.cards.append(
                Piece(
                    key,
                    art,
                    at.moved(dy=-_RAISED if index == self.chosen else 0),
                    layer=index,
                    tip=described(table.faces[held.card]),
                    loupe=art,
                    comes_from=at.moved(dy=-_HEIGHT),
                    delay=min(fresh, 12) if is_new else 0,
                )
            )
        present = [card for index, card in enumerate(self.cards) if index != absent]
        hint = [] if hand or self.is_curtained else [Piece(PieceKey("hint"), _EMPTY, middle)]
        self.table_scene.show_pieces([*backs, *present, *hint], ())
        is_chosen = self.chosen is not None and self.chosen < len(self.cards)
        self.setAccessibleDescription(self.cards[self.chosen or 0].tip if is_chosen else "")

    def choose(self, index: int | None) -> None:
        if index != self.chosen:
            self.chosen = index
            self.show_hand(self._table, self._absent)

    def place_at(self, pixel: QPoint) -> int | None:
        point = Point(
            pixel.x() / self.table_scene.zoom.unit, pixel.y() / self.table_scene.zoom.unit
        )
        piece = self.table_scene.piece_at(point, among=self.cards)
        return self.cards.index(piece) if piece else None

    def gap_at(self, pixel: QPoint) -> int | None:
        """Where among the other cards one dropped here would go."""
        x, others = pixel.x() / self.table_scene.zoom.unit, enumerate(self.cards)
        left = sum(card.at.x < x for index, card in others if index != self._absent)
        return left if self.cards else None

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.setSceneRect(QRectF(self.rect()))
        super().resizeEvent(event)
        self.show_hand(self._table, self._absent)
        self.table_scene.finish()
