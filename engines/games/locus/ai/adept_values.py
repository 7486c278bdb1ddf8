"""What cards and effects are worth to `adept`, in points of health.

The values come from the vocabulary alone, so that the AI can play cards that it has never met.
"""

from collections.abc import Sequence
from math import inf

from engines.core.performance import by_identity
from engines.games.locus.content.cards import Card, Kind
from engines.games.locus.content.encounter import Encounter
from engines.games.locus.content.vocabulary import (
    FOES,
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
HEALING = 0.9
MILLED = 0.12
FIGHTER = 0.3
"""Of one more ally in a combat."""
KILL = 1.0
DEFEAT = 6.0
"""Of a character's death, apart from its health: of any, and of a player's last."""
AT_ONCE = inf
"""The priority of an ally that asks for no choice and can do its side no harm."""

_ON_ALLY = 0.4
"""The share of its worth that equipment keeps on an ally, which may not fight or may die."""
_IDLE_ON_ALLY = (Stat.FIXITY, Stat.PERSONALITY, Stat.WARD)
_TO_ITS_TARGET = {
    Action.DAMAGE: -1.0,
    Action.HEAL: HEALING,
    Action.FIXITY: FIXITY,
    Action.DRAW: CARD,
    Action.DISCARD: -CARD,
    Action.MILL: -MILLED,
    Action.RECOVER: ALLY,
    Action.REROLL: 0.0,
    Action.DESTROY: -0.8,
    Action.RETURN: -0.3,
    Action.RETIRE: -0.2,
    Action.READY: FIXITY,
}
IN_ONE_COMBAT = {
    Stat.DICE: 0.4,
    Stat.TOTAL: 0.7,
    Stat.POWER: 0.4,
    Stat.GUARD: 0.5,
    Stat.WARD: 0.25,
    Stat.PERSONALITY: FIGHTER,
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
        IN_ONE_COMBAT[effect.stat] * _COMBATS[effect.duration]
        if effect.stat
        else _TO_ITS_TARGET[effect.action]
    )
    return each * effect.amount * (-1 if effect.target in FOES else 1)


def price(cost: Cost) -> float:
    return cost.fixity * FIXITY + cost.health * 0.9 + cost.discard * CARD + cost.sacrifice * ALLY


@by_identity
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


@by_identity
def card_worths(encounter: Encounter) -> dict[str, float]:
    """By face."""
    return {face: card_worth(card) for face, card in encounter.cards.items()}


@by_identity
def fighting_ranks(encounter: Encounter) -> dict[str, tuple[bool, float]]:
    """By face, lowest first: allies that add more, and then those that can best be spared."""

    def rank(card: Card) -> tuple[bool, float]:
        on_dying = sum(worth_of_one_use(each) for _, each in card.triggered_by(Trigger.DIES))
        return Stat.SUPPORT not in card.standing, lasting_worth(card) - on_dying

    return {face: rank(card) for face, card in encounter.cards.items()}


@by_identity
def is_for_ally(card: Card) -> bool:
    return any(effect.target is Target.THIS for each in card.abilities for effect in each.effects)


@by_identity
def worth_on_ally(equipment: Card) -> float:
    """Its standing rules serve only in a combat, where some stats have no part."""

    def is_idle(ability: Ability) -> bool:
        is_for_later = all(each.stat in _IDLE_ON_ALLY for each in ability.effects)
        return ability.trigger is Trigger.HURT or (
            ability.trigger is Trigger.STANDING and is_for_later
        )

    if is_for_ally(equipment):
        return lasting_worth(equipment)
    idle = sum(_ability_worth(each) for each in equipment.abilities if is_idle(each))
    return _ON_ALLY * (lasting_worth(equipment) - idle)


def priority_of(card: Card, cost: Cost, effects: Sequence[Effect], *, is_play: bool) -> float:
    """Of playing a card or using an ability: its worth for the means that it uses up.

    What turns on the allies that are left to fight waits until the rest has been paid for, and
    Fixity is bought last, when it is known what it is needed for.
    """
    worths = [effect_worth(each) for each in effects]
    if is_play and card.kind is Kind.ALLY and not card.chosen and min(worths, default=0) >= 0:
        return AT_ONCE
    if card.kind is Kind.TWIST:
        return 10 + sum(worths)
    if is_play and card.kind is Kind.ALLY:
        return 5 + sum(worths)
    if effects and all(each.action is Action.FIXITY for each in effects):
        return -2 - price(cost)
    if effects and all(each.stat in (Stat.PERSONALITY, Stat.SUPPORT) for each in effects):
        return -1
    worth = sum(worths) + (lasting_worth(card) if is_play else 0.0)
    means = cost.fixity + (not is_play and card.kind is Kind.ALLY)
    return max(0.0, worth - price(cost) + cost.fixity * FIXITY) / (means + 0.2)


def worth_in_play(board: Board, permanent: Permanent) -> float:
    """With the equipment that it holds."""
    cards = board.matchup.cards
    worth = lasting_worth(cards[permanent.face])
    for each in board.players[permanent.owner].equipment:
        if each.holder == permanent.handle:
            worth += lasting_worth(cards[each.face])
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
