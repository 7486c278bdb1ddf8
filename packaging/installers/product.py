"""What every installer says about Facedown, and where it is built."""

import shutil
import sys
from pathlib import Path
from string import Template
from typing import NamedTuple

from engines.files import suffixes
from engines.version import __version__

NAME, COMMAND, VERSION = "Facedown", "facedown", __version__
SUMMARY = "A card table that knows the rules"

PACKAGING = Path(__file__).resolve().parent.parent
ROOT = PACKAGING.parent
RECIPES = PACKAGING / "recipes"
BUILD, DIST = ROOT / "build", ROOT / "dist"
BUNDLE = BUILD / COMMAND
"""The folder that PyInstaller leaves."""


class FileType(NamedTuple):
    key: str
    suffix: str
    description: str

    @property
    def mime(self) -> str:
        return f"application/x-{COMMAND}-{self.key}"


FILE_TYPES = (
    FileType("save", suffixes.SAVE, "Facedown saved game"),
    FileType("share", suffixes.SHARE, "Facedown shared content"),
)


def filled(recipe: str, **values: object) -> str:
    template = Template((RECIPES / recipe).read_text(encoding="utf-8"))
    return template.substitute(version=VERSION, summary=SUMMARY, **values)


def fresh_folder(name: str) -> Path:
    shutil.rmtree(folder := BUILD / name, ignore_errors=True)
    folder.mkdir(parents=True)
    return folder


def tool(name: str, advice: str, also_in: str | None = None) -> str:
    return (
        shutil.which(name)
        or shutil.which(name, path=also_in)
        or sys.exit(f"The build needs {name}. {advice}")
    )
