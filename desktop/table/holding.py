"""A piece in the player's hand, from being picked up to being dropped, by pointer or by key."""

from collections.abc import Callable
from math import dist, hypot
from typing import TypeAlias

from PySide6.QtCore import QRectF

from desktop.table.art import Pill
from desktop.table.frame import Arrow, Interaction, Piece, Point
from desktop.table.intents import Refusal
from desktop.table.keys import FELT, PieceKey
from desktop.table.marks import Outline
from desktop.table.presenter import DropResult
from desktop.table.scene import AIR_LAYER, TableScene
from desktop.theme import colours

DropRule: TypeAlias = Callable[[PieceKey, PieceKey], DropResult | None]
"""What dropping one piece on another would do."""


class Holding:
    def __init__(
        self, scene: TableScene, piece: Piece, drop_rule: DropRule, sight: Callable[[], QRectF]
    ) -> None:
        self.piece = piece
        self.target = FELT
        self.was_clicked = False
        """Whether it follows the pointer with no button down, which needs a word."""
        self._scene, self._sight, self._at = scene, sight, piece.at
        targets = [key for key, each in scene.pieces.items() if each.target == key != piece.key]
        self._drop_results = {key: drop_rule(piece.key, key) for key in (*targets, FELT)}
        self.legal_targets = [scene.pieces[key] for key in targets if self._invites(key)]
        self._reaches = [
            (each, hypot(*each.size) / 2)
            for each in scene.pieces.values()
            if each.target and each.key != piece.key
        ]
        self._light_up()
        scene.show_proposal(False)

    @property
    def drop_result(self) -> DropResult | None:
        return self._drop_results.get(self.target)

    @property
    def first_refusal(self) -> PieceKey:
        """The target that can best say why there is nowhere to put the piece."""
        return next((key for key, drop_result in self._drop_results.items() if drop_result), FELT)

    def move_to(self, point: Point) -> None:
        near = [each for each, reach in self._reaches if dist(each.at, point) <= reach]
        under = self._scene.piece_at(point, among=near)
        self._hover(point, (under and under.target) or FELT)

    def move_onto(self, target: Piece) -> None:
        self._hover(target.at, target.key)

    def show_tag(self) -> None:
        self._scene.show_floating("tag", self._tag_beside(self._at))

    def let_go(self) -> None:
        self._scene.show_outlines("targets", [])
        self._scene.show_arrows("aim", [], AIR_LAYER)
        self._scene.show_floating("tag", None)
        self._scene.show_proposal(True)
        self._scene.put_back(self.piece.key)

    def _invites(self, key: PieceKey) -> bool:
        drop_result = self._drop_results.get(key)
        return drop_result is not None and drop_result.is_legal_target

    def _hover(self, point: Point, target: PieceKey) -> None:
        if target != self.target:
            self.target = target
            self._light_up()
        if self.piece.interaction is Interaction.DRAG:
            self._scene.carry(self.piece.key, point)
        else:
            self._scene.show_arrows("aim", self._aim_at(point), AIR_LAYER)
        self._at = point
        self.show_tag()

    def _light_up(self) -> None:
        outlines = {piece.key: Outline.LEGAL for piece in self.legal_targets}
        if self.drop_result and self.drop_result.is_advertised and self.target != FELT:
            outlines[self.target] = Outline.CHOSEN if self.drop_result.is_legal else Outline.REFUSED
        pieces = self._scene.pieces
        self._scene.show_outlines(
            "targets", [(pieces[key], each) for key, each in outlines.items()]
        )

    def _aim_at(self, point: Point) -> list[Arrow]:
        if self.piece.contains(point):
            return []
        edge = self.piece.size.height / 2
        start = self.piece.at.moved(dy=edge if point.y > self.piece.at.y else -edge)
        bend = Point(start.x, (start.y + point.y) / 2)
        return [Arrow(start, bend, bend, point, colours.GOLD_BRIGHT)]

    def _tag_beside(self, point: Point) -> Piece | None:
        drop_result = self.drop_result
        if drop_result and isinstance(drop_result.intent, Refusal):
            art = Pill(drop_result.intent.message, colours.HARM, "cancel")
        elif drop_result and drop_result.tag:
            art = Pill(
                drop_result.tag,
                detail=drop_result.detail,
                text_size=18 if drop_result.detail else 14,
            )
        elif self.was_clicked:
            words = "Now click a lit place" if self.legal_targets else "Now click where it goes"
            art = Pill(words, glyph="cursor-default-click", detail="Esc cancels", text_size=14)
        else:
            return None
        (width, height), sight = art.size, self._sight()
        x = min(max(point.x, sight.left() + width / 2 + 6), sight.right() - width / 2 - 6)
        reach = (70 if self.piece.interaction is Interaction.DRAG else 26) + height / 2
        y = point.y - reach if point.y > sight.top() + reach + height / 2 else point.y + reach
        return Piece(PieceKey("tag"), art, Point(x, y))
