"""Chance: dice, and cards between the deck, the pools and the discards."""

from collections.abc import Sequence

from engines.core.cards import CardId
from engines.games.t13.content.attack_types import FLESH
from engines.games.t13.content.boons import Dice
from engines.games.t13.rules import events
from engines.games.t13.rules.events import Event, Why
from engines.games.t13.rules.state import DECK, DISCARDS, State, pool_of
from engines.games.t13.rules.wounds import count_of, without
from engines.rulings.dice import as_loaded


def roll(state: State, who: str, dice: Dice) -> tuple[int, ...]:
    return as_loaded(state.board, who, state.chance.throw(*dice, who), dice.sides)


def reshuffle(state: State) -> None:
    state.cards.move_all(DISCARDS, DECK)
    state.cards.shuffle(DECK, state.chance)


def deal(state: State, count: int, zone: str) -> tuple[CardId, ...]:
    """An empty deck is made up from the discards, and ends the Round after this action."""
    cards = state.cards
    dealt = cards.draw(count, DECK, zone)
    if not cards[DECK]:
        state.board.is_deck_spent = True
        if dealt < count:
            reshuffle(state)
            dealt += cards.draw(count - dealt, DECK, zone)
    return cards[zone][-dealt:] if dealt else ()


def draw(state: State, wanted: events.Drew, log: list[Event]) -> None:
    """A Flesh wound that is still waiting takes the first card."""
    who, fighter = wanted.who, state.board[wanted.who]
    drawn = deal(state, wanted.count, pool_of(who))
    log.append(events.Drew(who, len(drawn), wanted.dice, wanted.annex, wanted.layer))
    if fighter.wounds and (lost := drawn[: count_of(fighter.wounds, FLESH)]):
        fighter.wounds = without(fighter.wounds, FLESH, len(lost))
        discard(state, who, [state.cards.faces[card] for card in lost], Why.FLESH, log)


def turn_up(state: State, count: int) -> list[str]:
    """Play cards straight from the deck."""
    cards, zone = state.cards, "turned"
    turned = deal(state, count, zone) if count else ()
    faces = [state.chance.turn_up([cards.faces[card]]) for card in turned]
    cards.move_all(zone, DISCARDS)
    return faces


def put_down(state: State, who: str, faces: Sequence[str], zone: str) -> None:
    """Move cards from a pool, face up."""
    cards, chosen = state.cards, []
    held, printed = list(cards[pool_of(who)]), list(cards.faces_in(pool_of(who)))
    for face in faces:
        at = printed.index(face)
        chosen.append(held.pop(at))
        del printed[at]
    cards.move(chosen, pool_of(who), zone)


def discard(state: State, who: str, faces: Sequence[str], why: Why, log: list[Event]) -> None:
    put_down(state, who, faces, DISCARDS)
    log.append(events.Discarded(who, tuple(faces), why))
