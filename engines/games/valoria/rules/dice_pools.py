"""How many dice each roll has, and why. The referee, the table and the AI all ask here."""

from collections.abc import Sequence
from typing import TypeAlias

from engines.games.valoria.content.abilities import EXTRA_DICE, Ability, Power
from engines.games.valoria.content.characters import Sheet
from engines.games.valoria.content.checks import NO_EDGE, Edge, successes
from engines.games.valoria.content.departures import USUAL, Departures
from engines.games.valoria.content.gear import Weapon
from engines.games.valoria.content.vocabulary import (
    ATTRIBUTE_OF,
    ROUGH_GROUND,
    VEILS,
    Attribute,
    Skill,
    Stance,
)
from engines.games.valoria.rules.board import Board, Combatant

Terms: TypeAlias = list[tuple[str, int]]
"""A sum, with the name of each part."""

SLOWED = 2
CROWDED = -1
_TITLES = {each: each.title() for each in (*Attribute, *Skill, *VEILS)}


def total(terms: Terms) -> int:
    """A pool is at least one die."""
    dice = 0
    for _, amount in terms:
        dice += amount
    return max(1, dice)


def speed(board: Board, who: Combatant) -> int:
    sheet = who.sheet
    spaces = sheet.speed + sheet.count(Power.SPEED)
    for tag in board.setting.tags:
        if tag in ROUGH_GROUND and not sheet.count(Power.MOVEMENT, tag):
            return max(1, spaces - SLOWED)
    return spaces


def skill_used(weapon: Weapon, distance: int) -> Skill:
    return Skill.MELEE if weapon.reach and distance <= weapon.reach else Skill.RANGED


def is_crowded(foes: Sequence[Combatant], space: int) -> bool:
    return bool([foe for foe in foes if -1 <= foe.space - space <= 1])


def skill_pool(
    sheet: Sheet, skill: Skill, attribute: Attribute | None = None, tags: Sequence[str] = ()
) -> Terms:
    """A check by the sheet alone, in a scene with these tags."""
    terms = _base(tags, sheet, attribute or ATTRIBUTE_OF[skill], skill, is_check=True)
    if armour := sheet.armour:
        if skill is Skill.STEALTH and armour.stealth:
            terms.append((armour.name, armour.stealth))
        elif skill is Skill.ATHLETICS and armour.athletics:
            terms.append((armour.name, armour.athletics))
    if skill is Skill.PERCEPTION:
        terms += _named(sheet, Power.EAGLE_EYE) + _veil(sheet, tags)
    return terms


def dice_for(sheet: Sheet, skill: Skill) -> int:
    """What a character sheet prints beside a skill."""
    if skill in (Skill.MELEE, Skill.RANGED):
        return total(arms_pool(sheet, skill, ()))
    return total(skill_pool(sheet, skill, sheet.casts_with if skill is Skill.MAGIC else None))


def check_pool(
    board: Board, who: Combatant, skill: Skill, attribute: Attribute | None = None
) -> Terms:
    return skill_pool(who.sheet, skill, attribute, board.setting.tags) + _help(who)


def arms_pool(
    sheet: Sheet,
    skill: Skill,
    tags: tuple[str, ...],
    target: Combatant | None = None,
    departures: Departures = USUAL,
) -> Terms:
    """An attack by the sheet alone, in a scene with these tags."""
    terms = _base(tags, sheet, Attribute.BODY, skill, Stance.ATTACK, target, departures)
    if skill is Skill.RANGED:
        terms += _named(sheet, Power.EAGLE_EYE)
    return terms + _veil(sheet, tags + target.sheet.tags if target else tags)


def attack_pool(
    board: Board, who: Combatant, target: Combatant, weapon: Weapon, space: int
) -> Terms:
    """`space` is where the attacker would stand."""
    skill = skill_used(weapon, abs(space - target.space))
    terms = uncrowded_attack_pool(board, who, target, skill)
    if skill is Skill.RANGED and is_crowded(board.standing(who.side.other), space):
        terms.append(("A foe within 1 space", CROWDED))
    return terms


def uncrowded_attack_pool(board: Board, who: Combatant, target: Combatant, skill: Skill) -> Terms:
    setting = board.setting
    return arms_pool(who.sheet, skill, setting.tags, target, setting.departures) + _help(who)


