"""Bringing what a file holds into the library. Nothing is written until it has been previewed."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Generator, Iterator, Mapping
from dataclasses import dataclass
from enum import Enum, auto
from pathlib import Path
from typing import TYPE_CHECKING

from engines.core.encounter_rules import FOES, PARTY
from engines.core.errors import FacedownError
from engines.core.imports import items_in
from engines.core.phrases import folded
from engines.core.records import Record
from engines.files import documents, limits, pictures
from engines.files.documents import Document
from engines.files.journal import Journal
from engines.files.library import Library, free_name, name_of
from engines.files.loose import Wanted
from engines.registry import game_named

if TYPE_CHECKING:
    from engines.game import AnyGame


class ImportStatus(Enum):
    NEW = auto()
    NAMESAKE = auto()
    """The library has another by its name."""
    HELD = auto()
    SHIPPED = auto()


class NameClash(Enum):
    """What becomes of an arrival whose name is taken."""

    KEEP_BOTH = auto()
    REPLACE = auto()
    SKIP = auto()


@dataclass(frozen=True, slots=True)
class ImportedItem:
    item: Record
    standing: ImportStatus
    path: Path | None = None
    """Of itself in the library, or of its namesake."""

    def is_stored(self, namesakes: NameClash) -> bool:
        """Whether importing writes it."""
        if self.standing is ImportStatus.NAMESAKE:
            return namesakes is not NameClash.SKIP
        return self.standing is ImportStatus.NEW


def wanted_by(
    library: Library, game: AnyGame | None = None, item: type[Record] | None = None
) -> Wanted:
    """A deck list may then name the user's own cards."""

    def own(game: AnyGame, part: type[Record]) -> list[Record]:
        sets = [kind for kind in game.content.values() if "name" not in kind.model_fields]
        stored = (each for kind in (*sets, part) for each in library.items(game, kind).values())
        return [found for each in stored for found in items_in(each) if type(found) is part]

    return Wanted(game.id if game else None, item, own)


def require_importable(found: Document | Journal) -> Document:
    if isinstance(found, Journal) or found.kind in documents.APP_KINDS:
        raise FacedownError(f"It holds {documents.describe(found)}, which no shelf takes.")
    return found


def keep_pictures(found: Document) -> None:
    for png in found.pictures.values():
        pictures.keep(png)


class Import:
    def __init__(self, library: Library, found: Document | Journal) -> None:
        found = require_importable(found)
        self._library, self.found, self.game = library, found, game_named(found.system or "")
        items = items_in(found.content)
        if not 0 < len(items) <= limits.MOST_ROWS:
            raise FacedownError(
                f"It holds {len(items):,} items, and an import takes 1 to {limits.MOST_ROWS:,}."
            )
        kinds = {type(each) for each in items}
        self._shelves = {kind: library.items(self.game, kind) for kind in kinds}
        self.arrivals = list(self._sorted(items))

    def carry_out(self, namesakes: NameClash) -> Generator[tuple[Record, Path | None], None, None]:
        """Store the items one by one, and yield each with its place; then those already at hand.

        What is replaced goes to the bin. If it is cut short, importing again adds the rest.
        """
        keep_pictures(self.found)
        library, game = self._library, self.game
        shelved = (each for shelf in self._shelves.values() for each in shelf.values())
        taken = {name_of(each) for each in (*shelved, *(each.item for each in self.arrivals))}
        renewals: dict[Path, tuple[Record, Record]] = {}
        try:
            for arrival in (each for each in self.arrivals if each.is_stored(namesakes)):
                item, path = arrival.item, arrival.path
                if path and namesakes is NameClash.REPLACE and path not in renewals:
                    library.copy_to_bin(path)
                    renewals[path] = self._shelves[type(item)][path], item
                elif path:
                    item, path = item.but(name=free_name(name_of(item), taken)), None
                    taken.add(name_of(item))
                yield item, library.keep(game, item, name_of(item), path)
        except GeneratorExit:
            self._renew_decks(renewals)
            raise
        self._renew_decks(renewals)
        at_hand = (ImportStatus.HELD, ImportStatus.SHIPPED)
        yield from ((each.item, each.path) for each in self.arrivals if each.standing in at_hand)

    def _sorted(self, items: list[Record]) -> Iterator[ImportedItem]:
        known: dict[tuple[type[Record], str], list[tuple[Path | None, Record]]] = defaultdict(list)
        held = (pair for shelf in self._shelves.values() for pair in shelf.items())
        for path, each in (*held, *((None, each) for each in _shipped(self.game))):
            known[_key(each)].append((path, each))
        for item in items:
            alike = known[_key(item)]
            if same := [path for path, each in alike if each.model_dump() == item.model_dump()]:
                yield ImportedItem(
                    item, ImportStatus.HELD if same[0] else ImportStatus.SHIPPED, same[0]
                )
            elif alike and alike[0][0]:
                yield ImportedItem(item, ImportStatus.NAMESAKE, alike[0][0])
            else:
                yield ImportedItem(item, ImportStatus.NEW)

    def _renew_decks(self, renewals: Mapping[Path, tuple[Record, Record]]) -> None:
        """As when a card is edited, the library's decks take up the new version."""
        listing = self.game.deck_list_format
        parts = [pair for pair in renewals.values() if listing and type(pair[0]) is listing.part]
        if listing and parts:
            for path, deck in self._library.items(self.game, listing.deck).items():
                renewed = deck
                for old, new in parts:
                    renewed = listing.renewed(renewed, old, new) or renewed
                if renewed is not deck:
                    self._library.keep(self.game, renewed, name_of(renewed), path)


def _key(item: Record) -> tuple[type[Record], str]:
    return type(item), folded(name_of(item))


def _shipped(game: AnyGame) -> list[Record]:
    from engines.party.adventure_rules import (
        AdventureRules,  # It is slow to load, and launch needs none.
    )

    if (encounter_rules := game.encounter_rules) is None:
        return []
    adventures = encounter_rules.adventures if isinstance(encounter_rules, AdventureRules) else ()
    samples = [item for each in encounter_rules.samples().values() for item in items_in(each)]
    sheets = [*encounter_rules.ready(PARTY), *encounter_rules.ready(FOES)]
    return [*game.encounters(), *adventures, *samples, *sheets]
