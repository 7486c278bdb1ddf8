"""Choosing tags from the list that scenes and traits share."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QFrame

from desktop.widgets.basics import Button, chip, column, framed, refill, search_field
from desktop.widgets.dialogs import Dialog
from desktop.widgets.flow import Flow
from engines.games.virtue_walker.content.characters import known_tags


def tag_chips(
    tags: tuple[str, ...], on_change: Callable[[tuple[str, ...]], None], subject: str, most: int
) -> QFrame:
    def choose() -> None:
        def add(tag: str) -> None:
            sheet.dismiss()
            on_change((*tags, tag))

        def fitting() -> list[str]:
            start = field.text().strip().lower()
            return [tag for tag in known_tags() if tag not in tags and tag.startswith(start)]

        def show() -> None:
            refill(options, framed(Flow(*(chip(t, False, partial(add, t)) for t in fitting()))))

        def add_first() -> None:
            if found := fitting():
                add(found[0])

        field, options = search_field("Type a tag", lambda _: show()), column()
        field.returnPressed.connect(add_first)
        show()
        sheet = Dialog(frame, "Add a tag", column(field, options), 440)
        field.setFocus()

    chips = [
        chip(f"{tag} ×", True, partial(on_change, tuple(t for t in tags if t != tag)), tip="Remove")
        for tag in tags
    ]
    if len(tags) < most:
        chips.append(more := Button("+ tag", choose, "chip"))
        more.setAccessibleName(f"Add a tag to {subject}")
    frame = framed(Flow(*chips))
    return frame
