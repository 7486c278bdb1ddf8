"""Which cards a character can put its hand to."""

from collections.abc import Collection, Iterable
from functools import lru_cache
from itertools import repeat

from engines.core.cards import Handle, Pile
from engines.core.chance import Chance
from engines.games.virtue_walker.content.encounter import WORLD
from engines.games.virtue_walker.rules.board import Combatant
from engines.games.virtue_walker.rules.moves import (
    Offering,
    Pick,
)
from engines.games.virtue_walker.rules.offerings import MOST_CARDS, all_offerings, evaluate_offering
from engines.games.virtue_walker.rules.state import Position, borrowed_by, hand_of, offered_by

_GUESSES = 6
"""Guessing usually finds an offering sooner than listing them all."""


def picks_in(position: Position, zone: str, *, borrowed: bool = False) -> list[Pick]:
    """The cards of a zone whose faces the position shows."""
    pile = position.pile(zone)
    return list(_picks(pile, borrowed)) if pile.faces else []


@lru_cache(maxsize=256)
def _picks(pile: Pile, borrowed: bool) -> tuple[Pick, ...]:
    """A pile is asked for a dozen times before it next changes."""
    return tuple(map(Pick, pile.faces, repeat(borrowed), pile.handles))


def lying_offering(position: Position, who: str) -> Offering:
    """A character's offering as it stands, sealed or on the table."""
    if who in position.sealed:
        return position.sealed[who]
    picks = picks_in(position, offered_by(who)) + picks_in(
        position, borrowed_by(who), borrowed=True
    )
    return Offering(who, tuple(picks), position.board[who].claims)


def offering_size(position: Position, who: str) -> int:
    return position.pile(offered_by(who)).size + position.pile(borrowed_by(who)).size


def own_cards(position: Position, who: str) -> list[Pick]:
    """Its hand, with whatever it has on the table and could take back."""
    return picks_in(position, offered_by(who)) + picks_in(position, hand_of(who))


def own_faces(position: Position, who: str) -> tuple[str, ...]:
    """Of `own_cards`."""
    return position.faces(offered_by(who)) + position.faces(hand_of(who))


def world_cards(position: Position, reworked: Iterable[str] = ()) -> list[Pick]:
    """What is left of the world hand, with the cards that the reworked offerings would free."""
    taken = {pick.handle for offering in position.sealed.values() for pick in offering.picks}
    cards = [
        pick for who in reworked for pick in picks_in(position, borrowed_by(who), borrowed=True)
    ]
    cards += picks_in(position, hand_of(WORLD), borrowed=True)
    return without(cards, taken)


def without(picks: Iterable[Pick], handles: Collection[Handle]) -> list[Pick]:
    return [pick for pick in picks if pick.handle not in handles] if handles else list(picks)


def can_offer(combatant: Combatant, own: list[Pick], world: list[Pick]) -> bool:
    faces = [pick.face for pick in (own + world if combatant.is_npc else own)]
    return any(all_offerings(faces, len(own), combatant.archetype))


def has_dead_hand(position: Position, combatant: Combatant) -> bool:
    own = own_faces(position, combatant.id)
    if any(all_offerings(own, len(own), combatant.archetype)):
        return False
    world = world_cards(position) if combatant.is_npc else []
    return not can_offer(combatant, own_cards(position, combatant.id), world)


def random_offering(position: Position, combatant: Combatant, chance: Chance) -> Offering:
    own = own_cards(position, combatant.id)
    cards = own + world_cards(position, [combatant.id]) if combatant.is_npc else own
    claims = combatant.unstruck_scene_traits
    for _ in range(_GUESSES):
        picks = chance.sample(cards, chance.roll(MOST_CARDS))
        faces = [pick.face for pick in picks]
        if not all(pick.borrowed for pick in picks) and evaluate_offering(
            faces, combatant.archetype
        ):
            return Offering(combatant.id, tuple(picks), claims)
    options = list(all_offerings([pick.face for pick in cards], len(own), combatant.archetype))
    indices = chance.choice(options)[0] if options else ()
    return Offering(combatant.id, tuple(cards[index] for index in indices), claims)
