"""A match as JSON Lines: a header, then a line for each move, undo, redo and roll.

Each of the user's pictures has a line too, before the first entry that names it.

Reading one never consults the rules, so a save outlives any correction to them. Each line bears a
checksum of its data instead: a state that was damaged but still looks like one is never trusted.
"""

from __future__ import annotations

import json
import zlib
from base64 import b64decode, b64encode
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, BinaryIO

from engines.core.errors import FacedownError
from engines.core.records import Json, Record
from engines.core.seats import Seating
from engines.files import disk, limits, pictures, suffixes
from engines.files.envelope import FORMAT, Envelope, parse_json, unwrap, wrap
from engines.files.problems import BadFile, Problem, blaming
from engines.matches.match import Entry, Helped, Match, Played, Revealed, Rewound, Rolled, Setup
from engines.registry import ALL_GAMES, game_named

if TYPE_CHECKING:
    from engines.game import AnyGame

KIND = "match"
SUFFIX = suffixes.SAVE
_KINDS: dict[str, type[Entry]] = {
    "move": Played,
    "to": Rewound,
    "throw": Rolled,
    "foe": Revealed,
    "helped": Helped,
}
"""Each kind of entry, by the key that tells it."""
_TAIL = 1 << 18
"""Bytes, which is many times the longest move."""


class Header(Record):
    seed: int
    seating: Seating
    encounter: Json
    carry: Json
    state: Json
    events: list[Json]
    keeps_score: bool = False
    """For a table with real cards and dice."""


@dataclass(frozen=True, slots=True)
class Label:
    """What a save says that can be read without loading its game."""

    system: str
    scene: str
    seats: tuple[str, ...]
    keeps_score: bool
    is_finished: bool


@dataclass(frozen=True, slots=True)
class Journal:
    match: Match
    format: int
    torn_line: str = ""
    """A last line that was cut short, and is left out of the match."""
    pictures: Mapping[str, bytes] = field(default_factory=dict)
    """Those that it carries, by glyph."""

    @property
    def notice(self) -> str:
        lost = "The last move was not completely saved, and has been set aside."
        return lost if self.torn_line else ""


class DamagedSave(BadFile):
    def __init__(self, path: Path, line: int, sound_part: Journal) -> None:
        message = (
            "This line has been damaged or edited. The game is sound as far as move "
            f"{sound_part.match.position}, and Open… in the window goes on from there."
        )
        super().__init__(path, Problem(f"line {line}", message))
        self.sound_part = sound_part


def header_line(match: Match) -> str:
    setup = match.setup
    header = Header(
        seed=match.seed,
        seating=setup.seating,
        encounter=setup.encounter.model_dump(mode="json"),
        carry=None if setup.carry is None else match.game.carries.dump(setup.carry),
        state=match.opening_state,
        events=match.opening_events,
        keeps_score=match.game.keeps_score,
    )
    return _line(wrap(KIND, match.game.id, header.model_dump(mode="json")))


def entry_line(entry: Entry, number: int) -> str:
    """Entries count from 1, so that a line that has been lost or moved is noticed."""
    return _line({"entry": number, **entry.model_dump(mode="json")})


def after_its_pictures(line: str, written: set[str]) -> str:
    return _picture_lines(line, written) + line


def _picture_lines(line: str, written: set[str]) -> str:
    """For those that the line names and that are not yet `written`, which they then join."""
    new = [glyph for glyph in pictures.named_in(line) if glyph not in written]
    written.update(new)
    found = ((glyph, pictures.data_of(glyph)) for glyph in new)
    return "".join(
        _line({"picture": glyph, "png": b64encode(png).decode()}) for glyph, png in found if png
    )


def write(match: Match, path: Path) -> set[str]:
    """Returns the pictures that it names."""
    written: set[str] = set()
    lines = [header := header_line(match), _picture_lines(header, written)]
    for number, entry in enumerate(match.entries, 1):
        lines.append(after_its_pictures(entry_line(entry, number), written))
    disk.write_whole(path, "".join(lines))
    return written


def is_journal(text: str) -> bool:
    try:
        first = json.loads(text[: limits.LARGEST_TEXT].lstrip().partition("\n")[0])
    except (ValueError, RecursionError):
        return False
    return isinstance(first, dict) and first.get("kind") == KIND


def parse(text: str, path: Path) -> Journal:
    lines = [(number, line) for number, line in enumerate(text.split("\n"), 1) if line.strip()]
    envelope, match = parse_header(lines[0][1], path)
    torn_line, carried = "", dict[str, bytes]()
    for number, line in lines[1:]:
        try:
            data = parse_json(line, path, number)
        except BadFile:
            data = None
        if data is None and number == lines[-1][0]:
            torn_line = line
        elif line.startswith('{"picture":'):
            carried |= _picture_in(data)
        elif not _take(data, match):
            sound_part = Journal(match, envelope.format, pictures=carried)
            raise DamagedSave(path, number, _playable(sound_part, path))
    return _playable(Journal(match, envelope.format, torn_line, carried), path)


