"""The keys of the pieces that only WildCard has, and that gestures name."""

from desktop.table.keys import PieceKey

DRAW_PILE = PieceKey("draw")
HEALTH = PieceKey("health")


def zone_key(index: int) -> PieceKey:
    return PieceKey("zone", number=index)


def challenge_key(index: int) -> PieceKey:
    return PieceKey("challenge", number=index)
