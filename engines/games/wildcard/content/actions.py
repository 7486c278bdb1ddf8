"""Actions and skills as they are written down, and the ones that ship."""

import json
from collections.abc import Iterable
from functools import cache
from typing import Annotated, Self

from pydantic import AfterValidator, Field, model_validator

import assets
from engines.core.errors import unknown
from engines.core.phrases import slug
from engines.core.records import AnyCase, Name, Record
from engines.games.wildcard.content.vocabulary import Aim, Band, Kind

DEAREST = 6


def _speakable(name: str) -> str:
    if not slug(name):
        raise ValueError(f"'{name}' needs a letter or a digit, so that a move can name it.")
    return name


Term = Annotated[Name, AfterValidator(_speakable)]
"""The name of an action or a skill."""
Cost = Annotated[int, Field(ge=1, le=DEAREST)]


def spelt(what: str, name: str, known: Iterable[str]) -> str:
    """A name as its list spells it."""
    by_slug = {slug(each): each for each in known}
    if slug(name) not in by_slug:
        raise ValueError(unknown(what, name, by_slug.values()))
    return by_slug[slug(name)]


class Effect(Record):
    kind: Annotated[Kind, AnyCase]
    amount: int = Field(default=1, ge=1, le=9)


class Action(Record):
    name: Term
    effects: tuple[Effect, ...] = Field(min_length=1, max_length=2)
    range: Annotated[Band, AnyCase] = Band.MELEE
    self_only: bool = False
    area: bool = False
    """It touches all of the target's side in the target's zone."""
    violent: bool = False
    """It cannot be played in a peaceful scene."""
    usual_cost: Cost = 2
    glyph: Name = "star-four-points"
    """A Material Design icon's name, or a picture's."""

    @model_validator(mode="after")
    def _makes_sense(self) -> Self:
        kinds = [effect.kind for effect in self.effects]
        if len(set(kinds)) < len(kinds):
            raise ValueError(f"{self.name} has the same effect twice: add the amounts together.")
        if any(kind.aim is not self.aim for kind in kinds):
            raise ValueError(f"The effects of {self.name} must all be for a foe, or for a friend.")
        if self.self_only and (self.aim is not Aim.FRIEND or self.area or Kind.HASTEN in kinds):
            raise ValueError("Only guard, heal and drive can be self_only, and never with area.")
        if self.area and self.aim is Aim.ZONE:
            raise ValueError("A move cannot have an area.")
        return self

    @property
    def aim(self) -> Aim:
        return self.effects[0].kind.aim


class ActionSet(Record):
    actions: tuple[Action, ...]


@cache
def ready_actions() -> tuple[Action, ...]:
    return tuple(map(Action.model_validate, json.loads(assets.read_text("wildcard/actions.json"))))


@cache
def ready_skills() -> dict[str, str]:
    """Each with what it covers."""
    return dict(json.loads(assets.read_text("wildcard/skills.json")))
