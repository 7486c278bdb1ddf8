"""What cards and effects are worth to `adept`, in points of health.

The values come from the vocabulary alone, so that the AI can play cards that it has never met.
"""

from engines.core.performance import by_identity
from engines.games.locus.content.cards import Card, Kind
from engines.games.locus.content.vocabulary import (
    Ability,
    Action,
    Cost,
    Duration,
    Effect,
    Stat,
    Target,
    Trigger,
)
from engines.games.locus.rules import stats
from engines.games.locus.rules.board import Board, Permanent

ALLY = 0.55
CARD = 0.2
FIXITY = 0.1

_FOES = (
    Target.RIVAL,
    Target.FOE,
    Target.FOES,
    Target.FOE_ALLY,
    Target.FOE_ALLIES,
    Target.FOE_EQUIPMENT,
    Target.FOE_LOCATION,
)
_TO_ITS_TARGET = {
    Action.DAMAGE: -1.0,
    Action.HEAL: 0.9,
    Action.FIXITY: FIXITY,
    Action.DRAW: CARD,
    Action.DISCARD: -CARD,
    Action.MILL: -0.12,
    Action.RECOVER: ALLY,
    Action.REROLL: 0.0,
    Action.DESTROY: -0.8,
    Action.RETURN: -0.3,
    Action.RETIRE: -0.2,
    Action.READY: FIXITY,
}
_IN_ONE_COMBAT = {
    Stat.DICE: 0.4,
    Stat.TOTAL: 0.7,
    Stat.POWER: 0.4,
    Stat.GUARD: 0.5,
    Stat.WARD: 0.25,
    Stat.PERSONALITY: 0.3,
    Stat.FIXITY: FIXITY,
    Stat.CRITICALS: 0.1,
    Stat.SUPPORT: 0.2,
}
_COMBATS = {
    None: 1.0,
    Duration.ROLL: 0.4,
    Duration.TURN: 1.0,
    Duration.ROUND: 2.0,
    Duration.LIFE: 4.0,
}
_TIMES = dict.fromkeys(Trigger, 1.5) | {Trigger.PLAY: 1.0, Trigger.DIES: 0.0, Trigger.STANDING: 4.0}
"""How often an ability can be expected to work."""


@by_identity
def effect_worth(effect: Effect) -> float:
    """To the player of the card, for each target and knowing nothing of the table."""
    each = (
        _IN_ONE_COMBAT[effect.stat] * _COMBATS[effect.duration]
        if effect.stat
        else _TO_ITS_TARGET[effect.action]
    )
    return each * effect.amount * (-1 if effect.target in _FOES else 1)


def price(cost: Cost) -> float:
    return cost.fixity * FIXITY + cost.health * 0.9 + cost.discard * CARD + cost.sacrifice * ALLY


def worth_of_one_use(ability: Ability) -> float:
    return sum(map(effect_worth, ability.effects)) - price(ability.cost)


@by_identity
def _ability_worth(ability: Ability) -> float:
    return worth_of_one_use(ability) * _TIMES[ability.trigger] * (0.6 if ability.condition else 1)


@by_identity
def lasting_worth(card: Card) -> float:
    """Of having it in play."""
    worths = [_ability_worth(each) for each in card.abilities if each.trigger is not Trigger.PLAY]
    return (ALLY if card.kind is Kind.ALLY else 0.0) + sum(worths)


@by_identity
def card_worth(card: Card) -> float:
    return lasting_worth(card) + sum(
        _ability_worth(each) for _, each in card.triggered_by(Trigger.PLAY)
    )


def worth_in_play(board: Board, permanent: Permanent) -> float:
    worth = lasting_worth(board.card(permanent))
    for each in board.players[permanent.owner].held_by(permanent):
        worth += lasting_worth(board.card(each))
    return worth


def location_worth(board: Board, card: Card, actor: Permanent) -> float:
    """Its standing rules serve both sides, so only the difference counts."""
    foes = [each for foe in board.foes_of(actor.owner) for each in foe.characters]
    worth = 0.0
    for ability in card.abilities:
        gain = _ability_worth(ability)
        if ability.trigger is Trigger.STANDING:
            theirs = sum(stats.holds(board, ability.condition, each, None) for each in foes) / len(
                foes
            )
            gain *= stats.holds(board, ability.condition, actor, None) - theirs + 0.2
        if ability.trigger is not Trigger.PLAY:
            worth += gain
    return worth
