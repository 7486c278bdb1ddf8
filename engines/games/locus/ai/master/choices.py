"""Each decision, as the move that leaves the best position."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import combinations

from engines.core.cards import Handle
from engines.core.chance import Chance, Stream
from engines.games.locus.ai import adept, adept_combat
from engines.games.locus.ai.legal_actions import Fighters, is_forced, open_plan
from engines.games.locus.ai.master.bidding import after_a_roll
from engines.games.locus.ai.master.evaluation import MasterEvaluator
from engines.games.locus.ai.master.fights import assign_allies, champion, likely_combat
from engines.games.locus.ai.master.planning import best_action, unlike
from engines.games.locus.content.cards import Kind
from engines.games.locus.rules import apply
from engines.games.locus.rules.board import Board, Combat
from engines.games.locus.rules.legality import able_to_deflect, combat_of, obstacle_to, ready_allies
from engines.games.locus.rules.moves import (
    PASS,
    Attack,
    Defend,
    Deflect,
    End,
    Held,
    Move,
    Play,
    Question,
)
from engines.games.locus.rules.state import State, View, held_by, support_of
from engines.games.locus.rules.views import sample

_AFTERMATH = (Question.DEFLECT, Question.CLAIM)
_SPARED = 4
"""How many of the cheapest allies are tried in every combination, as deflectors."""


def master(view: View, chance: Chance) -> Move:
    board = view.board
    question = board.decision.question if board.decision else ""
    if is_forced(view):
        return PASS
    if question in (Question.LEAD, Question.CLAIM):
        return adept.adept(view, chance)
    if recruit := _recruit(view):
        return recruit
    state = sample(view, chance)
    evaluator = MasterEvaluator(state)
    match question, state.board.combat:
        case Question.ADD, Combat() as combat:
            return after_a_roll(evaluator, state, combat)
        case Question.DEFEND, _:
            return _defence(evaluator, state)
        case Question.DEFLECT, Combat() as combat:
            return _deflection(evaluator, state, combat)
    if action := best_action(view, evaluator, state, chance):
        return action
    attack = _attack(evaluator, state) if question == Question.ENFORCE else None
    return attack or _ending(evaluator, state)


def candidates(view: View) -> list[Move]:
    """For hints: the best few of `adept`, and the one that is planned here."""
    moves, planned = [*adept.candidates(view)], planned_move(view)
    return moves if planned in moves else [*moves, planned]


def planned_move(view: View) -> Move:
    """On deals that are always the same, so that it rests on the view alone."""
    return master(view, Chance.seeded(0, Stream.ESTIMATE))


def _recruit(view: View) -> Move | None:
    """An ally that asks for no choice is free, so it needs no search."""
    board = view.board
    player = board.decider
    if player.index != board.active or board.active_combat:
        return None
    for held in held_by(view, player.index):
        card = board.matchup.cards[held.face]
        if card.kind is Kind.ALLY and not card.chosen and (found := open_plan(view, Play(held))):
            return found[0].action
    return None


def _lineups(board: Board, allies: tuple[Handle, ...]) -> Iterator[tuple[Handle, ...]]:
    """These allies, and then with any one changed for an unlike one from the bench."""
    yield allies
    bench = unlike(
        board, [each for each in ready_allies(board.decider) if each.handle not in allies]
    )
    for out in unlike(board, [board[each] for each in allies]):
        for new in bench:
            yield tuple(new if each == out else each for each in allies)


def _weighed(
    evaluator: MasterEvaluator, state: State, combat: Combat, move: Fighters
) -> Iterator[tuple[float, Fighters]]:
    """The move with each line-up near the combat's own, and what it is worth to the mover."""
    is_attack = isinstance(move, Attack)
    fighter = combat.fighters[0 if is_attack else 1]
    for allies in _lineups(state.board, fighter.allies):
        fighter.allies, option = allies, replace(move, allies=allies)
        if not obstacle_to(state, option):
            gain = evaluator.stakes(state, combat).in_prospect()
            yield gain if is_attack else -gain, option


def _attack(evaluator: MasterEvaluator, state: State) -> Attack | None:
    board = state.board
    options: list[tuple[float, Attack]] = []
    for foe in board.foes_of(board.active):
        target = champion(board, foe)
        for ours in board.decider.characters:
            combat = likely_combat(board, ours, target)
            options += _weighed(evaluator, state, combat, Attack(target.handle, ours.handle))
    gain, attack = max(options, key=lambda each: each[0])
    is_worth_it = gain + evaluator.tricks(state) > adept_combat.WORTH_ATTACKING
    return attack if is_worth_it or adept_combat.must_force(board) else None


def _defence(evaluator: MasterEvaluator, state: State) -> Defend:
    board = state.board
    options: list[tuple[float, Defend]] = []
    for ours in board.decider.characters:
        combat = combat_of(board, move := Defend(ours.handle))
        assign_allies(board, combat, 1)
        options += _weighed(evaluator, state, combat, move)
    return max(options, key=lambda each: each[0])[1]


def _deflection(evaluator: MasterEvaluator, state: State, combat: Combat) -> Deflect:
    board = state.board
    player, player_values = board.decider, evaluator.values_by_player[board.decider.index]
    fighter = combat.fighters[combat.side_of(player.index) or 0]
    allies = sorted(
        able_to_deflect(board, fighter), key=lambda each: player_values.loss(player, each)
    )

    def value(move: Deflect) -> float:
        after = state.copy()
        apply.apply(after, move)
        while (asked := after.board.decision) and asked.question in _AFTERMATH:
            apply.apply(after, adept.adept(after, Chance(0)))
        return evaluator.value(after)

    handles = [each.handle for each in allies]
    options = [
        Deflect(chosen)
        for count in range(min(fighter.damage, len(handles)) + 1)
        for chosen in combinations(handles[: max(count, _SPARED)], count)
    ]
    return max(options, key=value)


def _ending(evaluator: MasterEvaluator, state: State) -> End:
    """Keep what beats a fresh draw, as far as next turn's Fixity can pay for it."""
    board = state.board
    if not board.may_discard:
        return End()
    player, player_values = board.decider, evaluator.values_by_player[board.decider.index]
    budget = player_values.income
    spare: list[Held] = []
    for held in sorted(
        held_by(state, player.index), key=lambda each: -player_values.lead(each.face)
    ):
        card = board.matchup.cards[held.face]
        if card.kind is Kind.TWIST:
            continue
        if player_values.lead(held.face) > 0 and (budget > 0 or player_values.is_thin):
            budget -= card.cost.fixity
        else:
            spare.append(held)
    return End(tuple(reversed(spare))[: state.deck_size(support_of(player.index))])
