"""Weapons, armour and items, with their prices in silver."""

from functools import cache
from typing import Annotated, NamedTuple

from pydantic import Field

import assets
from engines.core.lookup import by_name
from engines.core.records import AnyCase, Name, Record
from engines.games.valoria.content.vocabulary import Harm

SHORT, MEDIUM, LONG = 5, 10, 20
SILVER_IN_GOLD = 10


class Weapon(Record):
    name: Name
    damage: int = Field(ge=1, le=20)
    type: Annotated[Harm, AnyCase] = Harm.CRUSHING
    reach: int = Field(default=1, ge=0, le=5)
    """How far it strikes in melee. A bow has none; a weapon with a range as well is thrown."""
    range: int = Field(default=0, ge=0, le=40)
    two_handed: bool = False
    versatile: bool = False
    """It deals one more in two hands."""
    reloads: bool = False
    ignores_shields: bool = False
    against_undead: int = Field(default=0, ge=0, le=5)
    body: int = Field(default=0, ge=0, le=5)
    """The Body needed to shoot or throw it."""
    price: int = Field(default=0, ge=0)
    glyph: Name = "sword"


class Armour(Record):
    name: Name
    protection: int = Field(ge=0, le=10)
    stealth: int = Field(default=0, ge=-5, le=5)
    athletics: int = Field(default=0, ge=-5, le=5)
    price: int = Field(default=0, ge=0)


class Item(NamedTuple):
    name: str
    price: int
    glyph: str
    range: int = 1
    heal: int = 0
    fire: int = 0


class _Tables(Record):
    weapons: tuple[Weapon, ...]
    armour: tuple[Armour, ...]


UNARMED = Weapon(name="Unarmed", damage=1, glyph="boxing-glove")
SHIELD = Item("Shield", 10, "shield-half-full")
HEALERS_KIT = Item("Healer’s Kit", 5, "medical-bag")
DRAUGHT = Item("Healing Draught", 6, "bottle-tonic-plus", heal=2)
FLASK = Item("Fire Flask", 8, "bomb", SHORT, fire=2)
CONSUMABLES = (DRAUGHT, FLASK)


@cache
def _tables() -> _Tables:
    return _Tables.model_validate(assets.read_content("valoria/gear.json"))


def weapons() -> tuple[Weapon, ...]:
    return _tables().weapons


def armours() -> tuple[Armour, ...]:
    return _tables().armour


def item_effect(item: Item) -> str:
    return f"heal {item.heal}" if item.heal else f"{item.fire} fire damage"


def coins(silver: int) -> str:
    gold, rest = divmod(silver, SILVER_IN_GOLD)
    return f"{gold} gp {rest} sp".removeprefix("0 gp ").removesuffix(" 0 sp")


AnyWeapon = Annotated[Weapon, by_name("weapon", weapons)]
AnyArmour = Annotated[Armour, by_name("armour", armours)]
