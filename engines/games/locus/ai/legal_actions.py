"""The cards and abilities that a player can use now, each with a sensible target and payment."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import TypeVar

from engines.core.cards import Handle
from engines.core.errors import IllegalMove
from engines.games.locus.ai.adept_effect_values import loss_of
from engines.games.locus.ai.adept_values import card_worths
from engines.games.locus.ai.options import Option, options_of
from engines.games.locus.content.cards import Card, Kind
from engines.games.locus.content.vocabulary import Ability
from engines.games.locus.rules import stats
from engines.games.locus.rules.actions import (
    CheckedAction,
    Demand,
    can_use,
    demand_of,
    demand_of_play,
    demand_of_use,
    first_able,
    fixity_due,
    plan_of,
)
from engines.games.locus.rules.board import Board, Combat, Permanent, Player
from engines.games.locus.rules.legality import combat_of
from engines.games.locus.rules.moves import Attack, CardAction, Defend, Play, Question, Terms, Use
from engines.games.locus.rules.state import Position, hand_of, held_by

Fighters = TypeVar("Fighters", bound=Attack | Defend)

_ADD = Question.ADD


def bare_actions(position: Position) -> list[CardAction]:
    """The options as actions with no terms, legal or not."""
    return [option.action(handle) for option, handle in options_of(position)]


def is_usable(board: Board, player: Player, card: Card) -> bool:
    """By any of the player's characters, some day."""
    for each in map(board.card, player.characters):
        if can_use(each, card) and not each.alignment.clashes_with(card.alignment):
            return True
    return False


def abilities_of(card: Card, action: CardAction) -> list[Ability]:
    """Those that the action sets off."""
    if isinstance(action, Use):
        return [card.abilities[action.ability]]
    return card.on_play


def open_demand(board: Board, player: Player, option: Option, handle: Handle) -> Demand | None:
    """What one of `options_of` asks, or None if no terms could make it legal."""
    try:
        if option.index is None:
            return demand_of_play(board, player, option.card)
        return demand_of_use(board, player, board[handle], option.index)
    except IllegalMove:
        return None


def actor_for(position: Position, demand: Demand) -> Permanent | None:
    """Who would act on the terms that `completed` gives, or None if they cannot be met."""
    board, cost = position.board, demand.cost
    if cost.sacrifice and cost.sacrifice > len(board.players[board.active].allies):
        return None
    if cost.discard:
        others = position.pile(hand_of(board.active)).size - (demand.source is None)
        if cost.discard > others:
            return None
    fixity = fixity_due(demand.card, cost, allies_to_retire(demand))
    return first_able(demand.actors, fixity, cost.health)


def allies_to_retire(demand: Demand, by: Handle | None = None) -> int:
    """As many as follow to a location, or as must make up for the Fixity that is lacking."""
    if not demand.payers:
        return 0
    price, payers = demand.cost.fixity, len(demand.payers)
    if demand.card.kind is Kind.LOCATION:
        return price if payers >= price else 0
    short = price
    for each in demand.actors:
        if price - each.fixity < short and by in (None, each.handle):
            short = price - each.fixity
    return min(short, payers) if short > 0 else 0


def _retiring(board: Board, demand: Demand, by: Handle | None) -> tuple[Handle, ...]:
    """Those that have least to do in this turn: no equipment, nothing more to add, no ability."""
    if not (count := allies_to_retire(demand, by)):
        return ()
    encounter = board.matchup
    holders = [each.holder for each in board.players[board.active].equipment]

    def use(ally: Permanent) -> tuple[bool, bool, bool]:
        has_ability = bool(encounter.cards[ally.face].activated) and not ally.used
        return ally.handle in holders, ally.face in encounter.supporting, has_ability

    return tuple([each.handle for each in sorted(demand.payers, key=use)[:count]])


def sacrifices(position: Position, but: Sequence[Handle | None]) -> list[Permanent]:
    """The active player's allies, with those that can best be spared first."""
    board = position.board
    spare = [each for each in board.players[board.active].allies if each.handle not in but]
    return sorted(spare, key=lambda each: (loss_of(position, each), not each.is_retired))


def completed(
    position: Position, action: CardAction, demand: Demand, on: Permanent | None = None
) -> CardAction:
    """The action with whatever its terms still lack: a target, and the cheapest payment.

    The target is `on`, or else the first.
    """
    board, terms, cost = position.board, action.terms, demand.cost
    target = terms.target or ((on or demand.targets[0]).handle if demand.targets else None)
    sacrifice, discard = terms.sacrifice, terms.discard
    if len(sacrifice) < cost.sacrifice:
        spare = sacrifices(position, (target, *sacrifice))
        sacrifice = (*sacrifice, *(each.handle for each in spare))[: cost.sacrifice]
    if len(discard) < cost.discard:
        kept = [each.handle for each in discard] + (
            [action.card.handle] if isinstance(action, Play) else []
        )
        others = [each for each in held_by(position, board.active) if each.handle not in kept]
        worths = card_worths(board.matchup)
        others.sort(key=lambda each: worths[each.face])
        discard = (*discard, *others)[: cost.discard]
    retire = terms.retire or _retiring(board, demand, terms.by)
    if not (target or retire or discard or sacrifice):
        return action
    return action.on(Terms(target, terms.by, retire, discard, sacrifice))


def open_plan(position: Position, action: CardAction) -> tuple[CheckedAction, Demand] | None:
    try:
        demand = demand_of(position.board, action)
        plan = plan_of(position, completed(position, action, demand), demand)
    except IllegalMove:
        return None
    return None if plan.is_unpaid else (plan, demand)


def open_plans(position: Position) -> Iterator[tuple[CheckedAction, Demand]]:
    return filter(None, (open_plan(position, action) for action in bare_actions(position)))


def with_allies(board: Board, move: Fighters, allies: Sequence[Permanent]) -> Fighters:
    """As many of the allies, in order, as the character's Personality allows."""
    combat = combat_of(board, move)
    return replace(move, allies=assign(board, combat, int(isinstance(move, Defend)), allies))


def assign(
    board: Board, combat: Combat, side: int, allies: Sequence[Permanent]
) -> tuple[Handle, ...]:
    """Give one side of a combat as many of the allies, in order, as its Personality allows."""
    fighter = combat.fighters[side]
    fighter.allies = ()
    if allies:
        character, handles = board[fighter.character], tuple([each.handle for each in allies])
        fighter.allies = handles[: stats.personality(board, character, combat)]
        # What an assigned ally holds may change how many there is room for.
        if any(each.holder in fighter.allies for each in board.players[fighter.player].equipment):
            fighter.allies = handles[: stats.personality(board, character, combat)]
            while len(fighter.allies) > stats.personality(board, character, combat):
                fighter.allies = fighter.allies[:-1]
    return fighter.allies


def is_forced(position: Position) -> bool:
    """Whether passing is the only answer to a roll."""
    board = position.board
    if not (board.combat and board.decision and board.decision.question == _ADD):
        return False
    if stats.able_to_add(board, board.combat, board.combat.to_add):
        return False
    for option, handle in options_of(position):
        demand = open_demand(board, board.players[board.active], option, handle)
        if demand and actor_for(position, demand):
            return False
    return True
