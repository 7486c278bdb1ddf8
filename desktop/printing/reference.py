"""A game's rules on one page, taken from its page in `assets/rules`.

A paragraph or a table there is printed from its start as far as the comment `<!--print-->`.
"""

import re
from collections.abc import Iterator
from itertools import groupby

import assets
from desktop.printing.blocks import Block, Table, Words

_MARK = "<!--print-->"
_SIGNS = {"**Ours:** ": "†", "**Departure:** ": "‡"}


def reference_of(system: str) -> list[Block]:
    _, *sections = assets.read_text(f"rules/{system}.md").split("\n## ")
    return [block for section in sections for block in _blocks(*section.split("\n\n"))]


def _blocks(heading: str, *paragraphs: str) -> Iterator[Block]:
    """A section's paragraphs run together, after its heading in bold."""
    marked = [each.partition(_MARK)[0].strip() for each in paragraphs if _MARK in each]
    lead = f"{heading}."
    for is_table, texts in groupby(marked, lambda text: text.startswith("|")):
        if is_table:
            yield from map(_table, texts)
        else:
            yield Words(" ".join(map(_sentences, texts)), lead)
        lead = ""


def _table(text: str) -> Table:
    head, _, *body = _plain(text).splitlines()
    return Table([[cell.strip() for cell in row.split("|")[1:-1]] for row in (head, *body)])


def _sentences(text: str) -> str:
    for label, sign in _SIGNS.items():
        if text.startswith(label):
            ruling = text.removeprefix(label)
            text = f"{ruling[0].upper()}{ruling[1:]}{sign}"
    return " ".join(_plain(text).split())


def _plain(text: str) -> str:
    return re.sub(r"[*`]", "", text)
