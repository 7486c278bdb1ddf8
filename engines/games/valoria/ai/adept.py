"""The adept: it does whatever is worth most this turn, and keeps its distance if it can shoot."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import islice

from engines.core.chance import Chance
from engines.games.valoria.ai.adept_values import Planner, TurnOption
from engines.games.valoria.content.abilities import Ability, Power
from engines.games.valoria.content.gear import UNARMED
from engines.games.valoria.content.keys import key_of
from engines.games.valoria.rules import moves
from engines.games.valoria.rules.ability_offers import blow_of, is_ahead, offer
from engines.games.valoria.rules.board import Board, Moment, Purpose, Question, Roll
from engines.games.valoria.rules.damage import wounds_of
from engines.games.valoria.rules.legality import can_wield, may_attempt, range_of
from engines.games.valoria.rules.moves import Move, Plain
from engines.games.valoria.rules.preview import abilities_for, chance_to_turn, preview_roll
from engines.games.valoria.rules.state import Position

_MOST = 5
_WORTH_STAYING = 0.25
"""With nothing better than this to do, the turn goes on getting into place."""


def adept(position: Position, chance: Chance) -> Move:
    return next(_ranked(position))


def candidates(position: Position) -> list[Move]:
    """Best first."""
    return list(dict.fromkeys(_ranked(position)))[:_MOST]


def _ranked(position: Position) -> Iterator[Move]:
    board = position.board
    if (roll := board.pending) and (found := offer(board, roll)):
        answers: list[Move] = [moves.Invoke(key_of(found[1][0].name)), Plain.PASS]
        return iter(answers) if _is_worth_using(board, roll, found[1][0]) else reversed(answers)
    if board.decision and board.decision.question == Question.CHECK:
        return iter(_attempts(board))
    return _turn(Planner(position))


def _turn(planner: Planner) -> Iterator[Move]:
    board, here = planner.board, planner.actor.space
    plans = [] if board.has_acted else _distinct(planner.plans())
    steps = (plan.action if plan.space == here else moves.Walk(plan.space) for plan in plans)
    if plans and (plans[0].worth >= _WORTH_STAYING or isinstance(plans[0].action, moves.Attack)):
        yield from islice(steps, _MOST - 1)
    if board.is_fight and not board.has_moved and (post := post_for(planner)) != here:
        yield moves.Walk(post)
    yield from steps
    yield Plain.END
    if board.is_fight and board.has_acted:
        yield from (moves.Walk(end) for end in (planner.low, planner.high) if end != here)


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


def post_for(planner: Planner) -> int:
    """Where to end the turn: beside a foe, or as far off as the actor can still strike from."""
    board, actor = planner.board, planner.actor
    arms = [w for w in actor.sheet.weapons if w.reloads or can_wield(actor, w)] or [UNARMED]
    best = max(arms, key=lambda weapon: (weapon.damage, weapon.range))
    wanted = best.reach or max(1, range_of(actor, best))
    spells = [board.setting.spells.castings[card].spell for card in planner.hand]
    if any(spell.damage >= best.damage for spell in spells) or (spells and best.damage == 1):
        wanted = board.setting.spells.range
    foes = frozenset([foe.space for foe in planner.foes])
    return _best_space(range(planner.low, planner.high + 1), actor.space, foes, wanted)


@lru_cache(maxsize=4096)
def _best_space(spaces: range, here: int, foes: frozenset[int], wanted: int) -> int:
    def fault(space: int) -> tuple[int, int]:
        gap = min([abs(space - foe) for foe in foes])
        off = max(0, gap - wanted) if wanted <= 2 else abs(gap - wanted)
        return off, abs(space - here)

    return min(spaces, key=fault)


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
