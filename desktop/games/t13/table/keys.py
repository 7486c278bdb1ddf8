"""The keys of the pieces that only T13 has, and that gestures name."""

from desktop.table.keys import PieceKey

POOL = PieceKey("pool")
PREPARE = PieceKey("prepare")
ACTIVE_GATE = PieceKey("gate", number=1)
FIRST_LAYER_GATE = 2
"""The lane's gates are the attacker, the active defence, each layer, and then the target."""


def portrait_key(who: str) -> PieceKey:
    """The foot of a character's portrait, on which effects land."""
    return PieceKey("portrait", who)


def annex_key(who: str, annex: int) -> PieceKey:
    return PieceKey("annex", who, annex)


def layer_key(who: str, layer: int | None) -> PieceKey:
    return PieceKey("layer", who, layer)


def wound_key(who: str, wound: int) -> PieceKey:
    return PieceKey("wound", who, wound)


def snare_key(who: str, snare: int) -> PieceKey:
    return PieceKey("snare", who, snare)


def stage_key(stage: int) -> PieceKey:
    return PieceKey("stage", number=stage)


def blow_key(blow: int) -> PieceKey:
    return PieceKey("blow", number=blow)


def gate_key(gate: int) -> PieceKey:
    return PieceKey("gate", number=gate)