def _picture_in(data: Json) -> dict[str, bytes]:
    """A damaged picture is left out, since the game can do without it."""
    with suppress(LookupError, TypeError, ValueError):
        if pictures.is_sound(glyph := data["picture"], png := b64decode(data["png"])):
            return {glyph: png}
    return {}


def _take(data: Json, match: Match) -> bool:
    """False if the line is damaged, or does not follow from those before it."""
    try:
        _verify(data)
        if data.pop("entry", due := len(match.entries) + 1) != due:
            return False
        kind = next(kind for key, kind in _KINDS.items() if key in data)
        match.enter(kind.model_validate(data))
    except (FacedownError, ValueError, LookupError, TypeError, AttributeError, StopIteration):
        return False
    return True


def _playable(found: Journal, path: Path) -> Journal:
    try:
        found.match.state_at(found.match.position)
    except ValueError:
        message = "Its lines do not add up to a game: some are missing, or out of order."
        raise BadFile(path, Problem("", f"{message} Use an earlier copy.")) from None
    return found


def parse_header(line: str, path: Path) -> tuple[Envelope, Match]:
    """The match as it stood before its first move."""
    from engines.scorekeeping import scorekeeping  # The home screen reads only labels.

    data = parse_json(line, path)
    unsummed = {k: v for k, v in data.items() if k != "sum"} if isinstance(data, dict) else data
    envelope = unwrap(unsummed, path)
    with blaming(path, "line 1"):
        _verify(data)
        game = game_named(envelope.system or "")
        header = _migrated(Header.model_validate(envelope.content), game, envelope.format)
        game = scorekeeping(game) if header.keeps_score else game
        encounter = game.encounter_type.model_validate(header.encounter)
        carry = None if header.carry is None else game.carries.load(header.carry)
    setup = Setup(game, encounter, header.seating, carry)
    return envelope, Match(setup, header.seed, header.state, header.events)


def _migrated(header: Header, game: AnyGame, version: int) -> Header:
    if version == FORMAT:
        return header
    parts = {"encounter": header.encounter, "state": header.state, "carry": header.carry}
    return header.but(
        **{kind: game.migrate(version, kind, part) for kind, part in parts.items() if part}
    )


def read_label(path: Path) -> Label | None:
    """From the two ends of a save. None if its header is damaged: only `parse` finds out how."""
    with suppress(OSError, ValueError, RecursionError, FacedownError), path.open("rb") as file:
        _verify(data := json.loads(file.readline(limits.LARGEST_TEXT)))
        envelope = unwrap(data, path)
        header = Header.model_validate(envelope.content)
        is_finished = _ends_the_game(file, path.stat().st_size)
        match envelope.system, header.encounter:
            case str(system), {"name": str(scene)} if system in ALL_GAMES:
                seats = tuple(seat.name for seat in header.seating.seats)
                return Label(system, scene, seats, header.keeps_score, is_finished)
    return None


def _ends_the_game(entries: BinaryIO, size: int) -> bool:
    """Whether the last move sets the outcome, where every game keeps it, and still stands."""
    start, is_rewound = entries.tell(), False
    entries.seek(max(start, size - _TAIL))
    with suppress(ValueError, RecursionError):
        for line in filter(bytes.strip, reversed(entries.readlines())):
            match json.loads(line):
                case {"changes": [*changes]}:
                    entries.seek(start)
                    is_last = any(map(_sets_the_outcome, changes))
                    return is_last and (not is_rewound or _is_all_redone(entries))
                case {"to": _}:
                    is_rewound = True
    return False


def _is_all_redone(entries: BinaryIO) -> bool:
    """It takes every line to tell."""
    position = length = 0
    for line in filter(bytes.strip, entries):
        match json.loads(line):
            case {"changes": _}:
                length = position = position + 1
            case {"to": int(to)}:
                position = to
    return position == length


def _sets_the_outcome(change: Json) -> bool:
    match change:
        case [["board", "outcome"], dict()]:
            return True
    return False


def _line(data: Json) -> str:
    return json.dumps({**data, "sum": _checksum(data)}, separators=(",", ":")) + "\n"


def _checksum(data: Json) -> str:
    return f"{zlib.crc32(json.dumps(data, sort_keys=True).encode()):08x}"


def _verify(data: Json) -> None:
    """Takes the checksum off the line."""
    if not isinstance(data, dict) or data.pop("sum", None) != _checksum(data):
        raise FacedownError("This line has been damaged or edited. Use an earlier copy.")
