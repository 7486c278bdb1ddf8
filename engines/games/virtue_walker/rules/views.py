"""What a viewer may know of a state and of an event, and dealing a state that fits a view."""

from collections import Counter
from dataclasses import replace
from functools import lru_cache

from engines.core.cards import UNTRACKED, Cards, Layout, Pile
from engines.core.chance import Chance
from engines.core.seats import SeatId, Viewer
from engines.games.virtue_walker.rules import events
from engines.games.virtue_walker.rules.board import Combatant
from engines.games.virtue_walker.rules.events import Event
from engines.games.virtue_walker.rules.holdings import offering_size, random_offering
from engines.games.virtue_walker.rules.offerings import evaluate_offering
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
    events.AbilityEvent, Ruled,
)  # fmt: skip
"""An event that is not listed here is shown to nobody, so a new one is secret by default."""

_TRIES = 200
_DISCLOSING = (events.Mulliganed, events.WorldDrew, events.Laid, events.Revealed)


def view(state: State, viewer: Viewer) -> View:
    seen = borrow_view(state, viewer)
    return replace(seen, board=seen.board.copy(), piles=dict(seen.piles))


def borrow_view(state: State, viewer: Viewer) -> View:
    board, cards = state.board, state.cards
    sight, holders = board.setting.seating.sight(viewer), board.holders
    piles = cards.piles(_layout(tuple(holders.items()), sight))
    sealed = {}
    for who, offering in state.sealed.items():
        if holders[who] in sight:
            sealed[who] = offering
    notes = state.notes if board.setting.dealer in sight else ""
    return View(viewer, board, piles, len(cards[DRAW_PILE]), sealed, notes)


@lru_cache
def _layout(holders: tuple[tuple[str, SeatId], ...], sight: frozenset[SeatId]) -> Layout:
    return {DISCARDS: True} | {
        zone: seat in sight
        for who, seat in holders
        for zone in (hand_of(who), offered_by(who), borrowed_by(who))
    }


def visible_event(view: View, event: Event) -> Event | None:
    return event if isinstance(event, _PUBLIC) else None


def discloses(event: Event) -> bool:
    return event.discloses if isinstance(event, Ruled) else isinstance(event, _DISCLOSING)


def unseen_faces(view: View) -> list[str]:
    """Every card that the viewer cannot place: the draw pile and all that lies face down."""
    unseen = Counter(view.board.setting.deck.faces * view.board.decks)
    for pile in view.piles.values():
        unseen.subtract(pile.faces)
    return list(unseen.elements())


def sample(view: View, chance: Chance) -> State:
    # The true deal is one that fits, so a fresh start finds one in the end.
    while (cards := _deal(view, chance)) is None:
        pass
    state = State(view.board.copy(), cards, Chance(chance.bits()), view.sealed.copy(), view.notes)
    for each in state.board.combatants:
        if each.is_sealed and each.id not in state.sealed:
            state.sealed[each.id] = random_offering(state, each, chance)
    return state


def _deal(view: View, chance: Chance) -> Cards | None:
    pool = unseen_faces(view)
    faces: dict[str, list[str]] = {}
    for each in view.board.combatants:
        if offering_size(view, each.id) and not view.sees(each.id):
            if (offering := _deal_offering(view, each, pool, chance)) is None:
                return None
            own = view.pile(offered_by(each.id)).size
            faces[offered_by(each.id)], faces[borrowed_by(each.id)] = offering[:own], offering[own:]

    pool = chance.shuffled(pool)
    cards = Cards()
    for zone, pile in view.piles.items():
        if pile.is_hidden:
            dealt = faces.get(zone) or [pool.pop() for _ in pile.handles]
            pile = Pile(pile.handles, tuple(dealt))
        cards.restore(zone, pile)
    cards.restore(DRAW_PILE, Pile((UNTRACKED,) * len(pool), tuple(pool)))
    return cards


def _deal_offering(
    view: View, combatant: Combatant, pool: list[str], chance: Chance
) -> list[str] | None:
    """Take from the pool a valid offering of the size that lies on the table."""
    for _ in range(_TRIES):
        faces = chance.sample(pool, offering_size(view, combatant.id))
        if evaluate_offering(faces, combatant.archetype):
            for face in faces:
                pool.remove(face)
            return faces
    return None
