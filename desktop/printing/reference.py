"""A game's rules on one page, from `assets/references`."""

import re

import assets
from desktop.printing.blocks import Block, Heading, Table, Words


def reference_of(system: str) -> list[Block]:
    """Of Markdown it knows headings, tables, and paragraphs that may open in bold."""
    return [_block(each) for each in assets.read_text(f"references/{system}.md").split("\n\n")]


def _block(text: str) -> Block:
    if text.startswith("## "):
        return Heading(text.removeprefix("## "))
    if text.startswith("|"):
        head, _, *body = text.splitlines()
        return Table([[cell.strip() for cell in row.split("|")[1:-1]] for row in (head, *body)])
    words = text.strip().replace("\n", " ")
    led = re.fullmatch(r"\*\*(.+?)\*\* (.*)", words)
    return Words(led[2], led[1]) if led else Words(words)
