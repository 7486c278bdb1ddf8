"""Write the schemas of the current format that are not pinned yet.

Run: python -m tests.samples.pin
"""

import json

from engines.files.envelope import FORMAT
from tests.engines.files.test_formats import SAMPLES, schema_of, stored_types

if __name__ == "__main__":
    for name, adapter in stored_types().items():
        path = SAMPLES / f"format-{FORMAT}" / "schemas" / f"{name}.json"
        if not path.exists():
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(json.dumps(schema_of(adapter), indent=1) + "\n")
            print(path.name)
