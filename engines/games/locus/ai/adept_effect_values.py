"""What an effect leaves behind once the turn is over, in points of health to its target's owner."""

from collections.abc import Callable
from math import log

from engines.games.locus.ai.adept_values import (
    ALLY,
    CARD,
    DEFEAT,
    FIXITY,
    HEALING,
    IN_ONE_COMBAT,
    KILL,
    MILLED,
    lasting_worth,
    worth_in_play,
)
from engines.games.locus.content.cards import Kind
from engines.games.locus.content.vocabulary import (
    CHOSEN,
    Action,
    Duration,
    Effect,
    Stat,
    Target,
    Trigger,
)
from engines.games.locus.rules import stats
from engines.games.locus.rules.actions import candidates_for
from engines.games.locus.rules.board import Board, Permanent
from engines.games.locus.rules.combat_odds import ignores_damage
from engines.games.locus.rules.state import Position, discards_of, hand_of, support_of

_DOUBLED_DICE = 0.8
"""Of rolling twice as many dice, in one combat."""
_LATER_COMBATS = {Duration.ROUND: 1.0, Duration.LIFE: 3.0}
_FULL_DECK = 12
"""Below this, drawing only brings forward cards that would soon have come anyway."""
_ON_DYING = (Action.DAMAGE, Action.HEAL, Action.DRAW, Action.DISCARD, Action.MILL)
"""What counts of a dying ally's effects. The rest might only bring it back to die again."""
_YOU, _RIVAL, _THIS = Target.YOU, Target.RIVAL, Target.THIS


def struck_by(
    board: Board, effect: Effect, actor: Permanent, chosen: Permanent | None, this: Permanent | None
) -> list[Permanent]:
    """`this` is the ally whose card or equipment it is, if that ally is in play."""
    target = effect.target
    if target is _YOU:
        return [actor]
    if target in CHOSEN:
        one = chosen
    elif target is _RIVAL:
        one = stats.rival_of(board, actor, board.active_combat)
    elif target is _THIS:
        one = this
    else:
        return candidates_for(board, board.players[actor.owner], target)
    return [one] if one else []


def lasting_gain(position: Position, effect: Effect, struck: list[Permanent], player: int) -> float:
    """To `player`, who gains what a foe loses."""
    gain = 0.0
    if weigh := _WORTH_TO_TARGET.get(effect.action):
        for each in struck:
            worth = weigh(position, effect, each)
            gain += worth if each.owner == player else -worth
    return gain


def loss_of(position: Position, permanent: Permanent) -> float:
    """What its owner loses if it is destroyed, less what it does on dying."""
    board = position.board
    loss = worth_in_play(board, permanent)
    if permanent.face in board.matchup.triggered[Trigger.DIES]:
        actor = board.players[permanent.owner].characters[0]
        for effect in effects_on_dying(board, permanent, actor):
            struck = struck_by(board, effect, actor, None, None)
            loss -= lasting_gain(position, effect, struck, permanent.owner)
    return loss


def effects_on_dying(board: Board, ally: Permanent, actor: Permanent) -> list[Effect]:
    return [
        effect
        for _, ability in board.card(ally).triggered_by(Trigger.DIES)
        if stats.holds(board, ability.condition, actor, board.active_combat)
        for effect in ability.effects
        if effect.action in _ON_DYING
    ]


def death_of(board: Board, character: Permanent) -> float:
    """What its owner loses when it dies, apart from its health."""
    return DEFEAT if is_last(board, character) else KILL


def is_last(board: Board, character: Permanent) -> bool:
    return board.players[character.owner].locus <= board.card(character).profile.locus


def after_ward(board: Board, character: Permanent, amount: int) -> int:
    return max(0, amount - stats.bonus(board, character, Stat.WARD, board.active_combat))


