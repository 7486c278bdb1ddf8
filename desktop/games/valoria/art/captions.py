"""Portraits, and the words that describe characters and their gear."""

from desktop.theme import colours
from desktop.theme.drawing import Portrait
from desktop.widgets.tiles import Caption
from engines.core.phrases import capitalised, counted
from engines.core.seats import Role
from engines.games.valoria.content.abilities import Ability
from engines.games.valoria.content.characters import Foe, Hero, Sheet
from engines.games.valoria.content.checks import difficulty_name
from engines.games.valoria.content.departures import USUAL, Departures
from engines.games.valoria.content.encounter import GM, Check, Encounter, Kind
from engines.games.valoria.content.foe_ability_rules import FOE_ABILITY_RULES
from engines.games.valoria.content.gear import HEALERS_KIT, SHIELD, Armour, Weapon, item_effect
from engines.games.valoria.content.shop import Ware
from engines.games.valoria.content.spells import Spellbook
from engines.games.valoria.content.vocabulary import Attribute, Calling, Skill
from engines.games.valoria.rules.damage import protection
from engines.party.foes import ability_notes

KIND_NAMES = {Kind.FIGHT: "Fight", Kind.TRIAL: "Trial", Kind.REST: "Rest"}
ROLE_COLOURS = {
    Calling.WARRIOR: "#e0954a",
    Calling.RANGER: "#58b573",
    Calling.ROGUE: "#9aa7c7",
    Calling.MAGE: "#4f9cf0",
    Calling.CLERIC: "#ecd36e",
    Calling.BARD: "#c583e0",
}
FOE_COLOUR = "#d9534f"
ATTRIBUTE_GLYPHS = {
    Attribute.BODY: "arm-flex",
    Attribute.MIND: "brain",
    Attribute.SPIRIT: "creation",
}
SKILL_USES = {
    Skill.ATHLETICS: "Climb, leap, swim and heave.",
    Skill.STEALTH: "Go unheard and unseen.",
    Skill.REFLEXES: "Duck, balance and act first. It adds to defence and initiative.",
    Skill.MELEE: "Fight at close quarters.",
    Skill.RANGED: "Shoot and throw.",
    Skill.SURVIVAL: "Live off wild country.",
    Skill.LORE: "Recall the past, its peoples and its tales.",
    Skill.MEDICINE: "Bind wounds and break fevers.",
    Skill.NATURE: "Know beasts, herbs and weather.",
    Skill.MAGIC: "Work spells and recognise them. It brings a deck, and a card for each rank.",
    Skill.PERCEPTION: "Spot what others miss.",
    Skill.CRAFTING: "Make and mend.",
    Skill.DIPLOMACY: "Come to terms.",
    Skill.DECEPTION: "Be believed, whatever the truth.",
    Skill.INTIMIDATION: "Get your way by fear.",
    Skill.PERFORMANCE: "Hold an audience.",
    Skill.EMPATHY: "Tell what somebody feels and wants.",
    Skill.BARGAINING: "Know a price, and better it.",
}


def portrait_of(sheet: Sheet) -> Portrait:
    ring = ROLE_COLOURS[sheet.role] if isinstance(sheet, Hero) else FOE_COLOUR
    return Portrait.of(sheet.name, sheet.glyph, (ring,))


def kind_of(sheet: Sheet) -> str:
    return (
        sheet.role.title()
        if isinstance(sheet, Hero)
        else capitalised(next(iter(sheet.tags), "foe"))
    )


def caption_of(sheet: Sheet) -> Caption:
    detail = f"{kind_of(sheet)} · wound limit {sheet.wounds}"
    if isinstance(sheet, Hero) and not sheet.is_finished:
        detail = f"{kind_of(sheet)} · needs five skills"
    if abilities := sheet.foe_abilities:
        more = f" +{len(abilities) - 1}" if abilities[1:] else ""
        detail = f"Wound limit {sheet.wounds} · {abilities[0]}{more}"
    return Caption(portrait_of(sheet), sheet.name, detail, summary_of(sheet))


