"""Cards as they are written down, and the set that ships."""

from collections.abc import Iterator
from enum import StrEnum
from functools import cache, cached_property
from typing import Annotated, Self

from pydantic import Field, model_validator

import assets
from engines.core.phrases import slug
from engines.core.records import AnyCase, Name, Record
from engines.games.locus.content.vocabulary import (
    FREE,
    Ability,
    Condition,
    Cost,
    Effect,
    Element,
    Stat,
    Target,
    Trigger,
)

MOST_ELEMENTS = 3


class Kind(StrEnum):
    CHARACTER = "character"
    ALLY = "ally"
    ABILITY = "ability"
    EQUIPMENT = "equipment"
    LOCATION = "location"
    TWIST = "twist"


SPENT_KINDS = (Kind.ABILITY, Kind.TWIST)
"""These resolve and are discarded. The others stay in play."""


class Alignment(StrEnum):
    GOOD = "good"
    NEUTRAL = "neutral"
    EVIL = "evil"

    @cached_property
    def enemy(self) -> "Alignment | None":
        return {Alignment.GOOD: Alignment.EVIL, Alignment.EVIL: Alignment.GOOD}.get(self)

    def clashes_with(self, other: "Alignment") -> bool:
        return other is self.enemy


class Stats(Record):
    combat_level: int = Field(ge=1, le=4)
    health: int = Field(ge=1, le=30)
    armor: int = Field(ge=0, le=5)
    personality: int = Field(ge=0, le=6)
    fixity: int = Field(ge=0, le=9)
    locus: int = Field(ge=1, le=50)


class Card(Record):
    name: Name
    kind: Annotated[Kind, AnyCase]
    elements: tuple[Annotated[Element, AnyCase], ...] = Field(default=(), max_length=MOST_ELEMENTS)
    alignment: Annotated[Alignment, AnyCase] = Alignment.NEUTRAL
    types: tuple[Name, ...] = Field(default=(), max_length=3)
    """A type, and then subtypes."""
    requires: Name | None = None
    """A type that the character must have, or for equipment the holder."""
    cost: Cost = FREE
    stats: Stats | None = None
    version_of: Name | None = None
    """Characters that share this are one person."""
    abilities: tuple[Ability, ...] = Field(default=(), max_length=3)
    glyphs: tuple[Name, ...] = Field(default=("cards",), min_length=1, max_length=2)
    """Material Design icons, or pictures: the subject, and the pattern behind an icon."""

    @model_validator(mode="after")
    def _fits_its_kind(self) -> Self:
        if fault := next(self._faults(), None):
            raise ValueError(f"{self.name}: {fault}")
        return self

    def _faults(self) -> Iterator[str]:
        kind, triggers = self.kind, {ability.trigger for ability in self.abilities}
        targets = {effect.target for ability in self.abilities for effect in ability.effects}
        chosen = {each.chosen for _, each in self.triggered_by(Trigger.PLAY) if each.chosen}
        if (kind is Kind.CHARACTER) != bool(self.stats):
            yield "A character has stats, and no other card does."
        if not self.stats and (len(self.elements) > 1 or Element.MYSTERY in self.elements):
            yield "Only a character has several elements, or Mystery."
        if kind in (Kind.CHARACTER, Kind.ALLY, Kind.TWIST) and self.cost != FREE:
            yield "Characters, allies and Twists of Fate cost nothing to play."
        if kind is Kind.ALLY and any(ability.cost.fixity for ability in self.abilities):
            yield "An ally retires to use an ability, and pays no Fixity."
        if kind in SPENT_KINDS and triggers != {Trigger.PLAY}:
            yield "An ability card or a Twist needs effects, all with the trigger 'play'."
        if len(chosen) > (kind in (*SPENT_KINDS, Kind.ALLY)):
            yield "Only allies, abilities and Twists choose a target when played, and just one."
        if self.needs_roll and kind not in SPENT_KINDS:
            yield "Only an ability card or a Twist can be played after a roll."
        if Trigger.DIES in triggers and kind not in (Kind.CHARACTER, Kind.ALLY):
            yield "Only a character or an ally dies."
        if Target.THIS in targets and kind not in (Kind.ALLY, Kind.EQUIPMENT):
            yield "The target 'this' is an ally, or the ally that holds this equipment."

    def __hash__(self) -> int:
        """Hashing every effect would cost more than the caches that need a hash can save."""
        return hash(self.name)

    @cached_property
    def face(self) -> str:
        """What moves and saves call it."""
        return slug(self.name) or "card"

    @cached_property
    def person(self) -> str:
        return slug(self.version_of or self.name)

    @cached_property
    def chosen(self) -> Target | None:
        """What it is played on, other than equipment's holder."""
        return next((a.chosen for _, a in self.triggered_by(Trigger.PLAY) if a.chosen), None)

    @cached_property
    def needs_roll(self) -> bool:
        return any(ability.needs_roll for _, ability in self.triggered_by(Trigger.PLAY))

    @cached_property
    def standing(self) -> dict[Stat, list[tuple[Condition | None, Effect]]]:
        found: dict[Stat, list[tuple[Condition | None, Effect]]] = {}
        for _, ability in self.triggered_by(Trigger.STANDING):
            for effect in ability.effects:
                if effect.stat:
                    found.setdefault(effect.stat, []).append((ability.condition, effect))
        return found

    @cached_property
    def activated(self) -> dict[int, Ability]:
        """By their place on the card."""
        return dict(self.triggered_by(Trigger.ACTIVATE))

    @cached_property
    def is_spent(self) -> bool:
        return self.kind in SPENT_KINDS

    @cached_property
    def on_play(self) -> list[Ability]:
        return [each for _, each in self.triggered_by(Trigger.PLAY)]

    @cached_property
    def needed_element(self) -> Element | None:
        """What its user or holder must have."""
        is_elemental = self.elements and self.kind in (Kind.ABILITY, Kind.EQUIPMENT)
        return self.elements[0] if is_elemental else None

    @cached_property
    def _by_trigger(self) -> dict[Trigger, list[tuple[int, Ability]]]:
        return {
            trigger: [(n, each) for n, each in enumerate(self.abilities) if each.trigger is trigger]
            for trigger in Trigger
        }

    def triggered_by(self, trigger: Trigger) -> list[tuple[int, Ability]]:
        """Each with its place on the card."""
        return self._by_trigger[trigger]

    def has_element(self, element: str) -> bool:
        return element in self.elements or Element.MYSTERY in self.elements

    def has_type(self, name: str) -> bool:
        """Alignment counts as a subtype."""
        return name.casefold() in (self.alignment, *(each.casefold() for each in self.types))

    @property
    def profile(self) -> Stats:
        if self.stats is None:
            raise TypeError(f"{self.name} is not a character.")
        return self.stats


class CardSet(Record):
    cards: tuple[Card, ...]


@cache
def ready_cards() -> dict[str, Card]:
    """By face."""
    sets = map(CardSet.model_validate, assets.read_contents("locus/cards"))
    return {card.face: card for each in sets for card in each.cards}
