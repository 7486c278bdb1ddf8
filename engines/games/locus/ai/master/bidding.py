"""The roll on the table: allies are added by minimax, and dice rerolled by the exact odds."""

from typing import NamedTuple

from engines.games.locus.ai.legal_actions import abilities_of, open_plans
from engines.games.locus.ai.master.evaluation import SLIGHT, MasterEvaluator
from engines.games.locus.content.vocabulary import Action, Duration, Target
from engines.games.locus.rules import apply, events, stats
from engines.games.locus.rules.actions import CheckedAction
from engines.games.locus.rules.board import Combat
from engines.games.locus.rules.combat_odds import Contest, Tally, highest
from engines.games.locus.rules.moves import PASS, Add, Move
from engines.games.locus.rules.state import State

_PATIENCE = 0.2
"""What it is worth to save a card or an ability, for each roll that is yet to come."""


class Bidding(NamedTuple):
    """A round, part of the way through. Each pair is the attacker's, and then the defender's."""

    margin: int
    criticals: tuple[bool, bool]
    reserves: tuple[tuple[int, ...], ...]
    """What each assigned ally can still add."""
    side: int
    passes: int

    @property
    def sign(self) -> int:
        return -1 if self.side else 1

    def bids(self) -> list[int]:
        """0 is a pass. A side that is ahead can always wait, and one far behind cannot catch up."""
        own = self.reserves[self.side]
        return sorted({0, *own}) if -sum(own) <= self.sign * self.margin <= 0 else [0]

    def after(self, bid: int) -> "Bidding":
        margin, criticals, reserves, side, passes = self
        if not bid:
            return Bidding(margin, criticals, reserves, 1 - side, passes + 1)
        at = reserves[side].index(bid)
        rest = reserves[side][:at] + reserves[side][at + 1 :]
        reserves = (reserves[0], rest) if side else (rest, reserves[1])
        return Bidding(margin + self.sign * bid, criticals, reserves, 1 - side, 0)


class Auction:
    """What a combat is worth to the attacker, if both sides bid their best for this round."""

    def __init__(self, evaluator: MasterEvaluator, state: State, combat: Combat) -> None:
        board, later = state.board, state.copy()
        later.board.expire(Duration.ROLL)
        self._stakes = evaluator.stakes(later, combat)
        self._contest, self._tally = Contest.between(*self._stakes.mights), Tally.of(combat.played)
        self.rounds_left = combat.rounds - len(combat.played) - 1
        self._scores = ours, theirs = stats.score(board, combat, 0), stats.score(board, combat, 1)
        supports = [
            {
                each.handle: stats.support(board, each, combat)
                for each in stats.able_to_add(board, combat, side)
            }
            for side in (0, 1)
        ]
        self._bidders = {amount: ally for ally, amount in supports[combat.to_add].items() if amount}
        self._now = Bidding(
            ours.total - theirs.total,
            (ours.is_critical, theirs.is_critical),
            tuple(tuple(sorted(each.values())) for each in supports),
            combat.to_add,
            combat.passes,
        )
        self._known: dict[Bidding, float] = {}

    def best(self) -> Add:
        now = self._now
        bid = max(now.bids(), key=lambda each: round(now.sign * self._worth(now.after(each)), 6))
        return Add(self._bidders[bid]) if bid else PASS

    def mean(self, rerolled: frozenset[int] = frozenset()) -> float:
        """Over every roll of the sides whose dice are to be thrown again."""
        attack, defence = (
            highest(len(score.dice), self._contest.dice[side][1])
            if side in rerolled
            else [(max(score.dice), score.is_critical, 1.0)]
            for side, score in enumerate(self._scores)
        )
        now = self._now
        lead = now.margin - max(self._scores[0].dice) + max(self._scores[1].dice)
        return sum(
            first
            * second
            * self._worth(Bidding(lead + ours - theirs, (is_hit, is_guard), *now[2:]))
            for ours, is_hit, first in attack
            for theirs, is_guard, second in defence
            if first and second
        )

    def _worth(self, bidding: Bidding) -> float:
        if bidding not in self._known:
            if bidding.passes == 2:
                ours, theirs = map(sum, bidding.reserves)
                contest = self._contest._replace(allies=(ours, theirs))
                tally = self._tally.after(bidding.margin, *bidding.criticals)
                self._known[bidding] = self._stakes.after(contest, tally, self.rounds_left)
            else:
                worths = [self._worth(bidding.after(bid)) for bid in bidding.bids()]
                self._known[bidding] = min(worths) if bidding.side else max(worths)
        return self._known[bidding]


def after_a_roll(evaluator: MasterEvaluator, state: State, combat: Combat) -> Move:
    auction = Auction(evaluator, state, combat)
    if plans := [plan for plan, _ in open_plans(state)]:
        worth, plan = max(
            ((_after(evaluator, state, each), each) for each in plans), key=lambda each: each[0]
        )
        if (
            worth
            > evaluator.holdings(state) + auction.mean() + _PATIENCE * auction.rounds_left + SLIGHT
        ):
            return plan.action
    return auction.best()


def _after(evaluator: MasterEvaluator, state: State, plan: CheckedAction) -> float:
    """Dice that it rerolls count as their odds, and not as they fall on this deal."""
    state = state.copy()
    log = apply.apply(state, plan.action)
    if (combat := state.board.active_combat) is None or not combat.fighters[0].dice:
        return evaluator.holdings(state)
    has_rerolled = any(isinstance(each, events.Rolled) for each in log)
    rerolled = frozenset(
        int(effect.target is Target.RIVAL)
        for ability in abilities_of(plan.card, plan.action)
        for effect in ability.effects
        if has_rerolled and effect.action is Action.REROLL
    )
    return evaluator.holdings(state) + Auction(evaluator, state, combat).mean(rerolled)
