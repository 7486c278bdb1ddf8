"""The cards and abilities that a player can use now, each with a sensible target and payment."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from typing import TypeVar

from engines.core.cards import Handle, Pile
from engines.core.errors import IllegalMove
from engines.games.locus.ai.adept_values import card_worth, worth_in_play
from engines.games.locus.content.cards import Card, Kind
from engines.games.locus.content.vocabulary import Ability, Trigger
from engines.games.locus.rules import stats
from engines.games.locus.rules.actions import (
    CheckedAction,
    Demand,
    demand_of,
    objection_to_user,
    plan_of,
)
from engines.games.locus.rules.board import Board, Permanent, Player
from engines.games.locus.rules.legality import (
    combat_of,
)
from engines.games.locus.rules.moves import (
    Attack,
    CardAction,
    Defend,
    Play,
    Question,
    Terms,
    Use,
)
from engines.games.locus.rules.state import Position, hand_of, held_by, held_in

Fighters = TypeVar("Fighters", bound=Attack | Defend)


def bare_actions(position: Position) -> list[CardAction]:
    """Each different card in hand and each ability in play, with no terms, legal or not."""
    board = position.board
    player = board.decider
    if player.index != board.active:
        return []
    actions: list[CardAction] = [*_plays(position.pile(hand_of(player.index)))]
    for each in player.permanents:
        for index in board.card(each).activated:
            actions.append(Use(each.handle, index))
    return actions


@lru_cache(maxsize=64)
def _plays(hand: Pile) -> tuple[Play, ...]:
    return tuple(map(Play, dict.fromkeys(held_in(hand))))


def is_usable(board: Board, player: Player, card: Card) -> bool:
    """By any of the player's characters, some day."""
    return any(
        not objection_to_user(each, card) and not each.alignment.clashes_with(card.alignment)
        for each in map(board.card, player.characters)
    )


def abilities_of(card: Card, action: CardAction) -> list[Ability]:
    """Those that the action sets off."""
    if isinstance(action, Use):
        return [card.abilities[action.ability]]
    return [each for _, each in card.triggered_by(Trigger.PLAY)]


def retiring(
    board: Board, demand: Demand, by: Handle | None, first: Sequence[Handle] = ()
) -> tuple[Handle, ...]:
    """Those named `first`, and the least useful of the rest for what Fixity cannot pay."""
    price = demand.cost.fixity
    if not price or not demand.payers:
        return ()
    payers = demand.payers
    if demand.card.kind is Kind.LOCATION:
        count = price if len(payers) >= price else 0
    else:
        fixity = max([0] + [each.fixity for each in demand.actors if by in (None, each.handle)])
        count = min(price, max(price - fixity, sum([each.handle in first for each in payers])))
    if not count:
        return ()
    payers = sorted(payers, key=lambda each: (each.handle not in first, worth_in_play(board, each)))
    return tuple(each.handle for each in payers[:count])


def completed(position: Position, action: CardAction, demand: Demand) -> CardAction:
    """The action with whatever its terms still lack: the first target, and the cheapest payment."""
    board, terms, cost = position.board, action.terms, demand.cost
    player = board.decider
    target = terms.target or (demand.targets[0].handle if demand.targets else None)
    sacrifice, discard = terms.sacrifice, terms.discard
    if len(sacrifice) < cost.sacrifice:
        spare = [each for each in player.allies if each.handle not in (target, *sacrifice)]
        spare.sort(key=lambda each: (worth_in_play(board, each), not each.is_retired))
        sacrifice = (*sacrifice, *(each.handle for each in spare))[: cost.sacrifice]
    if len(discard) < cost.discard:
        kept = [each.handle for each in discard] + (
            [action.card.handle] if isinstance(action, Play) else []
        )
        others = [each for each in held_by(position, player.index) if each.handle not in kept]
        others.sort(key=lambda each: card_worth(board.matchup.cards[each.face]))
        discard = (*discard, *others)[: cost.discard]
    retire = terms.retire or retiring(board, demand, terms.by)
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


def aimed(position: Position, plan: CheckedAction, demand: Demand, target: Permanent) -> CardAction:
    """The same action on another of its targets."""
    was = plan.action.terms
    terms = Terms(target.handle, was.by, was.retire, was.discard)
    return completed(position, plan.action.on(terms), demand)


def with_allies(board: Board, move: Fighters, allies: Sequence[Permanent]) -> Fighters:
    """As many of the allies, in order, as the character's Personality allows."""
    most = stats.personality(
        board, board[move.character], combat_of(board, replace(move, allies=()))
    )
    return replace(move, allies=tuple(each.handle for each in allies[:most]))


def is_forced(position: Position) -> bool:
    board = position.board
    if not (board.decision and board.decision.question == Question.ADD and board.combat):
        return False
    return not stats.able_to_add(board, board.combat, board.combat.to_add) and not any(
        open_plans(position)
    )
