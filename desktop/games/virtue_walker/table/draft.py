"""What the person at the screen has chosen so far, and the keys of the pieces."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from engines.core.cards import Handle
from engines.games.virtue_walker.content.wheel import Archetype
from engines.games.virtue_walker.rules.moves import Engagement, Offering, Pick, Strike

DECK = "deck"
DISCARD_PILE = "discards"
HAND = "hand"
WORLD_HAND = "world-hand"


def card_key(handle: Handle) -> str:
    return f"card:{handle}"


def plate_key(who: str) -> str:
    return f"plate:{who}"


def tray_key(who: str) -> str:
    return f"tray:{who}"


def station_of(key: str) -> str:
    """The character whose plate or tray this is, if it is one."""
    kind, _, who = key.partition(":")
    return who if kind in ("plate", "tray") else ""


@dataclass(frozen=True, slots=True)
class Draft:
    moment: tuple[int, int, str] = (0, 0, "")
    """The round, pass and question that it answers."""
    selected: str = ""
    engagements: Mapping[str, Engagement] = field(default_factory=dict)
    offerings: Mapping[str, Offering] = field(default_factory=dict)
    throws: Mapping[str, tuple[Pick, ...]] = field(default_factory=dict)
    """Cards set aside for a mulligan, by holder."""
    strikes: tuple[Strike, ...] = ()
    gifts: tuple[str, ...] = ()
    archetype: Archetype | None = None

    @property
    def thrown(self) -> list[Pick]:
        return [pick for picks in self.throws.values() for pick in picks]
