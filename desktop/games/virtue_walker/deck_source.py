"""Vyozha decks, for the open table."""

from collections.abc import Iterator
from functools import partial

from desktop.games.virtue_walker.art.cards import CardFace
from desktop.table.open.deck_source import DeckSource
from engines.core.records import Json
from engines.files.library import Library
from engines.games.virtue_walker.content.characters import Deck, standard_deck
from engines.games.virtue_walker.content.faces import FACES, parse_face
from engines.games.virtue_walker.game import VIRTUE_WALKER
from engines.open_table.packs import Face, Pack


def _packs(library: Library) -> Iterator[Pack]:
    for deck in (*library.items(VIRTUE_WALKER, Deck).values(), standard_deck()):
        yield Pack.of(deck.name, sorted(deck.faces, key=list(FACES).index), partial(_face, deck))


def _face(deck: Deck, face: str) -> Face:
    printed = {"face": face, "glyph": deck.glyphs.get(face, "")}
    return Face(name=FACES[face].name, press=VIRTUE_WALKER.id, printed=printed)


def _art(printed: Json) -> CardFace:
    return CardFace(parse_face(printed["face"]), emblem=printed["glyph"])


DECK_SOURCE = DeckSource("tree", _packs, _art)
