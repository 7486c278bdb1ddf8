"""A player's two decks, and their limits."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from functools import cache
from typing import Annotated, Self

from pydantic import Field, field_validator, model_validator

import assets
from engines.core.errors import unknown
from engines.core.phrases import slug
from engines.core.records import Name, Prose, Record
from engines.games.locus.content.cards import Card, Kind, ready_cards

SUPPORT_SIZE = 60
MOST_COPIES = 4
USUAL_SCALE = 20
SCALES = range(10, 101, 10)


class Deck(Record):
    """It may be unfinished: `faults` says what keeps it from the table."""

    name: Name
    about: Prose = ""
    scale: int = Field(default=USUAL_SCALE, ge=SCALES[0], le=SCALES[-1], multiple_of=SCALES.step)
    characters: tuple[Name, ...] = Field(default=(), max_length=100)
    support: dict[Name, Annotated[int, Field(ge=1, le=99)]] = Field(default_factory=dict)
    """Copies, by name."""
    cards: tuple[Card, ...] = ()
    """Cards of one's own. One with the name of a ready card takes its place."""

    @field_validator("support")
    @classmethod
    def _in_order(cls, support: dict[str, int]) -> dict[str, int]:
        return dict(sorted(support.items()))

    @model_validator(mode="after")
    def _names_are_known(self) -> Self:
        pool = self.pool()
        if len({card.face for card in self.cards}) < len(self.cards):
            raise ValueError("Two of this deck's own cards have the same name.")
        if strangers := [n for n in (*self.characters, *self.support) if slug(n) not in pool]:
            names = [card.name for card in pool.values()]
            raise ValueError(" ".join(unknown("card", name, names) for name in strangers))
        return self

    def pool(self) -> Mapping[str, Card]:
        """Every card that the deck may name, by face."""
        return ready_cards() | {card.face: card for card in self.cards}

    def character_cards(self) -> list[Card]:
        pool = self.pool()
        return [pool[slug(name)] for name in self.characters]

    def support_cards(self) -> list[Card]:
        pool = self.pool()
        return [pool[slug(name)] for name, copies in self.support.items() for _ in range(copies)]

    def faults(self) -> Iterator[str]:
        characters, support = self.character_cards(), self.support_cards()
        if (locus := sum(card.stats.locus for card in characters if card.stats)) != self.scale:
            yield f"The characters’ Locus must add up to {self.scale}, and comes to {locus}."
        if len(support) != SUPPORT_SIZE:
            yield f"The Support deck must hold {SUPPORT_SIZE} cards, and has {len(support)}."
        for name, copies in Counter(card.name for card in characters).items():
            if copies > 1:
                yield f"{name} can be in the Character deck only once."
        for name, copies in Counter(card.name for card in support).items():
            if copies > MOST_COPIES:
                yield f"{name}: four copies at most, not {copies}."
        for name in dict.fromkeys(c.name for c in characters if c.kind is not Kind.CHARACTER):
            yield f"{name} is not a character."
        for name in dict.fromkeys(c.name for c in support if c.kind is Kind.CHARACTER):
            yield f"{name} is a character, and cannot be in the Support deck."


@cache
def starter_decks() -> tuple[Deck, ...]:
    return tuple(map(Deck.model_validate, assets.read_contents("locus/decks")))


def with_card_replaced(deck: Deck, old: Card, new: Card) -> Deck | None:
    """None if the deck knows another card by the new one's name."""
    if new.face != old.face and new.face in deck.pool():
        return None
    held = copies(deck)
    count = held.pop(old, 0)
    held[new] = min(count, 1) if new.stats else count
    stripped = deck.model_copy(
        update={
            "characters": tuple(new.name if slug(n) == old.face else n for n in deck.characters),
            "cards": tuple(card for card in deck.cards if card != old),
        }
    )
    return with_copies(stripped, +held)


def shelf_order(card: Card) -> tuple[int, int, str]:
    return list(Kind).index(card.kind), card.cost.fixity, card.name


def copies(deck: Deck) -> Counter[Card]:
    return Counter(sorted([*deck.character_cards(), *deck.support_cards()], key=shelf_order))


def with_more(deck: Deck, characters: Iterable[Card], stat: str, amount: int) -> Deck:
    """With a stat of these characters raised, for each that has room for it."""
    held = copies(deck)
    for card in characters:
        raised = card.profile.if_valid(**{stat: getattr(card.profile, stat) + amount})
        del held[card]
        held[card.but(stats=raised or card.profile)] = 1
    return with_copies(deck, held)


def with_copies(deck: Deck, held: Counter[Card]) -> Deck:
    """Characters keep their order, and the deck keeps every card of its own."""
    places = {slug(name): place for place, name in enumerate(deck.characters)}
    leaders = [card for card in held.elements() if card.kind is Kind.CHARACTER]
    leaders.sort(key=lambda card: places.get(card.face, len(places)))
    own = {card.face: card for card in (*deck.cards, *held) if card != ready_cards().get(card.face)}
    return Deck(
        name=deck.name,
        about=deck.about,
        scale=deck.scale,
        characters=tuple(card.name for card in leaders),
        support={card.name: n for card, n in held.items() if card.kind is not Kind.CHARACTER},
        cards=tuple(own.values()),
    )
