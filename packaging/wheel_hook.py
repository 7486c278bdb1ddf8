"""Hatch's build hook, which makes `facedown` the wheel's only top-level name.

In the repository `engines`, `desktop` and `assets` stand beside `facedown.py`. Installed like that,
they would clash with a user's own modules. So the wheel gets copies under `facedown/`, with their
imports prefixed. Code that imports by a computed name must start from `__package__`.
"""

import re
import shutil
import tempfile
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

NESTED = ("engines", "desktop", "assets")
_ANY = f"(?:{'|'.join(NESTED)})"
_REWRITES = (
    (rf"^( *)from ({_ANY}[\w.]*) import\b", r"\1from facedown.\2 import"),
    (rf"^( *)import ({_ANY})(?![\w.])", r"\1from facedown import \2"),
    # This form binds another name than before, so it suits only an import made for its effect.
    (rf"^( *)import ({_ANY}\.[\w.]+)(?=  # noqa: F401)", r"\1import facedown.\2"),
)
_MAIN = """import sys

from facedown import main

if __name__ == "__main__":
    sys.exit(main())
"""


class NestingHook(BuildHookInterface):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable":
            return
        self._folder = tempfile.TemporaryDirectory()
        package = Path(self._folder.name, "facedown")
        for name in NESTED:
            caches = shutil.ignore_patterns("__pycache__", ".*")
            shutil.copytree(Path(self.root, name), package / name, ignore=caches)
        shutil.copy(Path(self.root, "facedown.py"), package / "__init__.py")
        for path in package.rglob("*.py"):
            path.write_text(prefixed(path.read_text("utf-8")), "utf-8", newline="\n")
        (package / "__main__.py").write_text(_MAIN, "utf-8", newline="\n")
        build_data["force_include"][str(package)] = "facedown"

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        if version != "editable":
            self._folder.cleanup()


def prefixed(source: str) -> str:
    for pattern, replacement in _REWRITES:
        source = re.sub(pattern, replacement, source, flags=re.MULTILINE)
    if missed := re.search(rf"^ *import {_ANY}\b.*", source, re.MULTILINE):
        raise ValueError(f"Write `{missed[0].strip()}` as `from ... import ...`, to be nested.")
    return source
