"""What every stored file starts with: its format version, its kind and its game's id."""

import json
import re
from collections import Counter
from pathlib import Path
from typing import Annotated

from pydantic import Field

from engines.core.records import AnyCase, Json, Record
from engines.files import limits
from engines.files.problems import BadFile, Problem, blaming

FORMAT = 2
"""Raise it when a stored schema changes after a release. `Game.migrate` brings old content up."""

_ESCAPED_HALF = re.compile(r"\\u[dD][89a-fA-F]")
_HALF = re.compile(r"[\ud800-\udfff]")


class Envelope(Record):
    format: int = Field(ge=1)
    kind: Annotated[str, AnyCase]
    system: Annotated[str | None, AnyCase] = None
    content: Json


def parse_json(text: str, path: Path, first_line: int = 1) -> Json:
    def without_repeats(pairs: list[tuple[str, Json]]) -> Json:
        if len(found := dict(pairs)) < len(pairs):
            [(key, _)] = Counter(key for key, _ in pairs).most_common(1)
            raise BadFile(path, Problem(key, "This key stands twice in one object."))
        return found

    too_deep = Problem("", f"It nests too deep: {limits.DEEPEST} levels are the most.")
    try:
        data = json.loads(text, object_pairs_hook=without_repeats)
    except json.JSONDecodeError as error:
        where = f"line {error.lineno + first_line - 1}, column {error.colno}"
        raise BadFile(path, Problem(where, _why_not_json(error))) from None
    except RecursionError:
        raise BadFile(path, too_deep) from None
    except ValueError:
        raise BadFile(path, Problem("", "It holds too long a number.")) from None
    if _is_too_deep(data):
        raise BadFile(path, too_deep)
    if _ESCAPED_HALF.search(text) and _HALF.search(json.dumps(data, ensure_ascii=False)):
        raise BadFile(path, Problem("", "It holds half of a character, such as a cut-off emoji."))
    return data


def _is_too_deep(data: Json) -> bool:
    level = [data] if isinstance(data, dict | list) else []
    for _ in range(limits.DEEPEST):
        below = (each for node in level for each in (node.values() if type(node) is dict else node))
        if not (level := [each for each in below if type(each) is dict or type(each) is list]):
            return False
    return True


def unwrap(data: Json, path: Path) -> Envelope:
    if not isinstance(data, dict) or not data.keys() & {"format", "kind"}:
        raise BadFile(path, Problem("", 'It is not a Facedown file: it has no "format" or "kind".'))
    if isinstance(version := data.get("format"), int) and version > FORMAT:
        message = (
            f"It comes from a newer Facedown (format {version}, and this one reads up to "
            f"{FORMAT}). Update Facedown to open it."
        )
        raise BadFile(path, Problem("format", message))
    with blaming(path):
        return Envelope.model_validate(data)


def wrap(kind: str, system: str | None, content: Json) -> Json:
    return {"format": FORMAT, "kind": kind, "system": system, "content": content}


def _why_not_json(error: json.JSONDecodeError) -> str:
    before, rest = error.doc[: error.pos].rstrip(), error.doc[error.pos :]
    if not error.doc.strip():
        return "The file is empty."
    if rest.startswith(("//", "/*", "#")):
        return "JSON allows no comments. Remove this one."
    if rest.startswith("```"):
        return "Remove the ``` lines around the JSON."
    if rest.startswith(("'", "“", "”")):
        return 'JSON needs straight double quotes (") here.'
    if "trailing comma" in error.msg or (before.endswith(",") and rest.startswith(("]", "}"))):
        return "JSON allows no comma before a closing bracket. Remove it."
    if not rest.strip():
        return "The file stops short: its end is missing."
    return f"This is not valid JSON ({error.msg.lower()})."
