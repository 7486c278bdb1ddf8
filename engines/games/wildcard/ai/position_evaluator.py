"""How good a position is for each side, for the search, hints and reviews."""

from collections.abc import Sequence
from math import exp, log
from statistics import fmean
from typing import NamedTuple

from engines.core.chance import Chance
from engines.core.evaluator import Evaluator
from engines.games.wildcard.ai import adept
from engines.games.wildcard.ai.adept_values import open_challenges, share_of, walk_to
from engines.games.wildcard.ai.advice import advice_on
from engines.games.wildcard.ai.danger import (
    Danger,
    danger_of,
    fierceness,
    hardiness,
    is_attack,
    multitasking_gain,
)
from engines.games.wildcard.ai.themes import theme_of
from engines.games.wildcard.content.decks import Printed
from engines.games.wildcard.content.encounter import Challenge
from engines.games.wildcard.content.vocabulary import FULL_HAND, ROUND_IP, Emotion, Kind, Side
from engines.games.wildcard.rules import views
from engines.games.wildcard.rules.arithmetic import Stack, effects_of
from engines.games.wildcard.rules.board import Board, Combatant, Progress
from engines.games.wildcard.rules.moves import Move, Question
from engines.games.wildcard.rules.state import State, View
from engines.party.foes import FoeAbility

_AMPLE_TIME = 30
"""In IP. With so much left, a time limit makes no odds."""


class _Fight(NamedTuple):
    """One side's standing in a scene that is won by blows."""

    strength: float = 0
    health: float = 0
    numbers: float = 0
    lag: float = 0
    """The Wounds that it is behind by on the clock, against the other side's health."""
    pain: float = 0
    """Likewise, the time that it must spend on pushing through."""
    ready: float = 0
    """Likewise, the Wounds on cards in hand that have a foe in reach."""
    guard: float = 0
    reach: float = 0
    """Likewise, the Wounds in a usual hand that would have a foe in reach."""
    cards: float = 0
    """The share of its hands that is not Wounds."""
    support: float = 0
    area: float = 0
    """How much it gains from foes who stand together."""
    range: float = 0
    """The share of its Wounds that reach two zones."""
    driven: float = 0
    """The share of its cards that are Driven."""
    frailest: float = 0
    rewards: float = 0
    """What the party's open challenges are likely to bring, against the foes' health."""
    rewards_at_hand: float = 0
    volley: float = 0
    """With multitasking on, `ready` again: a whole hand can be played in one turn."""
    multitasking: float = 0
    """With it on, how many times as fast it makes the side's cards."""
    walk: float = 0
    """The zones that its attacks are short by, on average."""
    deserters: float = 0
    """The share of it that would flee without a leader."""
    pace: float = 0
    """The Wounds that it deals for each IP, apart from who lasts."""


class _Task(NamedTuple):
    """The party's standing in a scene that is won by challenges."""

    is_on: float = 0
    wanted: float = 0
    time: float = 0
    walk: float = 0
    cards: float = 0
    spare: float = 0
    """The challenges that it may yet fail."""
    hardness: float = 0
    """The most that a wanted challenge's Target Number exceeds the points that it can expect."""
    health: float = 0
    hindrance: float = 0
    """The pace of the foes."""


