"""The gate: what a viewer may know of a state and of an event."""

from collections import Counter
from dataclasses import replace
from functools import lru_cache

from engines.core.cards import Layout
from engines.core.seats import SeatId, Viewer
from engines.games.virtue_walker.rules import events
from engines.games.virtue_walker.rules.events import Event
from engines.games.virtue_walker.rules.state import (
    DISCARDS,
    DRAW_PILE,
    State,
    View,
    borrowed_by,
    hand_of,
    offered_by,
)
from engines.rulings.moves import Ruled

_PUBLIC = (
    events.SceneOpened, events.DeckAdded, events.Reshuffled, events.Withdrew, events.RoundBegan,
    events.Donated, events.Declared, events.Engaged, events.Mulliganed, events.WorldDrew,
    events.Laid, events.Revised, events.Struck, events.Revealed, events.Attempted, events.Healed,
    events.Injured, events.Held, events.Exhausted, events.FateChanged, events.Rested, events.Ended,
    Ruled,
)  # fmt: skip
"""An event that is not listed here is shown to nobody, so a new one is secret by default."""

_DISCLOSING = (events.Mulliganed, events.WorldDrew, events.Laid, events.Revealed)


def view(state: State, viewer: Viewer) -> View:
    seen = borrow_view(state, viewer)
    return replace(seen, board=seen.board.copy(), piles=dict(seen.piles))


def borrow_view(state: State, viewer: Viewer) -> View:
    board, cards = state.board, state.cards
    sight, holders = board.setting.seating.sight(viewer), board.holders
    piles = cards.piles(_layout(tuple(holders.items()), sight))
    sealed = {who: each for who, each in state.sealed.items() if holders[who] in sight}
    notes = state.notes if board.setting.dealer in sight else ""
    return View(viewer, board, piles, len(cards[DRAW_PILE]), sealed, notes)


@lru_cache
def _layout(holders: tuple[tuple[str, SeatId], ...], sight: frozenset[SeatId]) -> Layout:
    return {DISCARDS: True} | {
        zone: seat in sight
        for who, seat in holders
        for zone in (hand_of(who), offered_by(who), borrowed_by(who))
    }


def visible_event(event: Event) -> Event | None:
    return event if isinstance(event, _PUBLIC) else None


def discloses(event: Event) -> bool:
    return event.discloses if isinstance(event, Ruled) else isinstance(event, _DISCLOSING)


def unseen_faces(view: View) -> list[str]:
    """Every card that the viewer cannot place: the draw pile and all that lies face down."""
    unseen = Counter(view.board.setting.deck.faces * view.board.decks)
    for pile in view.piles.values():
        unseen.subtract(pile.faces)
    return list(unseen.elements())
