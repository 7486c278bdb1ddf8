"""The deck builder's table: a page of cards, and the deck beside it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from math import ceil

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter

from desktop.games.locus.art.captions import FIXITY, KIND_GLYPHS, LOCUS, describe, emblems_of
from desktop.games.locus.art.cards import CardFace
from desktop.table.arrangements import Region
from desktop.table.art import CARD, Area, Legend, Pill, Tray
from desktop.table.frame import Frame, Interaction, Piece, Point, Size
from desktop.table.keys import DECK, PieceKey
from desktop.theme import colours
from desktop.theme.drawing import LEFT, RIGHT, Type, draw_box, draw_text
from desktop.theme.glyphs import draw_glyph
from engines.games.locus.content.cards import Card
from engines.games.locus.content.decks import Deck, copies
from engines.games.locus.workshop.deck_building import is_playable

LEAST, NARROW = Size(900, 500), Size(660, 826)
PAGE = 15
SHELF = PieceKey("shelf")

_DECK_WIDTH = 320
_ROW_HEIGHT = 29


@dataclass(frozen=True)
class DeckRow(Area):
    """A card as one line of a deck."""

    card: Card
    count: int
    is_idle: bool

    def paint(self, painter: QPainter) -> None:
        card, box = self.card, QRectF(0, 0, *self.extent)
        edge = colours.HARM if self.is_idle else colours.GOLD if card.stats else None
        draw_box(painter, box, 5, QColor(emblems_of(card)[0].colour).darker(170), edge)
        glyph = "alert" if self.is_idle else KIND_GLYPHS[card.kind]
        size = min(12.0, box.height() * 0.6)
        draw_glyph(painter, glyph, QPointF(11, box.center().y()), size + 1, colours.PARCHMENT)
        draw_text(painter, box.adjusted(21, 0, -34, 0), card.name, Type(size, weight=500), LEFT)
        price, ink = (
            (card.stats.locus, LOCUS.colour) if card.stats else (card.cost.fixity, FIXITY.colour)
        )
        end = box.adjusted(0, 0, -5, 0)
        if not card.stats:
            draw_text(painter, end, f"×{self.count}", Type(size, weight=700), RIGHT)
            end.adjust(0, 0, -20, 0)
        draw_text(painter, end, str(price or ""), Type(size - 1, ink, 700), RIGHT)


def key_of(place: PieceKey, face: str) -> PieceKey:
    """The key of a card on the shelf or in the deck."""
    return PieceKey(place.kind, name=face)


def builder_frame(page: Sequence[Card], deck: Deck, size: Size, *, is_narrow: bool) -> Frame:
    columns = 3 if is_narrow else 5
    table = Region(0, 0, *size).inset(6, 6, 6, 6)
    shelf, rack = table.inset(right=_DECK_WIDTH + 6), table.inset(left=table.width - _DECK_WIDTH)
    pieces = (*_shelf(page, deck, shelf, columns), *_deck_list(deck, rack, is_narrow=is_narrow))
    return Frame(pieces, first_stop=key_of(SHELF, page[0].face) if page else None)


def _shelf(page: Sequence[Card], deck: Deck, region: Region, columns: int) -> Iterator[Piece]:
    yield Piece(SHELF, Area(region.size), region.centre, layer=-1, target=SHELF, zone="Cards")
    if not page:
        yield Piece(PieceKey("none"), Legend("No card matches."), region.centre)
    held = copies(deck)
    across, down = region.width / columns, region.height / ceil(PAGE / columns)
    scale = min(across / (CARD.width + 4), down / (CARD.height + 4))
    for index, card in enumerate(page):
        row, column = divmod(index, columns)
        at = Point(region.left + (column + 0.5) * across, region.top + (row + 0.5) * down)
        yield _piece(SHELF, card, CardFace(card), at, scale)
        if held[card]:
            mark = Pill(f"×{held[card]}")
            yield Piece(
                PieceKey("held", name=card.face), mark, at.moved(-32 * scale, -32 * scale), layer=2
            )


def _deck_list(deck: Deck, region: Region, *, is_narrow: bool) -> Iterator[Piece]:
    held, leaders = copies(deck), deck.character_cards()
    words = "" if held else "Drag cards here, or double-click them."
    yield Piece(
        DECK,
        Tray(region.size, words, is_open=not held),
        region.centre,
        layer=-1,
        target=DECK,
        zone="Deck",
    )
    inner = region.inset(5, 5, 5, 5)
    if is_narrow:  # Both columns fill from the top, so that less of the list is out of sight.
        inner = inner._replace(height=min(inner.height, _ROW_HEIGHT * (len(held) // 2 + 1)))
    rows = max(int(inner.height / _ROW_HEIGHT), ceil(len(held) / 2))
    cell = Size(inner.width / 2, inner.height / rows)
    for index, (card, count) in enumerate(held.items()):
        column, row = divmod(index, rows)
        at = Point(inner.left + (column + 0.5) * cell.width, inner.top + (row + 0.5) * cell.height)
        art = DeckRow(
            Size(cell.width - 4, cell.height - 3), card, count, not is_playable(card, leaders)
        )
        yield _piece(DECK, card, art, at, 1)


def _piece(place: PieceKey, card: Card, art: CardFace | DeckRow, at: Point, scale: float) -> Piece:
    return Piece(
        key_of(place, card.face),
        art,
        at,
        scale,
        interaction=Interaction.DRAG,
        target=place,
        tip=describe(card),
        loupe=CardFace(card),
    )
