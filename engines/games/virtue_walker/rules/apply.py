"""Making a move."""

from functools import partial
from itertools import islice

from engines.games.virtue_walker.content.characters import Character
from engines.games.virtue_walker.content.encounter import WORLD
from engines.games.virtue_walker.content.faces import BRANCH
from engines.games.virtue_walker.content.wheel import Archetype
from engines.games.virtue_walker.rules import events, placing
from engines.games.virtue_walker.rules.board import FULL_HAND, Board, Combatant
from engines.games.virtue_walker.rules.dealing import draw, redraw_world
from engines.games.virtue_walker.rules.events import Event
from engines.games.virtue_walker.rules.flow import advance
from engines.games.virtue_walker.rules.holdings import has_dead_hand, left_in_world, own_faces
from engines.games.virtue_walker.rules.legality import check, declarable
from engines.games.virtue_walker.rules.moves import (
    Declare,
    Donate,
    Engage,
    Move,
    Mulligan,
    Place,
    Question,
    Revise,
    Side,
)
from engines.games.virtue_walker.rules.offerings import MOST_CARDS, all_offerings
from engines.games.virtue_walker.rules.state import DISCARDS, State, borrowed_by, hand_of

_MOST_REDRAWS = 50
"""A home-made deck could leave the Dealer nothing but branches to draw."""
_NEVER_FORCED, _DECLARE = (Question.ENGAGE, Question.DONATE), Question.DECLARE


def apply(state: State, move: Move) -> list[Event]:
    return _carry_out(state, check(state, move))


def apply_trusted(state: State, move: Move) -> list[Event]:
    """For a move that an AI level has just chosen. Only a struck claim may need settling."""
    for each in state.board.combatants:
        if each.struck:
            return apply(state, move)
    return _carry_out(state, move)


def _carry_out(state: State, move: Move) -> list[Event]:
    log: list[Event] = []
    match move:
        case Place():
            for offering in move.offerings:
                placing.seal(state, offering)
        case Engage():
            for engagement in move.engagements:
                placing.engage(state.board, engagement, log)
        case Revise():
            placing.revise(state, move, log)
        case Mulligan():
            _mulligan(state, move, log)
        case Donate(recipients):
            _donate(state.board, recipients, log)
        case Declare(archetype):
            _declare(state, archetype, log)
    advance(state, log)
    return log


def is_forced(state: State) -> bool:
    board = state.board
    if (decision := board.decision) is None or decision.question in _NEVER_FORCED:
        return False
    if board.setting.has_human_dealer:
        return False  # Under a human Dealer there are always claims to make or to strike.
    if decision.question == _DECLARE:
        return len(declarable(board)) == 1
    if decision.character:
        choosers = [board[decision.character]]
        if choosers[0].mulligans or (choosers[0].is_npc and board.world_mulligans):
            return False
    else:
        choosers = [each for each in board.offerers if each.seat == decision.seat]
    return not any(map(partial(_has_choice, state), choosers))


def _has_choice(state: State, combatant: Combatant) -> bool:
    faces = own_faces(state, combatant.id)
    from_hand, is_valued = len(faces), faces.count(BRANCH) < len(faces)
    if combatant.is_npc:
        left = [face for face, _ in left_in_world(state)]
        faces = (*faces, *state.faces(borrowed_by(combatant.id)), *left)
    if is_valued and len(faces) - faces.count(BRANCH) > MOST_CARDS:
        return True  # Any three valued cards are an offering.
    return len([*islice(all_offerings(faces, from_hand, combatant.archetype), 2)]) == 2


def _mulligan(state: State, move: Mulligan, log: list[Event]) -> None:
    thrown = [state.cards.find(pick.handle) for pick in move.picks]
    state.cards.move(thrown, hand_of(move.who), DISCARDS)
    log.append(events.Mulliganed(move.who, tuple(pick.face for pick in move.picks)))
    draw(state, move.who, len(thrown), log)
    if move.who == WORLD:
        state.board.world_mulligans = 0
    else:
        state.board[move.who].mulligans = 0


def _donate(board: Board, recipients: tuple[str, ...], log: list[Event]) -> None:
    donor = next(each for each in board.combatants if each.spare_mulligans)
    donor.spare_mulligans = 0
    for who in recipients:
        if who == WORLD:
            board.world_mulligans = min(FULL_HAND, board.world_mulligans + 1)
        else:
            board[who].mulligans = min(board[who].hand_size, board[who].mulligans + 1)
    log.append(events.Donated(donor.id, recipients))


def _declare(state: State, archetype: Archetype, log: list[Event]) -> None:
    sheet = Character(name="The Dealer", archetype=archetype, glyph="earth")
    dealer = Combatant(WORLD, sheet.name, sheet, Side.DEALER, state.board.setting.dealer)
    state.board.combatants.append(dealer)
    log.append(events.Declared(archetype))
    for _ in range(_MOST_REDRAWS):
        if not has_dead_hand(state, dealer):
            break
        redraw_world(state, log)
