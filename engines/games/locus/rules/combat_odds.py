"""How rounds become damage, and the exact odds of a combat."""

from collections import defaultdict
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple, TypeAlias

from engines.core.errors import FacedownError
from engines.core.performance import immutable
from engines.games.locus.content.vocabulary import Stat
from engines.games.locus.rules import stats
from engines.games.locus.rules.board import Board, Combat, Permanent, Score
from engines.games.locus.rules.events import Verdict

Dice: TypeAlias = tuple[int, bool]
"""How many, and whether they can roll criticals."""

_TOTAL, _POWER, _GUARD = Stat.TOTAL, Stat.POWER, Stat.GUARD


def combat_rounds(attacker_level: int, defender_level: int) -> int:
    """A mismatch shortens the fight, which gives the weaker side a chance."""
    return max(1, 3 - abs(attacker_level - defender_level))


class Tally(NamedTuple):
    """A combat so far."""

    attacker_wins: int = 0
    defender_wins: int = 0
    is_guarded: bool = False
    """By a critical defence."""
    is_hit: bool = False
    """By a critical hit, which ends it."""

    @classmethod
    def of(cls, played: Sequence[tuple[Score, Score]]) -> "Tally":
        tally = cls()
        for attack, defence in played:
            tally = tally.after(
                attack.total - defence.total, attack.is_critical, defence.is_critical
            )
        return tally

    def after(self, margin: int, is_critical_hit: bool, is_critical_defence: bool) -> "Tally":
        return _after(self, margin, is_critical_hit, is_critical_defence)

    @property
    def verdict(self) -> Verdict:
        if self.is_hit:
            return Verdict.PARRIED if self.is_guarded else Verdict.CRITICAL_HIT
        if self.attacker_wins == self.defender_wins:
            return Verdict.TIE
        return Verdict.ATTACKER if self.attacker_wins > self.defender_wins else Verdict.DEFENDER


@lru_cache(maxsize=4096)
def _after(tally: Tally, margin: int, is_critical_hit: bool, is_critical_defence: bool) -> Tally:
    return Tally(
        tally.attacker_wins + (margin > 0),
        tally.defender_wins + (margin < 0),
        tally.is_guarded or is_critical_defence,
        is_critical_hit,
    )


def ignores_damage(board: Board, character: Permanent) -> bool:
    """A defender does, from when its critical lies on the table until the combat is over."""
    combat = board.active_combat
    if combat is None or combat.fighters[1].character != character.handle:
        return False
    return Tally.of(combat.played).is_guarded or stats.score(board, combat, 1).is_critical


WINNING_SIDE = {Verdict.ATTACKER: 0, Verdict.CRITICAL_HIT: 0, Verdict.DEFENDER: 1}


@lru_cache(maxsize=4096)
def winner_of(tally: Tally) -> int | None:
    """0 for the attacker, and 1 for the defender."""
    return WINNING_SIDE.get(tally.verdict)


class Might(NamedTuple):
    """All that decides how one side fares."""

    dice: int
    can_roll_criticals: bool
    bonus: int = 0
    allies: int = 0
    """What the assigned allies can add, in all."""
    power: int = 0
    guard: int = 0

    @property
    def force(self) -> "Force":
        return Force(self.power, self.guard)

    @classmethod
    def bare(cls, combat_level: int) -> "Might":
        return cls(combat_level, combat_level > 1)

    @classmethod
    def of(cls, board: Board, combat: Combat, side: int) -> "Might":
        character = board[combat.fighters[side].character]
        return cls(
            stats.dice(board, character, combat),
            stats.can_roll_criticals(board, character, combat),
            stats.bonus(board, character, _TOTAL, combat),
            sum(
                [
                    stats.support(board, each, combat)
                    for each in stats.able_to_add(board, combat, side)
                ]
            ),
            *Force.of(board, combat, side),
        )


class Force(NamedTuple):
    """The part of `Might` that turns rounds into damage."""

    power: int
    guard: int

    @classmethod
    def of(cls, board: Board, combat: Combat, side: int) -> "Force":
        character = board[combat.fighters[side].character]
        return cls(
            stats.bonus(board, character, _POWER, combat),
            stats.bonus(board, character, _GUARD, combat),
        )


@lru_cache(maxsize=20_000)
def damage(tally: Tally, rounds: int, attacker: Force, defender: Force) -> tuple[int, int]:
    """To the attacker and to the defender, before allies deflect any."""
    to_attacker, to_defender = {
        Verdict.CRITICAL_HIT: (0, rounds + attacker.power),
        Verdict.PARRIED: (0, 0),
        Verdict.TIE: (1, 1),
        Verdict.ATTACKER: (0, tally.attacker_wins + attacker.power),
        Verdict.DEFENDER: (tally.defender_wins + defender.power, 0),
    }[tally.verdict]
    return _less(to_attacker, attacker.guard), 0 if tally.is_guarded else _less(
        to_defender, defender.guard
    )


def _less(amount: int, guard: int) -> int:
    return max(0, amount - guard) if amount > 0 else 0


def is_worth_adding(margin: int, allies: int) -> bool:
    """When level or behind, add an ally if those that are left could change the round."""
    return margin <= 0 < allies and margin + allies >= (margin == 0)


