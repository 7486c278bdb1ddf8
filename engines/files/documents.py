"""Opening any file that Facedown reads, and writing those that are one JSON document."""

from __future__ import annotations

import json
import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from engines.core.encounter import EncounterBase
from engines.core.errors import FacedownError, unknown
from engines.core.records import Json, Record
from engines.files import archives, disk, journal, limits, pictures, shares, suffixes
from engines.files.envelope import FORMAT, parse_json, unwrap, wrap
from engines.files.journal import Journal
from engines.files.loose import Loose, Wanted
from engines.files.preferences import LastSetup, SavedRolls, Settings
from engines.files.problems import BadFile, Problem, blaming
from engines.files.quest import Quest
from engines.files.record import PlayerRecord
from engines.registry import GAMES, game_named

if TYPE_CHECKING:  # Adventures are slow to load, and launch reads none.
    from engines.game import AnyGame
    from engines.party.adventure import Plan

R = TypeVar("R", bound=Record)

APP_KINDS: dict[str, type[Record]] = {
    "settings": Settings,
    "setup": LastSetup,
    "record": PlayerRecord,
    "rolls": SavedRolls,
    "quest": Quest,
}
_FENCE = re.compile(r"\A\s{0,9}```\w*$|^```\s{0,9}\Z", re.MULTILINE)
"""Around what was copied from a chat."""


@dataclass(frozen=True, slots=True)
class Document:
    kind: str
    system: str | None
    format: int
    content: Record
    pictures: Mapping[str, bytes] = field(default_factory=dict)
    """Those that came with it, by glyph."""
    warnings: tuple[str, ...] = ()
    """What was left out, or taken on trust."""
    is_shared: bool = False


def read(path: Path, system: str | None = None) -> Document | Journal:
    """`system` is the id of the game that the file must be for, and is used if it names none."""
    return read_wanted(path, Wanted(system))


def read_wanted(path: Path, wanted: Wanted) -> Document | Journal:
    """What a file is goes by what is in it, since people rename files freely."""
    data = disk.read_bytes(path)
    if not archives.is_archive(data):
        return parse(disk.decoded(data, path), path, wanted)
    with archives.opened(data, path) as archive:
        if shares.is_share(archive):
            text = disk.decoded(shares.document_in(archive, path), path)
            brought = shares.pictures_in(archive, text, path)
            pictures.lend(brought)
            return replace(_document(text, path, wanted.system), pictures=brought, is_shared=True)
        from engines.files import spreadsheets, workbooks  # Launch reads only JSON.

        if not workbooks.is_workbook(archive):
            raise BadFile(
                path, Problem("", "It is a ZIP file. Unpack it, and open what is inside.")
            )
        sheets = workbooks.sheets_in(archive, data, path)
    found = spreadsheets.from_grids(sheets, path, wanted)
    return _loose(path, wanted, found or spreadsheets.list_in(sheets, path, wanted))


def parse(text: str, path: Path, wanted: Wanted) -> Document | Journal:
    """Of a file, or of what was pasted. `path` names it in messages."""
    if journal.is_journal(text):
        found = journal.parse(text, path)
        _require_system(path, found.match.game.id, wanted.system)
        if found.pictures:
            pictures.lend(found.pictures)
        return found
    limits.require_size(path, len(text), limits.LARGEST_TEXT, "a file other than a save")
    text = _FENCE.sub("", text)
    is_json = path.suffix.lower() in (suffixes.DOCUMENT, suffixes.SAVE, suffixes.SHARE)
    if is_json or text.lstrip()[:1] in ("{", ""):
        return _document(text, path, wanted.system)
    from engines.files import deck_lists, spreadsheets  # Launch reads only JSON.

    table = spreadsheets.from_text(text, path, wanted)
    return _loose(path, wanted, table or deck_lists.read(text, path, wanted))


def _loose(path: Path, wanted: Wanted, found: Loose | None) -> Document:
    if found is None:
        raise BadFile(path, Problem("", wanted.advice_for(path)))
    kind = kind_of(type(found.content), found.game)
    return Document(kind, found.game.id, FORMAT, found.content, warnings=found.warnings)


def _document(text: str, path: Path, system: str | None) -> Document:
    envelope = unwrap(parse_json(text, path), path)
    if envelope.kind == journal.KIND:
        raise BadFile(
            path, Problem("", "A saved game has one record on each line: this was re-indented.")
        )
    _require_system(path, envelope.system, system)
    system = envelope.system or system
    with blaming(path, "system"):
        if system is None and envelope.kind not in APP_KINDS:
            raise FacedownError(f"This is missing. It should be one of: {', '.join(GAMES)}.")
        of_game = {} if system is None else kinds_of(game_named(system))
    kinds = APP_KINDS if envelope.kind in APP_KINDS else of_game
    if envelope.kind not in kinds:
        raise BadFile(path, Problem("kind", unknown("kind of file", envelope.kind, kinds)))
    stored = envelope.content
    if system and envelope.format < FORMAT:
        stored = game_named(system).migrate(envelope.format, envelope.kind, stored)
    with blaming(path, "content"):
        content = kinds[envelope.kind].model_validate(stored)
    return Document(envelope.kind, system, envelope.format, content)


