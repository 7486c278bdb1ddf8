"""A rough measure of a foe, which puts foes in about the order that simulation does."""

from engines.games.valoria.ai.matchups import damage_with_abilities
from engines.games.valoria.content.characters import Sheet
from engines.games.valoria.content.checks import attack_odds
from engines.games.valoria.content.gear import Weapon
from engines.games.valoria.content.vocabulary import Skill
from engines.games.valoria.rules.damage import protection, weapon_damage
from engines.games.valoria.rules.dice_pools import dice_for
from engines.party.foes import FoeAbility

_HERO_ATTACK, _HERO_DAMAGE, _HERO_DEFENCE, _HERO_PROTECTION = 5, 3, 4, 1
_SPELL_WOUNDS = 0.4
"""What the party's spells add to an attack, whatever the foe's defence and protection."""
_BY_RANK_OF_MAGIC, _BY_ITEM, _BY_ABILITY = 0.2, 0.15, 0.2
_SHOOTING = 1.3
_OVERKILL = 1
_LASTING = {FoeAbility.REGENERATES: 1.2, FoeAbility.FLEES_HURT: 0.6}


def threat(sheet: Sheet) -> float:
    """The wounds that it deals to a usual hero before such a hero puts it out of the fight."""
    dealt = max(_dealt(sheet, each) for each in sheet.arms.values())
    dealt += _BY_RANK_OF_MAGIC * sheet.skills.get(Skill.MAGIC, 0)
    dealt += _BY_ITEM * bool(sheet.items) + _BY_ABILITY * len(sheet.limited_powers)
    hit, clean = attack_odds(_HERO_ATTACK, dice_for(sheet, Skill.REFLEXES))
    taken = hit * max(1, _HERO_DAMAGE - protection(sheet)) + clean + _SPELL_WOUNDS
    turns = (sheet.wounds + _OVERKILL) / taken
    for each in sheet.foe_abilities:
        turns *= _LASTING.get(each, 1)
    return dealt * turns


def _dealt(sheet: Sheet, weapon: Weapon) -> float:
    dice = dice_for(sheet, Skill.MELEE if weapon.reach else Skill.RANGED)
    hit, clean = attack_odds(dice, _HERO_DEFENCE)
    damage = max(1, weapon_damage(sheet, weapon) - _HERO_PROTECTION) + clean / hit
    wounds = hit * damage_with_abilities(sheet, damage) * (1 if weapon.reach else _SHOOTING)
    return 0.7 * wounds if weapon.reloads else wounds
