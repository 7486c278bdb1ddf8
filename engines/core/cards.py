"""Every card of a match and the zone that it lies in.

A card has three names. Its *id* is stable and never leaves the engine. Its *face* says what is
printed on it. Its *handle* is what viewers know it by: it lets the table follow a card without
knowing its face, and is issued anew wherever a watcher at a real table would lose track of it.
"""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from operator import itemgetter
from typing import NamedTuple, NewType, TypeAlias

from engines.core.chance import Chance
from engines.core.performance import Lazy
from engines.core.records import Json

CardId = NewType("CardId", int)
Handle = NewType("Handle", int)

UNTRACKED = Handle(0)
"""The handle of a card in a shuffled pile."""


class Pile(NamedTuple):
    """A zone as one viewer knows it. `faces` is empty where they are hidden."""

    handles: tuple[Handle, ...] = ()
    faces: tuple[str, ...] = ()

    @property
    def size(self) -> int:
        return len(self.handles)

    @property
    def is_hidden(self) -> bool:
        return len(self.faces) < len(self.handles)

    def report(self) -> Json:
        """For `facedown show`."""
        return {"count": self.size, "cards": None if self.is_hidden else list(self.faces)}


EMPTY_PILE = Pile()

Layout: TypeAlias = Mapping[str, bool]
"""The zones that a viewer sees, each with whether it sees the faces."""


@dataclass(slots=True)
class Cards:
    faces: tuple[str, ...] = ()
    handles: list[Handle] = field(default_factory=list)
    last_handle: int = 0
    zones: dict[str, tuple[CardId, ...]] = field(default_factory=dict)
    """Bottom card first. An empty zone has no entry."""

    def copy(self) -> Cards:
        return Cards(self.faces, self.handles.copy(), self.last_handle, self.zones.copy())

    def __getitem__(self, zone: str) -> tuple[CardId, ...]:
        return self.zones.get(zone, ())

    def faces_in(self, zone: str) -> tuple[str, ...]:
        faces = self.faces
        return tuple([faces[card] for card in self.zones.get(zone, ())])

    def face_up(self, zone: str) -> Pile:
        if not (cards := self.zones.get(zone)):
            return EMPTY_PILE
        if len(cards) == 1:
            return Pile((self.handles[cards[0]],), (self.faces[cards[0]],))
        pick = itemgetter(*cards)
        return Pile(pick(self.handles), pick(self.faces))

    def face_down(self, zone: str) -> Pile:
        """In handle order, since the order in which an owner keeps cards may tell on them."""
        if not (cards := self.zones.get(zone)):
            return EMPTY_PILE
        handles = self.handles
        return Pile(tuple(sorted([handles[card] for card in cards])))

    def piles(self, layout: Layout) -> Mapping[str, Pile]:
        """The piles for a borrowed view. They are good only until a card moves."""
        return Lazy(layout, lambda z: self.face_up(z) if layout[z] else self.face_down(z))

    def find(self, handle: Handle) -> CardId:
        return CardId(self.handles.index(handle))

    def create(self, zone: str, faces: Iterable[str]) -> None:
        """Bring new cards into the match, on top of a zone."""
        new = tuple(faces)
        handles = range(self.last_handle + 1, self.last_handle + 1 + len(new))
        self.restore(zone, Pile(tuple(map(Handle, handles)), new))

    def restore(self, zone: str, pile: Pile) -> None:
        """Bring in cards under the handles that a viewer already knows them by."""
        first = len(self.faces)
        self.faces += pile.faces
        self.handles += pile.handles
        self.last_handle = max((self.last_handle, *pile.handles))
        self._put(zone, (*self[zone], *map(CardId, range(first, len(self.faces)))))

    def move(self, cards: Sequence[CardId], source: str, target: str) -> None:
        """Move cards in plain sight: they keep their handles."""
        zones = self.zones
        self._put(source, tuple([card for card in zones.get(source, ()) if card not in cards]))
        self._put(target, (*zones.get(target, ()), *cards))

    def move_by_face(self, faces: Sequence[str], source: str, target: str) -> Pile:
        """Move one card for each of these faces, in plain sight. Returns them, as they are seen."""
        held, moved = list(self[source]), []
        for face in faces:
            for card in held:
                if self.faces[card] == face:
                    held.remove(card)
                    moved.append(card)
                    break
        self._put(source, tuple(held))
        self._put(target, (*self[target], *moved))
        return Pile(tuple([self.handles[card] for card in moved]), tuple(faces))

    def move_all(self, source: str, target: str) -> None:
        self._put(target, self[target] + self.zones.pop(source, ()))

    def conceal(self, cards: Sequence[CardId], source: str, target: str) -> None:
        """Move cards into a hidden hand, where nobody else can follow them."""
        self.move(cards, source, target)
        self._reissue(cards)

    def bury(self, cards: Sequence[CardId], source: str, target: str) -> None:
        """Put cards on top of a deck, where nobody follows them."""
        self.move(cards, source, target)
        for card in cards:
            self.handles[card] = UNTRACKED

    def take_out(self, *zones: str) -> None:
        """Take the zones' cards out of the match. The others' ids close up."""
        gone = {card for zone in zones for card in self.zones.pop(zone, ())}
        kept = [card for card in range(len(self.faces)) if card not in gone]
        ids = {card: CardId(index) for index, card in enumerate(kept)}
        self.faces = tuple([self.faces[card] for card in kept])
        self.handles = [self.handles[card] for card in kept]
        self.zones = {zone: tuple([ids[c] for c in cards]) for zone, cards in self.zones.items()}

    def draw(self, count: int, source: str, target: str) -> int:
        """Take up to `count` cards off the top into a hidden hand. Returns how many there were."""
        zones = self.zones
        if count < 1 or not (pile := zones.get(source)):
            return 0
        drawn = pile[-count:]
        self._put(source, pile[:-count])
        zones[target] = zones.get(target, ()) + drawn
        self._reissue(drawn)
        return len(drawn)

    def shuffle(self, zone: str, chance: Chance) -> None:
        self._put(zone, tuple(chance.shuffled(self[zone])))
        for card in self[zone]:
            self.handles[card] = UNTRACKED

    def _put(self, zone: str, cards: tuple[CardId, ...]) -> None:
        if cards:
            self.zones[zone] = cards
        else:
            self.zones.pop(zone, None)

    def _reissue(self, cards: Sequence[CardId]) -> None:
        for card in cards:
            self.last_handle += 1
            self.handles[card] = Handle(self.last_handle)
