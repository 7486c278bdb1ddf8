"""The adept's sense of what cards and wounds are worth. A turn is worth about `TURN`."""

from collections.abc import Sequence

from engines.core.pack import Suit
from engines.t13.attack_types import CRIPPLE, multiplier
from engines.t13.board import Board, Fighter
from engines.t13.content import Mode
from engines.t13.defence import soak_pips
from engines.t13.strikes import PRINTED, Blow, class_of
from engines.t13.wounds import OUT_AT, Wound, count_of, ruin_of

TURN = 1.5
KNOCKOUT = 20.0
SHIELD = 9.0
"""An unbroken one, which is best kept for a worse attack than a single Cripple."""
_PAST_A_SHIELD = 0.7
"""The share of harm that is likely to pass a layer that soaks cards."""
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


class Mark:
    """A character as the target of many blows in turn, with its armour from one layer inwards."""

    def __init__(self, board: Board, target: Fighter, first: int = 0) -> None:
        self._out_at, self._tags = OUT_AT.get(board.setting.stakes), target.tags
        self._ruin, self._most_ruin = ruin_of(target.wounds), 2 * board.setting.options.carnages
        self._cripples, self._annexes = count_of(target.wounds, CRIPPLE), len(target.rts)
        self._layers = [
            (layer.mode is Mode.PIPS, round(layer.dice.mean), layer.dice.max_soak)
            for at, layer in enumerate(target.sheet.defences)
            if at >= first and not target.is_broken(at)
        ]

    def danger(self, ruin: int = 0, cripples: int = 0) -> float:
        """How near to falling in High Stakes, with so much more harm. At 1 it is out."""
        return max(
            (self._ruin + ruin) / self._most_ruin, (self._cripples + cripples) / self._annexes
        )

    def threat(self, blows: Sequence[Blow], penetration: int) -> float:
        share = 1.0
        for soaks_pips, score, max_soak in self._layers:
            if not blows or min([blow.pips for blow in blows]) + penetration > max_soak:
                continue
            if soaks_pips:
                blows = soak_pips(blows, score, max_soak, penetration).blows
            else:
                share *= _PAST_A_SHIELD
        return self._harm(blows) * share

    def _harm(self, blows: Sequence[Blow]) -> float:
        total, ruin, cripples, worst = 0.0, 0, 0, -1
        for blow in blows:
            if (level := blow.level) >= 0:
                times = multiplier(blow.type, level, self._tags)
                total += _HARMS[level] * times
                ruin += max(0, level - CRIPPLE) * times
                cripples += (level == CRIPPLE) * times
                worst = max(worst, level)
        if self._out_at is not None:
            return total + KNOCKOUT * (worst >= self._out_at)
        near = self.danger(ruin, cripples)
        return total + KNOCKOUT if near >= 1 and total else total * (0.85 + near / 2)


def annex_worth(fighter: Fighter, annex: int) -> float:
    return fighter.tier(annex) * 2 + fighter.sheet.annexes[annex].draws - fighter.rts[annex] / 3
