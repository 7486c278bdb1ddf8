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


def badge_key(who: str) -> PieceKey:
    """The point at which effects land: on the figure or, for one that has none, on the plate."""
    return PieceKey("badges", who)


def space_key(space: int) -> PieceKey:
    return PieceKey("space", number=space - 1)


def space_of(key: PieceKey) -> int | None:
    """The number of the space, counted from 1, if the piece is a space of the map."""
    index = key.number_of("space")
    return None if index is None else index + 1
