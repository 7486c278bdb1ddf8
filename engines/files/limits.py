"""The most that Facedown reads. Each is far above real use, and is checked before the work."""

from pathlib import Path

from engines.files.problems import BadFile, Problem

MEGABYTE = 1024 * 1024

LARGEST_FILE = 256 * MEGABYTE
"""A save, or a shared file with its pictures unpacked."""
LARGEST_TEXT = 16 * MEGABYTE
"""Any other file."""
LARGEST_WORKBOOK = 64 * MEGABYTE
"""Unpacked."""
DEEPEST = 50
MOST_ROWS = 10_000
"""Of a spreadsheet or a deck list, and items of one import."""
MOST_COLUMNS = 500
MOST_LISTED = 10_000
"""Cards in a deck list."""
MOST_PICTURES = 1000
PICTURE_SIDE = 768
"""Pixels, as a picture is stored."""


def require_size(path: Path, size: int, most: int, what: str) -> None:
    if size > most:
        message = f"It is larger than {most // MEGABYTE} MB, the most that {what} may be."
        raise BadFile(path, Problem("", message))


def require_count(path: Path, count: int, most: int, what: str) -> None:
    if count > most:
        message = f"It has more than {most:,} {what}, the most that Facedown reads."
        raise BadFile(path, Problem("", message))
