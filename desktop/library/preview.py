"""What an import would bring: a list of its items, and the chosen one in full."""

from collections.abc import Callable, Iterator, Sequence

from PySide6.QtWidgets import QWidget

from desktop.look.drawing import Portrait
from desktop.widgets.basics import Part, column, framed, label, paragraph, refill, row, scrolling
from desktop.widgets.tile_list import TileList
from desktop.widgets.tiles import Caption
from engines.core.adventure import Adventure, Party
from engines.core.game import AnyGame
from engines.core.phrases import listed
from engines.core.records import Record
from engines.core.staging import Staged
from engines.files import documents, spreadsheets
from engines.files.imports import Import, Standing
from engines.files.library import name_of

Captioner = Callable[[Record], Caption | None]

_HEADINGS = {
    Standing.NEW: "New",
    Standing.NAMESAKE: "You have one of this name",
    Standing.HELD: "Already in your library",
    Standing.SHIPPED: "Already in Facedown",
}
_UNSHOWN = ("Name", "About", "Glyph", "Glyphs")


class Preview(QWidget):
    def __init__(self, planned: Import, caption_of: Captioner) -> None:
        super().__init__()
        self._game, self._items = planned.game, [each.item for each in planned.arrivals]
        self._details = column(spacing=6)
        groups: dict[str, list[tuple[object, Caption]]] = {each: [] for each in _HEADINGS.values()}
        for at, (arrival, item) in enumerate(zip(planned.arrivals, self._items, strict=True)):
            caption = caption_of(item) or _plain_caption(self._game, item)
            groups[_HEADINGS[arrival.standing]].append((at, caption))
        tiles = TileList("What it holds", self._show)
        first = next(pairs[0][0] for pairs in groups.values() if pairs)
        tiles.show_groups(groups, first)
        self.setLayout(row(framed(column(tiles), "browser"), scrolling(self._details), spacing=14))
        self._show(first)

    def _show(self, key: object) -> None:
        if isinstance(key, int):
            item = self._items[key]
            refill(
                self._details, paragraph(name_of(item), "title"), *_parts(self._game, item), None
            )


def _plain_caption(game: AnyGame, item: Record) -> Caption:
    glyph = getattr(item, "glyph", "script-text-outline")
    return Caption(Portrait(glyph), name_of(item), documents.kind_of(type(item), game).title())


def _parts(game: AnyGame, item: Record) -> Iterator[Part]:
    """A GM's notes stay out of it, since players may be looking on."""
    if story := getattr(item, "text", "") or getattr(item, "about", ""):
        yield paragraph(story, "story")
    for heading, lines in _sections(game, item):
        if lines:
            yield label(heading, "heading")
            yield paragraph("\n".join(lines))


def _sections(game: AnyGame, item: Record) -> Iterator[tuple[str, list[str]]]:
    if game.listing and type(item) is game.listing.deck:
        for section, cards in game.listing.lines(item).items():
            total = sum(copies for _, copies in cards)
            yield f"{section} · {total}", [f"{copies} × {name}" for name, copies in cards]
    elif table := spreadsheets.table_for(game, type(item)):
        header, *rows = spreadsheets.rows_of(game, [item])
        if table.whole:
            yield table.noun, [_summary(cells) for cells in rows]
        else:
            cells = zip(header, rows[0], strict=True)
            shown = [(h, cell) for h, cell in cells if h not in _UNSHOWN and cell not in ("", "no")]
            yield "As read", [f"{heading}: {cell}" for heading, cell in shown]
    elif isinstance(item, Adventure):
        yield "Party", [listed(hero.name for hero in item.party)]
        yield "Scenes", [f"{number}. {name}" for number, name in enumerate(item.names, 1)]
    elif isinstance(item, Party):
        yield "Heroes", [hero.name for hero in item.heroes]
    elif isinstance(item, Staged):
        yield "Who is in it", list(item.names())


def _summary(cells: Sequence[str | int]) -> str:
    return " · ".join(str(cell) for cell in cells[:4] if cell != "")
