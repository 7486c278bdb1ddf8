"""All that can be printed for one item, before any paper is chosen."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import NamedTuple, TypeAlias

from desktop.printing.blocks import Block
from desktop.printing.options import Part
from desktop.table.frame import Art


class Card(NamedTuple):
    ink_saving: Art
    colour: Art
    mark: str = ""
    """In small print along its foot, by which to sort it back into its deck."""
    back: str = ""
    """A glyph. With none, or one that is not at hand, the back is Facedown's own."""


@dataclass(frozen=True, slots=True)
class Cards:
    part: Part
    cards: Sequence[Card]


@dataclass(frozen=True, slots=True)
class Leaflet:
    """It begins a page, so that it can be handed to someone."""

    part: Part
    blocks: Sequence[Block]
    chapters: Sequence[Sequence[Block]] = ()
    """They follow its blocks. Each begins a new page rather than run over the end of one."""
    zoom: float = 1
    is_one_page: bool = False
    """It is set as large as will fit, up to its zoom."""
    has_notes: bool = False
    """What is left of its last page is ruled for writing."""


Matter: TypeAlias = Leaflet | Cards


@dataclass(frozen=True, slots=True)
class Booklet:
    name: str
    credit: str
    matter: Sequence[Matter]

    @property
    def parts(self) -> list[Part]:
        held = {each.part for each in self.matter if isinstance(each, Leaflet) or each.cards}
        return [part for part in Part if part in held]

    def leaflets(self, parts: Collection[Part]) -> list[Leaflet]:
        return [each for each in self._chosen(parts) if isinstance(each, Leaflet)]

    def cards(self, parts: Collection[Part]) -> list[Card]:
        return [card for m in self._chosen(parts) if isinstance(m, Cards) for card in m.cards]

    def _chosen(self, parts: Collection[Part]) -> list[Matter]:
        return [each for part in Part if part in parts for each in self.matter if each.part is part]
