"""What an action is worth to `adept` on the table as it stands.

It is worth what it leaves behind, and what it adds to this turn's attack if that will be made.
"""

from functools import cache

from engines.core.cards import Handle
from engines.games.locus.ai.adept_combat import best_attacks, is_worth_attacking, rank_as_foe
from engines.games.locus.ai.adept_effect_values import (
    lasting_gain,
    loss_of,
    struck_by,
    worth_in_a_combat,
)
from engines.games.locus.ai.adept_values import (
    CARD,
    FIGHTER,
    FIXITY,
    effect_worth,
    fighting_ranks,
    is_for_ally,
    lasting_worth,
    location_worth,
    worth_in_play,
    worth_on_ally,
)
from engines.games.locus.ai.legal_actions import allies_to_retire, sacrifices
from engines.games.locus.ai.options import Option
from engines.games.locus.content.cards import Card, Kind
from engines.games.locus.content.vocabulary import Action, Duration, Effect, Stat, Target
from engines.games.locus.rules import stats
from engines.games.locus.rules.actions import Demand, fixity_due
from engines.games.locus.rules.board import Board, Combat, Permanent, Phase
from engines.games.locus.rules.combat_odds import highest
from engines.games.locus.rules.legality import ready_allies
from engines.games.locus.rules.moves import Attack
from engines.games.locus.rules.state import Position

WORTH_DOING = 0.04

_ROUND = 0.9
"""Of turning a lost round into a won one."""
_SPARE_ALLY = 0.03
_SURE_BOOST = 0.6
"""The share of a boost's worth that is trusted to turn a poor attack into a good one."""
_BOOSTING = (Action.MODIFY, Action.RETIRE, Action.READY, Action.RETURN)
_LEAVING = (Action.DESTROY, Action.RETURN)
_READY, _SUPPORT, _ENFORCEMENT = Action.READY, Stat.SUPPORT, Phase.ENFORCEMENT


class Prospects:
    """The combat that the active player might fight, worked out at most once for a decision."""

    __slots__ = ("_attacks", "_board", "_lineups")

    def __init__(self, board: Board) -> None:
        self._board = board
        self._attacks: list[tuple[float, Attack]] | None = None
        self._lineups: dict[int, tuple[list[Handle], int]] = {}

    def attacks(self) -> list[tuple[float, Attack]]:
        if self._attacks is None:
            self._attacks = best_attacks(self._board)
        return self._attacks

    def lineup(self, index: int) -> tuple[list[Handle], int]:
        """A player's allies that can be assigned, and how many of them there is room for."""
        if index not in self._lineups:
            player = self._board.players[index]
            room = stats.personality(self._board, player.characters[0], None)
            self._lineups[index] = [each.handle for each in ready_allies(player)], room
        return self._lineups[index]


