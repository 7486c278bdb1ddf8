"""Engagements, and offerings on their way to the table."""

from itertools import groupby
from operator import attrgetter

from engines.games.virtue_walker.content.encounter import WORLD
from engines.games.virtue_walker.rules import events
from engines.games.virtue_walker.rules.board import Board, Change, Combatant
from engines.games.virtue_walker.rules.events import Event
from engines.games.virtue_walker.rules.holdings import lying_offering, without
from engines.games.virtue_walker.rules.moves import Engagement, Offering, Pick, Revise
from engines.games.virtue_walker.rules.state import State, borrowed_by, hand_of, offered_by

_IS_BORROWED = attrgetter("borrowed")


def engage(board: Board, engagement: Engagement, log: list[Event]) -> None:
    combatant = board[engagement.who]
    if engagement != combatant.engagement:
        log.append(events.Engaged(engagement))
    combatant.engagement, combatant.has_engaged = engagement, True


def seal(state: State, offering: Offering) -> None:
    combatant = state.board[offering.who]
    combatant.has_placed = combatant.is_sealed = True
    combatant.mulligans = 0
    state.sealed[offering.who] = offering


def lay_sealed(state: State, log: list[Event]) -> None:
    """Put the sealed offerings on the table, where everyone can count their cards."""
    if not state.sealed:
        return
    board = state.board
    laid = [state.sealed[each.id] for each in board.combatants if each.id in state.sealed]
    for offering in laid:
        board[offering.who].claims, board[offering.who].is_sealed = offering.claims, False
        for is_borrowed, picks in groupby(offering.picks, _IS_BORROWED):
            moved = [state.cards.find(pick.handle) for pick in picks]
            state.cards.move(moved, *_zones(offering.who, is_borrowed))
    log.append(events.Laid(tuple((each.who, len(each.picks)) for each in laid)))
    state.sealed = {}
    board.world_mulligans = 0
    # A foe that joins late gives everyone something new to answer.
    reopen(board)


def reopen(board: Board) -> None:
    """Revision begins again."""
    board.passes, board.revisers, board.is_pass_quiet = 0, (), False


def withdraw(state: State, combatant: Combatant, log: list[Event]) -> None:
    """An offering, sealed or on the table, goes back to the hands that it came from."""
    cards, who = state.cards, combatant.id
    lying = {offered_by(who): hand_of(who), borrowed_by(who): hand_of(WORLD)}
    if combatant.has_placed or any(cards[zone] for zone in lying):
        log.append(events.Withdrew(who))
        reopen(state.board)
    for zone, hand in lying.items():
        cards.conceal(cards[zone], zone, hand)
    state.sealed.pop(who, None)
    combatant.has_placed = combatant.is_sealed = False
    combatant.claims, combatant.last_change = (), None


def revise(state: State, move: Revise, log: list[Event]) -> None:
    board, told = state.board, len(log)
    if move.offerings:
        _rework(state, move.offerings, log)
    for strike in dict.fromkeys(move.strikes):
        hero = board[strike.who]
        hero.claims = tuple(index for index in hero.claims if index != strike.trait)
        hero.struck += (strike.trait,)
        log.append(events.Struck(hero.id, hero.sheet.traits[strike.trait].name))

    board.is_pass_quiet &= len(log) == told
    board.revisers = board.revisers[1:]
    board.passes += not board.revisers


def _rework(state: State, offerings: tuple[Offering, ...], log: list[Event]) -> None:
    board, cards = state.board, state.cards
    taken_back, added = [], []
    for offering in offerings:
        who, old = offering.who, lying_offering(state, offering.who)
        gone = without(old.picks, [pick.handle for pick in offering.picks])
        new = without(offering.picks, [pick.handle for pick in old.picks])
        taken_back += [(cards.find(pick.handle), *_zones(who, pick.borrowed)) for pick in gone]
        added += [(cards.find(pick.handle), *_zones(who, pick.borrowed)) for pick in new]
        if change := _change(gone, new, old.claims != offering.claims):
            board[who].claims, board[who].last_change = offering.claims, change
            log.append(events.Revised(who, change, len(offering.picks)))
    # Everything is taken back first: a world card may pass from one NPC to another.
    for card, hand, table in taken_back:
        cards.conceal([card], table, hand)
    for card, hand, table in added:
        cards.move([card], hand, table)


def _change(gone: list[Pick], new: list[Pick], has_new_claims: bool) -> Change | None:
    if gone:
        return Change.SWAPPED if new else Change.TOOK_BACK
    if new:
        return Change.ADDED
    return Change.CLAIMED if has_new_claims else None


def _zones(who: str, is_borrowed: bool) -> tuple[str, str]:
    """The hand that a card comes from, and where it lies once offered."""
    return (hand_of(WORLD), borrowed_by(who)) if is_borrowed else (hand_of(who), offered_by(who))