def caption_of_spells(book: Spellbook) -> Caption:
    suits, courts = (", ".join(s.name for s in each.values()) for each in (book.suits, book.faces))
    return Caption(Portrait("book-open-variant"), book.name, suits, courts)


def caption_of_scene(scene: Encounter) -> Caption:
    detail = KIND_NAMES[scene.kind]
    portrait = Portrait("campfire" if scene.kind is Kind.REST else "dice-multiple")
    if scene.foes:
        detail += f" · {len(scene.party)} against {len(scene.foes)}"
        portrait = portrait_of(scene.foes[0])
    elif scene.checks:
        detail += f" · {counted(len(scene.checks), 'check')}"
    return Caption(portrait, scene.name, detail, scene.text)


def caption_of_role(scene: Encounter, role: Role) -> Caption:
    if role.id == GM:
        return Caption(Portrait("crown", (colours.GOLD,)), role.name, "Plays every foe")
    return caption_of(next(hero for hero in scene.party if hero.name == role.name))


def summary_of(sheet: Sheet, departures: Departures = USUAL) -> str:
    lines = [
        ", ".join(f"{each.title()} {sheet.score(each)}" for each in Attribute)
        + f", protection {protection(sheet)}",
        ", ".join(f"{skill.title()} {rank}" for skill, rank in sheet.skills.items()),
        ", ".join(each.name for each in sheet.weapons),
        *(ability_line(each, departures) for each in sheet.powers),
        *(f"{name} {rule}" for name, rule in foe_ability_lines(sheet)),
        f"Tags: {', '.join(sheet.tags)}" if sheet.tags else "",
        "" if isinstance(sheet, Hero) else sheet.about,
    ]
    return "\n".join(filter(None, lines))


def foe_ability_lines(sheet: Sheet) -> list[tuple[str, str]]:
    return ability_notes(sheet, FOE_ABILITY_RULES) if isinstance(sheet, Foe) else []


def ability_line(ability: Ability, departures: Departures = USUAL) -> str:
    return f"{ability.name}: {ability.effect_under(departures)} {ability.about}".strip()


def check_name(check: Check) -> str:
    by = f"{check.attribute.title()} + " if check.attribute else ""
    return f"{difficulty_name(check.difficulty)} {by}{check.skill.title()}"


def notes_on(ware: Ware) -> list[str]:
    """Its rules, the chief one first."""
    if isinstance(ware, Weapon):
        return [f"{ware.damage} {ware.type}", *weapon_traits(ware)]
    if isinstance(ware, Armour):
        dice = (("Stealth", ware.stealth), ("Athletics", ware.athletics))
        changes = [f"{skill} {n:+}".replace("-", "−") for skill, n in dice if n]
        return [f"protection {ware.protection}", *changes]
    if ware is SHIELD:
        return ["protection +1", "takes a hand"]
    if ware is HEALERS_KIT:
        return ["tend wounds in a fight"]
    return [item_effect(ware)] if ware.heal else [item_effect(ware), f"range {ware.range}"]


def traits_in_hand(weapon: Weapon) -> list[str]:
    """For beside its wielder's damage, which counts the second hand already."""
    return weapon_traits(weapon.model_copy(update={"versatile": False}))


def weapon_traits(weapon: Weapon) -> list[str]:
    traits = {
        f"reach {weapon.reach}": weapon.reach > 1,
        f"{'thrown' if weapon.reach else 'range'} {weapon.range}": weapon.range,
        "two hands": weapon.two_handed,
        "+1 in two hands": weapon.versatile,
        "reloads": weapon.reloads,
        "ignores shields": weapon.ignores_shields,
        f"+{weapon.against_undead} against undead": weapon.against_undead,
        f"Body {weapon.body}{' to throw' if weapon.reach else ''}": weapon.body,
    }
    return [words for words, has in traits.items() if has]
