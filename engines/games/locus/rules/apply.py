"""Making a move."""

from engines.core.cards import Handle
from engines.games.locus.content.cards import SPENT_KINDS, Kind
from engines.games.locus.content.vocabulary import Trigger
from engines.games.locus.rules import combat, events, succession, turns
from engines.games.locus.rules.actions import CheckedAction, trusted_plan
from engines.games.locus.rules.board import Permanent
from engines.games.locus.rules.chain import Chain, Waiting
from engines.games.locus.rules.events import Event, Why
from engines.games.locus.rules.flow import advance
from engines.games.locus.rules.legality import check, dying
from engines.games.locus.rules.moves import (
    Add,
    Attack,
    CardAction,
    Claim,
    Defend,
    Deflect,
    End,
    Lead,
    Move,
    Play,
)
from engines.games.locus.rules.state import State, discards_of, hand_of, table_of


def apply(state: State, move: Move) -> list[Event]:
    return _carry_out(state, check(state, move))


def apply_trusted(state: State, move: Move) -> list[Event]:
    """For a move that an AI level has just chosen, which needs no second check."""
    return _carry_out(state, trusted_plan(state, move) if isinstance(move, CardAction) else move)


def _carry_out(state: State, legal: Move | CheckedAction) -> list[Event]:
    chain, board = Chain(state), state.board
    match legal:
        case CheckedAction() if not legal.is_unpaid:
            _do(chain, legal)
        case Add() if board.combat:
            combat.add(chain, board.combat, legal.ally)
        case CheckedAction(Play(card)):
            chain.discard(board.active, [card.handle], Why.UNPAID)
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


def _claim(chain: Chain, claim: Claim) -> None:
    board = chain.board
    for equipment, ally in claim.pairs:
        board[equipment].holder = ally
        chain.log.append(events.Claimed(board[ally].face, board[equipment].face))
    if dead := dying(board.decider):
        succession.bury(chain, dead)


def _do(chain: Chain, plan: CheckedAction) -> None:
    board, action, card, target = chain.board, plan.action, plan.card, plan.target
    is_play = isinstance(action, Play)
    handle, index = (
        (action.card.handle, None) if isinstance(action, Play) else (action.source, action.ability)
    )
    retire = action.terms.retire
    board.deeds += 1
    chain.log.append(
        events.Did(
            board.active,
            handle,
            card.face,
            index,
            action.terms.target,
            target.face if target else None,
            plan.fixity,
            plan.cost.health,
            tuple([board[each].face for each in retire]) if retire else (),
        )
    )
    if index is not None:
        source = board[handle]
        source.used += (index,)
        source.is_retired = source.kind is Kind.ALLY
        abilities = [card.abilities[index]]
    else:
        abilities = card.on_play
    for ability in abilities:
        chain.waiting.append(Waiting(handle, card.face, ability, plan.actor, target))
    _pay(chain, plan)
    if is_play:
        _put_down(chain, plan, handle)
    if board.active_combat:
        # The defender may answer whatever has changed the roll.
        board.active_combat.passes = 0


def _pay(chain: Chain, plan: CheckedAction) -> None:
    board, terms = chain.board, plan.action.terms
    plan.actor.fixity -= plan.fixity
    if plan.cost.health:
        chain.lose_health(plan.actor, plan.cost.health)
    for handle in terms.retire:
        board[handle].is_retired = True
    if terms.discard:
        chain.discard(board.active, [each.handle for each in terms.discard], Why.CHOSEN)
    if terms.sacrifice:
        chain.remove([board[each] for each in terms.sacrifice], Why.SACRIFICED)


def _put_down(chain: Chain, plan: CheckedAction, handle: Handle) -> None:
    cards, kind = chain.state.cards, plan.card.kind
    player = chain.board.players[chain.board.active]
    place = discards_of if kind in SPENT_KINDS else table_of
    cards.move([cards.find(handle)], hand_of(player.index), place(player.index))
    if kind in SPENT_KINDS:
        return
    if kind is Kind.LOCATION:
        chain.remove(player.locations.copy(), Why.REPLACED)
        if len(plan.action.terms.retire) < plan.cost.fixity:
            chain.remove(player.allies.copy(), Why.LEFT_BEHIND)
    holder = plan.action.terms.target if kind is Kind.EQUIPMENT else None
    player.row(kind).append(
        permanent := Permanent(handle, plan.card.face, kind, player.index, holder=holder)
    )
    if kind is Kind.ALLY:
        chain.tell_side(Trigger.ALLY_ENTERS, player, but=permanent)
