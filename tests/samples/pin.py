"""Write the schemas of the current format, unless it has been released.

Run: python -m tests.samples.pin
"""

import json

from engines.files.envelope import FORMAT
from tests.engines.files.test_formats import (
    LAST_RELEASED_FORMAT,
    SAMPLES,
    schema_of,
    stored_types,
    without_class_names,
)

if __name__ == "__main__":
    for name, adapter in stored_types().items():
        path = SAMPLES / f"format-{FORMAT}" / "schemas" / f"{name}.json"
        schema = schema_of(adapter)
        if path.exists():
            pinned = without_class_names(json.loads(path.read_text()))
            if FORMAT == LAST_RELEASED_FORMAT or pinned == without_class_names(schema):
                continue
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(json.dumps(schema, indent=1) + "\n")
        print(path.name)
