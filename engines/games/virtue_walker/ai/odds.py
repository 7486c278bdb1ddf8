"""The chance that a value beats a foe's offering, estimated from one view alone."""

from collections import defaultdict
from math import exp
from typing import TypeAlias

from engines.core.chance import Chance, Stream
from engines.games.virtue_walker.ai.adept_values import prices, shortlist, stakes_for, weigh
from engines.games.virtue_walker.content.encounter import WORLD, Kind
from engines.games.virtue_walker.rules.board import Combatant
from engines.games.virtue_walker.rules.holdings import lying_offering
from engines.games.virtue_walker.rules.moves import Side
from engines.games.virtue_walker.rules.offerings import evaluate_offering
from engines.games.virtue_walker.rules.resolution import beats, meets
from engines.games.virtue_walker.rules.state import View, borrowed_by, hand_of, offered_by
from engines.games.virtue_walker.rules.views import unseen_faces

Spread: TypeAlias = dict[int | None, float]
"""A weight for each value that an offering may have. None is no offering."""

DEALS = 240
_DOUBT = 0.05
"""How far a foe may stray from the play that `adept` would make, in links won."""


def likely_values(view: View, foe: Combatant, deals: int = DEALS, doubt: float = _DOUBT) -> Spread:
    """Deal the foe many hands from the unseen cards, and see what it would offer from each.

    Once its cards lie on the table, only offerings of that shape count, each weighted by how
    near it comes to the best play from its hand.
    """
    own_size = view.pile(offered_by(foe.id)).size
    shape = own_size, view.pile(borrowed_by(foe.id)).size
    if not view.board.will_offer(foe) or (foe.has_placed and not foe.is_sealed and not own_size):
        return {None: 1.0}
    if foe.has_placed and view.sees(foe.id):
        lying = lying_offering(view, foe.id)
        known = evaluate_offering(lying.faces, foe.archetype, len(lying.claims))
        return {known.value + foe.bonus if known else None: 1.0}

    chance, unseen = Chance.seeded(0, Stream.ESTIMATE), unseen_faces(view)
    stakes = stakes_for(view, foe)
    extra_claims = len(foe.claims) - len(foe.unstruck_scene_traits) if own_size else 0
    spread: Spread = defaultdict(float)
    for _ in range(deals):
        own, world = _imagine_cards(view, foe, unseen, chance)
        options = weigh(foe, own, world, stakes)
        if not own_size:
            spread[max(options)[-1] if options else None] += 1
        elif fitting := [each for each in options if _shape(each[1], len(own)) == shape]:
            (score, _, value), (best, _, _) = max(fitting), max(options)
            spread[value + extra_claims] += exp((score - best) / doubt)
    return dict(spread)


def chance_to_win(view: View, combatant: Combatant, value: int, spread: Spread) -> float | None:
    """None if no hand could be imagined that fits what lies on the table."""
    wins_ties = view.board.setting.kind is Kind.HEROIC and combatant.side is Side.PARTY
    wins = meets if wins_ties else beats
    if not (total := sum(spread.values())):
        return None
    return sum(weight for other, weight in spread.items() if wins(value, other)) / total


def _shape(indices: tuple[int, ...], from_hand: int) -> tuple[int, int]:
    own = sum(index < from_hand for index in indices)
    return own, len(indices) - own


def _imagine_cards(
    view: View, foe: Combatant, unseen: list[str], chance: Chance
) -> tuple[list[str], list[str]]:
    hand, world = view.pile(hand_of(foe.id)), view.pile(hand_of(WORLD))
    if view.sees(foe.id):
        own, borrowable = list(hand.faces), list(world.faces) if foe.is_npc else []
    else:
        held = hand.size + view.pile(offered_by(foe.id)).size
        shared = world.size + view.pile(borrowed_by(foe.id)).size if foe.is_npc else 0
        # A fresh hand has had its poorest cards mulliganed away.
        is_fresh = held == foe.hand_size and foe.id != WORLD
        redrawn = min(foe.sheet.level, held) if is_fresh else 0
        dealt = chance.sample(unseen, shared + held + redrawn)
        borrowable, own = dealt[:shared], dealt[shared:]
        own = sorted(own, key=prices(foe.archetype).__getitem__)[-held:]
    return own, [borrowable[index] for index in shortlist(borrowable, foe.archetype)]
