"""The keys of the pieces that only Valoria has, and that gestures name."""

from desktop.table.keys import PieceKey

TASK = PieceKey("task")
GHOST = PieceKey("ghost")
ABILITIES = PieceKey("abilities")
DEFEND = PieceKey("action", name="defend")
ASSIST = PieceKey("action", name="assist")
TEND = PieceKey("action", name="tend")


def weapon_key(weapon: str) -> PieceKey:
    return PieceKey("weapon", name=weapon)


def item_key(item: str) -> PieceKey:
    return PieceKey("item", name=item)


def space_of(key: PieceKey) -> int | None:
    """The number of the space, counted from 1, if the piece is a space of the track."""
    index = key.number_of("space")
    return None if index is None else index + 1
