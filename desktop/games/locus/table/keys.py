"""The keys of the pieces that only Locus has, and that gestures name."""

from desktop.table.keys import PieceKey
from engines.core.cards import Handle

ARENA = PieceKey("arena")


def tag_key(handle: Handle) -> PieceKey:
    return PieceKey("tag", str(handle))


def lead_key(face: str) -> PieceKey:
    return PieceKey("lead", name=face)


def mat_key(player: int) -> PieceKey:
    return PieceKey("mat", number=player)


def banner_key(player: int) -> PieceKey:
    return PieceKey("banner", number=player)


def ability_key(handle: Handle, index: int) -> PieceKey:
    """A Locus character's id, as a subject of rulings, is the handle of its card."""
    return PieceKey("ability", str(handle), index)


def ability_in(key: PieceKey) -> tuple[Handle, int] | None:
    """The card and the index of its ability, if the piece is an ability's button."""
    index = key.number_of("ability")
    return None if index is None else (Handle(int(key.who)), index)
