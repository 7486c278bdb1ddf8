"""How good a position is for each side, for the search, hints and reviews."""

from collections import Counter
from collections.abc import Sequence
from math import log
from typing import NamedTuple

from engines.core.chance import Chance
from engines.core.evaluator import Evaluator
from engines.core.performance import by_identity
from engines.games.locus.ai import adept
from engines.games.locus.ai.adept_values import card_worth, card_worths, worth_in_play
from engines.games.locus.ai.advice import advice_on
from engines.games.locus.ai.themes import theme_of
from engines.games.locus.content.cards import Card, Kind
from engines.games.locus.content.encounter import Encounter
from engines.games.locus.content.vocabulary import Action
from engines.games.locus.rules import stats
from engines.games.locus.rules.board import Board, Combat, Combatant, Phase, Player
from engines.games.locus.rules.combat_odds import Might
from engines.games.locus.rules.moves import Move
from engines.games.locus.rules.state import State, View, hand_of, reserve_of, support_of

_FEATURES, _IN_PLAY = 24, 8
_FULL_DECK = 25
"""With fewer cards to come, what they hold counts for less."""


class LocusEvaluator(Evaluator[State, View, Move]):
    system = "locus"
    lookahead = 2

    def clock(self, position: State | View) -> int:
        """The turn. Setting up is part of the first."""
        board = position.board
        count = len(board.players)
        turn = (board.round - 1) * count + (board.turn_owner - board.first) % count
        return 1 if board.phase is Phase.SETTING_UP else 1 + turn

    def next_turn(self, view: View) -> range:
        board, count = view.board, len(view.board.players)
        then = self.clock(view) + (board.decider.index - board.turn_owner - 1) % count + 1
        return range(then, then)

    def deciding_side(self, view: View) -> int:
        return view.board.decider.index

    def features(self, state: State) -> Sequence[Sequence[float]]:
        return [_features(state, player) for player in state.board.players]

    def chances(self, state: State) -> list[float]:
        """A player who is out has none at all."""
        found = zip(state.board.players, super().chances(state), strict=True)
        chances = [0.0 if player.is_out else chance for player, chance in found]
        return [each / sum(chances) for each in chances]

    def playout_move(self, state: State, chance: Chance) -> Move:
        return adept.adept(state, chance)

    describe = staticmethod(advice_on)
    theme_of = staticmethod(theme_of)


def _features(state: State, player: Player) -> list[float]:
    """Its characters, what it has in play, and what its hand and its deck still hold."""
    board, cards, index = state.board, state.board.matchup.cards, player.index
    if player.is_out:
        return [1.0] + [0.0] * (_FEATURES - 1)
    waiting = [cards[face].profile for face in state.cards.faces_in(reserve_of(index))]
    lives = [(board.card(each).profile, each.health) for each in player.characters]
    lives += [(each, each.health) for each in waiting]
    health = max(1, sum(left for _, left in lives))
    hand, deck = state.cards.faces_in(hand_of(index)), state.cards.faces_in(support_of(index))
    contents, worths = _contents(board.matchup), card_worths(board.matchup)
    to_come = [contents[face] for face in hand + deck] or [_Contents()]
    return [
        0.0,
        log(health),
        health / 10,
        len(lives),
        sum(profile.combat_level * left for profile, left in lives) / health,
        log(1 + sum(profile.fixity * left for profile, left in lives) / health),
        *_in_play(board, player),
        sum(worths[face] for face in hand) / 10,
        log(5 + len(deck)),
        *(sum(each) / max(_FULL_DECK, len(to_come)) for each in zip(*to_come, strict=True)),
        float(index == board.turn_owner),
    ]


def _in_play(board: Board, player: Player) -> list[float]:
    """Its allies and equipment, and how it would stand in a combat on either side."""
    foe = next((each for each in board.foes_of(player.index) if each.characters), None)
    if not (player.characters and foe):
        return [0.0] * _IN_PLAY
    ours = Combatant(player.index, player.characters[0].handle)
    theirs = Combatant(foe.index, foe.characters[0].handle)
    attack = Might.of(board, Combat((ours, theirs)), 0)
    defence = Might.of(board, Combat((theirs, ours)), 1)
    return [
        log(1 + len(player.allies)),
        min(len(player.allies), stats.personality(board, player.characters[0], None)),
        sum(worth_in_play(board, each) for each in player.allies) / 10,
        sum(worth_in_play(board, each) for each in player.characters) / 10,
        log(attack.dice * defence.dice),
        attack.bonus + defence.bonus,
        attack.power + defence.power + defence.guard,
        player.characters[0].health / 10,
    ]


class _Contents(NamedTuple):
    """What a card adds to a deck."""

    worth: float = 0
    allies: int = 0
    equipment: int = 0
    damage: int = 0
    healing: int = 0
    removal: int = 0
    milling: int = 0


@by_identity
def _contents(encounter: Encounter) -> dict[str, _Contents]:
    def contents(card: Card) -> _Contents:
        amounts: Counter[Action] = Counter()
        for ability in card.abilities:
            for effect in ability.effects:
                amounts[effect.action] += effect.amount
        kinds = int(card.kind is Kind.ALLY), int(card.kind is Kind.EQUIPMENT)
        return _Contents(
            card_worth(card), *kinds, amounts[Action.DAMAGE], amounts[Action.HEAL],
            amounts[Action.DESTROY], amounts[Action.MILL],
        )  # fmt: skip

    return {face: contents(card) for face, card in encounter.cards.items()}