@immutable
class Odds:
    rounds: int
    win: float
    loss: float
    """Both are the attacker's. The rest is a tie."""
    attacker_damage: float
    defender_damage: float
    """The mean that each takes."""


def rounds_of(board: Board, combat: Combat) -> int:
    attacker, defender = (board.card(board[each.character]).profile for each in combat.fighters)
    return combat_rounds(attacker.combat_level, defender.combat_level)


def odds_of(board: Board, combat: Combat) -> Odds:
    return odds(Might.of(board, combat, 0), Might.of(board, combat, 1), rounds_of(board, combat))


def bare_odds(attacker_level: int, defender_level: int) -> Odds:
    if not (1 <= attacker_level <= 4 and 1 <= defender_level <= 4):
        raise FacedownError("A Combat Level is 1, 2, 3 or 4.")
    rounds = combat_rounds(attacker_level, defender_level)
    return odds(Might.bare(attacker_level), Might.bare(defender_level), rounds)


@lru_cache(maxsize=50_000)
def odds(attacker: Might, defender: Might, rounds: int) -> Odds:
    """Exact, if both sides add allies by `is_worth_adding` and no card is played."""
    wins, taken, forces = [0.0, 0.0], [0.0, 0.0], (attacker.force, defender.force)
    for tally, weight in endings(Contest.between(attacker, defender), Tally(), rounds):
        if (side := winner_of(tally)) is not None:
            wins[side] += weight
        to_attacker, to_defender = damage(tally, rounds, *forces)
        taken[0] += weight * to_attacker
        taken[1] += weight * to_defender
    return Odds(rounds, *wins, *taken)


class Contest(NamedTuple):
    """All that decides who wins a round. Each pair is the attacker's, and then the defender's."""

    dice: tuple[Dice, Dice]
    lead: int
    """The attacker's, from cards."""
    allies: tuple[int, int]

    @classmethod
    def between(cls, attacker: Might, defender: Might) -> "Contest":
        lead = attacker.bonus - defender.bonus
        return cls((attacker[:2], defender[:2]), lead, (attacker.allies, defender.allies))


@lru_cache(maxsize=50_000)
def endings(contest: Contest, tally: Tally, rounds: int) -> tuple[tuple[Tally, float], ...]:
    """The chance of each way in which a combat may end, with so many rounds still to play."""
    if tally.is_hit or not rounds:
        return ((tally, 1.0),)
    chances: dict[Tally, float] = defaultdict(float)
    for (margin, is_hit, is_guard, after), chance in _round(contest, is_last=rounds == 1):
        reached = _after(tally, margin, is_hit, is_guard)
        if is_hit or rounds == 1:
            chances[reached] += chance
        else:
            for ending, weight in endings(after, reached, rounds - 1):
                chances[ending] += chance * weight
    return tuple(chances.items())


@lru_cache(maxsize=20_000)
def _round(
    contest: Contest, *, is_last: bool
) -> tuple[tuple[tuple[int, bool, bool, Contest], float], ...]:
    """Who wins it, each side's critical, and what is left for the next."""
    dice, lead, allies = contest
    chances: dict[tuple[int, bool, bool, tuple[int, int]], float] = defaultdict(float)
    for (margin, is_hit, is_guard), chance in _rolls(*dice):
        final, ours, theirs = _bid(margin + lead, *allies)
        left = allies if is_last or is_hit else (ours, theirs)
        chances[(final > 0) - (final < 0), is_hit, is_guard, left] += chance
    return tuple([
        ((sign, is_hit, is_guard, Contest(dice, lead, left)), chance)
        for (sign, is_hit, is_guard, left), chance in chances.items()
    ])  # fmt: skip


@lru_cache(maxsize=10_000)
def _bid(margin: int, ours: int, theirs: int) -> tuple[int, int, int]:
    """The margin, and what each side has left, once both have passed."""
    if is_worth_adding(margin, ours):
        margin, ours = margin + 1, ours - 1
    elif not is_worth_adding(-margin, theirs):
        return margin, ours, theirs
    if is_worth_adding(-margin, theirs):
        margin, theirs = margin - 1, theirs - 1
    return _bid(margin, ours, theirs)


@lru_cache
def _rolls(attack: Dice, defence: Dice) -> list[tuple[tuple[int, bool, bool], float]]:
    """The chance of each margin between the highest dice, with each side's critical."""
    chances: dict[tuple[int, bool, bool], float] = defaultdict(float)
    for ours, is_hit, first in highest(*attack):
        for theirs, is_guard, second in highest(*defence):
            chances[ours - theirs, is_hit, is_guard] += first * second
    return [(key, chance) for key, chance in chances.items() if chance]


def highest(dice: int, can_roll_criticals: bool) -> list[tuple[int, bool, float]]:
    """Each face that a roll may have on top, whether it is a critical, and the chance of that."""
    chances = {face: (face**dice - (face - 1) ** dice) / 6**dice for face in range(1, 7)}
    critical = (6**dice - 5**dice - dice * 5 ** (dice - 1)) / 6**dice if can_roll_criticals else 0
    chances[6] -= critical
    return [*((face, False, chance) for face, chance in chances.items()), (6, True, critical)]