def read_own(path: Path) -> Document | Journal:
    """A file in the user's own folder."""
    return parse(disk.read_own_text(path), path, Wanted(None))


def read_as(path: Path, wanted: type[R]) -> R:
    return content_of(read_own(path), wanted, path)


def content_of(found: Document | Journal, wanted: type[R], path: Path) -> R:
    if isinstance(found, Document) and isinstance(found.content, wanted):
        return found.content
    raise BadFile(path, Problem("kind", f"It holds {describe(found)}, which is of no use here."))


def read_match(path: Path) -> Journal:
    if isinstance(found := read(path), Journal):
        return found
    raise BadFile(path, Problem("kind", f"It holds {describe(found)}, not a saved game."))


def resolve(what: str | PathLike[str]) -> Document | Journal:
    """A file, or a game's id, which stands for its starter encounter."""
    if isinstance(what, str) and what in GAMES:
        return Document("encounter", what, FORMAT, GAMES[what].encounters()[0])
    path = Path(what)
    if isinstance(what, str) and path.stem == what and not disk.exists(path):
        raise FacedownError(unknown("system or file", what, GAMES))
    return read(path)


def encounter_in(
    found: Document | Journal, what: str | PathLike[str]
) -> tuple[AnyGame, EncounterBase]:
    if isinstance(found, Document) and found.system and isinstance(found.content, EncounterBase):
        return game_named(found.system), found.content
    raise FacedownError(f"{what} holds {describe(found)}, not an encounter.")


def plan_in(found: Document | Journal, what: str | PathLike[str]) -> tuple[AnyGame, Plan]:
    from engines.party.adventure import Adventure

    if isinstance(found, Document) and found.system and isinstance(found.content, Adventure):
        return game_named(found.system), found.content
    return encounter_in(found, what)


def summary(found: Document | Journal) -> dict[str, Json]:
    """What `facedown check` reports. A saved game's summary gives away none of its secrets."""
    if isinstance(found, Document):
        kind, system, content = found.kind, found.system, found.content.model_dump(mode="json")
    else:
        match = found.match
        kind, system = journal.KIND, match.game.id
        content = {
            "name": match.setup.encounter.name,
            "seats": [seat.model_dump(mode="json") for seat in match.setup.seating.seats],
            "moves": match.position,
            "finished": match.outcome is not None,
        }
    return {"kind": kind, "system": system, "format": found.format, "content": content}


def warnings_of(found: Document | Journal) -> list[str]:
    """Of a file that can be read all the same."""
    if isinstance(found, Journal):
        return [found.notice] if found.notice else []
    from engines.party.adventure import Adventure

    encounter_rules = game_named(found.system).encounter_rules if found.system else None
    if encounter_rules and isinstance(found.content, Adventure):
        return [*filter(None, [found.content.fault(encounter_rules.is_contest)])]
    listing = game_named(found.system).deck_list_format if found.system else None
    is_deck = listing and isinstance(found.content, listing.deck)
    return [*found.warnings, *(listing.faults(found.content) if listing and is_deck else ())]


def describe(found: Document | Journal) -> str:
    if isinstance(found, Journal):
        return "a saved game"
    return with_article(found.kind)


def with_article(kind: str) -> str:
    return kind if kind.endswith("s") else f"{'an' if kind[0] in 'aeiou' else 'a'} {kind}"


def kinds_of(game: AnyGame) -> dict[str, type[Record]]:
    from engines.party.adventure_rules import AdventureRules

    if not game.is_refereed:
        return dict(game.content)
    kinds = {"encounter": game.encounter_type, **game.content}
    if isinstance(encounter_rules := game.encounter_rules, AdventureRules):
        kinds |= {"adventure": encounter_rules.adventure_type, "party": encounter_rules.party_type}
    return kinds


def kind_of(model: type[Record], game: AnyGame | None) -> str:
    kinds = APP_KINDS | (kinds_of(game) if game else {})
    return next(kind for kind, each in kinds.items() if each is model)


def text_of(content: Record, game: AnyGame | None) -> str:
    kind = kind_of(type(content), game)
    data: Json = wrap(kind, game.id if game else None, content.model_dump(mode="json"))
    return json.dumps(data, indent=2, ensure_ascii=False) + "\n"


def write(path: Path, content: Record, game: AnyGame | None = None) -> None:
    disk.write_whole(path, text_of(content, game))


def _require_system(path: Path, named: str | None, wanted: str | None) -> None:
    if wanted and named and named != wanted:
        raise BadFile(path, Problem("system", f"The file is for {named}, not {wanted}."))
