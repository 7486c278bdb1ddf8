"""The adept's sense of what cards and wounds are worth. A turn is worth about `TURN`."""

from collections.abc import Sequence

from engines.core.pack import Suit
from engines.t13.attack_types import CRIPPLE, multiplier
from engines.t13.board import Board, Fighter
from engines.t13.content import Mode
from engines.t13.defence import soak_pips
from engines.t13.strikes import PRINTED, Blow, class_of
from engines.t13.wounds import OUT_AT, Wound, ruin_of

TURN = 1.5
KNOCKOUT = 20.0
_HARMS = (0.9, 1.6, 1.4, 4.4, 5.0, 9.0)
"""By level. A Maim only fills a slot, so it costs less than a Flesh wound."""
_KEEPS = (0.3, 0.7, 0.9, 2.2, 2.5, 4.2)
_TRUMPS = {Suit.CLUBS: 0.4, Suit.HEARTS: 0.15, Suit.SPADES: 0.1, Suit.DIAMONDS: 0.1, None: 0.8}
_KEEP = {
    face: _KEEPS[class_of(c.pips)] + _TRUMPS[c.suit] + c.pips / 50 for face, c in PRINTED.items()
}


def keep_worth(face: str) -> float:
    return _KEEP[face]


def spent(faces: Sequence[str]) -> float:
    return sum([_KEEP[face] for face in faces])


def burden(wounds: Sequence[Wound]) -> float:
    return sum([_HARMS[wound.level] for wound in wounds])


def harm(board: Board, target: Fighter, blows: Sequence[Blow]) -> float:
    """Of blows that land as they are."""
    out_at = OUT_AT.get(board.setting.stakes)
    total, ruin, cripples, worst = 0.0, 0, 0, -1
    for blow in blows:
        if (level := blow.level) >= 0:
            times = multiplier(blow.type, level, target.tags)
            total += _HARMS[level] * times
            ruin += max(0, level - CRIPPLE) * times
            cripples += (level == CRIPPLE) * times
            worst = max(worst, level)
    if out_at is not None:
        return total + KNOCKOUT * (worst >= out_at)
    ruin += ruin_of(target.wounds)
    cripples += sum([wound.level == CRIPPLE for wound in target.wounds])
    danger = max(ruin / (2 * board.setting.options.carnages), cripples / len(target.rts))
    return total + KNOCKOUT if danger >= 1 and total else total * (0.85 + danger / 2)


def threat(
    board: Board, target: Fighter, blows: Sequence[Blow], penetration: int, first: int = 0
) -> float:
    """Of blows that have yet to pass the target's armour, from one layer inwards."""
    share = 1.0
    for at, layer in enumerate(target.sheet.defences):
        if at >= first and not target.is_broken(at):
            dice = layer.dice
            if not any(blow.pips + penetration <= dice.max_soak for blow in blows):
                continue
            if layer.mode is Mode.PIPS:
                blows = soak_pips(blows, round(dice.mean), dice.max_soak, penetration).blows
            else:
                share *= 0.7
    return harm(board, target, blows) * share


def annex_worth(fighter: Fighter, annex: int) -> float:
    return fighter.tier(annex) * 2 + fighter.sheet.annexes[annex].draws - fighter.rts[annex] / 3
