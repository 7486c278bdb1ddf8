"""What a prompt or a beat adds to the view for the table to show, such as a card to drag."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from functools import cached_property

from desktop.games.virtue_walker.art.cards import CardFace
from desktop.games.virtue_walker.table.draft import Draft
from desktop.table.art import Pill
from engines.core.cards import Handle, Pile
from engines.games.virtue_walker.content.encounter import WORLD
from engines.games.virtue_walker.content.wheel import Archetype
from engines.games.virtue_walker.rules.board import Board
from engines.games.virtue_walker.rules.events import Revealed, Shown
from engines.games.virtue_walker.rules.holdings import (
    lying_offering,
    own_cards,
    without,
    world_cards,
)
from engines.games.virtue_walker.rules.moves import Engagement, Offering, Pick
from engines.games.virtue_walker.rules.state import View, borrowed_by, hand_of, offered_by


@dataclass(frozen=True)
class DisplayState:
    view: View
    draft: Draft
    before: View | None = None
    aimers: frozenset[str] = frozenset()
    """Characters from which an arrow can be dragged."""
    mulligan: str = ""
    """What to say at the discard pile, if cards may be dropped there."""
    marks: Mapping[str, Pill] = field(default_factory=dict)
    """A remark on a character's tray."""
    revealed: Revealed | None = None
    value_colours: Mapping[str, str] = field(default_factory=dict)

    @property
    def board(self) -> Board:
        return self.view.board

    @cached_property
    def shown(self) -> dict[str, Shown]:
        return {each.who: each for each in self.revealed.offerings} if self.revealed else {}

    @cached_property
    def patients(self) -> Collection[str]:
        """Those who make no offering as the engagements stand, since they are being healed."""
        return self.board.patients_of(self._chosen.values())

    @cached_property
    def engagements(self) -> dict[str, Engagement]:
        """A patient's own comes to nothing."""
        return {who: each for who, each in self._chosen.items() if who not in self.patients}

    @cached_property
    def _chosen(self) -> dict[str, Engagement]:
        if self.revealed:
            return {each.who: each for each in self.revealed.engagements}
        standing = {each.id: each.engagement for each in self.board.combatants if each.engagement}
        return {**standing, **self.draft.engagements}

    def card(self, face: str, reader: Archetype | None = None) -> CardFace:
        return CardFace(face, reader, emblem=self.board.setting.deck.glyphs.get(face, ""))

    def offering(self, who: str) -> Offering:
        """With no cards, if they are hidden."""
        return self.draft.offerings.get(who) or lying_offering(self.view, who)

    def on_tray(self, who: str) -> Pile:
        if who in self.shown:
            return self.shown[who].cards
        if not self.view.sees(who):
            zones = offered_by(who), borrowed_by(who)
            return Pile(tuple(sorted(h for zone in zones for h in self.view.pile(zone).handles)))
        offering = self.offering(who)
        return Pile(tuple(pick.handle for pick in offering.picks), offering.faces)

    def hand(self, who: str) -> list[Pick]:
        return without(own_cards(self.view, who), self._out_of_hand)

    def world(self) -> list[Pick]:
        return without(world_cards(self.view, self.draft.offerings), self._out_of_hand)

    def held_handles(self, who: str) -> list[Handle]:
        """Of a hand, hidden or not."""
        zones = [hand_of(who), offered_by(who)]
        if who == WORLD:
            zones += map(borrowed_by, self.draft.offerings)
        handles = (handle for zone in zones for handle in self.view.pile(zone).handles)
        return sorted(handle for handle in handles if handle not in self._out_of_hand)

    def is_freshly_drawn(self, handle: Handle) -> bool:
        return self.before is not None and handle > self._last_handle_before

    @cached_property
    def _last_handle_before(self) -> int:
        piles = self.before.piles.values() if self.before else ()
        return max((handle for pile in piles for handle in pile.handles), default=0)

    @cached_property
    def _out_of_hand(self) -> set[Handle]:
        on_trays = {h for each in self.board.combatants for h in self.on_tray(each.id).handles}
        return on_trays | {pick.handle for pick in self.draft.thrown}
