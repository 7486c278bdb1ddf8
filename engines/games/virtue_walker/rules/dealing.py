"""Decks, draws and fresh hands."""

from engines.games.virtue_walker.content.encounter import WORLD
from engines.games.virtue_walker.rules import events
from engines.games.virtue_walker.rules.board import FULL_HAND, Combatant
from engines.games.virtue_walker.rules.events import Event
from engines.games.virtue_walker.rules.state import DISCARDS, DRAW_PILE, State, hand_of

SPARE_CARDS = 20


def cards_needed(held: int) -> int:
    """Twenty are left over, with so many in the characters' hands and the world hand full."""
    return SPARE_CARDS + FULL_HAND + held


def add_decks(state: State, log: list[Event]) -> None:
    board = state.board
    needed = cards_needed(sum(each.hand_size for each in board.combatants))
    while len(state.cards.faces) < needed:
        faces = board.setting.deck.faces
        board.decks += 1
        state.cards.create(DRAW_PILE, faces)
        state.cards.shuffle(DRAW_PILE, state.chance)
        log.append(events.DeckAdded(len(faces), board.decks))


def draw(state: State, who: str, count: int, log: list[Event]) -> None:
    cards = state.cards
    if count > 0 and (short := count - cards.draw(count, DRAW_PILE, hand_of(who))):
        cards.move_all(DISCARDS, DRAW_PILE)
        cards.shuffle(DRAW_PILE, state.chance)
        log.append(events.Reshuffled())
        cards.draw(short, DRAW_PILE, hand_of(who))


def deal_hand(state: State, combatant: Combatant, log: list[Event]) -> None:
    """A whole new hand, with the mulligan that comes with it."""
    state.cards.move_all(hand_of(combatant.id), DISCARDS)
    draw(state, combatant.id, combatant.hand_size, log)
    combatant.mulligans = min(combatant.sheet.level, combatant.hand_size)


def deal_in_foe(state: State, foe: Combatant, log: list[Event]) -> None:
    deal_hand(state, foe, log)
    foe.spare_mulligans = foe.sheet.level - foe.mulligans


def refill_world(state: State, log: list[Event]) -> None:
    if (count := FULL_HAND - len(state.cards[hand_of(WORLD)])) > 0:
        draw(state, WORLD, count, log)
        log.append(events.WorldDrew(count))


def redraw_world(state: State, log: list[Event]) -> None:
    state.cards.move_all(hand_of(WORLD), DISCARDS)
    draw(state, WORLD, FULL_HAND, log)
    log.append(events.WorldDrew(FULL_HAND, was_dead=True))
