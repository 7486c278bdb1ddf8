"""How good a position is for each side, for the search, hints and reviews."""

from collections.abc import Sequence

from engines.core.chance import Chance
from engines.core.evaluator import Evaluator
from engines.games.t13.ai import adept
from engines.games.t13.ai.advice import advice_on
from engines.games.t13.ai.features import side_features
from engines.games.t13.ai.themes import theme_of
from engines.games.t13.rules.moves import FOES, PARTY, Move
from engines.games.t13.rules.state import State, View

_DECISIONS_FOR_EACH_CHARACTER = 4


class T13Evaluator(Evaluator[State, View, Move]):
    system = "t13"
    lookahead = 2
    budget = 4000

    def clock(self, position: State | View) -> int:
        """The Phase, over all Rounds. In a crowd it counts double, to keep a playout short."""
        board = position.board
        return 1 + board.elapsed * (1 if len(board.fighters) <= 2 else 2)

    def deciding_side(self, view: View) -> int:
        return view.board.decider.side

    def features(self, state: State) -> Sequence[Sequence[float]]:
        return [side_features(state, side) for side in (PARTY, FOES)]

    def playout_move(self, state: State, chance: Chance) -> Move:
        return adept.best_move(state)

    def decisions_in_phase(self, view: View) -> int:
        seat = view.board.decider.seat
        characters = sum(each.seat == seat for each in view.board.standing())
        return _DECISIONS_FOR_EACH_CHARACTER * characters

    describe = staticmethod(advice_on)
    theme_of = staticmethod(theme_of)