class WildCardEvaluator(Evaluator[State, View, Move]):
    system = "wildcard"
    lookahead = 4
    budget = 800

    def clock(self, position: State | View) -> int:
        """The IP that have gone by."""
        return 1 + position.board.elapsed

    def next_turn(self, view: View) -> range:
        """Whoever breaks a tie has yet to take this turn, so nothing comes before it."""
        now, decision = self.clock(view), view.board.decision
        is_tie = decision and decision.question is Question.TIE
        return range(now, now) if is_tie else range(now + 1, now + ROUND_IP)

    def deciding_side(self, view: View) -> int:
        board = view.board
        return board.setting.seating[board.decision.seat].side if board.decision else Side.PARTY

    def features(self, state: State) -> Sequence[Sequence[float]]:
        if state.board.setting.needs:
            return [(*_Fight(), *_task(state)), (*_Fight(), *_Task())]
        return [(*_fight(state, side), *_Task()) for side in Side]

    def playout_move(self, state: State, chance: Chance) -> Move:
        board = state.board
        seat = board.decision.seat if board.decision else board.setting.dealer
        return adept.adept(views.borrow_view(state, seat), chance)

    def decisions_in_phase(self, view: View) -> int:
        """The sides interleave on the clock, so a seat's run is shorter than its numbers."""
        return max(2, len(view.board.friends_of(view.board.asked)) * 2 // 3)

    describe = staticmethod(advice_on)
    theme_of = staticmethod(theme_of)


def _fight(state: State, side: Side) -> _Fight:
    board = state.board
    ours = [each for each in board.standing() if each.side is side]
    foes = [each for each in board.standing() if each.side is not side]
    if not ours or not foes:
        return _Fight()
    paces = {each.id: _pace(board, each) for each in ours}
    # Each deals Wounds until it falls, and the other side fells the frail and fierce first.
    health = strength = 0.0
    for each in sorted(ours, key=lambda each: _health(state, each) / paces[each.id]):
        health += _health(state, each)
        strength += paces[each.id] * health
    now = max(each.ip for each in ours + foes)
    theirs = ROUND_IP + sum(_health(state, each) for each in foes)
    ready = sum(_ready(state, each, foes) for each in ours) / theirs
    rewards, at_hand = _rewards(state, ours, foes) if side is Side.PARTY else (0, 0)
    return _Fight(
        strength=log(strength),
        health=log(health),
        numbers=log(len(ours)),
        lag=sum(paces[each.id] * (now - each.ip) for each in ours) / theirs,
        pain=sum(paces[each.id] * state.pain(each.id) for each in ours) / theirs,
        ready=ready,
        guard=sum(each.guard for each in ours) / (ROUND_IP + health),
        reach=sum(_danger(board, each).by_gap[_gap(board, each, foes)] for each in ours) / theirs,
        cards=sum(len(state.hand(each.id)) for each in ours) / FULL_HAND / len(ours),
        area=sum(paces[each.id] * _danger(board, each).area for each in ours)
        / sum(paces.values())
        * log(len(foes)),
        range=sum(_danger(board, each).by_gap[:3][-1] for each in ours)
        / (1 + sum(_danger(board, each).by_gap[0] for each in ours)),
        driven=sum(share_of(each, each.driven) for each in ours) / len(ours),
        frailest=log(min(_health(state, each) for each in ours)),
        support=sum(_danger(board, each).support for each in ours) / len(ours),
        rewards=rewards / theirs,
        rewards_at_hand=at_hand / theirs,
        volley=ready if board.multitasking else 0,
        multitasking=fmean(multitasking_gain(c.deck) for c in ours) if board.multitasking else 0,
        walk=sum(_walk(board, each, foes) for each in ours) / len(ours),
        deserters=sum(FoeAbility.FLEES_LEADERLESS in each.abilities for each in ours) / len(ours),
        pace=log(sum(paces.values())),
    )


def _rewards(state: State, party: list[Combatant], foes: list[Combatant]) -> tuple[float, float]:
    """In Wounds: those of the open challenges, and those that the hands could win at once."""
    board, likely, at_hand = state.board, 0.0, 0.0
    pace = sum(_pace(board, each) for each in foes)
    worths = {Kind.WOUND: len(foes), Kind.DELAY: pace}
    for goal, progress in zip(board.setting.challenges, board.progress, strict=True):
        if progress is Progress.OPEN:
            worth = sum(each.amount * worths.get(each.kind, len(party) / 2) for each in goal.reward)
            walk = min(walk_to(goal, each.zone) for each in party) if board.in_initiative else 0
            likely += (
                worth / (1 + walk) / (1 + exp(goal.target - _likely_points(state, goal, party)))
            )
            at_hand += (
                worth / (1 + walk) / (1 + exp(goal.target - _held_points(state, goal, party)))
            )
    return likely, at_hand


def _held_points(state: State, goal: Challenge, party: list[Combatant]) -> int:
    hands = [[each.deck.printed[face] for face in state.hand(each.id)] for each in party]
    emotions = [card.emotion for hand in hands for card in hand]
    skilled = max(sum(card.skill_name in goal.skills for card in hand) for hand in hands)
    return max(map(emotions.count, goal.emotions or Emotion)) + skilled


def _walk(board: Board, creature: Combatant, foes: list[Combatant]) -> float:
    gap, attacks = _gap(board, creature, foes), _danger(board, creature).attacks
    return sum(max(0, gap - card.reach) for card in attacks) / max(1, len(attacks))


def _task(state: State) -> _Task:
    board, limit = state.board, state.board.setting.time_limit
    party = [each for each in board.standing() if each.side is Side.PARTY]
    wanted = board.setting.needs - board.progress.count(Progress.MET)
    if not party or wanted <= 0:
        return _Task()
    now = max(each.ip for each in board.standing())
    left = min(_AMPLE_TIME, limit - board.elapsed) if limit else _AMPLE_TIME
    walks = sorted(
        min(walk_to(goal, each.zone) for each in party) for goal in open_challenges(board)
    )
    gaps = sorted(
        goal.target - _likely_points(state, goal, party) for goal in open_challenges(board)
    )
    return _Task(
        is_on=1,
        wanted=wanted,
        time=log(1 + sum(max(0, left - now + each.ip - state.pain(each.id)) for each in party)),
        walk=sum(walks[:wanted]),
        cards=sum(len(state.hand(each.id)) for each in party) / FULL_HAND,
        spare=len(gaps) - wanted,
        hardness=max(gaps[:wanted], default=0),
        health=log(sum(_health(state, each) for each in party)),
        hindrance=sum(_pace(board, each) for each in board.foes_of(party[0])),
    )


def _likely_points(state: State, goal: Challenge, party: list[Combatant]) -> float:
    """About what the best checker would bring, with one emotion that every deck digs for."""

    def holds(creature: Combatant, count: int) -> float:
        return min(FULL_HAND, count) * FULL_HAND / (FULL_HAND + state.pain(creature.id))

    def points(emotion: Emotion) -> float:
        counts = ((each, [card.emotion for card in each.deck.cards]) for each in party)
        return sum(holds(each, emotions.count(emotion)) for each, emotions in counts)

    skilled = max(sum(card.skill in goal.skills for card in each.deck.cards) for each in party)
    return (max(map(points, goal.emotions or Emotion)) + min(FULL_HAND, skilled)) / 2


def _health(state: State, creature: Combatant) -> float:
    """One whom no number of Wounds would fell is measured by the size of its deck."""
    hand = Stack(len(state.hand(creature.id)), state.pain(creature.id))
    left = creature.wounds_to_fall(hand) or len(creature.deck.faces) - creature.wounds
    return max(1, left - creature.poison / 2) * hardiness(creature.abilities)


def _wounds(board: Board, creature: Combatant, card: Printed) -> int:
    return effects_of(card, creature.driven)[0][1] if is_attack(board.setting, card) else 0


def _pace(board: Board, creature: Combatant) -> float:
    """Being Driven adds to it, and each Wound in its deck costs it time."""
    pace = _danger(board, creature).pace * (1 + share_of(creature, creature.driven) / 2)
    if board.multitasking:
        pace *= multitasking_gain(creature.deck)
    return pace * fierceness(creature.abilities) / (1 + creature.wounds / creature.deck_size / 2)


def _danger(board: Board, creature: Combatant) -> Danger:
    return danger_of(creature.deck, board.setting)


def _gap(board: Board, creature: Combatant, foes: list[Combatant]) -> int:
    """With multitasking, one Move comes free."""
    gap = min(abs(foe.zone - creature.zone) for foe in foes)
    return gap - 1 if gap and board.multitasking else gap


def _ready(state: State, creature: Combatant, foes: list[Combatant]) -> int:
    gap = _gap(state.board, creature, foes)
    cards = (creature.deck.printed[face] for face in state.hand(creature.id))
    return sum(_wounds(state.board, creature, card) for card in cards if card.reach >= gap)
