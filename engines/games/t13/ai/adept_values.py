"""The adept's sense of what cards and wounds are worth. A turn is worth about `TURN`."""

from collections.abc import Sequence
from functools import lru_cache
from math import inf
from operator import attrgetter
from typing import NamedTuple

from engines.core.pack import Suit
from engines.core.performance import by_identity
from engines.games.t13.content.attack_types import CRIPPLE, multiplier
from engines.games.t13.content.characters import Character, Mode
from engines.games.t13.rules.board import Board, Combatant
from engines.games.t13.rules.defence import soak_pips
from engines.games.t13.rules.strikes import PRINTED, Blow, class_of, wounding
from engines.games.t13.rules.wounds import OUT_AT, Wound, count_of, ruin_of
from engines.party.foes import FoeAbility

_PIPS = attrgetter("pips")
TURN = 1.5
KNOCKOUT = 45.0
SHIELD = 16.0
"""An unbroken one draws cards at every attack, so it is kept for worse than one Carnage."""
_AFFLICTIONS = {FoeAbility.GRABS: 2.5, FoeAbility.POISON: 2.5}
"""What it costs to be wounded at all by a foe with one of these."""
_PAST_A_SHIELD = 0.7
"""The share of harm that is likely to pass a layer that soaks cards."""
_HARMS = (0.9, 1.6, 1.4, 4.4, 5.0, 9.0)
"""By level. A Maim only fills a slot, so it costs less than a Flesh wound."""
_KEEPS = (0.35, 0.85, 1.1, 2.65, 3.0, 5.0)
_TRUMPS = {Suit.CLUBS: 0.5, Suit.HEARTS: 0.2, Suit.SPADES: 0.1, Suit.DIAMONDS: 0.1, None: 1.0}
_KEEP = {
    face: _KEEPS[class_of(c.pips)] + _TRUMPS[c.suit] + c.pips / 40 for face, c in PRINTED.items()
}


def keep_worth(face: str) -> float:
    return _KEEP[face]


def spent(faces: Sequence[str]) -> float:
    return sum(map(_KEEP.__getitem__, faces))


def affliction(foe: Combatant) -> float:
    return sum([_AFFLICTIONS.get(each, 0.0) for each in foe.abilities])


def burden(wounds: Sequence[Wound]) -> float:
    return sum([_HARMS[wound.level] for wound in wounds])


class _Armour(NamedTuple):
    soaks_pips: bool
    score: int
    max_soak: int
    costs_grt: bool


class Mark(NamedTuple):
    """A character as the target of blows, with its armour from one layer inwards."""

    out_at: int | None
    tags: tuple[str, ...]
    ruin: int
    most_ruin: int
    cripples: int
    annexes: int
    layers: tuple[_Armour, ...]

    @classmethod
    def of(cls, board: Board, target: Combatant, first: int = 0) -> "Mark":
        setting, wounds = board.setting, target.wounds
        layers = _working(
            _armour(target.sheet), target.damage, first, setting.options.may_decline_soak
        )
        most_ruin, annexes = 2 * setting.options.carnages, len(target.rts)
        if target.has(FoeAbility.FLEES_HURT) and not target.is_recalled:
            most_ruin, annexes = most_ruin // 2, (annexes + 1) // 2
        return cls(
            OUT_AT.get(setting.stakes),
            target.tags,
            ruin_of(wounds) if wounds else 0,
            most_ruin,
            count_of(wounds, CRIPPLE),
            annexes,
            layers,
        )

    def danger(self, ruin: int = 0, cripples: int = 0) -> float:
        """How near to falling in High Stakes, with so much more harm. At 1 it is out."""
        return max((self.ruin + ruin) / self.most_ruin, (self.cripples + cripples) / self.annexes)

    def threat(self, blows: tuple[Blow, ...], penetration: int) -> float:
        total, ruin, cripples, worst, share = _harm(blows, penetration, self.layers, self.tags)
        if self.out_at is not None:
            return (total + (KNOCKOUT if worst >= self.out_at else 0.0)) * share
        near = self.danger(ruin, cripples)
        return (total + KNOCKOUT if near >= 1 and total else total * (0.85 + near / 2)) * share


class _Harm(NamedTuple):
    total: float
    ruin: int
    cripples: int
    worst: int
    share: float
    """Of all this, what is likely to pass the layers that soak cards."""


@by_identity
def _armour(sheet: Character) -> tuple[_Armour, ...]:
    return tuple(
        _Armour(
            layer.mode is Mode.PIPS,
            round(layer.dice.mean),
            layer.dice.max_soak,
            layer.mode is Mode.PIPS and not layer.descendant,
        )
        for layer in sheet.layers
    )


@lru_cache(maxsize=1024)
def _working(
    layers: tuple[_Armour, ...], damage: tuple[int, ...], first: int, may_decline: bool
) -> tuple[_Armour, ...]:
    return tuple(
        layer
        for layer, level in zip(layers[first:], damage[first:], strict=True)
        if level < CRIPPLE and not (may_decline and layer.costs_grt)
    )


@lru_cache(maxsize=8192)
def _harm(
    blows: tuple[Blow, ...], penetration: int, layers: tuple[_Armour, ...], tags: tuple[str, ...]
) -> _Harm:
    share, is_tiring, lowest = 1.0, False, _lowest(blows)
    for soaks_pips, score, max_soak, costs_grt in layers:
        if lowest + penetration > max_soak:
            continue
        if soaks_pips:
            blows, soaked, _ = soak_pips(wounding(blows), score, max_soak, penetration)
            is_tiring, lowest = is_tiring or (costs_grt and soaked > 0), _lowest(blows)
        else:
            share *= _PAST_A_SHIELD
    total, ruin, cripples, worst = TURN if is_tiring else 0.0, 0, 0, -1
    for blow in blows:
        if (level := blow.level) >= 0:
            times = multiplier(blow.type, level, tags) if blow.type else 1
            total += _HARMS[level] * times
            ruin += (level - CRIPPLE) * times if level > CRIPPLE else 0
            if level == CRIPPLE:
                cripples += times
            worst = level if level > worst else worst
    return _Harm(total, ruin, cripples, worst, share)


def _lowest(blows: tuple[Blow, ...]) -> float:
    return min(map(_PIPS, blows), default=inf)


def annex_worth(fighter: Combatant, annex: int) -> float:
    return fighter.tier(annex) * 2 + fighter.sheet.annexes[annex].draws - fighter.rts[annex] / 3
