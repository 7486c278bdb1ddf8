"""Valoria's spell decks, for the open table."""

from collections.abc import Iterator
from functools import partial

from desktop.games.valoria.art.cards import spell_card, spell_text
from desktop.table.open.deck_source import DeckSource, captioned
from engines.core.pack import PACK
from engines.files.library import Library
from engines.games.valoria.content.spells import Spellbook, standard_spells
from engines.games.valoria.game import VALORIA
from engines.open_table.packs import Face, Pack


def _packs(library: Library) -> Iterator[Pack]:
    for book in (*library.items(VALORIA, Spellbook).values(), standard_spells()):
        yield Pack.of(book.name, PACK, partial(_face, book))


def _face(book: Spellbook, face: str) -> Face:
    words = spell_text(book, face)
    return captioned(spell_card(book, face), f"{words.title}: {words.text}")


DECK_SOURCE = DeckSource("auto-fix", _packs)
