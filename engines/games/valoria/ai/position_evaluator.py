"""How good a position is for each side, for the search, hints and reviews."""

from collections.abc import Sequence

from engines.core.chance import Chance
from engines.core.evaluator import Evaluator
from engines.games.valoria.ai import adept
from engines.games.valoria.ai.advice import advice_on
from engines.games.valoria.ai.features import side_features
from engines.games.valoria.ai.themes import theme_of
from engines.games.valoria.rules.moves import Move
from engines.games.valoria.rules.state import Position, State, View

_DECISIONS_IN_A_TURN = 3
"""A move, an action, and perhaps an ability."""


class ValoriaEvaluator(Evaluator[State, View, Move]):
    """It looks a round or two ahead, which shows what the foes make of a move."""

    system = "valoria"
    lookahead = 12
    budget = 15_000

    def clock(self, position: Position) -> int:
        """Each of the scene's checks is a tick, and so is each place in the order of play."""
        board = position.board
        return 1 + len(board.results) + max(0, board.round - 1) * len(board.order) + board.turn

    def next_turn(self, view: View) -> range:
        then = self.clock(view) + max(1, len(view.board.order))
        return range(then, then)

    def deciding_side(self, view: View) -> int:
        return view.board.decider.side

    def features(self, state: State) -> Sequence[Sequence[float]]:
        return side_features(state)

    def playout_move(self, state: State, chance: Chance) -> Move:
        return adept.adept(state, chance)

    def reseed(self, state: State, chance: Chance) -> None:
        state.chance = chance

    def decisions_in_phase(self, view: View) -> int:
        return _DECISIONS_IN_A_TURN

    describe = staticmethod(advice_on)
    theme_of = staticmethod(theme_of)
