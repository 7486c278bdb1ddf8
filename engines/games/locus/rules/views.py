"""What a viewer may know of a state and of an event, and dealing a state that fits a view."""

from collections import Counter
from dataclasses import replace
from functools import lru_cache

from engines.core.cards import UNTRACKED, Cards, Layout, Pile
from engines.core.chance import Chance
from engines.core.seats import Viewer
from engines.games.locus.rules import events
from engines.games.locus.rules.events import Event
from engines.games.locus.rules.state import (
    State,
    View,
    discards_of,
    hand_of,
    reserve_of,
    support_of,
    table_of,
)
from engines.rulings.moves import Ruled

_PUBLIC = (
    events.Opened, events.TurnBegan, events.Entered, events.Did, events.Affected, events.Lost,
    events.Recovered, events.Assigned, events.Rolled, events.Added, events.RoundSettled,
    events.CombatDecided, events.Claimed, events.LocusFell, events.Ended, events.Ignored, Ruled,
)  # fmt: skip
"""An event that is not listed here is shown to nobody, so a new one is secret by default."""

_OUT_OF_HIDING = (events.Why.MILLED, events.Why.FORCED, events.Why.DROPPED, events.Why.LAPSED)
"""Why a card may leave a hand or a deck without its owner's choosing it."""


def view(state: State, viewer: Viewer) -> View:
    seen = borrow_view(state, viewer)
    return replace(seen, board=seen.board.copy(), piles=dict(seen.piles))


def borrow_view(state: State, viewer: Viewer) -> View:
    board, cards, sight = state.board, state.cards, state.board.seating.sight(viewer)
    layout, decks = _layout(tuple([each.seat in sight for each in board.players]))
    zones = cards.zones
    return View(viewer, board, cards.piles(layout), {z: len(zones.get(z, ())) for z in decks})


@lru_cache
def _layout(sees: tuple[bool, ...]) -> tuple[Layout, list[str]]:
    """For one who sees these players' hands: the piles, and the decks, which it can only count."""
    layout: dict[str, bool] = {}
    decks: list[str] = []
    for player, is_seen in enumerate(sees):
        layout |= {hand_of(player): is_seen, discards_of(player): True}
        decks += support_of(player), reserve_of(player)
    return layout, decks


def visible_event(view: View, event: Event) -> Event | None:
    if isinstance(event, events.Drew):
        return event if view.sees(event.player) else replace(event, faces=())
    return event if isinstance(event, _PUBLIC) else None


def discloses(event: Event) -> bool:
    if isinstance(event, Ruled):
        return event.discloses
    if isinstance(event, events.Lost):
        return event.why in _OUT_OF_HIDING
    if isinstance(event, events.Entered):
        return not event.is_chosen
    return isinstance(event, events.Drew | events.Rolled)


def sample(view: View, chance: Chance) -> State:
    cards = Cards()
    for player, lists in zip(view.board.players, view.board.matchup.faces, strict=True):
        index, in_play = player.index, player.permanents
        table = Pile(tuple(each.handle for each in in_play), tuple(each.face for each in in_play))
        hand, discards = view.pile(hand_of(index)), view.pile(discards_of(index))
        seen = Counter(table.faces + hand.faces + discards.faces)
        reserve, support = (
            chance.shuffled([*(Counter(faces) - seen).elements()]) for faces in lists
        )
        if hand.is_hidden:
            hand = Pile(hand.handles, tuple(support.pop() for _ in hand.handles))
        cards.restore(table_of(index), table)
        cards.restore(hand_of(index), hand)
        cards.restore(discards_of(index), discards)
        for zone, faces in ((reserve_of(index), reserve), (support_of(index), support)):
            cards.restore(zone, Pile((UNTRACKED,) * len(faces), tuple(faces)))
    return State(view.board.copy(), cards, Chance(chance.bits()))
