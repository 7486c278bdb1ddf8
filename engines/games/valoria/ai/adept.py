"""The adept: it does whatever is worth most this turn, and keeps its distance if it can shoot."""

from engines.core.chance import Chance
from engines.games.valoria.ai.adept_values import Planner, TurnOption
from engines.games.valoria.content.abilities import Ability, Power
from engines.games.valoria.content.keys import key_of
from engines.games.valoria.rules import moves
from engines.games.valoria.rules.ability_offers import blow_of, is_ahead, offer
from engines.games.valoria.rules.board import Board, Moment, Purpose, Question, Roll
from engines.games.valoria.rules.damage import wounds_of
from engines.games.valoria.rules.legality import may_attempt
from engines.games.valoria.rules.moves import Move, Plain
from engines.games.valoria.rules.preview import abilities_for, chance_to_turn, preview_roll
from engines.games.valoria.rules.state import Position

_MOST = 5
_WORTH_STAYING = 0.25
"""With nothing better than this to do, the turn goes on getting into place."""


def adept(position: Position, chance: Chance) -> Move:
    board = position.board
    if board.decision and board.decision.question != Question.TURN:
        return _answers(board)[0]
    planner = Planner(position)
    here, plan = planner.actor.space, None if board.has_acted else planner.best_plan()
    if plan and _is_worth_the_turn(plan):
        return _first_step(plan, here)
    if planner.low < planner.high and (post := planner.post()) != here:
        return moves.Walk(post)
    return _first_step(plan, here) if plan and plan.worth > 0 else Plain.END


def candidates(position: Position) -> list[Move]:
    """The adept's move, and then others that differ from it in more than a detail."""
    board = position.board
    if board.decision and board.decision.question != Question.TURN:
        return _answers(board)
    planner = Planner(position)
    here, plans = planner.actor.space, [] if board.has_acted else _distinct(planner.plans())
    steps = list(dict.fromkeys(_first_step(plan, here) for plan in plans))[:_MOST]
    posts: list[Move] = []
    acts_here = plans and plans[0].space == here and _is_worth_the_turn(plans[0])
    if planner.low < planner.high and not acts_here:
        spaces = planner.distinct_spaces()[:_MOST]
        posts = [moves.Walk(space) for space in spaces if space != here]
    endings = [Plain.END] if board.has_acted or not board.is_fight else []
    return list(dict.fromkeys([adept(position, Chance(0)), *steps, *endings, *posts]))


def _answers(board: Board) -> list[Move]:
    """To a check or an offer of an ability, best first."""
    if not ((roll := board.pending) and (found := offer(board, roll))):
        return _attempts(board)
    answers: list[Move] = [moves.Invoke(key_of(found[1][0].name)), Plain.PASS]
    return answers if _is_worth_using(board, roll, found[1][0]) else answers[::-1]


def _is_worth_the_turn(plan: TurnOption) -> bool:
    return plan.worth >= _WORTH_STAYING or (plan.worth > 0 and type(plan.action) is moves.Attack)


def _first_step(plan: TurnOption, here: int) -> Move:
    return plan.action if plan.space == here else moves.Walk(plan.space)


def _distinct(plans: list[TurnOption]) -> list[TurnOption]:
    """Those worth anything: of the attacks on a foe the best, and of like castings the first."""
    found: dict[object, TurnOption] = {}
    for plan in plans:
        match plan.action:
            case moves.Attack(target):
                found.setdefault((plan.space, target), plan)
            case moves.Cast(card):
                found.setdefault((plan.space, card, plan.worth), plan)
            case action:
                found.setdefault((plan.space, action), plan)
    return [plan for plan in found.values() if plan.worth > 0]


def _attempts(board: Board) -> list[Move]:
    options = []
    for who in may_attempt(board):
        plain = moves.Attempt(who.id)
        options.append(plain)
        options += [moves.Attempt(who.id, (key_of(a.name),)) for a in abilities_for(board, plain)]

    def worth(move: moves.Attempt) -> float:
        return preview_roll(board, move).odds.success - 0.15 * len(move.using)

    return [*sorted(options, key=worth, reverse=True)[:_MOST]]


def _is_worth_using(board: Board, roll: Roll, ability: Ability) -> bool:
    if roll.moment is Moment.ROLLED and is_ahead(board, roll, board.decider):
        return False
    if roll.purpose is not Purpose.ATTACK or roll.moment is Moment.READY:
        return chance_to_turn(board, roll, ability) >= 0.2
    wounds, target = wounds_of(blow_of(board, roll)), board[roll.target]
    is_deadly = wounds >= target.left + target.ward
    if ability.power is Power.DOUBLE:
        return not is_deadly and (wounds >= 2 or board.round > 2)
    if ability.power is Power.AVOID:
        return is_deadly or wounds >= 2
    least = 0.3 if ability.power is Power.INSPIRATION else 0.5
    return chance_to_turn(board, roll, ability) * (wounds + (3 if is_deadly else 0)) >= least