def worth_in_a_combat(board: Board, effect: Effect, target: Permanent, allies: int) -> float:
    """Of a modifier, to a side with so many allies to assign."""
    stat, amount = effect.stat or Stat.DICE, effect.amount
    if stat is Stat.DICE:
        dice = stats.dice(board, target, None)
        return _DOUBLED_DICE * log(min(stats.MOST_DICE, max(1, dice + amount)) / dice, 2)
    if stat is Stat.PERSONALITY:
        room = stats.personality(board, target, None)
        amount = min(allies, max(0, room + amount)) - min(allies, room)
    elif stat is Stat.CRITICALS and board.card(target).profile.combat_level > 1:
        return 0.0
    elif stat is Stat.FIXITY:
        # Fixity is refilled only after all but a modifier for life has lapsed.
        return FIXITY * amount if effect.duration is Duration.LIFE else 0.0
    return IN_ONE_COMBAT[stat] * amount


def _damage(position: Position, effect: Effect, target: Permanent) -> float:
    """With the damage that the target's cards deal back."""
    board = position.board
    if ignores_damage(board, target):
        return 0.0
    dealt = after_ward(board, target, effect.amount)
    worth = -_wound(board, target, dealt)
    if 0 < dealt < target.health and (faces := board.matchup.triggered[Trigger.HURT]):
        for source in stats.sources_for(board, target, None):
            if source.face in faces:
                worth += _retort(board, source, target)
    return worth


def _wound(board: Board, character: Permanent, dealt: int) -> float:
    return dealt if dealt < character.health else character.health + death_of(board, character)


def _retort(board: Board, source: Permanent, hurt: Permanent) -> float:
    return sum(
        _wound(board, each, after_ward(board, each, effect.amount))
        for _, ability in board.card(source).triggered_by(Trigger.HURT)
        if stats.holds(board, ability.condition, hurt, board.active_combat)
        for effect in ability.effects
        if effect.action is Action.DAMAGE and effect.target is Target.FOES
        for each in struck_by(board, effect, hurt, None, None)
    )


def _heal(position: Position, effect: Effect, target: Permanent) -> float:
    missing = position.board.card(target).profile.health - target.health
    if missing >= effect.amount:
        return HEALING * effect.amount
    return HEALING * max(0.0, missing - 0.3 * effect.amount)


def _draw(position: Position, effect: Effect, target: Permanent) -> float:
    left = position.deck_size(support_of(target.owner))
    return CARD * effect.amount * min(1, left / _FULL_DECK)


def _mill(position: Position, effect: Effect, target: Permanent) -> float:
    return -MILLED * min(effect.amount, position.deck_size(support_of(target.owner)))


def _discard(position: Position, effect: Effect, target: Permanent) -> float:
    return -CARD * min(effect.amount, position.pile(hand_of(target.owner)).size)


def _recover(position: Position, effect: Effect, target: Permanent) -> float:
    cards, fallen = position.board.matchup.cards, 0
    for face in position.pile(discards_of(target.owner)).faces:
        if cards[face].kind is Kind.ALLY and (fallen := fallen + 1) == effect.amount:
            break
    return ALLY * fallen


def _modify(position: Position, effect: Effect, target: Permanent) -> float:
    """In the combats of later turns."""
    board = position.board
    if effect.duration is None or not (combats := _LATER_COMBATS.get(effect.duration)):
        return 0.0
    allies = len(board.players[target.owner].allies)
    return combats * worth_in_a_combat(board, effect, target, allies)


def _destroy(position: Position, effect: Effect, target: Permanent) -> float:
    loss = loss_of(position, target)
    return -loss if target.kind is Kind.ALLY else -max(0.3, loss)


def _return(position: Position, effect: Effect, target: Permanent) -> float:
    """A foe pays for it again, loses what it held, and has what it does on entering once more.

    The active player's own counts as lost, or two allies would return each other without end.
    """
    board = position.board
    worth, card = worth_in_play(board, target), board.card(target)
    if target.owner == board.active:
        return -max(ALLY, worth)
    again = CARD if card.on_play else 0.0
    return again - (worth - lasting_worth(card)) - FIXITY * (1 + card.cost.fixity)


_WORTH_TO_TARGET: dict[Action, Callable[[Position, Effect, Permanent], float]] = {
    Action.DAMAGE: _damage,
    Action.HEAL: _heal,
    Action.DRAW: _draw,
    Action.MILL: _mill,
    Action.DISCARD: _discard,
    Action.RECOVER: _recover,
    Action.MODIFY: _modify,
    Action.DESTROY: _destroy,
    Action.RETURN: _return,
}
"""The other actions do nothing that outlasts the turn."""
