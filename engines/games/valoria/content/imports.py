"""Chronicles of Valoria in spreadsheets."""

from collections import Counter
from collections.abc import Iterator
from typing import Self

from pydantic import field_validator, model_validator

from engines.core.errors import FacedownError
from engines.core.imports import Brief, Catalogue, SpreadsheetFormat, name_if_among
from engines.core.pack import CARDS
from engines.core.records import Json, Name, Record
from engines.games.valoria.content.characters import Foe, Hero, Roster
from engines.games.valoria.content.gear import Armour, Weapon, armours, weapons
from engines.games.valoria.content.spells import COURT, Rank, Spell, Spellbook, standard_spells

_GEAR: dict[type[Record], Brief] = {Weapon: name_if_among(weapons), Armour: name_if_among(armours)}


class _Terms(Record):
    name: Name | None = None
    hand: int | None = None
    range: int | None = None


class _Line(Record):
    """A suit or a court card with its spell, or a rank with its difficulty."""

    card: str
    spell: Spell | None = None
    rank: Rank | None = None
    list: _Terms | None = None

    @field_validator("card")
    @classmethod
    def _is_known(cls, card: str) -> str:
        book = standard_spells()
        names = {str(key): str(key) for key in (*book.suits, *book.faces, *book.ranks)}
        try:
            return Catalogue(names | {CARDS[f].name: f for f in COURT}, "suit, rank or card")[card]
        except FacedownError as error:
            raise ValueError(str(error)) from None

    @model_validator(mode="after")
    def _suits_its_card(self) -> Self:
        is_rank = self.card in standard_spells().ranks
        if (self.rank is not None, self.spell is not None) != (is_rank, not is_rank):
            raise ValueError("A suit or a court card has a spell, and a rank has a difficulty.")
        return self


def _lines_of(book: Spellbook) -> Iterator[_Line]:
    terms: _Terms | None = _Terms(name=book.name, hand=book.hand, range=book.range)
    for card, spell in (*book.suits.items(), *book.faces.items()):
        yield _Line(card=card, spell=spell, list=terms)
        terms = None
    yield from (_Line(card=card, rank=rank) for card, rank in book.ranks.items())


def _spellbook(lines: tuple[_Line, ...], name: str) -> Spellbook:
    """What the sheet leaves out is as in the standard spells."""
    [(card, count)] = Counter(line.card for line in lines).most_common(1)
    if count > 1:
        raise FacedownError(f"{card} has {count} rows. Keep one.")
    book: dict[str, Json] = standard_spells().model_dump() | {"name": name}
    for line in lines:
        part = next(part for part in ("ranks", "suits", "faces") if line.card in book[part])
        book[part][line.card] = line.rank or line.spell
        book |= line.list.model_dump(exclude_none=True) if line.list else {}
    return Spellbook.model_validate(book)


SPREADSHEETS = (
    SpreadsheetFormat(
        "foes",
        Foe,
        lambda rows, _: Roster(foes=rows),
        bare=("skills",),
        briefs=_GEAR,
        called=("foe", "monster", "creature", "enemy", "npc", "character"),
    ),
    SpreadsheetFormat(
        "heroes",
        Hero,
        lambda rows, _: Roster(heroes=rows),
        bare=("skills",),
        briefs=_GEAR,
        called=("hero", "character"),
    ),
    SpreadsheetFormat("spells", _Line, _spellbook, Spellbook, _lines_of, bare=("spell", "rank")),
)
