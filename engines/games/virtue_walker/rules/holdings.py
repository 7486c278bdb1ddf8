"""Which cards a character can put its hand to."""

from collections.abc import Collection, Iterable
from functools import lru_cache
from itertools import repeat
from typing import TypeAlias

from engines.core.cards import Handle, Pile
from engines.core.chance import Chance
from engines.games.virtue_walker.content.encounter import WORLD
from engines.games.virtue_walker.content.faces import BRANCH
from engines.games.virtue_walker.rules.board import Combatant
from engines.games.virtue_walker.rules.moves import Offering, Pick
from engines.games.virtue_walker.rules.offerings import MOST_CARDS, all_offerings, evaluate_offering
from engines.games.virtue_walker.rules.state import Position, borrowed_by, hand_of, offered_by

Held: TypeAlias = tuple[str, Handle]
"""A card's face and handle."""

_GUESSES = 10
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


def held_in(position: Position, zone: str, taken: Collection[Handle] = ()) -> list[Held]:
    """As `picks_in`, for an AI that will pick only a few of them."""
    handles, faces = position.pile(zone)
    cards = [*zip(faces, handles, strict=False)]
    return [each for each in cards if each[1] not in taken] if taken else cards


def left_in_world(position: Position, taken: Collection[Handle] = ()) -> list[Held]:
    """The world hand, without the cards that are `taken` or are in sealed offerings."""
    sealed = [pick.handle for each in position.sealed.values() for pick in each.picks]
    return held_in(position, hand_of(WORLD), [*taken, *sealed])


def offering_of(
    combatant: Combatant, own: list[Held], world: list[Held], indices: Iterable[int]
) -> Offering:
    """Of the cards at these places in `own` followed by `world`, with the scene's traits."""
    cards, from_hand = own + world, len(own)
    picks = tuple([Pick(cards[at][0], at >= from_hand, cards[at][1]) for at in indices])
    return Offering(combatant.id, picks, combatant.unstruck_scene_traits)


def has_dead_hand(position: Position, combatant: Combatant) -> bool:
    own = own_faces(position, combatant.id)
    if len(own) - own.count(BRANCH) >= MOST_CARDS:
        return False  # Any three valued cards are an offering.
    world = [face for face, _ in left_in_world(position)] if own and combatant.is_npc else []
    return not any(all_offerings([*own, *world], len(own), combatant.archetype))


def random_offering(position: Position, combatant: Combatant, chance: Chance) -> Offering:
    who, archetype, is_laid = combatant.id, combatant.archetype, combatant.has_placed
    own = held_in(position, hand_of(who))
    world = left_in_world(position) if combatant.is_npc else []
    if is_laid:
        own += held_in(position, offered_by(who))
        world += held_in(position, borrowed_by(who))
    faces = [face for face, _ in own + world]
    for _ in range(_GUESSES if own and len(faces) > MOST_CARDS else 0):
        guess = [chance.below(len(own))]
        for _ in range(chance.below(MOST_CARDS)):
            if (at := chance.below(len(faces))) not in guess:
                guess.append(at)
        if evaluate_offering([faces[at] for at in guess], archetype):
            return offering_of(combatant, own, world, guess)
    options = list(all_offerings(faces, len(own), archetype))
    return offering_of(combatant, own, world, chance.choice(options)[0] if options else ())
