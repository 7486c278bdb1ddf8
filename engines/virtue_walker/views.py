"""The gate: what a viewer may know of a state and of an event."""

from collections import Counter

from engines.core.rulings.moves import Ruled
from engines.core.seats import Viewer
from engines.virtue_walker import events
from engines.virtue_walker.events import Event
from engines.virtue_walker.state import (
    DISCARDS,
    DRAW_PILE,
    State,
    View,
    borrowed_by,
    hand_of,
    offered_by,
)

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
    board, cards = state.board, state.cards
    sight = board.setting.seating.sight(viewer)
    piles = {DISCARDS: cards.face_up(DISCARDS)}
    sealed = {}
    for who, seat in board.holders.items():
        look = cards.face_up if seat in sight else cards.face_down
        for zone in (hand_of(who), offered_by(who), borrowed_by(who)):
            if zone in cards.zones:
                piles[zone] = look(zone)
        if seat in sight and who in state.sealed:
            sealed[who] = state.sealed[who]
    notes = state.notes if board.setting.dealer in sight else ""
    return View(viewer, board.copy(), piles, len(cards[DRAW_PILE]), sealed, notes)


def witness(event: Event) -> Event | None:
    return event if isinstance(event, _PUBLIC) else None


def discloses(event: Event) -> bool:
    return event.discloses if isinstance(event, Ruled) else isinstance(event, _DISCLOSING)


def unseen_faces(view: View) -> list[str]:
    """Every card that the viewer cannot place: the draw pile and all that lies face down."""
    unseen = Counter(view.board.setting.deck.faces * view.board.decks)
    for pile in view.piles.values():
        unseen.subtract(pile.faces)
    return list(unseen.elements())
