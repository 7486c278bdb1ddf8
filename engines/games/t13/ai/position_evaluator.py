"""How good a position is for each side, for the search, hints and reviews."""

from collections.abc import Sequence
from math import log

from engines.core.chance import Chance
from engines.core.evaluator import Evaluator
from engines.games.t13.ai import adept, adept_values
from engines.games.t13.ai.advice import advice_on
from engines.games.t13.content.characters import Mode
from engines.games.t13.content.encounter import Stakes
from engines.games.t13.rules.board import Board, Combatant
from engines.games.t13.rules.moves import FOES, PARTY, Move
from engines.games.t13.rules.state import State, View, pool_of, prepared_by
from engines.games.t13.rules.strikes import pips_of

_DECISIONS_FOR_EACH_CHARACTER = 4
_BEST_CARDS = 3


class T13Evaluator(Evaluator[State, View, Move]):
    system = "t13"
    lookahead = 2
    budget = 1000

    def clock(self, position: State | View) -> int:
        """The Phase, over all Rounds. In a crowd it counts double, to keep a playout short."""
        board = position.board
        return 1 + board.elapsed * (1 if len(board.fighters) <= 2 else 2)

    def deciding_side(self, view: View) -> int:
        return view.board.decider.side

    def features(self, state: State) -> Sequence[Sequence[float]]:
        return [_features(state, side) for side in (PARTY, FOES)]

    def playout_move(self, state: State, chance: Chance) -> Move:
        return adept.best_move(state)

    def decisions_in_phase(self, view: View) -> int:
        seat = view.board.decider.seat
        characters = sum(each.seat == seat for each in view.board.standing())
        return _DECISIONS_FOR_EACH_CHARACTER * characters

    describe = staticmethod(advice_on)


def _features(state: State, side: int) -> list[float]:
    """An asset counts for less in a crowd. A fight and a race have features of their own."""
    board, team = state.board, state.board.standing(side)
    if not team:
        return [0.0] * 11
    is_race, crowd = bool(board.setting.stages), max(1.0, len(board.standing()) / 2) ** 0.5
    assets = [sum(each) / crowd for each in zip(*(_assets(state, f) for f in team), strict=True)]
    fight = [log(sum(_vigour(board, each) for each in team)), *assets]
    cards, prepared, *_ = assets
    race = [max(_headway(state, each) for each in team), cards + prepared]
    return [0.0] * len(fight) + race if is_race else fight + [0.0] * len(race)


def _vigour(board: Board, fighter: Combatant) -> float:
    is_high = board.setting.stakes is Stakes.HIGH
    return max(0.1, 1 - adept_values.Mark.of(board, fighter).danger()) if is_high else 1.0


def _assets(state: State, fighter: Combatant) -> list[float]:
    """What a character has to fight with, and what holds it back."""
    cards = sorted(map(adept_values.keep_worth, state.faces(pool_of(fighter.id))), reverse=True)
    annexes = [(at, rt) for at, rt in enumerate(fighter.rts) if not fighter.is_locked(at)]
    layers = [each for at, each in enumerate(fighter.sheet.defences) if not fighter.is_broken(at)]
    return [
        sum(cards[:_BEST_CARDS]) / 10,
        adept_values.spent(state.faces(prepared_by(fighter.id))) / 10,
        sum(fighter.plays(at) / (1 + rt) for at, rt in annexes) / 5,
        float(fighter.grt),
        adept_values.burden(fighter.wounds) / 10,
        float(fighter.distracts),
        sum(each.dice.max_soak for each in layers if each.mode is Mode.CARDS) / 10,
        sum(each.dice.max_soak for each in layers if each.mode is Mode.PIPS) / 10,
    ]


def _headway(state: State, fighter: Combatant) -> float:
    """In Stages. Those who only stand in the way of a task count as halfway along it."""
    progress, stage = fighter.progress, state.board.stage_of(fighter)
    if stage is None:
        return len(state.board.setting.stages) / 2
    ready = progress.pips + sum(map(pips_of, state.faces(prepared_by(fighter.id))))
    return progress.stage + 0.7 * min(1.0, ready / stage.difficulty) - 0.4 * fighter.grt
