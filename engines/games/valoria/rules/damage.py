"""What a hit comes to."""

from engines.core.performance import by_identity
from engines.games.valoria.content.abilities import Power
from engines.games.valoria.content.characters import Sheet
from engines.games.valoria.content.checks import CLEAN_MARGIN
from engines.games.valoria.content.gear import UNARMED, Weapon
from engines.games.valoria.content.vocabulary import UNDEAD, Harm
from engines.games.valoria.rules.dice_pools import Terms


def weapon_of(sheet: Sheet, key: str) -> Weapon | None:
    return sheet.arms.get(key)


def protection(sheet: Sheet, weapon: Weapon = UNARMED) -> int:
    worn = sheet.armour.protection if sheet.armour else 0
    return sheet.protection + worn + (sheet.shield and not weapon.ignores_shields)


@by_identity
def weapon_damage(sheet: Sheet, weapon: Weapon) -> int:
    """In this wielder's hands, against anyone."""
    return wounds_of(_force(sheet, weapon))


def blow(
    attacker: Sheet, target: Sheet, weapon: Weapon, margin: int = 1, *, is_doubled: bool = False
) -> Terms:
    """Each step of a hit's damage, in the order of the rule. They add up to its wounds."""
    terms = _force(attacker, weapon)
    if weapon.against_undead and UNDEAD in target.tags:
        terms.append(("Against undead", weapon.against_undead))
    if stopped := min(protection(target, weapon), wounds_of(terms) - 1):
        terms.append(("Protection", -stopped))
    if margin >= CLEAN_MARGIN:
        terms.append(("Clean hit", 1))
    if is_doubled:
        terms.append(("Doubled", wounds_of(terms)))
    return resisted(terms, target, weapon.type)


@by_identity
def wounds_by_hit(attacker: Sheet, target: Sheet, weapon: Weapon) -> tuple[int, int]:
    """Of a plain hit, and of a clean one."""
    plain, clean = blow(attacker, target, weapon), blow(attacker, target, weapon, CLEAN_MARGIN)
    return wounds_of(plain), wounds_of(clean)


def resisted(terms: Terms, target: Sheet, harm: Harm) -> Terms:
    if target.abilities and (less := min(target.count(Power.RESISTANCE, harm), wounds_of(terms))):
        return [*terms, ("Resistance", -less)]
    return terms


def wounds_of(terms: Terms) -> int:
    return sum([amount for _, amount in terms])


def _force(sheet: Sheet, weapon: Weapon) -> Terms:
    terms = [(weapon.name, weapon.damage)]
    if weapon.versatile and not sheet.shield:
        terms.append(("Two hands", 1))
    for each in sheet.abilities:
        # By whole words: "sword" is every sword, and "bow" is no crossbow.
        if each.power is Power.DAMAGE and f" {each.subject} " in f" {weapon.name.lower()} ":
            terms.append((each.name, 1))
    return terms
