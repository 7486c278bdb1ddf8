"""The gate: what a viewer may know of a state, and dealing a state that agrees with it."""

from collections import Counter

from engines.core.cards import UNTRACKED, Cards, Pile
from engines.core.chance import Chance
from engines.core.rulings.moves import Ruled
from engines.core.seats import Viewer
from engines.t13 import events
from engines.t13.events import Event
from engines.t13.state import DECK, DISCARDS, FACES, State, View, pool_of, prepared_by

_DISCLOSING = (events.Drew, events.Played, events.Met, events.Discarded, events.Tested)


def view(state: State, viewer: Viewer) -> View:
    board, cards = state.board, state.cards
    sight = board.setting.seating.sight(viewer)
    piles = {DISCARDS: cards.face_up(DISCARDS)}
    for who, fighter in board.fighters.items():
        look = cards.face_up if fighter.seat in sight else cards.face_down
        piles[pool_of(who)] = look(pool_of(who))
        piles[prepared_by(who)] = cards.face_up(prepared_by(who))
    notes = state.notes if board.setting.referee in sight else ""
    return View(viewer, board.copy(), piles, len(cards[DECK]), notes)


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
