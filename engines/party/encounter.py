"""An encounter of a party against foes: who is in it, their names and ids, and who plays them."""

from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from itertools import count
from typing import Any, ClassVar, NamedTuple

from engines.core.encounter import EncounterBase
from engines.core.encounter_rules import FOES, PARTY
from engines.core.phrases import numbered, slug
from engines.core.seats import Role

SIDE_FIELDS = "party", "foes"
"""The field of an encounter that lists each side."""


class Participant(NamedTuple):
    """A hero or a foe in an encounter."""

    id: str
    name: str
    """Foes that share a name, with each other or with a hero, are numbered."""
    entry: Any
    """What the encounter lists: a character sheet or, in WildCard, a deck with its zone."""
    side: int


class PartyEncounter(EncounterBase):
    """A game's subclass declares the fields `party` and `foes`, whose entries have names."""

    gm_id: ClassVar[str]
    """The id of the role that plays every foe."""
    gm_title: ClassVar[str]

    def entries(self, side: int) -> Sequence[Any]:
        found: Sequence[Any] = getattr(self, SIDE_FIELDS[side])
        return found

    def names(self) -> list[str]:
        heroes, foes = ([each.name for each in self.entries(side)] for side in (PARTY, FOES))
        return heroes + numbered(heroes + foes)[len(heroes) :]

    def participants(self) -> list[Participant]:
        """Everyone in the encounter, the party first."""
        entries = [(each, side) for side in (PARTY, FOES) for each in self.entries(side)]
        found: dict[str, Participant] = {}
        for name, (entry, side) in zip(self.names(), entries, strict=True):
            who = self._unused_id(name, [self.gm_id, *found])
            found[who] = Participant(who, name, entry, side)
        return list(found.values())

    def entry_of(self, who: str) -> Any:  # noqa: ANN401
        return next(each.entry for each in self.participants() if each.id == who)

    def sides(self) -> tuple[str, str]:
        return "Party", self.gm_title

    def roles(self) -> list[Role]:
        heroes = [Role(e.id, e.name, PARTY) for e in self.participants() if e.side == PARTY]
        return [*heroes, Role(self.gm_id, f"The {self.gm_title}", FOES)]

    def _unused_id(self, name: str, taken: Collection[str]) -> str:
        """Saves and moves hold these ids, so a game that numbers them otherwise must go on so."""
        stem = slug(name) or "someone"
        ids = (stem if number == 1 else f"{stem}-{number}" for number in count(1))
        return next(each for each in ids if each not in taken)

    def _require_heroes(self) -> None:
        if not self.entries(PARTY):
            raise ValueError("A scene needs at least one hero.")
        require_names_apart(self.entries(PARTY))


def require_names_apart(heroes: Iterable[Any]) -> None:
    for name, times in Counter(each.name for each in heroes).items():
        if times > 1:
            raise ValueError(f"Two heroes are called {name}: give each a name of their own.")
