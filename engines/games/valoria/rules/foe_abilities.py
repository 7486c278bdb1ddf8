"""Foes that grab, poison, attack twice or widely, regenerate and flee."""

from engines.games.valoria.content.abilities import Power
from engines.games.valoria.content.characters import Foe
from engines.games.valoria.content.foe_ability_rules import AREA_RADIUS, POISON_TURNS
from engines.games.valoria.content.gear import UNARMED
from engines.games.valoria.content.vocabulary import Harm, Side, Skill
from engines.games.valoria.rules import effects
from engines.games.valoria.rules.board import Board, Combatant, Morale, Roll
from engines.games.valoria.rules.damage import resisted, weapon_of
from engines.games.valoria.rules.events import Change, Changed, Event
from engines.party.foes import FoeAbility, FoeRole


def after_attack(board: Board, roll: Roll, log: list[Event]) -> None:
    attacker, target = board[roll.who], board[roll.target]
    if roll.margin > 0 and not roll.is_avoided:
        _after_hit(board, roll, attacker, target, log)
    has_second = FoeAbility.SECOND_ATTACK in attacker.sheet.foe_abilities
    if has_second and not board.has_attacked and not board.is_felled(target.side):
        board.has_attacked, board.has_acted = True, False
        log.append(Changed(attacker.id, Change.SECOND_ATTACK))


def _after_hit(
    board: Board, roll: Roll, attacker: Combatant, target: Combatant, log: list[Event]
) -> None:
    abilities = attacker.sheet.foe_abilities
    if attacker.grabbed_by == target.id:
        _release(attacker, log)
    if would_poison(attacker, target) and target.is_up:
        target.poison = POISON_TURNS
        log.append(Changed(target.id, Change.POISONED))
    if would_grab(attacker, target, roll.skill) and target.is_up:
        target.grabbed_by = attacker.id
        log.append(Changed(target.id, Change.GRABBED))
    if FoeAbility.AREA_ATTACK in abilities:
        harm = (weapon_of(attacker.sheet, roll.means) or UNARMED).type
        for each in caught_beside(board, attacker, target):
            log.append(Changed(each.id, Change.CAUGHT))
            effects.wound(each, resisted([("Area attack", 1)], each.sheet, harm), log, harm)


def would_poison(attacker: Combatant, target: Combatant) -> bool:
    """Resistance would take the whole of each wound, so it keeps the poison out."""
    is_poisonous = FoeAbility.POISON in attacker.sheet.foe_abilities
    return is_poisonous and not target.sheet.count(Power.RESISTANCE, Harm.POISON)


def would_grab(attacker: Combatant, target: Combatant, skill: Skill) -> bool:
    grabs = FoeAbility.GRABS in attacker.sheet.foe_abilities
    return grabs and skill is Skill.MELEE and not target.grabbed_by


def caught_beside(board: Board, attacker: Combatant, target: Combatant) -> list[Combatant]:
    """The others whom a hit on this target would wound."""
    if FoeAbility.AREA_ATTACK not in attacker.sheet.foe_abilities:
        return []
    others = (each for each in board.standing(target.side) if each is not target)
    return [each for each in others if each.distance_to(target) <= AREA_RADIUS]


def wounds_to_stop(who: Combatant) -> int:
    """The further wounds that put it out of the fight, whether it falls or flees."""
    if FoeAbility.FLEES_HURT in who.sheet.foe_abilities and who.morale is Morale.STEADY:
        return who.left - who.limit // 2
    return who.left


def regenerate(actor: Combatant, log: list[Event]) -> None:
    if FoeAbility.REGENERATES in actor.sheet.foe_abilities and actor.is_up and actor.wounds:
        if actor.is_burnt:
            log.append(Changed(actor.id, Change.NOT_REGENERATED))
        else:
            actor.wounds -= 1
            log.append(Changed(actor.id, Change.REGENERATED, 1))
    actor.is_burnt = False


def suffer_poison(actor: Combatant, log: list[Event]) -> None:
    if actor.is_up:
        actor.poison -= 1
        log.append(Changed(actor.id, Change.POISON_ACTED))
        effects.wound(actor, [("Poison", 1)], log)


def flee_and_release(board: Board, log: list[Event]) -> None:
    """Leaders are asked first, since one that flees leaves its followers leaderless."""
    for each in sorted(board.standing(Side.FOES), key=_is_leader, reverse=True):
        if each.morale is Morale.STEADY and (change := _reason_to_flee(board, each)):
            each.morale, each.wounds = Morale.FLED, each.limit
            log.append(Changed(each.id, change))
    for each in board.fighters.values():
        if not each.is_up:
            each.grabbed_by, each.poison = "", 0
        elif each.grabbed_by and not _can_hold(board.fighters.get(each.grabbed_by), each):
            _release(each, log)


def _reason_to_flee(board: Board, foe: Combatant) -> Change | None:
    if wounds_to_stop(foe) <= 0:
        return Change.FLED_HURT
    if FoeAbility.FLEES_LEADERLESS in foe.sheet.foe_abilities:
        everyone = (*board.fighters.values(), *board.departed)
        leaders = [each for each in everyone if _is_leader(each) and each is not foe]
        if leaders and not any(each.is_up and each.id in board.fighters for each in leaders):
            return Change.FLED_LEADERLESS
    return None


def _is_leader(who: Combatant) -> bool:
    return isinstance(who.sheet, Foe) and who.sheet.foe_role is FoeRole.LEADER


def _can_hold(grabber: Combatant | None, held: Combatant) -> bool:
    if grabber is None or not grabber.is_up:
        return False
    return grabber.distance_to(held) <= max(each.reach for each in grabber.sheet.arms.values())


def _release(who: Combatant, log: list[Event]) -> None:
    who.grabbed_by = ""
    log.append(Changed(who.id, Change.RELEASED))
