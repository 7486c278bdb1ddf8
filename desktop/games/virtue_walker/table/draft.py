"""The move that the person at the screen has built so far, and has not yet made."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from engines.games.virtue_walker.content.wheel import Archetype
from engines.games.virtue_walker.rules.moves import Engagement, Offering, Pick, Strike


@dataclass(frozen=True, slots=True)
class Draft:
    moment: tuple[int, int, str] = (0, 0, "")
    """The round, pass and question that it answers."""
    selected: str = ""
    engagements: Mapping[str, Engagement] = field(default_factory=dict)
    offerings: Mapping[str, Offering] = field(default_factory=dict)
    throws: Mapping[str, tuple[Pick, ...]] = field(default_factory=dict)
    """Cards set aside for a mulligan, by holder."""
    keeps_cards: bool = False
    """A suggested mulligan has been turned down."""
    suggested: tuple[Offering, ...] = ()
    """The reason for each is given for as long as it lies on its tray unchanged."""
    strikes: tuple[Strike, ...] = ()
    gifts: tuple[str, ...] = ()
    archetype: Archetype | None = None

    @property
    def thrown(self) -> list[Pick]:
        return [pick for picks in self.throws.values() for pick in picks]
