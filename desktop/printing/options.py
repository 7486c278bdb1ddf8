"""What a user may choose about a printing. It needs no Qt, so the command line can read it."""

from dataclasses import dataclass
from enum import StrEnum


class Paper(StrEnum):
    A4 = "a4"
    LETTER = "letter"


class Style(StrEnum):
    """Of cards. Other pages always save ink."""

    INK_SAVING = "ink-saving"
    COLOUR = "colour"


class CardSize(StrEnum):
    POKER = "poker"
    BRIDGE = "bridge"
    TAROT = "tarot"
    MINI = "mini"


CARD_MILLIMETRES = {
    CardSize.POKER: (63, 88),
    CardSize.BRIDGE: (57, 89),
    CardSize.TAROT: (70, 120),
    CardSize.MINI: (44, 63),
}
MOST_BLEED = 10


class Part(StrEnum):
    """In the order of printing."""

    SCENES = "scenes"
    HANDOUT = "handout"
    SHEETS = "sheets"
    RULES = "rules"
    AIDS = "aids"
    CARDS = "cards"
    FOE_CARDS = "foe-cards"
    PLAYING_CARDS = "playing-cards"


SECRET_PARTS = frozenset({Part.SCENES, Part.FOE_CARDS})
USUAL_PARTS = frozenset(Part) - {Part.PLAYING_CARDS}
"""Most tables own a pack already."""


@dataclass(frozen=True, slots=True)
class PrintOptions:
    paper: Paper = Paper.A4
    style: Style = Style.INK_SAVING
    parts: frozenset[Part] = USUAL_PARTS
    has_backs: bool = True
    card_size: CardSize = CardSize.POKER
    bleed: float = 0
    """Millimetres by which a card's art runs past the cut, on every side."""

    @property
    def card_measure(self) -> str:
        width, height = CARD_MILLIMETRES[self.card_size]
        bleed = f", with {self.bleed:g} mm of bleed" if self.bleed else ""
        return f"{width} × {height} mm{bleed}"
