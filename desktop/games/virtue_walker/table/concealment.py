"""A foe in the players' window: it has no level, and no count of its injury or exhaustion."""

from collections.abc import Container
from dataclasses import replace

from desktop.table.frame import Piece
from desktop.table.plates import Plate
from engines.games.virtue_walker.rules.board import Board
from engines.matches.concealment import health_word


def conceal(piece: Piece, board: Board, foes: Container[str]) -> Piece:
    art, who = piece.art, piece.key.combatant
    if not (isinstance(art, Plate) and art.trackers and who in foes):
        return piece
    health = health_word(any(each.left < each.most for each in art.trackers))
    detail = f"{board[who].archetype.title()} · {health.lower()}"
    return replace(piece, art=replace(art, detail=detail, trackers=()))
