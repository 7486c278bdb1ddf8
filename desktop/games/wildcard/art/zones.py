"""The zones, as the panels of a comic strip."""

import re
from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from desktop.games.wildcard.art import comic
from desktop.table.art import Area
from desktop.theme import colours
from desktop.theme.drawing import draw_box, draw_svg, square
from desktop.theme.glyphs import draw_glyph

WORDS_OF_SCENERY = {
    "field": "field meadow grass garden hummock",
    "road": "road lane causeway street yard path track square",
    "trees": "tree willow oak yew orchard wood forest grove",
    "reeds": "reed bank shore marsh fen",
    "water": "water ford river lake pool stream sea",
    "mud": "mud mire bog swamp",
    "jetty": "jetty ramp walkway pier dock quay",
    "ship": "ship deck stern bow boat ferry",
    "bridge": "bridge",
    "house": "house hut village inn tavern farm cottage",
    "gate": "gate porch well door",
    "graves": "grave tomb crypt graveyard",
    "mound": "mound barrow hill hilltop",
    "steps": "step stair loft tower ledge",
    "wheel": "wheel mill",
    "bell": "bell belfry",
    "hall": "hall ballroom stage",
    "columns": "terrace nave temple court courtyard",
    "windows": "gallery font screen chapel church corridor",
    "table": "table buffet room kitchen bar",
    "library": "library archive study shelves stack",
    "throne": "throne dais",
    "tunnel": "tunnel cave cellar mine",
    "rubble": "rubble rock ruin",
    "hoard": "hoard nest vault treasury",
    "vents": "vent fire forge",
}
_BY_WORD = {word: name for name, words in WORDS_OF_SCENERY.items() for word in words.split()}
_OPEN_COUNTRY = ("trees", "road", "field", "rubble")
_FOOT = 16


def scenery_of(place: str, index: int) -> str:
    """By the last word of its name that suggests any, or else some open country."""
    for word in reversed(re.findall(r"\w+", place.lower())):
        if found := _BY_WORD.get(word) or _BY_WORD.get(word.removesuffix("s")):
            return found
    return _OPEN_COUNTRY[index % len(_OPEN_COUNTRY)]


@dataclass(frozen=True)
class Scenery(Area):
    name: str

    def paint(self, painter: QPainter) -> None:
        box = QRectF(0, 0, *self.extent)
        comic.draw_panel(painter, box)
        painter.setClipRect(box.adjusted(1, 1, -1, -1))
        draw_svg(painter, f"scenery/wildcard/{self.name}", square(box.center(), max(self.extent)))
        draw_box(painter, box, 3, colours.tint(comic.PAPER, 0.2), comic.INK, comic.LINE)


@dataclass(frozen=True)
class ZoneRange(Area):
    """It covers a zone, and says at its foot how far off that is."""

    label: str
    fill: str

    @property
    def words(self) -> str:
        return self.label

    def paint(self, painter: QPainter) -> None:
        width, height = self.extent
        across = min(width - 6, comic.lettering_width(self.label, 10) + 14)
        foot = QRectF((width - across) / 2, height - _FOOT - 1, across, _FOOT)
        comic.draw_caption(painter, foot, self.label, self.fill, 10)


@dataclass(frozen=True)
class PlaceName(Area):
    text: str
    has_challenge: bool

    def paint(self, painter: QPainter) -> None:
        box = QRectF(0, 0, *self.extent).adjusted(0, 0, 0, 3)
        fill = comic.LIME if self.has_challenge else comic.PAPER
        draw_box(painter, box, 3, fill, comic.INK, comic.LINE)
        if self.has_challenge:
            draw_glyph(painter, "flag", QPointF(11, box.center().y()), 13, comic.INK)
        words = box.adjusted(17 if self.has_challenge else 4, 0, -4, 0)
        comic.draw_lettering(painter, words, self.text, 11)


@dataclass(frozen=True)
class Exit(Area):
    def paint(self, painter: QPainter) -> None:
        middle = QPointF(self.extent.width / 2, self.extent.height / 2)
        draw_glyph(painter, "exit-run", middle, 17, colours.MUTED)
