"""Whose decision comes next.

It is worked out afresh from the board after every move, never kept in a queue, so that the game
carries on correctly from any ruling. It rests on public facts alone.
"""

from operator import attrgetter

from engines.core.decision import Decision
from engines.games.virtue_walker.content.encounter import WORLD, Kind
from engines.games.virtue_walker.rules import events
from engines.games.virtue_walker.rules.board import Board, Combatant
from engines.games.virtue_walker.rules.events import Event
from engines.games.virtue_walker.rules.legality import engagements_for
from engines.games.virtue_walker.rules.moves import Question
from engines.games.virtue_walker.rules.placing import engage, lay_sealed, withdraw
from engines.games.virtue_walker.rules.resolution import reveal
from engines.games.virtue_walker.rules.state import State

MOST_PASSES = 3

_HEROIC, _ENGAGE, _OFFER, _REVISE = Kind.HEROIC, Question.ENGAGE, Question.OFFER, Question.REVISE
"""Before Python 3.12, looking up an enum's member costs as much as a call."""
_SEAT_ORDER = attrgetter("side", "seat")


def advance(state: State, log: list[Event]) -> None:
    """Run the scene on until somebody must decide or it is over."""
    board = state.board
    board.decision = None
    while board.outcome is None and board.decision is None:
        board.decision = _opening(board) or _engaging(board, log) or _offering(state, log)
        if board.decision is None:
            reveal(state, log)
            if board.outcome is None:
                log.append(events.RoundBegan(board.round))


def _opening(board: Board) -> Decision | None:
    setting = board.setting
    is_opposed = setting.kind is _HEROIC and setting.difficulty is None
    if is_opposed and not any(each.id == WORLD for each in board.combatants):
        return Decision(setting.dealer, Question.DECLARE)
    for each in board.combatants:
        if each.spare_mulligans:
            return Decision(each.seat, Question.DONATE, each.id)
    return None


def _by_seat(combatants: list[Combatant]) -> list[Combatant]:
    """Each seat's characters come together, so that a seat needs one visit to the table."""
    return sorted(combatants, key=_SEAT_ORDER)


def _engaging(board: Board, log: list[Event]) -> Decision | None:
    waiting = [each for each in board.combatants if not each.has_engaged and each.is_able]
    if not (waiting and board.setting.kind.is_combat):
        return None
    for each in _by_seat(waiting):
        has_foes = len(board.combatants) - len(board.on_side(each.side)) > 1
        is_surely_free = has_foes and not board.setting.has_foe_abilities
        if is_surely_free or len(options := engagements_for(board, each)) > 1:
            return Decision(each.seat, _ENGAGE, each.id)
        engage(board, options[0], log)
    return None


def _offering(state: State, log: list[Event]) -> Decision | None:
    board = state.board
    # After a ruling, someone may come to be healed who has already placed.
    patients = board.patients
    for each in board.combatants if patients else ():
        if each.id in patients and each.has_placed:
            withdraw(state, each, log)
    offerers = _by_seat(board.offerers)
    return _placing(state, offerers, log) or _revising(board, offerers)


def _placing(state: State, offerers: list[Combatant], log: list[Event]) -> Decision | None:
    for each in offerers:
        if not each.has_placed:
            if not state.board.setting.kind.is_combat:
                lay_sealed(state, log)
            return Decision(each.seat, _OFFER, each.id, needs_secrets=True)
    lay_sealed(state, log)
    return None


def _revising(board: Board, offerers: list[Combatant]) -> Decision | None:
    if not board.revisers:
        is_at_limit = board.setting.options.pass_limit and board.passes >= MOST_PASSES
        seats = [each.seat for each in offerers]
        # Against a set difficulty there is nothing to answer, unless a claim is to be judged.
        if board.setting.has_human_dealer and any(each.claims or each.struck for each in offerers):
            seats.append(board.setting.dealer)
        if board.is_pass_quiet or is_at_limit or len(seats) < 2:
            return None
        board.revisers = tuple(dict.fromkeys(seats))
        board.is_pass_quiet = True
    return Decision(board.revisers[0], _REVISE)
