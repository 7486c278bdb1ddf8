"""Dealing a whole state that agrees with a view."""

from engines.core.cards import UNTRACKED, Cards, Pile
from engines.core.chance import Chance
from engines.games.virtue_walker.ai.random_play import random_offering
from engines.games.virtue_walker.rules.board import Combatant
from engines.games.virtue_walker.rules.holdings import offering_size
from engines.games.virtue_walker.rules.offerings import appraise
from engines.games.virtue_walker.rules.state import DRAW_PILE, State, View, borrowed_by, offered_by
from engines.games.virtue_walker.rules.views import unseen_faces

_TRIES = 200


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
        if appraise(faces, combatant.archetype):
            for face in faces:
                pool.remove(face)
            return faces
    return None
