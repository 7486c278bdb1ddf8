"""Buying gear, and taking it back for what it cost."""

from collections.abc import Sequence
from typing import TypeAlias, TypeVar

from engines.core.errors import IllegalMove
from engines.games.valoria.content.characters import MOST_ITEMS, MOST_SILVER, MOST_WEAPONS, Hero
from engines.games.valoria.content.gear import (
    CONSUMABLES,
    HEALERS_KIT,
    SHIELD,
    Armour,
    Item,
    Weapon,
    armours,
    coins,
    weapons,
)
from engines.games.valoria.content.kits import KITS
from engines.games.valoria.content.rule_links import Rule

T = TypeVar("T")
Ware: TypeAlias = Weapon | Armour | Item


def wares() -> tuple[Ware, ...]:
    return (*weapons(), *armours(), SHIELD, HEALERS_KIT, *CONSUMABLES)


def weapon_named(name: str) -> Weapon:
    return next(each for each in weapons() if each.name == name)


def buy(hero: Hero, ware: Ware) -> Hero:
    """New armour replaces the old, which goes back to the shop if it came from there."""
    if ware == hero.armour or (ware is SHIELD and hero.shield):
        raise IllegalMove(f"{hero.name} has that already.", Rule.GEAR)
    if isinstance(ware, Armour):
        hero = armour_returned(hero)
    if ware.price > hero.silver:
        raise IllegalMove(
            f"{ware.name} costs {coins(ware.price)}, and {hero.name} has {coins(hero.silver)}.",
            Rule.GEAR,
        )
    hero = hero.but(silver=hero.silver - ware.price, bought=(*hero.bought, ware.name))
    if isinstance(ware, Armour):
        return hero.but(armour=ware)
    if isinstance(ware, Weapon):
        if len(hero.weapons) == MOST_WEAPONS:
            raise IllegalMove(f"Nobody carries more than {MOST_WEAPONS} weapons.", Rule.GEAR)
        return hero.but(weapons=(*hero.weapons, ware))
    if ware is SHIELD:
        return hero.but(shield=True)
    if len(hero.items) == MOST_ITEMS:
        raise IllegalMove(f"Nobody carries more than {MOST_ITEMS} items.", Rule.GEAR)
    return hero.but(items=(*hero.items, ware.name))


def give_back(hero: Hero, ware: Ware) -> Hero:
    if ware.name not in hero.bought:
        raise IllegalMove("The shop takes back only what it sold.", Rule.GEAR)
    silver = min(MOST_SILVER, hero.silver + ware.price)
    hero = hero.but(silver=silver, bought=_without(hero.bought, ware.name))
    if isinstance(ware, Armour):
        return hero.but(armour=next(iter(KITS[hero.role].armour), None))
    if isinstance(ware, Weapon):
        return hero.but(weapons=_without(hero.weapons, ware))
    return (
        hero.but(shield=False)
        if ware is SHIELD
        else hero.but(items=_without(hero.items, ware.name))
    )


def having_used(hero: Hero, spent: Sequence[str]) -> Hero:
    """With them struck off the sheet. The shop takes back no more of a thing than is left."""
    items, bought = hero.items, hero.bought
    for name in spent:
        items = _without(items, name)
        while bought.count(name) > items.count(name):
            bought = _without(bought, name)
    return hero.but(items=items, bought=bought, used_up=(*hero.used_up, *spent)) if spent else hero


def purchases(hero: Hero) -> list[Ware]:
    return [ware for name in hero.bought for ware in wares() if ware.name == name]


def armour_returned(hero: Hero) -> Hero:
    return give_back(hero, hero.armour) if hero.armour and hero.armour.name in hero.bought else hero


def all_returned(hero: Hero) -> Hero:
    for ware in purchases(hero):
        hero = give_back(hero, ware)
    return hero


def _without(things: tuple[T, ...], thing: T) -> tuple[T, ...]:
    """The last one goes, so that a role's kit keeps its place at the front."""
    at = max((n for n, each in enumerate(things) if each == thing), default=len(things))
    return things[:at] + things[at + 1 :]
