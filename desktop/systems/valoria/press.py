"""Valoria's spell decks, for the open table."""

from collections.abc import Iterator
from functools import partial

from desktop.systems.valoria.kit import spell_card, spell_text
from desktop.table.open.printing import Press, captioned
from engines.core.pack import PACK
from engines.files.library import Library
from engines.open_table.packs import Face, Pack
from engines.valoria.game import VALORIA
from engines.valoria.spells import Spellbook, standard_spells


def _packs(library: Library) -> Iterator[Pack]:
    for book in (*library.items(VALORIA, Spellbook).values(), standard_spells()):
        yield Pack.of(book.name, PACK, partial(_face, book))


def _face(book: Spellbook, face: str) -> Face:
    words = spell_text(book, face)
    return captioned(spell_card(book, face), f"{words.title}: {words.text}")


PRESS = Press("auto-fix", _packs)
