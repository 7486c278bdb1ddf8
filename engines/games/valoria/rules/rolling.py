"""The life of a roll: it is declared, thrown, perhaps changed by abilities, and settled."""

from typing import NamedTuple

from engines.games.valoria.content.abilities import EXTRA_DICE, Ability, Power
from engines.games.valoria.content.checks import MODERATE, NO_EDGE, Edge, Grade, better
from engines.games.valoria.content.gear import UNARMED
from engines.games.valoria.content.vocabulary import Skill
from engines.games.valoria.rules import dice_pools, effects, foe_abilities, moves
from engines.games.valoria.rules.ability_offers import blow_of, is_defender
from engines.games.valoria.rules.board import Board, Combatant, Moment, Purpose, Roll
from engines.games.valoria.rules.damage import weapon_of
from engines.games.valoria.rules.dice_pools import Terms
from engines.games.valoria.rules.events import (
    Act,
    Change,
    Changed,
    Declared,
    Did,
    Event,
    Settled,
    Threw,
)
from engines.games.valoria.rules.state import State
from engines.rulings.dice import as_loaded

Rolling = moves.Attack | moves.Cast | moves.Tend | moves.Attempt
"""The moves that call for dice."""


class RollRequest(NamedTuple):
    """What a move would roll, before any ability is declared for it."""

    purpose: Purpose
    who: Combatant
    target: Combatant
    skill: Skill
    terms: Terms
    against: int
    means: str = ""
    edge: Edge = NO_EDGE


def throw_for(state: State, who: str, count: int) -> tuple[int, ...]:
    return as_loaded(state.board, who, state.chance.throw(count, 6, who), 6)


def _throw(
    state: State, who: str, count: int, has_advantage: bool, log: list[Event]
) -> tuple[int, ...]:
    """Dice that the GM has set are thrown once, so that they stand."""
    is_twice = has_advantage and count and not state.board.loaded.get(who)
    dice = throw_for(state, who, count)
    other = throw_for(state, who, count) if is_twice else ()
    if other and better(dice, other):
        dice, other = other, dice
    log.append(Threw(who, dice, other))
    return dice


def roll_request(board: Board, move: Rolling) -> RollRequest:
    if isinstance(move, moves.Attempt):
        who, check = board[move.who], board.tasks[0].check
        terms = dice_pools.check_pool(board, who, check.skill, check.attribute)
        return RollRequest(Purpose.CHECK, who, who, check.skill, terms, check.difficulty)
    who, target = board.actor, board[move.target]
    if isinstance(move, moves.Tend):
        terms = dice_pools.check_pool(board, who, Skill.MEDICINE)
        return RollRequest(Purpose.TEND, who, target, Skill.MEDICINE, terms, MODERATE)
    if isinstance(move, moves.Cast):
        needed = board.setting.spells.castings[move.card].difficulty
        terms = dice_pools.cast_pool(board, who, target)
        edge = Edge(dice_pools.has_advantage(board, who, target))
        return RollRequest(Purpose.CAST, who, target, Skill.MAGIC, terms, needed, move.card, edge)
    weapon = weapon_of(who.sheet, move.weapon) or UNARMED
    return RollRequest(
        Purpose.ATTACK,
        who,
        target,
        dice_pools.skill_used(weapon, who.distance_to(target)),
        dice_pools.attack_pool(board, who, target, weapon, who.space),
        dice_pools.total(dice_pools.defence_pool(board, target, who)),
        move.weapon,
        dice_pools.attack_edge(board, who, target),
    )


def declare(
    board: Board, request: RollRequest, abilities: list[Ability], to: int | None, log: list[Event]
) -> None:
    purpose, who, target, skill, terms, against, means, edge = request
    log.append(Declared(who.id, purpose, skill, target.id, means, against))
    for each in abilities:
        _spend(who, each, log)
    pool = dice_pools.boosted(terms, abilities)
    who.boon, who.is_assisted = 0, False
    number = board.roll.number + 1 if board.roll else 1
    dice = 0 if pool is None else dice_pools.total(pool)
    board.roll = Roll(
        number, purpose, who.id, target.id, skill, dice, against, means, to, edge=edge
    )


