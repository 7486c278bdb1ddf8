"""What a viewer may know of a state and of an event, and dealing a state that fits a view."""

from collections import Counter
from dataclasses import replace
from functools import lru_cache

from engines.core.cards import UNTRACKED, Cards, Layout, Pile
from engines.core.chance import Chance
from engines.core.seats import SeatId, Viewer
from engines.games.t13.rules import events
from engines.games.t13.rules.events import Event
from engines.games.t13.rules.state import DECK, DISCARDS, FACES, State, View, pool_of, prepared_by
from engines.rulings.moves import Ruled

_DISCLOSING = (events.Drew, events.Played, events.Met, events.Discarded, events.Tested)


def view(state: State, viewer: Viewer) -> View:
    seen = borrow_view(state, viewer)
    return replace(seen, board=seen.board.copy(), piles=dict(seen.piles))


def borrow_view(state: State, viewer: Viewer) -> View:
    board, cards = state.board, state.cards
    sight = board.setting.seating.sight(viewer)
    holders = tuple([(who, each.seat) for who, each in board.fighters.items()])
    notes = state.notes if board.setting.referee in sight else ""
    return View(viewer, board, cards.piles(_layout(holders, sight)), len(cards[DECK]), notes)


@lru_cache
def _layout(holders: tuple[tuple[str, SeatId], ...], sight: frozenset[SeatId]) -> Layout:
    layout = {DISCARDS: True}
    for who, seat in holders:
        layout |= {pool_of(who): seat in sight, prepared_by(who): True}
    return layout


def visible_event(view: View, event: Event) -> Event:
    """No event of this game names a card that is still hidden."""
    return event


def discloses(event: Event) -> bool:
    return event.discloses if isinstance(event, Ruled) else isinstance(event, _DISCLOSING)


def sample(view: View, chance: Chance) -> State:
    unseen = Counter(FACES)
    for pile in view.piles.values():
        unseen.subtract(pile.faces)
    deck = chance.shuffled(list(unseen.elements()))
    cards = Cards()
    for zone, pile in view.piles.items():
        faces = tuple(deck.pop() for _ in pile.handles) if pile.is_hidden else pile.faces
        cards.restore(zone, Pile(pile.handles, faces))
    cards.restore(DECK, Pile((UNTRACKED,) * len(deck), tuple(deck)))
    return State(view.board.copy(), cards, Chance(chance.bits()), view.notes)
