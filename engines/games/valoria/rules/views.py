"""The gate: what a viewer may know of a state, and a state that agrees with what one knows."""

from dataclasses import replace

from engines.core.cards import UNTRACKED, Cards, Pile
from engines.core.chance import Chance
from engines.core.pack import PACK
from engines.core.records import Json
from engines.core.seats import Viewer
from engines.games.valoria.rules.board import Combatant
from engines.games.valoria.rules.state import State, View, deck_of, discards_of, hand_of


def view(state: State, viewer: Viewer) -> View:
    seen = borrow_view(state, viewer)
    return replace(seen, board=seen.board.copy(), piles=dict(seen.piles))


def borrow_view(state: State, viewer: Viewer) -> View:
    board, cards = state.board, state.cards
    sight = board.setting.seating.sight(viewer)
    layout = {}
    for zone in cards.zones:
        place, _, who = zone.partition(":")
        if place in ("discards", "hand"):
            layout[zone] = place == "discards" or board.fighters[who].seat in sight
    notes = state.notes if board.setting.gm in sight else ""
    return View(viewer, board, cards.piles(layout), notes)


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


def report(view: View) -> Json:
    """What `facedown show` prints. Keys may be added here, but never removed."""
    board, roll = view.board, view.board.roll
    return {
        "scene": board.setting.kind.value,
        "round": board.round,
        "order": list(board.order),
        "characters": [_character(view, each) for each in board.fighters.values()],
        "checks": [task.check.model_dump(mode="json") for task in board.tasks],
        "roll": roll and {"by": roll.who, "dice": list(roll.dice), "defence": list(roll.defence)},
    }


def _character(view: View, fighter: Combatant) -> Json:
    return {
        "id": fighter.id,
        "name": fighter.name,
        "side": fighter.side.name.lower(),
        "seat": fighter.seat,
        "space": fighter.space,
        "wounds": fighter.wounds,
        "maximum_wounds": fighter.limit,
        "ward": fighter.ward,
        "abilities_used": list(fighter.used),
        "hand": view.pile(hand_of(fighter.id)).report(),
        "discards": list(view.pile(discards_of(fighter.id)).faces),
    }
