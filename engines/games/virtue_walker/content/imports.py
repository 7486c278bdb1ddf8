"""Virtue-Walker in deck lists and spreadsheets."""

from collections import Counter
from collections.abc import Mapping, Sequence

from engines.core.imports import Catalogue, DeckListFormat, SpreadsheetFormat
from engines.games.virtue_walker.content.characters import Character, Deck, Roster
from engines.games.virtue_walker.content.faces import FACES
from engines.games.virtue_walker.content.wheel import Suit

SPREADSHEETS = (
    SpreadsheetFormat(
        "characters",
        Character,
        lambda rows, _: Roster(characters=rows),
        called=("character", "foe", "hero", "npc"),
    ),
)


class VirtueWalkerDeckListFormat(DeckListFormat[Deck, str]):
    """A card is "blue-7" or "7 of Aquardion"."""

    deck = Deck
    example = "2 blue-7\nGreater Domain of Cosmeon\nBranch x12"
    sections = (*Suit, *(suit.deity for suit in Suit), "branches", "domain", "number", "suit")

    def catalogue(self, own: Sequence[None], facts: Mapping[str, str]) -> Catalogue[str]:
        return Catalogue(
            {name: key for key, face in FACES.items() for name in (face.short_name, face.name, key)}
        )

    def assemble(self, facts: Mapping[str, str], cards: Sequence[tuple[str, int]]) -> Deck:
        held: Counter[str] = Counter()
        for face, copies in cards:
            held[face] += copies
        return Deck.model_validate({**facts, "cards": held})

    def lines(self, deck: Deck) -> Mapping[str, Sequence[tuple[str, int]]]:
        sections: dict[str, list[tuple[str, int]]] = {}
        for face, copies in deck.cards.items():
            sections.setdefault((FACES[face].suit or "branches").title(), []).append((face, copies))
        return sections
