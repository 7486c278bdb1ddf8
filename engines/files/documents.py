"""Opening any file that Facedown reads, and writing those that are one JSON document."""

import json
from dataclasses import dataclass
from os import PathLike
from pathlib import Path
from typing import TypeVar

from engines.core.adventure import Adventure, Plan
from engines.core.campaign import Campaigner
from engines.core.errors import FacedownError, unknown
from engines.core.game import AnyGame
from engines.core.records import Json, Record
from engines.core.staging import Staged
from engines.files import disk, journal
from engines.files.envelope import FORMAT, parse_json, unwrap, wrap
from engines.files.journal import Journal
from engines.files.preferences import LastSetup, Settings
from engines.files.problems import BadFile, Problem, blaming
from engines.files.scorecard import Scorecard
from engines.registry import GAMES, game_named

R = TypeVar("R", bound=Record)

APP_KINDS: dict[str, type[Record]] = {"settings": Settings, "setup": LastSetup, "record": Scorecard}


@dataclass(frozen=True, slots=True)
class Document:
    kind: str
    system: str | None
    format: int
    content: Record


def read(path: Path, system: str | None = None) -> Document | Journal:
    """`system` is what the file must be for, and stands in where the file names none."""
    text = disk.read_text(path)
    if journal.is_journal(text):
        found = journal.parse(text, path)
        _require_system(path, found.match.game.id, system)
        return found
    envelope = unwrap(parse_json(text, path), path)
    if envelope.kind == journal.KIND:
        raise BadFile(
            path, Problem("", "A saved game has one record on each line: this was re-indented.")
        )
    _require_system(path, envelope.system, system)
    system = envelope.system or system
    kinds = APP_KINDS
    if envelope.kind not in kinds:
        with blaming(path, "system"):
            if system is None:
                raise FacedownError(f"This is missing. It should be one of: {', '.join(GAMES)}.")
            kinds = kinds_of(game_named(system))
    if envelope.kind not in kinds:
        raise BadFile(path, Problem("kind", unknown("kind of file", envelope.kind, kinds)))
    with blaming(path, "content"):
        content = kinds[envelope.kind].model_validate(envelope.content)
    return Document(envelope.kind, system, envelope.format, content)


def read_as(path: Path, wanted: type[R]) -> R:
    found = read(path)
    if isinstance(found, Document) and isinstance(found.content, wanted):
        return found.content
    raise BadFile(path, Problem("kind", f"It holds {describe(found)}, which is of no use here."))


def read_match(path: Path) -> Journal:
    if isinstance(found := read(path), Journal):
        return found
    raise BadFile(path, Problem("kind", f"It holds {describe(found)}, not a saved game."))


def resolve(what: str | PathLike[str]) -> Document | Journal:
    """A file, or a system's name, which stands for its starter encounter."""
    if isinstance(what, str) and what in GAMES:
        return Document("encounter", what, FORMAT, GAMES[what].encounters()[0])
    path = Path(what)
    if isinstance(what, str) and path.stem == what and not path.exists():
        raise FacedownError(unknown("system or file", what, GAMES))
    return read(path)


def encounter_in(found: Document | Journal, what: str | PathLike[str]) -> tuple[AnyGame, Staged]:
    if isinstance(found, Document) and found.system and isinstance(found.content, Staged):
        return game_named(found.system), found.content
    raise FacedownError(f"{what} holds {describe(found)}, not an encounter.")


def plan_in(found: Document | Journal, what: str | PathLike[str]) -> tuple[AnyGame, Plan]:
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


def describe(found: Document | Journal) -> str:
    if isinstance(found, Journal):
        return "a saved game"
    if found.kind.endswith("s"):
        return found.kind
    return f"{'an' if found.kind[0] in 'aeiou' else 'a'} {found.kind}"


def kinds_of(game: AnyGame) -> dict[str, type[Record]]:
    if not game.is_refereed:
        return dict(game.content)
    kinds = {"encounter": game.encounter_type, **game.content}
    if isinstance(director := game.director, Campaigner):
        kinds |= {"adventure": director.adventure_type, "party": director.party_type}
    return kinds


def kind_of(model: type[Record], game: AnyGame | None) -> str:
    kinds = APP_KINDS | (kinds_of(game) if game else {})
    return next(kind for kind, each in kinds.items() if each is model)


def write(path: Path, content: Record, game: AnyGame | None = None) -> None:
    kind = kind_of(type(content), game)
    data: Json = wrap(kind, game.id if game else None, content.model_dump(mode="json"))
    disk.write_whole(path, json.dumps(data, indent=2, ensure_ascii=False) + "\n")


def _require_system(path: Path, named: str | None, wanted: str | None) -> None:
    if wanted and named and named != wanted:
        raise BadFile(path, Problem("system", f"The file is for {named}, not {wanted}."))
