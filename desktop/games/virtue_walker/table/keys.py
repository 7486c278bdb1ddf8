"""The keys of the pieces that only Virtue-Walker has, and that gestures name."""

from desktop.table.keys import PieceKey

WORLD_HAND = PieceKey("world-hand")


def tray_key(who: str) -> PieceKey:
    return PieceKey("tray", who)


def archetype_key(archetype: str) -> PieceKey:
    return PieceKey("archetype", name=archetype)
