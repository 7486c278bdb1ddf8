"""Write the schemas and the samples of the current format, unless it has been released.

The samples are those of the format before, read and written again.

Run: python -m tests.samples.pin
"""

import json
import sys

from engines.files import documents, journal
from engines.files.envelope import FORMAT
from engines.registry import ALL_GAMES
from tests.engines.files.test_formats import (
    LAST_RELEASED_FORMAT,
    schema_of,
    seen_in,
    stored_types,
    without_class_names,
)
from tests.support.paths import SAMPLES

FOLDER = SAMPLES / f"format-{FORMAT}"


def write_json(path, data, indent=None):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(json.dumps(data, indent=indent, ensure_ascii=False) + "\n", encoding="utf-8")


def pin_schemas():
    for name, adapter in stored_types().items():
        path, schema = FOLDER / "schemas" / f"{name}.json", schema_of(adapter)
        pinned = path.exists() and without_class_names(json.loads(path.read_bytes()))
        if pinned != without_class_names(schema):
            write_json(path, schema, indent=1)


def pin_samples():
    before = SAMPLES / f"format-{FORMAT - 1}"
    for path in before.glob("*.json"):
        found = documents.read(path)
        documents.write(FOLDER / path.name, found.content, ALL_GAMES.get(found.system))
    for path in before.glob("*.facedown"):
        journal.write(documents.read_match(path).match, FOLDER / path.name)
    for path in FOLDER.glob("*.facedown"):
        write_json(FOLDER / "seen" / f"{path.stem}.json", seen_in(documents.read_match(path).match))


if __name__ == "__main__":
    if FORMAT == LAST_RELEASED_FORMAT:
        sys.exit(f"Format {FORMAT} has been released. Raise FORMAT in engines/files/envelope.py.")
    pin_schemas()
    pin_samples()