class ActionValue:
    """Of one option that the deciding player can pay for."""

    def __init__(
        self,
        position: Position,
        prospects: Prospects,
        option: Option,
        demand: Demand,
        actor: Permanent,
    ) -> None:
        self._position, self._board, self._prospects = position, position.board, prospects
        self._option, self._demand, self._actor = option, demand, actor
        self._retired = allies_to_retire(demand)
        self._leaving = self._retired + option.retires_ally + demand.cost.sacrifice
        """How many allies the payment keeps out of this turn's combat."""

    def best(self, unlocked: float = 0.0) -> tuple[float, Permanent | None]:
        """Its worth on its best target. `unlocked` is that of what its Fixity would pay for."""
        board, actor = self._board, self._actor
        effects: list[Effect] = []
        for ability in self._option.abilities:
            condition = ability.condition
            if condition is None or stats.holds(board, condition, actor, board.active_combat):
                effects += ability.effects
        worth, boost, target = -1e9, 0.0, None
        for each in self._targets():
            lasting, in_attack = self._on(effects, each)
            if lasting + in_attack > worth:
                worth, boost, target = lasting + in_attack, in_attack, each
        worth += unlocked
        if worth > WORTH_DOING or self._demand.cost.sacrifice:
            worth -= self._outlay(target.handle if target else None)
        if worth - boost <= WORTH_DOING < worth and not self._will_attack(boost):
            worth -= boost
        return worth, target

    def _targets(self) -> list[Permanent] | list[None]:
        """The first wins a tie. Of allies that could hold equipment, only one need be weighed."""
        demand = self._demand
        if len(demand.targets) > 1 and demand.source is None and demand.card.kind is Kind.EQUIPMENT:
            ranks = fighting_ranks(self._board.matchup)
            characters = [each for each in demand.targets if each.health]
            allies = sorted(demand.targets[len(characters) :], key=lambda each: ranks[each.face])
            return characters + allies[:1]
        if len(self._board.players) > 2 and demand.targets:
            return sorted(demand.targets, key=lambda each: rank_as_foe(self._board, each.owner))
        return demand.targets or [None]

    def _on(self, effects: list[Effect], target: Permanent | None) -> tuple[float, float]:
        """What lasts, and what serves only this turn's attack."""
        board, actor, source = self._board, self._actor, self._demand.source
        lasting, boost = 0.0 if source else self._staying_worth(effects, target), 0.0
        this = self._this(source or target) if effects and is_for_ally(self._demand.card) else None
        for effect in effects:
            struck = struck_by(board, effect, actor, target, this)
            if board.combat is None:
                if effect.action in _BOOSTING and struck and board.phase is _ENFORCEMENT:
                    boost += self._boost(effect, struck)
            elif combat := board.active_combat:
                lasting += _in_combat(board, combat, effect, struck)
            lasting += lasting_gain(self._position, effect, struck, actor.owner)
        return lasting, boost

    def _this(self, card: Permanent | None) -> Permanent | None:
        """The ally that "this" means, from the ability's source or the new equipment's holder."""
        if card is None or not (self._demand.source or self._demand.card.kind is Kind.EQUIPMENT):
            return None
        holder = self._board[card.holder] if card.holder else card
        return holder if holder.kind is Kind.ALLY else None

    def _staying_worth(self, effects: list[Effect], holder: Permanent | None) -> float:
        card = self._demand.card
        if card.is_spent:
            return 0.0
        if card.kind is Kind.EQUIPMENT and holder:
            if holder.kind is Kind.ALLY:
                return worth_on_ally(card)
            return 0.0 if is_for_ally(card) else lasting_worth(card)
        if card.kind is Kind.LOCATION:
            return self._travel(card)
        own = (Target.THIS, Target.ALLIES)
        if any(each.action in _LEAVING and each.target in own for each in effects):
            return 0.0
        return lasting_worth(card)

    def _travel(self, card: Card) -> float:
        board, actor = self._board, self._actor
        player, worth = board.players[actor.owner], location_worth(board, card, actor)
        if self._retired < card.cost.fixity:
            worth -= sum([worth_in_play(board, each) for each in player.allies])
        for each in player.locations:
            worth -= location_worth(board, board.card(each), actor)
        return worth

    def _boost(self, effect: Effect, struck: list[Permanent]) -> float:
        """What the effect adds to an attack that is yet to be made, once it has been paid for."""
        action, owner = effect.action, struck[0].owner
        is_ours = owner == self._actor.owner
        ready, room = self._prospects.lineup(owner)
        able = max(0, len(ready) - self._leaving) if is_ours else len(ready)
        if effect.stat is None:
            if action is _READY:
                change = sum([each.is_retired and not each.used for each in struck])
            else:
                change = -sum([each.handle in ready for each in struck])
            gain = FIGHTER * (min(room, max(0, able + change)) - min(room, able))
        elif effect.stat is _SUPPORT:
            helped = sum([each.handle in ready for each in struck])
            gain = FIGHTER * effect.amount * min(helped, able, room)
        else:
            gain = worth_in_a_combat(self._board, effect, struck[0], able)
        return gain if is_ours else -gain

    def _outlay(self, target: Handle | None) -> float:
        demand, actor = self._demand, self._actor
        cost = demand.cost
        outlay = FIXITY * fixity_due(demand.card, cost, self._retired)
        outlay += (cost.discard + (demand.card.kind is Kind.ABILITY)) * CARD / 2
        if self._leaving:
            outlay += self._leaving * _SPARE_ALLY + self._fighters_lost() * FIGHTER
        if cost.health:
            outlay += cost.health * (0.9 if actor.health - cost.health > 1 else 1.6)
        if cost.sacrifice:
            for each in sacrifices(self._position, [target])[: cost.sacrifice]:
                outlay += max(_SPARE_ALLY, loss_of(self._position, each))
        return outlay

    def _fighters_lost(self) -> int:
        if self._board.combat or not self._leaving:
            return 0
        ready, room = self._prospects.lineup(self._actor.owner)
        return min(room, len(ready)) - min(room, max(0, len(ready) - self._leaving))

    def _will_attack(self, boost: float) -> bool:
        gain = self._prospects.attacks()[0][0] - self._fighters_lost() * FIGHTER
        return is_worth_attacking(self._board, gain + _SURE_BOOST * boost)


def _in_combat(board: Board, combat: Combat, effect: Effect, struck: list[Permanent]) -> float:
    """What an effect does for the attacker, with a roll on the table."""
    if effect.action in (Action.READY, Action.RETIRE):
        was_retired = effect.action is Action.READY
        changed = [
            e for e in struck if combat.is_assigned(e.handle) and e.is_retired == was_retired
        ]
        gain = FIGHTER * sum([1 if each.owner == board.active else -1 for each in changed])
        return gain if was_retired else -gain
    if effect.needs_roll and struck:
        return _on_the_roll(board, combat, effect, struck[0].owner == board.active)
    is_too_late = effect.stat in (None, Stat.PERSONALITY, Stat.FIXITY)
    if effect.duration is Duration.TURN and struck and not is_too_late:
        return effect_worth(effect)
    return 0.0


def _on_the_roll(board: Board, combat: Combat, effect: Effect, is_ours: bool) -> float:
    ours, theirs = stats.score(board, combat, 0), stats.score(board, combat, 1)
    margin, roll = ours.total - theirs.total, ours if is_ours else theirs
    critical = 0.0
    if effect.action is Action.REROLL:
        after = _after_reroll(margin if is_ours else -margin, len(roll.dice), max(roll.dice))
        after = after if is_ours else -after
        if roll.is_critical:
            critical = -1.5 if is_ours else 0.7
    else:
        swing = effect.amount if effect.stat is Stat.TOTAL else 0
        after = _sign(margin + (swing if is_ours else -swing))
    return critical if ours.is_critical else critical + (after - _sign(margin)) * _ROUND / 2


@cache
def _after_reroll(margin: int, dice: int, best: int) -> float:
    """The chance that the side which rerolls is then ahead, less the chance that it is behind."""
    return sum(chance * _sign(margin + face - best) for face, _, chance in highest(dice, False))


def _sign(number: int) -> int:
    return (number > 0) - (number < 0)
