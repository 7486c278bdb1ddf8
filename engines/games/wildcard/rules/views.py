"""What a viewer may know of a state and of an event, and dealing a state that fits a view."""

from collections import Counter
from dataclasses import replace

from engines.core.cards import UNTRACKED, Cards, Pile
from engines.core.chance import Chance
from engines.core.performance import Lazy
from engines.core.seats import Viewer
from engines.games.wildcard.content.vocabulary import WOUND
from engines.games.wildcard.rules import events
from engines.games.wildcard.rules.events import Event
from engines.games.wildcard.rules.state import DISCARDS, DRAW, HAND, PAIN, Holding, State, View
from engines.rulings.moves import Ruled

_DISCLOSING = (events.Drew, events.Played, events.Passed, events.Gave, events.CrowdedOut)


def view(state: State, viewer: Viewer) -> View:
    seen = borrow_view(state, viewer)
    return replace(seen, board=seen.board.copy(), holdings=dict(seen.holdings))


def borrow_view(state: State, viewer: Viewer) -> View:
    board, cards = state.board, state.cards
    sight = board.setting.seating.sight(viewer)

    def holding(who: str) -> Holding:
        look = cards.face_up if board.creatures[who].seat in sight else cards.face_down
        pain, discards = cards.face_up(PAIN + who), cards.face_up(DISCARDS + who)
        return Holding(look(HAND + who), pain, discards, len(cards[DRAW + who]))

    notes = state.notes if board.setting.dealer in sight else ""
    return View(viewer, board, Lazy(board.creatures, holding), notes)


def visible_event(view: View, event: Event) -> Event:
    """No event of this game names a card that is still hidden."""
    return event


def discloses(event: Event) -> bool:
    return event.discloses if isinstance(event, Ruled) else isinstance(event, _DISCLOSING)


def unseen_faces(seen: View, who: str) -> list[str]:
    """The standard cards of a deck that the viewer cannot place."""
    holding = seen.holdings[who]
    placed = Counter(holding.hand.faces + holding.discards.faces)
    return list((Counter(seen.board[who].deck.faces) - placed).elements())


def sample(seen: View, chance: Chance) -> State:
    cards = Cards()
    for who, (hand, pain, discards, draw_pile) in seen.holdings.items():
        pool = chance.shuffled(unseen_faces(seen, who))
        if hand.is_hidden:
            hand = Pile(hand.handles, tuple([pool.pop() for _ in hand.handles]))
        undrawn = chance.shuffled(pool + [WOUND] * (draw_pile - len(pool)))
        cards.restore(HAND + who, hand)
        cards.restore(PAIN + who, pain)
        cards.restore(DISCARDS + who, discards)
        cards.restore(DRAW + who, Pile((UNTRACKED,) * draw_pile, tuple(undrawn)))
    return State(seen.board.copy(), cards, Chance(chance.bits()), seen.notes)
