"""What a player owns, in points of health. It is read from the cards' vocabulary alone."""

from functools import cache, lru_cache, partial
from math import exp, log
from typing import NamedTuple

from engines.games.locus.ai.adept_values import card_worth, effect_worth, worth_of_one_use
from engines.games.locus.ai.legal_actions import is_usable
from engines.games.locus.content.cards import Card, Kind
from engines.games.locus.content.vocabulary import Action, Stat, Trigger
from engines.games.locus.rules.board import Board, Permanent, Player
from engines.games.locus.rules.state import State, hand_of, reserve_of, support_of

LIFE = 1.0
"""Of a character, apart from its health: the blow that kills it is partly wasted."""
DEFEAT = 5.0
_FRAILTY = 2.0
"""How much dearer the last points of health are."""
_PACE = 2.2
"""The health that a player loses in a round."""
_CARDS_A_TURN = 5.5
_FIRST_ALLY = 1.0
_CROWDING = 0.94
"""Each ally is worth this share of the one before, since only a few can fight or deflect."""
_USES = 4.0
"""Of an ability that serves every turn, in a match that is far from over."""
_TRIGGERED = 0.5
"""The share of turns in which an ability's occasion arises."""
_LAST_WORDS = 0.6
"""The share that counts, while an ally lives, of what it does on dying."""
_BENCHED = 0.25
"""The share that counts of a standing rule, over and above what it does to the odds."""
_REROLL = 0.15
_FIXITY = 0.35
"""What a point could have bought instead."""
_KEPT = 0.4
"""The share of its lead over a fresh card that counts for a card in the hand."""


class CardValues(NamedTuple):
    """What a card in play gives."""

    each_turn: float
    in_combat: float
    on_dying: float


@lru_cache(maxsize=2048)
def card_values(card: Card) -> CardValues:
    uses, passive, in_combat, on_dying = [0.0], 0.0, 0.0, 0.0
    for ability in card.abilities:
        once = worth_of_one_use(ability) * (0.6 if ability.condition else 1)
        match ability.trigger:
            case Trigger.ACTIVATE:
                uses.append(
                    once
                    + (_REROLL if any(e.action is Action.REROLL for e in ability.effects) else 0.0)
                )
            case Trigger.STANDING:
                idle = [e for e in ability.effects if e.stat in (Stat.WARD, Stat.FIXITY)]
                passive += sum(map(effect_worth, idle)) * _TRIGGERED
                in_combat += once
            case Trigger.DIES:
                on_dying += once
            case Trigger.ATTACK | Trigger.DEFEND | Trigger.WIN:
                in_combat += once * _TRIGGERED
            case Trigger.SURVEY:
                passive += once
            case trigger if trigger is not Trigger.PLAY:
                passive += once * _TRIGGERED
    return CardValues(max(uses) + passive, in_combat, on_dying)


def vigour(health: int) -> float:
    """Of all the health that a player has left."""
    return health + _FRAILTY * log(1 + health) if health > 0 else -DEFEAT


def health_of(state: State, player: Player) -> int:
    cards = state.board.matchup.cards
    waiting = state.cards.faces_in(reserve_of(player.index))
    return sum(each.health for each in player.characters) + sum(
        cards[face].profile.health for face in waiting
    )


class PlayerValues:
    """One player's prices. They are fixed for a decision, so that no move gains by moving them."""

    def __init__(self, state: State, player: Player, rounds_left: float) -> None:
        board = state.board
        self._index, self._cards = player.index, board.matchup.cards
        self._uses = min(_USES, rounds_left)
        self.income = max(
            (board.card(each).profile.fixity for each in player.characters), default=0
        )
        self._promise = cache(partial(self._promise_of, board, player))
        # Whatever has not been shown is in the deck, so this is what a draw is likely to bring.
        deck = state.cards.faces_in(support_of(player.index))
        draw = sum(map(self._promise, deck)) / max(1, len(deck))
        # A card in the deck is worth nothing if the match will end before the deck does.
        self._card = draw / (1 + exp((len(deck) - _CARDS_A_TURN * rounds_left) / 8))
        self._par = draw - self._card
        self.is_thin = self._card > 0.8 * draw

    def _promise_of(self, board: Board, player: Player, face: str) -> float:
        """Of a card that has yet to be paid for."""
        card = self._cards[face]
        if card.kind is Kind.TWIST or not is_usable(board, player, card):
            return 0.0
        payers = len(player.allies) / 2 if card.kind is Kind.ABILITY else 0.0
        scarcity = self.income / max(1, self.income + payers)
        worth = card_worth(card) + card_values(card).on_dying * _LAST_WORDS
        return max(0, worth - card.cost.fixity * _FIXITY * scarcity)

    def lead(self, face: str) -> float:
        """Of keeping a card, over drawing another in its place."""
        return self._promise(face) - self._par

    def keep(self, permanent: Permanent) -> float:
        """Of one card in play, but for what it does to the odds and for an ally's mere presence."""
        each_turn, in_combat, on_dying = card_values(self._cards[permanent.face])
        benched = in_combat * _BENCHED if permanent.kind is not Kind.LOCATION else 0.0
        return (each_turn + benched) * self._uses + on_dying * _LAST_WORDS

    def loss(self, player: Player, ally: Permanent) -> float:
        """Of one of the player's allies dying."""
        _, in_combat, on_dying = card_values(self._cards[ally.face])
        belongings = sum(2 * self.keep(each) for each in player.held_by(ally))
        presence = _FIRST_ALLY * _CROWDING ** (len(player.allies) - 1)
        return presence + self.keep(ally) + in_combat + belongings - on_dying

    def total(self, state: State) -> float:
        player, cards = state.board.players[self._index], state.cards
        if player.is_out:
            return vigour(0)
        lives = len(cards[reserve_of(self._index)]) + sum(c.health > 0 for c in player.characters)
        hand = cards.faces_in(hand_of(self._index))
        return (
            vigour(health_of(state, player))
            + LIFE * lives
            + _FIRST_ALLY * (1 - _CROWDING ** len(player.allies)) / (1 - _CROWDING)
            + sum([self.keep(each) for each in player.allies + player.equipment + player.locations])
            + self._card * (len(hand) + len(cards[support_of(self._index)]))
            + _KEPT * sum([max(0, self.lead(face)) for face in hand])
        )


def rounds_left(state: State, player: Player) -> float:
    """Until the player is out, or all of its foes are."""
    foes = sum(health_of(state, each) for each in state.board.foes_of(player.index))
    return max(1, min(health_of(state, player), foes) / _PACE)
