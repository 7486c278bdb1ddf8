"""The notice on a shared screen for those who have been told to look away."""

from desktop.table.art import Pill
from desktop.table.frame import Frame, Piece, Point, Size
from desktop.table.keys import PieceKey
from desktop.theme import colours


def all_may_look(frame: Frame, size: Size) -> Piece:
    """It lies where the hand would be, or beside any cards that are in play there."""
    art = Pill("Everyone may look", colours.TEXT, "eye", text_size=16)
    at = Point(size.width / 2, size.height - frame.foot / 2)
    if any(each.is_draggable and each.at.y > size.height - frame.foot for each in frame.pieces):
        at = at._replace(x=size.width - art.size.width / 2 - 8)
    return Piece(PieceKey("all-may-look"), art, at, layer=90)
