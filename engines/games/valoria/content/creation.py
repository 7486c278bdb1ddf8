"""Making a hero: attributes, a role with its kit, and five skills."""

import re
from collections import Counter
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

import assets
from engines.core.chance import Chance
from engines.core.errors import FacedownError, IllegalMove
from engines.core.records import Record
from engines.games.valoria.content import shop
from engines.games.valoria.content.characters import STARTING_SKILLS, Hero
from engines.games.valoria.content.checks import throw
from engines.games.valoria.content.gear import SHIELD
from engines.games.valoria.content.kits import KITS
from engines.games.valoria.content.rule_links import Rule
from engines.games.valoria.content.vocabulary import Attribute, Calling, Skill

STANDINGS = {1: "Below Average", 2: "Average", 3: "Above Average", 4: "Exceptional", 5: "Legendary"}
STORY = ("origin", "motivation", "connections", "quirk")


class Rolled(NamedTuple):
    total: int
    dice: tuple[int, ...] = ()
    """Empty where only the total was typed in."""


class _Lives(Record):
    name: tuple[str, ...]
    origin: tuple[str, ...]
    motivation: tuple[str, ...]
    connections: tuple[str, ...]
    quirk: tuple[str, ...]


def attribute_for(total: int) -> int:
    """Each four points of 3d6 are a step."""
    return (total + 3) // 4


def roll_3d6(chance: Chance) -> Rolled:
    dice = throw(3, chance)
    return Rolled(sum(dice), dice)


def parse_rolls(text: str) -> list[Rolled]:
    """Three rolls of 3d6, and perhaps a fourth for the purse: their dice, or their totals."""
    words = re.findall(r"[^\s,;+/]+", text)
    if not all(re.fullmatch(r"[0-9]{1,2}", word) for word in words):
        raise FacedownError("Type numbers only, with spaces between them.")
    numbers = [int(word) for word in words]
    if len(numbers) in (3, 4):
        if wrong := [n for n in numbers if not 3 <= n <= 18]:
            raise FacedownError(f"Three dice come to between 3 and 18, not {wrong[0]}.")
        return [Rolled(total) for total in numbers]
    if len(numbers) not in (9, 12):
        raise FacedownError("Type three totals or nine dice, and one more roll for the purse.")
    if wrong := [n for n in numbers if not 1 <= n <= 6]:
        raise FacedownError(f"A die shows 1 to 6, not {wrong[0]}.")
    rolls = (tuple(numbers[at : at + 3]) for at in range(0, len(numbers), 3))
    return [Rolled(sum(dice), dice) for dice in rolls]


def parse_scores(text: str) -> dict[str, int] | None:
    """Body, Mind and Spirit, if the text is three numbers that are small enough to be those."""
    words = re.findall(r"[^\s,;+/]+", text)
    if len(words) == len(Attribute) and set(words) <= set(map(str, STANDINGS)):
        return {each.value: int(word) for each, word in zip(Attribute, words, strict=True)}
    return None


def with_typed(hero: Hero, **changes: object) -> Hero:
    """As a sheet has it, whatever the rules of creation. The shop takes back only what is left."""
    hero = hero.but(**changes)
    worn = [each.name for each in (hero.armour, SHIELD if hero.shield else None) if each]
    held = Counter([*(each.name for each in hero.weapons), *worn, *hero.items])
    gone = Counter(hero.bought) - held
    return hero.but(bought=[*(Counter(hero.bought) - gone).elements()]) if gone else hero


def with_typed_role(hero: Hero, role: Calling) -> Hero:
    """The role's kit comes with it only while the old role's kit is untouched."""
    is_untouched = not hero.history and hero == with_role(hero, hero.role)
    return with_role(hero, role) if is_untouched else hero.but(role=role)


def blank_hero() -> Hero:
    return with_role(Hero(name="New hero", role=Calling.WARRIOR), Calling.WARRIOR)


def require_unproven(hero: Hero) -> None:
    if hero.history:
        raise IllegalMove(
            f"{hero.name} has advanced, and now changes only by advancement.", Rule.ADVANCEMENT
        )


def with_rolls(hero: Hero, totals: dict[Attribute, int]) -> Hero:
    require_unproven(hero)
    return hero.but(**{each.value: attribute_for(total) for each, total in totals.items()})


def with_purse(hero: Hero, silver: int) -> Hero:
    """What the last purse bought goes back to the shop."""
    require_unproven(hero)
    return shop.all_returned(hero).but(silver=silver)


def with_role(hero: Hero, role: Calling) -> Hero:
    require_unproven(hero)
    kit = KITS[role]
    is_chosen = hero.glyph not in (KITS[hero.role].glyph, Hero.model_fields["glyph"].default)
    return shop.all_returned(hero).but(
        role=role,
        glyph=hero.glyph if is_chosen else kit.glyph,
        weapons=[choices[0] for choices in kit.weapons],
        armour=kit.armour[0] if kit.armour else None,
        shield=False,
        items=kit.items,
    )


def with_kit_weapon(hero: Hero, slot: int, name: str) -> Hero:
    require_unproven(hero)
    if name not in KITS[hero.role].weapons[slot]:
        raise IllegalMove(f"A {hero.role} does not start with a {name}.", Rule.ROLES)
    return hero.but(weapons=(*hero.weapons[:slot], name, *hero.weapons[slot + 1 :]))


def with_kit_armour(hero: Hero, name: str) -> Hero:
    require_unproven(hero)
    if name not in KITS[hero.role].armour:
        raise IllegalMove(f"A {hero.role} does not start in {name}.", Rule.ROLES)
    return shop.armour_returned(hero).but(armour=name)


def with_skill_toggled(hero: Hero, skill: Skill) -> Hero:
    require_unproven(hero)
    if skill in hero.skills:
        return hero.but(skills={s: rank for s, rank in hero.skills.items() if s is not skill})
    if hero.is_finished:
        raise IllegalMove("A new hero has five skills. Give one up first.", Rule.SKILLS)
    return hero.but(skills={**hero.skills, skill: 1})


def suggestion(part: str, chance: Chance) -> str:
    """A name, or a line for one part of the story."""
    lines: Sequence[str] = getattr(_lives(), part)
    return chance.choice(lines)


def random_hero(chance: Chance) -> Hero:
    """Honest dice, laid out as a player would: the best roll goes where the role needs it."""
    role = chance.choice(list(Calling))
    kit, hero = KITS[role], with_role(blank_hero(), role)
    totals = sorted((roll_3d6(chance).total for _ in Attribute), reverse=True)
    hero = with_rolls(hero, dict(zip(kit.priorities, totals, strict=True)))
    for slot, choices in enumerate(kit.weapons):
        usable = [name for name in choices if shop.weapon_named(name).body <= hero.body]
        hero = with_kit_weapon(hero, slot, chance.choice(usable))
    others = [skill for skill in Skill if skill not in kit.skills]
    skills = (*kit.skills, *chance.sample(others, STARTING_SKILLS - len(kit.skills)))
    story = {part: suggestion(part, chance) for part in ("name", *STORY)}
    return hero.but(skills=dict.fromkeys(skills, 1), silver=roll_3d6(chance).total, **story)


@cache
def _lives() -> _Lives:
    return _Lives.model_validate(assets.read_content("valoria/lives.json"))
