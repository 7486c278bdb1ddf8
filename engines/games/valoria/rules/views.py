"""What a viewer may know of a state and of an event, and dealing a state that fits a view."""

from dataclasses import replace
from functools import lru_cache

from engines.core.cards import UNTRACKED, Cards, Pile
from engines.core.chance import Chance
from engines.core.pack import PACK
from engines.core.seats import Viewer
from engines.games.valoria.rules.board import Purpose
from engines.games.valoria.rules.events import Consulted, Declared, Event, Ordered, Refreshed, Threw
from engines.games.valoria.rules.state import State, View, deck_of, discards_of, hand_of
from engines.rulings.moves import Ruled


def view(state: State, viewer: Viewer) -> View:
    seen = borrow_view(state, viewer)
    return replace(seen, board=seen.board.copy(), piles=dict(seen.piles))


def borrow_view(state: State, viewer: Viewer) -> View:
    board, cards = state.board, state.cards
    sight = board.setting.seating.sight(viewer)
    layout = {
        zone: owner is None or board.fighters[owner].seat in sight
        for zone, owner in _visible(tuple(cards.zones))
    }
    notes = state.notes if board.setting.gm in sight else ""
    return View(viewer, board, cards.piles(layout), notes)


@lru_cache
def _visible(zones: tuple[str, ...]) -> list[tuple[str, str | None]]:
    """Those that are not decks, each with its owner if it is a hand."""
    parts = [(zone, *zone.partition(":")[::2]) for zone in zones]
    return [
        (zone, who if place == "hand" else None)
        for zone, place, who in parts
        if place in ("discards", "hand")
    ]


def sample(view: View, chance: Chance) -> State:
    cards = Cards()
    for who, fighter in view.board.fighters.items():
        if fighter.sheet.is_caster:
            hand, discards = view.pile(hand_of(who)), view.pile(discards_of(who))
            seen = hand.faces + discards.faces
            rest = chance.shuffled([face for face in PACK if face not in seen])
            if hand.is_hidden:
                hand = Pile(hand.handles, tuple(rest.pop() for _ in hand.handles))
            cards.restore(deck_of(who), Pile((UNTRACKED,) * len(rest), tuple(rest)))
            cards.restore(hand_of(who), hand)
            cards.restore(discards_of(who), discards)
    return State(view.board.copy(), cards, Chance(chance.bits()), view.notes)


def visible_event(view: View, event: Event) -> Event:
    """No event of this game names a card that is still hidden."""
    return event


def discloses(event: Event) -> bool:
    if isinstance(event, Ruled):
        return event.discloses
    if isinstance(event, Declared):
        return event.purpose is Purpose.CAST
    return isinstance(event, Threw | Ordered | Consulted) or event == Refreshed(is_day=True)
