"""How a scene stands for each side, in a few figures that are cheap to work out.

A fight is seen as a race. A side's *stamina* is the damage that it would deal before it fell, if
its enemies took its members in the best order. Everything else is valued by the share of somebody's
stamina that it would take away or give back. Resistances and the like are left to the playout.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from math import log
from typing import NamedTuple

from engines.games.valoria.ai.matchups import damage_with_abilities, matchups_of
from engines.games.valoria.content.abilities import Power
from engines.games.valoria.content.checks import attack_odds, check_odds
from engines.games.valoria.content.encounter import Kind
from engines.games.valoria.content.gear import DRAUGHT, FLASK, UNARMED
from engines.games.valoria.content.vocabulary import Side, Skill
from engines.games.valoria.rules import dice_pools
from engines.games.valoria.rules.board import Board, Combatant
from engines.games.valoria.rules.damage import protection, weapon_damage
from engines.games.valoria.rules.foe_abilities import wounds_to_stop
from engines.games.valoria.rules.legality import can_wield, range_of
from engines.games.valoria.rules.state import State
from engines.party.foes import FoeAbility

_OVERKILL = 0.7
"""The last blow is seldom just enough, so everyone lasts a little longer than their hearts say."""
_UNSPENT = 0.6
"""Healing in hand counts as hearts, less the turn that it will cost."""
_REGENERATED = 3
"""The wounds that a foe regenerates in a usual fight."""
_SURE = 0.999
_SECOND_CHANCES = (Power.INSPIRATION, Power.REROLL, Power.SURGE)


class SideFeatures(NamedTuple):
    """No two figures may tell the same thing: a fit would set one against the other, and a search
    would then seek out the one that counts against its side."""

    stamina: float = 0.0
    """Its logarithm."""
    threat: float = 0.0
    """What each can do on their next turn, from where they stand."""
    tempo: float = 0.0
    """The same, counting for more the sooner that turn comes."""
    stores: float = 0.0
    """What cards and items would add to the attacks that they replace."""
    abilities: float = 0.0
    party: float = 0.0
    """1 for the heroes. It takes up what the other figures miss of their lot."""
    trial: float = 0.0
    """The log-odds of passing enough checks."""
    second_chances: float = 0.0
    """The abilities that could yet turn a check of a trial."""
    shooting: float = 0.0
    """The share of its damage that it deals from afar, and so without walking after anyone."""


class _Arm(NamedTuple):
    dice: int
    damage: int
    reach: int
    """Negative if it cannot be used next turn."""
    pace: float
    """The share of turns on which it strikes, raised by what a foe's abilities add."""


class _Store(NamedTuple):
    """A card or an item that wounds."""

    chance: float
    harm: int
    range: int
    is_wide: bool = False


@dataclass(slots=True)
class _Contender:
    who: Combatant
    arms: list[_Arm]
    stores: list[_Store]
    hearts: float
    defence: int
    """Without the die for defending."""
    protection: int
    dealt: float = 0.0
    taken: float = 0.0
    """The mean wounds of an attack by it, and of one on it."""
    price: float = 0.0
    """The share of its side's stamina that one wound on it takes."""


def side_features(state: State) -> list[SideFeatures]:
    board = state.board
    if board.setting.kind is Kind.TRIAL:
        chance = min(max(1 - _SURE, _chance_of_trial(board)), _SURE)
        helps = [a for f in board.standing(Side.PARTY) for a in f.fresh_abilities]
        second_chances = len([each for each in helps if each.power in _SECOND_CHANCES])
        trial = SideFeatures(trial=log(chance / (1 - chance)), second_chances=second_chances)
        return [trial, SideFeatures()]
    party, foes = ([_contender(state, each) for each in board.standing(side)] for side in Side)
    if not (party and foes):
        return [SideFeatures(), SideFeatures()]
    _match(party, foes)
    _match(foes, party)
    staminas = _price(party), _price(foes)
    return [_outlook(board, party, foes, staminas[0]), _outlook(board, foes, party, staminas[1])]


