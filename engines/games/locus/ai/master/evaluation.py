"""How a position stands for one player: what each side owns, and how the fights to come will go."""

from collections.abc import Hashable
from math import sqrt

from engines.core.decision import Result
from engines.games.locus.ai.master.fights import Stakes, champion, edge, likely_combat
from engines.games.locus.ai.master.holdings import PlayerValues, rounds_left
from engines.games.locus.content.cards import Kind
from engines.games.locus.content.vocabulary import Duration
from engines.games.locus.rules.board import Board, Combat, Phase, Player
from engines.games.locus.rules.state import State, hand_of

SLIGHT = 0.01
"""A gain too small to act on."""

_ENDINGS = {Result.WIN: 200.0, Result.DRAW: 0.0, Result.LOSS: -200.0}
_HORIZON = 3.0
"""For how many more rounds the table is taken to stay as it is."""
_DECLINED = 0.4
"""The share that counts of an attack at bad odds: it need not be made, but cards may mend it."""
_TRICK = 0.3
"""Of a card that can change a roll."""
_UNSPENT = 0.02


class MasterEvaluator:
    """In points of health, for whoever must decide in `root`."""

    def __init__(self, root: State) -> None:
        board = root.board
        self._me = me = board.decider.index
        rounds = rounds_left(root, board.decider)
        self.values_by_player = [PlayerValues(root, each, rounds) for each in board.players]
        foe = 1 / sqrt(max(1, len(board.foes_of(me))))
        self._weights = [1 if each.index == me else foe for each in board.players]
        self._horizon = min(_HORIZON, rounds - 1)
        self._edges: dict[Hashable, float] = {}
        self.effort = 0
        """How many positions and combats have been weighed."""

    def stakes(self, state: State, combat: Combat) -> Stakes:
        self.effort += 1
        return Stakes(state, combat, self.values_by_player, self._weights)

    def holdings(self, state: State) -> float:
        """What the player owns, less what its foes do."""
        if outcome := state.board.outcome:
            return _ENDINGS[outcome.results[self._me]]
        totals = [
            w * each.total(state)
            for w, each in zip(self._weights, self.values_by_player, strict=True)
        ]
        return 2 * totals[self._me] - sum(totals)

    def tricks(self, state: State) -> float:
        """What the player holds that could change a roll of this turn."""
        hand = (state.board.matchup.cards[each] for each in state.cards.faces_in(hand_of(self._me)))
        return _TRICK * sum(card.needs_roll and card.kind is Kind.TWIST for card in hand)

    def value(self, state: State) -> float:
        board = state.board
        self.effort += 1
        player, total = board.players[self._me], self.holdings(state)
        if board.outcome or player.is_out:
            return total
        foes = board.foes_of(self._me)
        total += sum(self._outlook(board, player, foe) for foe in foes) / len(foes)
        if board.active == self._me and board.phase is Phase.ENFORCEMENT:
            total += self._attack(state, player)
        return total

    def _attack(self, state: State, player: Player) -> float:
        board = state.board
        ours = champion(board, player)
        best = max(
            self.stakes(state, likely_combat(board, ours, champion(board, foe))).in_prospect()
            for foe in board.foes_of(self._me)
        )
        best += self.tricks(state)
        return max(best, best / 10) + _UNSPENT * ours.fixity

    def _outlook(self, board: Board, player: Player, foe: Player) -> float:
        """The foe's reply, and then an attack by each side in every later round."""
        lasting = (Duration.LIFE,)
        later = self._edge(board, player, foe, lasting) - self._edge(board, foe, player, lasting)
        return self._horizon * later - self._edge(board, foe, player, (*lasting, Duration.ROUND))

    def _edge(
        self, board: Board, attacker: Player, defender: Player, lasting: tuple[Duration, ...]
    ) -> float:
        key = _outline(board, attacker, lasting), _outline(board, defender, lasting)
        if key not in self._edges:
            self.effort += 1
            later = board.copy()
            for duration in Duration:
                if duration not in lasting:
                    later.expire(duration)
            sides = later.players[attacker.index], later.players[defender.index]
            for ally in sides[0].allies + sides[1].allies:
                ally.is_retired, ally.used = False, ()
            gain = edge(later, likely_combat(later, *(champion(later, each) for each in sides)))
            self._edges[key] = max(gain, _DECLINED * gain)
        return self._edges[key]


def _outline(board: Board, player: Player, lasting: tuple[Duration, ...]) -> Hashable:
    """All about a side that bears on a later combat."""
    return (
        tuple([(each.face, each.holder) for each in player.permanents]),
        tuple([2 * each.health <= board.card(each).profile.health for each in player.characters]),
        tuple(
            [
                m
                for c in player.characters + player.allies
                for m in c.modifiers
                if m.duration in lasting
            ]
        ),
    )
