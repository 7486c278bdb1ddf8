"""Making a move, and running the match on to the next decision."""

from engines.core.cards import Handle
from engines.core.chance import Chance
from engines.core.decision import Decision
from engines.core.seats import Seating
from engines.games.locus.content.cards import SPENT_KINDS, Kind
from engines.games.locus.content.encounter import Encounter
from engines.games.locus.content.vocabulary import Trigger
from engines.games.locus.rules import combat, effects, events, succession, turns
from engines.games.locus.rules.actions import Plan
from engines.games.locus.rules.board import Board, Permanent, Phase
from engines.games.locus.rules.chain import Chain, Waiting
from engines.games.locus.rules.events import Ending, Event, Why
from engines.games.locus.rules.legality import check, dying, possible_claims
from engines.games.locus.rules.moves import (
    Add,
    Attack,
    Claim,
    Deed,
    Defend,
    Deflect,
    End,
    Lead,
    Move,
    Play,
    Question,
)
from engines.games.locus.rules.state import State, View, discards_of, hand_of, table_of


def start(matchup: Encounter, seating: Seating, seed: int) -> tuple[State, list[Event]]:
    chain = Chain(turns.lay_table(matchup, seating, seed))
    chain.log.append(events.Opened(matchup.text, chain.board.first))
    advance(chain)
    return chain.state, chain.log


def apply(state: State, move: Move) -> list[Event]:
    legal = check(state, move)
    chain, board = Chain(state), state.board
    match legal:
        case Plan(Play(card), is_unpaid=True):
            chain.discard(board.active, [card.handle], Why.UNPAID)
        case Plan():
            _do(chain, legal)
        case Add(ally) if board.combat:
            combat.add(chain, board.combat, ally)
        case Attack():
            combat.declare(chain, legal)
        case Defend():
            combat.defend(chain, legal)
        case Deflect(allies) if board.combat:
            combat.deflect(chain, board.combat, allies)
        case End(discard):
            chain.discard(board.active, [each.handle for each in discard], Why.CHOSEN)
            turns.end_turn(chain)
        case Claim():
            _claim(chain, legal)
        case Lead(face):
            succession.lead(chain, board.decider, face)
    advance(chain)
    return chain.log


def foresee(view: View, deed: Deed) -> Board:
    """The public table after a legal deed. Whatever chance decides in it is made up."""
    state = view.sample(Chance(0))
    apply(state, deed)
    return state.board


def advance(chain: Chain) -> None:
    """The decision is worked out afresh from the board, and rests on public facts alone."""
    board = chain.board
    board.decision = None
    while board.outcome is None and board.decision is None:
        effects.run(chain)
        board.decision = _step(chain)


def _step(chain: Chain) -> Decision | None:
    board = chain.board
    for player in board.clockwise_from(board.active):
        if dead := dying(player):
            if board.raging and any(
                each.character == dead.handle for each in board.raging.fighters
            ):
                combat.break_off(chain, board.raging)
            if possible_claims(board, player):
                return Decision(player.seat, Question.CLAIM, dead.face)
            succession.bury(chain, dead)
            return None

    active, left = (
        board.players[board.active],
        [each.index for each in board.players if not each.is_out],
    )
    if len(left) == 1:
        turns.end_match(chain, left, Ending.LAST_STANDING)
    elif not left:
        # The last to fall draw. No claim can come between them, so they are all in this log.
        last = [each.player for each in chain.log if isinstance(each, events.LocusFell)]
        turns.end_match(chain, last, Ending.ALL_OUT)
    elif board.phase is Phase.SETTING_UP:
        return _setting_up(chain)
    elif board.raging:
        return combat.step(chain, board.raging)
    elif active.is_out or _has_lost_the_attacker(board):
        turns.end_turn(chain)
    elif board.phase is Phase.ENFORCEMENT:
        return Decision(active.seat, Question.ENFORCE, needs_secrets=True)
    else:
        return Decision(active.seat, Question.CONSOLIDATE, needs_secrets=chain.holds_cards)
    return None


def _has_lost_the_attacker(board: Board) -> bool:
    combat = board.combat if board.interrupted is None else None
    return combat is not None and not board.find(combat.fighters[0].character)


def _setting_up(chain: Chain) -> Decision | None:
    board = chain.board
    for player in board.clockwise_from(board.first):
        if not player.characters and not player.is_out:
            board.active = player.index
            if len(faces := board.matchup.faces[player.index][0]) > 1:
                return Decision(player.seat, Question.LEAD)
            succession.lead(chain, player, faces[0])
            return None
    turns.deal_hands(chain)
    return None


def _claim(chain: Chain, claim: Claim) -> None:
    board = chain.board
    for equipment, ally in claim.pairs:
        board[equipment].holder = ally
        chain.log.append(events.Claimed(board[ally].face, board[equipment].face))
    if dead := dying(board.decider):
        succession.bury(chain, dead)


def _do(chain: Chain, plan: Plan) -> None:
    board, deed, card, target = chain.board, plan.deed, plan.card, plan.target
    is_play = isinstance(deed, Play)
    handle, index = (
        (deed.card.handle, None) if isinstance(deed, Play) else (deed.source, deed.ability)
    )
    board.deeds += 1
    chain.log.append(
        events.Did(
            board.active,
            handle,
            card.face,
            index,
            deed.terms.target,
            target.face if target else None,
            plan.fixity,
            plan.cost.health,
            tuple(board[each].face for each in deed.terms.retire),
        )
    )
    if index is not None:
        source = board[handle]
        source.used += (index,)
        source.is_retired = source.kind is Kind.ALLY
        abilities = [card.abilities[index]]
    else:
        abilities = [ability for _, ability in card.triggered_by(Trigger.PLAY)]
    chain.waiting += [Waiting(handle, card.face, each, plan.actor, target) for each in abilities]
    _pay(chain, plan)
    if is_play:
        _put_down(chain, plan, handle)
    if board.raging:
        # The defender may answer whatever has changed the roll.
        board.raging.passes = 0


def _pay(chain: Chain, plan: Plan) -> None:
    board, terms = chain.board, plan.deed.terms
    plan.actor.fixity -= plan.fixity
    chain.lose_health(plan.actor, plan.cost.health)
    for handle in terms.retire:
        board[handle].is_retired = True
    chain.discard(board.active, [each.handle for each in terms.discard], Why.CHOSEN)
    chain.remove([board[each] for each in terms.sacrifice], Why.SACRIFICED)


def _put_down(chain: Chain, plan: Plan, handle: Handle) -> None:
    cards, kind = chain.state.cards, plan.card.kind
    player = chain.board.players[chain.board.active]
    place = discards_of if kind in SPENT_KINDS else table_of
    cards.move([cards.find(handle)], hand_of(player.index), place(player.index))
    if kind in SPENT_KINDS:
        return
    if kind is Kind.LOCATION:
        chain.remove(player.locations.copy(), Why.REPLACED)
        if len(plan.deed.terms.retire) < plan.cost.fixity:
            chain.remove(player.allies.copy(), Why.LEFT_BEHIND)
    holder = plan.deed.terms.target if kind is Kind.EQUIPMENT else None
    player.row(kind).append(
        permanent := Permanent(handle, plan.card.face, kind, player.index, holder=holder)
    )
    if kind is Kind.ALLY:
        chain.tell_side(Trigger.ALLY_ENTERS, player, but=permanent)
