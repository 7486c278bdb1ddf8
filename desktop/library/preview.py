"""What an import would bring: a list of its items, and the chosen one in full."""

from collections.abc import Callable, Iterator, Sequence

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QWidget

from desktop.theme.drawing import Portrait
from desktop.theme.pictures import draw_picture
from desktop.theme.style_sheet import scale_of
from desktop.widgets.basics import Part, column, framed, label, paragraph, refill, row, scrolling
from desktop.widgets.faults import survives_faults
from desktop.widgets.painted import painting
from desktop.widgets.tile_list import TileList
from desktop.widgets.tiles import Caption
from engines.core.encounter import EncounterBase
from engines.core.phrases import listed
from engines.core.records import Record
from engines.files import documents, pictures, spreadsheets
from engines.files.imports import Import, ImportStatus
from engines.files.library import name_of
from engines.game import AnyGame
from engines.party.adventure import Adventure, Party

Captioner = Callable[[Record], Caption | None]

_HEADINGS = {
    ImportStatus.NEW: "New",
    ImportStatus.NAMESAKE: "You have one of this name",
    ImportStatus.HELD: "Already in your library",
    ImportStatus.SHIPPED: "Already in Facedown",
}
_PICTURE = 56
_UNSHOWN = ("Name", "About", "Glyph", "Glyphs")


class ImportPreview(QWidget):
    def __init__(self, planned: Import, caption_of: Captioner) -> None:
        super().__init__()
        self._game, self._items = planned.game, [each.item for each in planned.arrivals]
        self._caption_of = caption_of
        self._details = column(spacing=12)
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
            parts = _parts(self._game, item, self._caption_of(item))
            refill(self._details, paragraph(name_of(item), "title"), *parts, None)


@survives_faults
class _Pictures(QWidget):
    """As many as fit."""

    def __init__(self, glyphs: Sequence[str]) -> None:
        super().__init__()
        self._glyphs = glyphs

    def minimumSizeHint(self) -> QSize:
        return QSize(_PICTURE, _PICTURE) * scale_of(self)

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as (painter, box):
            lefts = range(0, int(box.width()) - _PICTURE + 1, _PICTURE + 6)
            for left, glyph in zip(lefts, self._glyphs, strict=False):
                draw_picture(painter, glyph, QRectF(left, 0, _PICTURE, _PICTURE), 8)


def _plain_caption(game: AnyGame, item: Record) -> Caption:
    glyph = getattr(item, "glyph", "script-text-outline")
    return Caption(Portrait(glyph), name_of(item), documents.kind_of(type(item), game).title())


def _parts(game: AnyGame, item: Record, caption: Caption | None) -> Iterator[Part]:
    """A GM's notes stay out of it, since players may be looking on."""
    summary = caption.tip.removeprefix(f"{caption.title}\n") if caption else ""
    if story := getattr(item, "text", getattr(item, "about", summary)):
        yield paragraph(story, "story")
    for heading, lines in _sections(game, item):
        if lines:
            yield column(label(heading, "heading"), paragraph("\n".join(lines)), spacing=4)
    if glyphs := pictures.named_in(item.model_dump_json()):
        count = label(f"Pictures · {len(glyphs)}", "heading")
        yield column(count, _Pictures(glyphs), spacing=4)


def _sections(game: AnyGame, item: Record) -> Iterator[tuple[str, list[str]]]:
    if game.deck_list_format and type(item) is game.deck_list_format.deck:
        for section, cards in game.deck_list_format.lines(item).items():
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
    elif isinstance(item, EncounterBase):
        yield "Who is in it", list(item.names())


def _summary(cells: Sequence[str | int]) -> str:
    return " · ".join(str(cell) for cell in cells[:4] if cell != "")