def invoke(state: State, roll: Roll, who: Combatant, ability: Ability, log: list[Event]) -> None:
    _spend(who, ability, log)
    if ability.power is Power.SURGE:
        roll.against += EXTRA_DICE
    elif ability.power is Power.DOUBLE:
        roll.is_doubled = True
    elif ability.power is Power.AVOID:
        roll.is_avoided = True
    else:
        _throw_again(state, roll, who, ability, log)


def move_on(state: State, roll: Roll, log: list[Event]) -> None:
    """Nobody has anything more to use at this moment."""
    board, roll.declined, edge = state.board, (), roll.edge
    if roll.moment is Moment.READY:
        roll.dice = _throw(state, roll.who, roll.pool, edge.has_advantage, log)
        roll.moment = Moment.ROLLED
        if roll.purpose is Purpose.ATTACK:
            roll.defence = _throw(state, roll.target, roll.against, edge.defence_has_advantage, log)
    elif roll.moment is Moment.ROLLED:
        log.append(
            Settled(
                roll.purpose, roll.dice, roll.defence, roll.needed, roll.grade, edge.defence_bonus
            )
        )
        is_hit = roll.purpose is Purpose.ATTACK and roll.margin > 0
        roll.moment = Moment.LANDING if is_hit else Moment.DONE
        _take_effect(board, roll, log)
    else:
        roll.moment = Moment.DONE
        if not roll.is_avoided:
            weapon = weapon_of(board[roll.who].sheet, roll.means) or UNARMED
            effects.wound(board[roll.target], blow_of(board, roll), log, weapon.type)
    if board.setting.has_foe_abilities and roll.purpose is Purpose.ATTACK and not board.pending:
        foe_abilities.after_attack(board, roll, log)


def close_task(board: Board, who: Combatant, grade: Grade, log: list[Event]) -> None:
    task, board.tasks = board.tasks[0], board.tasks[1:]
    if task.who is not None:
        return
    board.results += (grade.is_passed,)
    if grade is Grade.CRITICAL_SUCCESS:
        who.boon += 1
        log.append(Changed(who.id, Change.DICE, 1))
    elif not grade.is_passed and task.check.wounds:
        slip = [("Critical failure", 1)] if grade is Grade.CRITICAL_FAILURE else []
        effects.wound(who, [("Failure", task.check.wounds), *slip], log)


def _take_effect(board: Board, roll: Roll, log: list[Event]) -> None:
    target = board[roll.target]
    if roll.purpose is Purpose.CHECK:
        close_task(board, target, roll.grade, log)
    elif roll.purpose is Purpose.TEND and roll.margin > 0:
        effects.heal(target, 1, log)
    elif roll.purpose is Purpose.CAST and roll.margin > 0:
        spell = board.setting.spells.castings[roll.means].spell
        effects.enchant(board, spell, target, roll.to, log)


def _throw_again(
    state: State, roll: Roll, user: Combatant, ability: Ability, log: list[Event]
) -> None:
    is_defence, (ours, theirs) = is_defender(state.board, roll, user), roll.rerolls
    roller, old = (roll.target, roll.defence) if is_defence else (roll.who, roll.dice)
    if is_reroll := ability.power is not Power.INSPIRATION:
        has_advantage = roll.edge.defence_has_advantage if is_defence else roll.edge.has_advantage
        new = _throw(state, roller, len(old), has_advantage, log)
    else:
        new = old + throw_for(state, roller, 1)
        log.append(Threw(roller, new))
    if is_defence:
        roll.defence, roll.rerolls = new, (ours, theirs + is_reroll)
    else:
        roll.dice, roll.rerolls = new, (ours + is_reroll, theirs)
    roll.declined = ()


def _spend(who: Combatant, ability: Ability, log: list[Event]) -> None:
    who.used += (ability.name,)
    log.append(Did(who.id, Act.ABILITY, ability.name))
