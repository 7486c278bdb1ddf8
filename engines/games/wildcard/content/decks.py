"""Decks, which are the characters, as they are written down; and the ones that ship."""

from __future__ import annotations

import re
from functools import cache, cached_property
from typing import Annotated

from pydantic import Field, ValidationInfo, field_validator, model_validator

import assets
from engines.core.performance import immutable
from engines.core.phrases import slug
from engines.core.records import AnyCase, Name, Prose, Record
from engines.games.wildcard.content.actions import (
    Action,
    Cost,
    Term,
    ready_actions,
    ready_skills,
    spelt,
)
from engines.games.wildcard.content.vocabulary import BANDS, Aim, Band, Emotion, Kind
from engines.party.foes import AnyFoeRole, FoeAbilities

SMALLEST_DECK = 4
LARGEST_DECK = 20
_PARTS = ("cost", "action", "emotion", "skill")
_ANY_DISTANCE = 99


class Card(Record):
    """Its four parts. In a file they may be one line: "2, Club, Rage, Athletics"."""

    cost: Cost
    action: Term
    emotion: Annotated[Emotion, AnyCase]
    skill: Term

    @model_validator(mode="before")
    @classmethod
    def _from_one_line(cls, value: object) -> object:
        if not isinstance(value, str):
            return value
        if len(parts := re.split("[,/]", value)) != len(_PARTS):
            raise ValueError(f"Write a card as '2, Club, Rage, Athletics', not '{value}'.")
        return dict(zip(_PARTS, parts, strict=True))

    @property
    def face(self) -> str:
        return f"{self.cost}/{slug(self.action)}/{self.emotion}/{slug(self.skill)}"


@immutable
class Printed:
    """A card with its action looked up, in the form that play reads."""

    face: str
    cost: int
    name: str
    emotion: Emotion
    skill: str
    """As a move names it."""
    skill_name: str
    aim: Aim
    reach: int
    """In zones."""
    effects: tuple[tuple[Kind, int], ...]
    action: Action

    @classmethod
    def of(cls, card: Card, action: Action) -> Printed:
        reach = _ANY_DISTANCE if action.range is Band.SIGHT else BANDS.index(action.range)
        effects = tuple((effect.kind, effect.amount) for effect in action.effects)
        return cls(
            card.face, card.cost, action.name, card.emotion, slug(card.skill), card.skill,
            action.aim, reach, effects, action,
        )  # fmt: skip


class Deck(Record):
    """A hero or a foe."""

    name: Name
    about: Prose = ""
    glyph: Name = "account"
    """A Material Design icon's name, or a picture's."""
    driven: Annotated[Emotion | None, AnyCase] = None
    """By what, as a scene opens."""
    falls_at: int | None = Field(default=None, ge=1, le=LARGEST_DECK)
    """A minor foe falls on owning so many Wounds."""
    skills: tuple[Term, ...] = ()
    """Its own, beyond the ready ones."""
    cards: tuple[Card, ...] = Field(max_length=LARGEST_DECK)
    actions: tuple[Action, ...] = Field(default=(), validate_default=True)
    """Its own, and a copy of each ready one that it uses, so that a save outlives the set."""
    family: Name | None = None
    foe_role: AnyFoeRole | None = None
    foe_abilities: FoeAbilities = ()
    own_ability: Prose = ""

    @field_validator("cards")
    @classmethod
    def _with_known_skills(cls, cards: tuple[Card, ...], info: ValidationInfo) -> tuple[Card, ...]:
        if len(cards) < SMALLEST_DECK:
            raise ValueError(f"A deck needs at least {SMALLEST_DECK} cards, and is best with 10.")
        known = [*ready_skills(), *info.data.get("skills", ())]
        return tuple(c.model_copy(update={"skill": spelt("skill", c.skill, known)}) for c in cards)

    @field_validator("actions")
    @classmethod
    def _completed(cls, own: tuple[Action, ...], info: ValidationInfo) -> tuple[Action, ...]:
        kept = {slug(action.name): action for action in own}
        if len(kept) < len(own):
            raise ValueError("Two actions have the same name.")
        known = {slug(action.name): action for action in ready_actions()} | kept
        for card in info.data.get("cards", ()):
            if (key := slug(card.action)) not in known:
                spelt("action", card.action, (action.name for action in known.values()))
            kept[key] = known[key]
        return tuple(kept.values())

    @cached_property
    def faces(self) -> tuple[str, ...]:
        return tuple(card.face for card in self.cards)

    @cached_property
    def printed(self) -> dict[str, Printed]:
        actions = {slug(action.name): action for action in self.actions}
        return {card.face: Printed.of(card, actions[slug(card.action)]) for card in self.cards}


def with_action_replaced(deck: Deck, old: Action, new: Action) -> Deck | None:
    """None if the deck knows another action by the new one's name."""
    was, now = slug(old.name), slug(new.name)
    if now != was and any(now == slug(each.name) for each in (*ready_actions(), *deck.actions)):
        return None
    return deck.but(
        cards=[c.but(action=new.name) if slug(c.action) == was else c for c in deck.cards],
        actions=[new if each == old else each for each in deck.actions],
    )


class Roster(Record):
    decks: tuple[Deck, ...]


@cache
def ready_heroes() -> tuple[Deck, ...]:
    return Roster.model_validate(assets.read_content("wildcard/heroes.json")).decks


@cache
def ready_foes() -> tuple[Deck, ...]:
    return Roster.model_validate(assets.read_content("wildcard/foes.json")).decks
