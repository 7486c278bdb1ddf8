"""Characters, arms and armour as they are written down, and the ones that ship."""

from collections.abc import Sequence
from enum import StrEnum
from functools import cache, cached_property
from typing import Annotated, NamedTuple

from pydantic import AfterValidator, Field

import assets
from engines.core.errors import unknown
from engines.core.lookup import by_name
from engines.core.performance import by_identity
from engines.core.records import AnyCase, Name, Prose, Record
from engines.games.t13.content.attack_types import CONDITIONS, FACETS, AttackType
from engines.games.t13.content.boons import Dice, dice_of, reduced
from engines.party.foes import AnyFoeRole, FoeAbilities

MOST_ANNEXES = 4
MOST_LAYERS = 3
MOST_MODIFIERS = 3
TOP_BOON = 200
TYPICAL_FACET = 13
SCALES = range(-5, 17)
HANDICAPS = range(13)
AMOUNTS = range(-9, 10)

Boon = Annotated[int, Field(ge=1, le=TOP_BOON)]
Amount = Annotated[int, Field(ge=AMOUNTS[0], le=AMOUNTS[-1])]


class Rank(StrEnum):
    GRUNT = "grunt"
    MERCARI = "mercari"
    SOLO = "solo"


class Tier(StrEnum):
    SKILL = "skill"
    TALENT = "talent"
    POWER = "power"
    SUPER_SKILL = "super-skill"


TIERS = tuple(Tier)
"""A tier's index is its GRT, and one less than the cards that it plays."""
TYPICAL_HANDICAPS = {Rank.GRUNT: 1, Rank.MERCARI: 3, Rank.SOLO: 6}


class Source(StrEnum):
    NIMBED = "nimbed"
    UMBRAL = "umbral"
    TAROT = "tarot"


class Mode(StrEnum):
    PIPS = "pips"
    CARDS = "cards"


def _one_of(what: str, known: Sequence[str]) -> AfterValidator:
    def check(word: str) -> str:
        if word not in known:
            raise ValueError(unknown(what, word, known))
        return word

    return AfterValidator(check)


class Modifier(Record):
    """A Nimbed, an Umbral or a Wyrd Tarot card."""

    name: Name
    source: Annotated[Source, AnyCase] = Source.NIMBED
    pips: Amount = 0
    penetration: Amount = 0
    draws: Amount = 0
    plays: Amount = 0
    levels: Amount = 0
    incoming: Amount = 0
    """Success Levels for every attack on its bearer."""


class Edge(NamedTuple):
    """Modifiers, added up."""

    pips: int = 0
    penetration: int = 0
    draws: int = 0
    plays: int = 0
    levels: int = 0
    incoming: int = 0


NO_EDGE = Edge()


def edge_of(modifiers: Sequence[Modifier]) -> Edge:
    return _added_up(*modifiers) if modifiers else NO_EDGE


@by_identity
def _added_up(*modifiers: Modifier) -> Edge:
    rows = [(m.pips, m.penetration, m.draws, m.plays, m.levels, m.incoming) for m in modifiers]
    return Edge(*map(sum, zip(*rows, strict=True)))


Modifiers = Annotated[
    tuple[Annotated[Modifier, by_name("ready modifier", lambda: ready_modifiers())], ...],
    Field(max_length=MOST_MODIFIERS),
]


class Annex(Record):
    """An ability, or a weapon that is used like one."""

    name: Name
    tier: Annotated[Tier, AnyCase] = Tier.SKILL
    boon: Boon = 21
    attack: Annotated[AttackType, AnyCase]
    modifiers: Modifiers = ()

    @cached_property
    def rt(self) -> int:
        return reduced(self.boon)

    @cached_property
    def draws(self) -> int:
        return reduced(reduced(self.boon))


class Layer(Record):
    """A passive defence."""

    name: Name
    boon: Boon = 26
    mode: Annotated[Mode, AnyCase] = Mode.PIPS
    descendant: bool = True
    """It takes the wounds that it soaks. Anything else costs GRT."""
    modifiers: Modifiers = ()

    @cached_property
    def dice(self) -> Dice:
        return dice_of(self.boon)


class Character(Record):
    """Its Boons are as they stand on the sheet, with Scale already added."""

    name: Name
    rank: Annotated[Rank, AnyCase] = Rank.MERCARI
    scale: int = Field(default=0, ge=SCALES[0], le=SCALES[-1])
    handicaps: int = Field(default=3, ge=HANDICAPS[0], le=HANDICAPS[-1])
    rook: Boon = TYPICAL_FACET
    miasma: Boon = TYPICAL_FACET
    incarna: Annotated[str, AnyCase, _one_of("Facet", FACETS)] = "nature"
    tags: tuple[Annotated[str, AnyCase, _one_of("tag", CONDITIONS)], ...] = ()
    annexes: tuple[Annotated[Annex, by_name("ready weapon", lambda: armoury().arms)], ...] = Field(
        min_length=1, max_length=MOST_ANNEXES
    )
    defences: tuple[Annotated[Layer, by_name("ready armour", lambda: armoury().armour)], ...] = (
        Field(default=(), max_length=MOST_LAYERS)
    )
    """Outermost first. The Rook comes after them all."""
    modifiers: Modifiers = ()
    glyph: Name = "account"
    """A Material Design icon's name, or a picture's."""
    about: Prose = ""
    family: Name | None = None
    foe_role: AnyFoeRole | None = None
    foe_abilities: FoeAbilities = ()
    own_ability: Prose = ""

    @cached_property
    def layers(self) -> tuple[Layer, ...]:
        return (*self.defences, _rook(self.rook))


@cache
def _rook(boon: int) -> Layer:
    return Layer(name="Rook", boon=boon, descendant=False)


def pool_limit(handicaps: int, scale: int) -> int:
    return max(1, handicaps + scale)


class _Modifiers(Record):
    modifiers: tuple[Modifier, ...]


class Armoury(Record):
    arms: tuple[Annex, ...]
    armour: tuple[Layer, ...]


class Roster(Record):
    characters: tuple[Character, ...]


@cache
def ready_modifiers() -> tuple[Modifier, ...]:
    return _Modifiers.model_validate_json(assets.read_text("t13/modifiers.json")).modifiers


@cache
def armoury() -> Armoury:
    return Armoury.model_validate_json(assets.read_text("t13/armoury.json"))


@cache
def ready_characters() -> tuple[Character, ...]:
    return Roster.model_validate_json(assets.read_text("t13/characters.json")).characters
