"""Who would fight in a combat, and what each way of its ending is worth to the attacker."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate
from typing import NamedTuple

from engines.games.locus.ai.adept_combat import spoils, triggered
from engines.games.locus.ai.adept_values import effect_worth
from engines.games.locus.ai.legal_actions import assign
from engines.games.locus.ai.master.holdings import (
    LIFE,
    PlayerValues,
    card_values,
    health_of,
    vigour,
)
from engines.games.locus.content.vocabulary import Action, Condition, Effect, Stat, Target, Trigger
from engines.games.locus.rules import stats
from engines.games.locus.rules.board import Board, Combat, Combatant, Permanent, Player
from engines.games.locus.rules.combat_odds import (
    Contest,
    Might,
    Tally,
    damage,
    endings,
    odds,
    rounds_of,
    winner_of,
)
from engines.games.locus.rules.legality import able_to_deflect, ready_allies
from engines.games.locus.rules.state import State

_OPENINGS = (Trigger.ATTACK, Trigger.DEFEND)
_SUPPORT = Stat.SUPPORT


def champion(board: Board, player: Player) -> Permanent:
    return max(
        player.characters, key=lambda each: (board.card(each).profile.combat_level, each.health)
    )


def assign_allies(board: Board, combat: Combat, side: int) -> None:
    """Assign the allies that do most for this side, and of equals those it can best spare."""
    fighter = combat.fighters[side]
    player, character = board.players[fighter.player], board[fighter.character]

    holders = [each.holder for each in player.equipment]

    def card_value(ally: Permanent) -> float:
        card = board.card(ally)
        each_turn, _, on_dying = card_values(card)
        total = (on_dying - each_turn) / 20 + standing(card.standing.get(_SUPPORT, ()))
        for each in map(board.card, player.held_by(ally)) if ally.handle in holders else ():
            each_turn, _, on_dying = card_values(each)
            total += (on_dying - each_turn) / 20 + 0.01 + sum(map(standing, each.standing.values()))
        return total

    def standing(rules: Sequence[tuple[Condition | None, Effect]]) -> float:
        total = 0.0
        for condition, effect in rules:
            if stats.holds(board, condition, character, combat):
                total += effect_worth(effect)
        return total

    assign(board, combat, side, sorted(ready_allies(player), key=card_value, reverse=True))


def likely_combat(board: Board, attacker: Permanent, defender: Permanent) -> Combat:
    combat = Combat(
        (Combatant(attacker.owner, attacker.handle), Combatant(defender.owner, defender.handle))
    )
    assign_allies(board, combat, 0)
    assign_allies(board, combat, 1)
    return combat


def _damaging_spoils(board: Board, combat: Combat) -> float:
    """The part of the attacker's spoils for winning that a critical defence would ignore."""
    return sum(
        effect_worth(effect)
        for ability in triggered(board, combat, 0, Trigger.WIN)
        for effect in ability.effects
        if effect.action is Action.DAMAGE and effect.target in (Target.RIVAL, Target.FOES)
    )


def edge(board: Board, combat: Combat) -> float:
    """The attacker's mean gain in a combat of some later turn, when health may stand anywhere."""
    result = odds(Might.of(board, combat, 0), Might.of(board, combat, 1), rounds_of(board, combat))
    return (
        result.defender_damage
        - result.attacker_damage
        + result.win * spoils(board, combat, 0, Trigger.WIN)
        - result.loss * spoils(board, combat, 1, Trigger.WIN)
    )


class Exposure(NamedTuple):
    """What one side has to lose in a combat."""

    health: int
    total_health: int
    shields: tuple[float, ...]
    """The cost of each ally that could deflect, cheapest first."""
    weight: float


@lru_cache(maxsize=4096)
def _harm(exposure: Exposure, amount: int) -> float:
    """If the side deflects as suits it best."""
    health, total, shields, weight = exposure

    def wound(taken: int) -> float:
        return (
            vigour(total) - vigour(total - min(taken, health)) + (LIFE if taken >= health else 0.0)
        )

    costs = accumulate(shields[:amount], initial=0.0)
    return weight * min(cost + wound(amount - count) for count, cost in enumerate(costs))


class Stakes:
    """Of the combat at hand, with deflecting, deaths and what winning triggers."""

    def __init__(
        self,
        state: State,
        combat: Combat,
        values_by_player: Sequence[PlayerValues],
        weights: Sequence[float],
    ) -> None:
        board = state.board
        self.rounds = rounds_of(board, combat)
        self.mights = Might.of(board, combat, 0), Might.of(board, combat, 1)
        self._forces = self.mights[0].force, self.mights[1].force
        self._prizes = spoils(board, combat, 0, Trigger.WIN), -spoils(board, combat, 1, Trigger.WIN)
        self._ignored = _damaging_spoils(board, combat)
        self._board, self._combat = board, combat
        self._known: dict[Tally, float] = {}
        self._exposures = []
        for fighter in combat.fighters:
            player, player_values = board.players[fighter.player], values_by_player[fighter.player]
            shields = sorted(
                player_values.loss(player, each) for each in able_to_deflect(board, fighter)
            )
            health = board[fighter.character].health
            self._exposures.append(
                Exposure(health, health_of(state, player), tuple(shields), weights[player.index])
            )

    def of(self, ending: Tally) -> float:
        if ending not in self._known:
            taken, dealt = damage(ending, self.rounds, *self._forces)
            side = winner_of(ending)
            self._known[ending] = (
                _harm(self._exposures[1], dealt)
                - _harm(self._exposures[0], taken)
                + (0 if side is None else self._prizes[side])
                - (self._ignored if side == 0 and ending.is_guarded else 0.0)
            )
        return self._known[ending]

    def after(self, contest: Contest, tally: Tally, rounds: int) -> float:
        """The mean, with so many rounds still to play."""
        return sum([chance * self.of(each) for each, chance in endings(contest, tally, rounds)])

    def in_prospect(self) -> float:
        ours, theirs = (spoils(self._board, self._combat, *each) for each in enumerate(_OPENINGS))
        return ours - theirs + self.after(Contest.between(*self.mights), Tally(), self.rounds)
