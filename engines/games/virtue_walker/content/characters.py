"""Characters and decks as they are written down, and the ones that ship."""

import json
from collections import Counter
from collections.abc import Collection
from functools import cache, cached_property
from typing import Annotated, Self

from pydantic import AfterValidator, Field, field_validator, model_validator

import assets
from engines.core.errors import FacedownError, unknown
from engines.core.records import AnyCase, Name, Prose, Record
from engines.games.virtue_walker.content.faces import BRANCH, FACES, parse_face
from engines.games.virtue_walker.content.wheel import Archetype
from engines.party.foes import AnyFoeRole, FoeAbilities

TRAITS = 3
MOST_TAGS = 3
TOP_LEVEL = 20
MOST_COPIES = 100


@cache
def known_tags() -> tuple[str, ...]:
    """The tags that scenes and traits share."""
    return tuple(json.loads(assets.read_text("virtue_walker/tags.json")))


def _known_tag(tag: str) -> str:
    if tag not in known_tags():
        raise ValueError(unknown("tag", tag, known_tags()))
    return tag


def _known_face(text: str) -> str:
    try:
        return parse_face(text)
    except FacedownError as error:
        raise ValueError(str(error)) from None


Tag = Annotated[str, AnyCase, AfterValidator(_known_tag)]


class Trait(Record):
    name: Name
    tags: tuple[Tag, ...] = Field(default=(), max_length=MOST_TAGS)

    def applies(self, tags: Collection[str], named: Collection[str]) -> bool:
        """In a scene with these tags, that names these traits."""
        is_named = self.name.casefold() in map(str.casefold, named)
        return is_named or any(tag in tags for tag in self.tags)


class Character(Record):
    """A hero or a foe. A hero has all three traits."""

    name: Name
    archetype: Annotated[Archetype, AnyCase]
    level: int = Field(default=1, ge=1, le=TOP_LEVEL)
    traits: tuple[Trait, ...] = Field(default=(), max_length=TRAITS)
    glyph: Name = "account"
    """A Material Design icon's name, or a picture's."""
    about: Prose = ""
    family: Name | None = None
    foe_role: AnyFoeRole | None = None
    foe_abilities: FoeAbilities = ()
    own_ability: Prose = ""

    @cached_property
    def limit(self) -> int:
        """The injury that downs, and the exhaustion that wears down."""
        return self.level + 3

    def advanced(self) -> Self:
        return self.model_copy(update={"level": min(TOP_LEVEL, self.level + 1)})


class Roster(Record):
    characters: tuple[Character, ...]


class Deck(Record):
    name: Name
    cards: dict[str, Annotated[int, Field(ge=0, le=MOST_COPIES)]]
    """How many copies of each face."""
    glyphs: dict[Annotated[str, AfterValidator(_known_face)], Name] = Field(default_factory=dict)
    """By face, in place of the medallion."""

    @field_validator("cards")
    @classmethod
    def _in_order(cls, cards: dict[str, int]) -> dict[str, int]:
        counts: Counter[str] = Counter()
        for face, copies in cards.items():
            counts[_known_face(face)] += copies
        return {face: counts[face] for face in FACES if counts[face]}

    @model_validator(mode="after")
    def _is_playable(self) -> Self:
        if sum(face != BRANCH for face in self.faces) < max(20, len(self.faces) / 2):
            raise ValueError(
                "A deck needs at least 20 valued cards, and no more branches than those."
            )
        return self

    @cached_property
    def faces(self) -> tuple[str, ...]:
        return tuple(sorted(Counter(self.cards).elements()))


@cache
def standard_deck() -> Deck:
    return Deck.model_validate(assets.read_content("virtue_walker/vyozha.json"))


@cache
def ready_heroes() -> tuple[Character, ...]:
    return Roster.model_validate(assets.read_content("virtue_walker/heroes.json")).characters


@cache
def ready_foes() -> tuple[Character, ...]:
    return Roster.model_validate(assets.read_content("virtue_walker/foes.json")).characters