def defence_pool(board: Board, who: Combatant, attacker: Combatant | None = None) -> Terms:
    terms = _base(
        board.setting.tags,
        who.sheet,
        Attribute.BODY,
        Skill.REFLEXES,
        Stance.DEFENCE,
        attacker,
        board.setting.departures,
    )
    if who.is_defending:
        terms.append(("Defending", 1))
    if who.grabbed_by:
        terms.append(("Grabbed", -1))
    return terms + _plus_one_dice(board, who, Power.DEFENCE)


def defence_bonus(board: Board, who: Combatant) -> int:
    return 0 if board.setting.departures.plus_one_as_die else who.sheet.count(Power.DEFENCE)


def has_advantage(board: Board, who: Combatant, other: Combatant) -> bool:
    """On any roll against a favoured foe."""
    if Power.ENEMY not in who.sheet.powers_by_kind or board.setting.departures.advantage_as_dice:
        return False
    return other.side is not who.side and any(
        who.sheet.count(Power.ENEMY, tag) for tag in other.sheet.tags
    )


def attack_edge(board: Board, who: Combatant, target: Combatant) -> Edge:
    if not (who.sheet.abilities or target.sheet.abilities):
        return NO_EDGE
    return Edge(
        has_advantage(board, who, target),
        has_advantage(board, target, who),
        defence_bonus(board, target),
    )


def cast_pool(board: Board, who: Combatant, target: Combatant) -> Terms:
    foe = target if target.side is not who.side else None
    terms = _base(
        board.setting.tags,
        who.sheet,
        who.sheet.casts_with,
        Skill.MAGIC,
        None,
        foe,
        board.setting.departures,
        is_check=True,
    )
    return terms + _help(who)


def initiative_pool(board: Board, who: Combatant) -> Terms:
    terms = _base(
        board.setting.tags,
        who.sheet,
        Attribute.BODY,
        Skill.REFLEXES,
        departures=board.setting.departures,
    )
    return terms + _plus_one_dice(board, who, Power.INITIATIVE)


def initiative_of(board: Board, who: Combatant) -> int:
    """In successes, once it has been rolled."""
    is_die = board.setting.departures.plus_one_as_die
    return successes(who.initiative) + (0 if is_die else who.sheet.count(Power.INITIATIVE))


def boosted(terms: Terms, abilities: Sequence[Ability]) -> Terms | None:
    """The pool with the abilities declared for it, or None if one of them spares the roll."""
    if any(each.power is not Power.SURGE for each in abilities):
        return None
    return terms + [(each.name, EXTRA_DICE) for each in abilities]


def _base(
    tags: Sequence[str],
    sheet: Sheet,
    attribute: Attribute,
    skill: Skill,
    stance: Stance | None = None,
    foe: Combatant | None = None,
    departures: Departures = USUAL,
    *,
    is_check: bool = False,
) -> Terms:
    terms = [(_TITLES[attribute], sheet.score(attribute))]
    if rank := sheet.skills.get(skill):
        terms.append((_TITLES[skill], rank))
    for each in sheet.abilities:
        power, subject = each.power, each.subject
        if power is Power.TALENT and subject in (skill, stance):
            terms.append((each.name, 1))
        elif power is Power.ENVIRONMENT and subject in tags:
            if is_check or departures.place_on_every_roll:
                terms.append((each.name, EXTRA_DICE))
        elif (
            power is Power.ENEMY
            and departures.advantage_as_dice
            and foe
            and subject in foe.sheet.tags
        ):
            terms.append((each.name, EXTRA_DICE))
    return terms


def _plus_one_dice(board: Board, who: Combatant, power: Power) -> Terms:
    return _named(who.sheet, power) if board.setting.departures.plus_one_as_die else []


def _help(who: Combatant) -> Terms:
    terms = [("Assisted", 1)] if who.is_assisted else []
    if who.boon:
        terms.append(("Heartened" if who.boon > 0 else "Hexed", who.boon))
    return terms


def _named(sheet: Sheet, power: Power) -> Terms:
    return [(each.name, 1) for each in sheet.powers_by_kind.get(power, ())]


def _veil(sheet: Sheet, tags: Sequence[str]) -> Terms:
    for tag in tags:
        if tag in VEILS and not sheet.count(Power.SENSE, tag):
            return [(_TITLES[tag], -1)]
    return []
