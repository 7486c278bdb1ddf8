"""How good a position is for each side, for the search, hints and reviews."""

from collections.abc import Sequence
from math import log

from engines.core.chance import Chance
from engines.core.evaluator import Evaluator
from engines.games.locus.ai import adept
from engines.games.locus.ai.adept_values import card_worth, worth_in_play
from engines.games.locus.ai.advice import advice_on
from engines.games.locus.rules.board import Combat, Combatant, Phase, Player
from engines.games.locus.rules.combat_odds import Might
from engines.games.locus.rules.moves import (
    Move,
)
from engines.games.locus.rules.state import State, View, hand_of, reserve_of, support_of

_OUT = -30.0


class LocusEvaluator(Evaluator[State, View, Move]):
    system = "locus"
    lookahead = 2

    def clock(self, position: State | View) -> int:
        """The turn. Setting up is part of the first."""
        board = position.board
        count = len(board.players)
        turn = (board.round - 1) * count + (board.turn_owner - board.first) % count
        return 1 if board.phase is Phase.SETTING_UP else 1 + turn

    def deciding_side(self, view: View) -> int:
        return view.board.decider.index

    def features(self, state: State) -> Sequence[Sequence[float]]:
        return [_features(state, player) for player in state.board.players]

    def playout_move(self, state: State, chance: Chance) -> Move:
        return adept.adept(state, chance)

    describe = staticmethod(advice_on)


def _features(state: State, player: Player) -> list[float]:
    board, cards, index = state.board, state.board.matchup.cards, player.index
    if not player.characters:
        # Before any character is chosen, all are alike.
        return [_OUT if player.is_out else log(player.locus)] + [0.0] * (10 - 1)
    waiting = [cards[face].profile for face in state.cards.faces_in(reserve_of(index))]
    health = sum(each.health for each in player.characters) + sum(each.health for each in waiting)
    fighter = Combatant(index, player.characters[0].handle)
    foe = next((each for each in board.foes_of(index) if each.characters), player)
    might = Might.of(board, Combat((fighter, Combatant(foe.index, foe.characters[0].handle))), 0)
    hand = state.cards.faces_in(hand_of(index))
    return [
        log(health),
        health / 10,
        log(1 + len(player.allies)),
        sum(worth_in_play(board, each) for each in player.allies) / 10,
        sum(worth_in_play(board, each) for each in player.characters) / 10,
        log(might.dice),
        float(might.bonus + might.power + might.guard),
        sum(card_worth(cards[face]) for face in hand) / 10,
        log(5 + len(state.cards[support_of(index)])),
        float(index == board.turn_owner),
    ]