def _chance_of_trial(board: Board) -> float:
    """Each check is tried by whoever is best at it, or passed by an ability that spares it."""
    able = board.standing(Side.PARTY)
    passes = [0.0] * sum(board.results) + [1.0]
    checks = [task.check for task in board.tasks if task.who is None]
    spared = [a.subject for f in able for a in f.fresh_abilities if a.power is Power.CERTAINTY]
    for check in checks:
        dice = (
            dice_pools.total(dice_pools.check_pool(board, f, check.skill, check.attribute))
            for f in able
        )
        chance = check_odds(max(dice, default=0), check.difficulty).success
        if check.skill in spared:
            spared.remove(check.skill)
            chance = 1.0
        passes = [
            failed * (1 - chance) + passed * chance
            for failed, passed in zip([*passes, 0.0], [0.0, *passes], strict=True)
        ]
    return sum(passes[(len(board.results) + len(checks) + 1) // 2 :])


def _contender(state: State, who: Combatant) -> _Contender:
    board, sheet, arms = state.board, who.sheet, []
    for weapon in sheet.weapons:
        if can_wield(who, weapon) or weapon.reloads:
            skill = Skill.MELEE if weapon.reach else Skill.RANGED
            dice = dice_pools.total(dice_pools.arms_pool(sheet, skill, board.setting.tags))
            reach = weapon.reach or range_of(who, weapon) if who.is_ready(weapon) else -1
            arms.append(_Arm(dice, weapon_damage(sheet, weapon), reach, 1 / (1 + weapon.reloads)))
    if not arms:
        dice = dice_pools.total(dice_pools.arms_pool(sheet, Skill.MELEE, board.setting.tags))
        arms.append(_Arm(dice, UNARMED.damage, UNARMED.reach, 1))
    defence = dice_pools.total(dice_pools.defence_pool(board, who)) - who.is_defending
    defence += 3 * dice_pools.defence_bonus(board, who)  # A success is worth about three dice.
    stores, healing = _stores(state, who)
    hearts = who.left + who.ward + _OVERKILL + _UNSPENT * healing
    if board.setting.has_foe_abilities:
        hearts = max(_OVERKILL, hearts - who.left + wounds_to_stop(who) - _UNSPENT * who.poison)
        if FoeAbility.REGENERATES in sheet.foe_abilities:
            hearts += _REGENERATED
        arms = [
            arm._replace(pace=arm.pace * damage_with_abilities(sheet, arm.damage) / arm.damage)
            for arm in arms
        ]
    return _Contender(who, arms, stores, hearts, defence, protection(sheet))


@cache
def _mean_wounds(dice: int, defence: int, damage: int, most: int = 99) -> float:
    """`damage` is what is left after protection."""
    hit, clean = attack_odds(max(1, dice), defence)
    plain = max(1, damage)
    return (hit - clean) * _felt(plain, most) + clean * _felt(plain + 1, most)


def _felt(wounds: int, most: int) -> float:
    """The hearts that wounds take from somebody who falls at `most`."""
    return wounds if wounds < most else most + _OVERKILL


def _match(attackers: Sequence[_Contender], targets: Sequence[_Contender]) -> None:
    for each in attackers:
        for target in targets:
            wounds = 0.0
            for dice, damage, _, pace in each.arms:
                mean = _mean_wounds(dice, target.defence, damage - target.protection)
                wounds = max(wounds, pace * mean)
            each.dealt += wounds / len(targets)
            target.taken += wounds / len(attackers)


def _price(side: list[_Contender]) -> float:
    """Sets each one's price, and returns the side's stamina."""
    side.sort(key=lambda each: each.hearts / each.taken / each.dealt)
    mean_taken = sum(each.taken for each in side) / len(side)
    firepower, stamina = sum(each.dealt for each in side), 0.0
    for each in side:
        each.price = firepower * mean_taken / each.taken
        stamina += each.price * each.hearts
        firepower -= each.dealt
    for each in side:
        each.price /= stamina
    return stamina


def _outlook(
    board: Board, side: Sequence[_Contender], enemies: Sequence[_Contender], stamina: float
) -> SideFeatures:
    queue = board.order[board.turn :] + board.order[: board.turn]
    theirs = max(each.price for each in enemies)
    threat = tempo = stores = abilities = 0.0
    for each in side:
        who, turn = each.who, each.dealt * theirs
        soon = _threat(board, each, enemies)
        threat += soon
        tempo += soon * (1 - queue.index(who.id) / len(queue) if queue else 0.5)
        abilities += len(who.fresh_abilities) * theirs
        for chance, harm, _, is_wide in each.stores:
            stores += max(0.0, chance * harm * min(1 + is_wide, len(enemies)) * theirs - turn)
    is_party, style = side[0].who.side is Side.PARTY, matchups_of(board).style
    from_afar = sum(each.dealt for each in side if style(each.who).is_shooter)
    shooting = from_afar / sum(each.dealt for each in side)
    return SideFeatures(log(stamina), threat, tempo, stores, abilities, is_party, shooting=shooting)


def _threat(board: Board, each: _Contender, enemies: Sequence[_Contender]) -> float:
    who, best = each.who, 0.0
    if who.is_stunned or (board.order and board.actor is who and board.has_acted):
        return best
    stride, help_ = dice_pools.speed(board, who), who.boon + who.is_assisted
    for enemy in enemies:
        target = enemy.who
        gap, defence = who.distance_to(target) - stride, enemy.defence + target.is_defending
        most = target.left + target.ward
        for store in each.stores:
            if store.range >= gap:
                best = max(best, store.chance * _felt(store.harm, most) * enemy.price)
        for dice, damage, reach, _ in each.arms:
            if reach >= max(0, gap):
                mean = _mean_wounds(dice + help_, defence, damage - enemy.protection, most)
                best = max(best, mean * enemy.price)
    return best


def _stores(state: State, who: Combatant) -> tuple[list[_Store], float]:
    """What it holds that wounds, and the wounds that the rest could heal or absorb."""
    healing = float(DRAUGHT.heal * who.stock(DRAUGHT.name))
    found = [_Store(1.0, FLASK.fire, FLASK.range)] * who.stock(FLASK.name)
    if hand := state.hand(who.id):
        book, dice = (
            state.board.setting.spells,
            dice_pools.total(dice_pools.cast_pool(state.board, who, who)),
        )
        for spell, needed in (book.castings[card] for card in hand):
            chance = check_odds(dice, needed).success
            healing += chance * (spell.heal + spell.ward)
            if spell.damage:
                found.append(_Store(chance, spell.damage, book.range, spell.radius is not None))
    return found, healing
