"""Content, art and rule pages, as data files."""

import json
from pathlib import Path

_ROOT = Path(__file__).parent


def read_text(path: str) -> str:
    return (_ROOT / path).read_text(encoding="utf-8")


def read_bytes(path: str) -> bytes:
    return (_ROOT / path).read_bytes()


def read_content(path: str) -> object:
    """The content of one of our own JSON documents."""
    return json.loads(read_text(path))["content"]


def read_contents(folder: str) -> list[object]:
    """Of every document in a folder, in name order."""
    return [read_content(path) for path in list_folder(folder)]


def list_folder(path: str) -> list[str]:
    """The paths of a folder's files, in name order."""
    return sorted(f"{path}/{entry.name}" for entry in (_ROOT / path).iterdir())
