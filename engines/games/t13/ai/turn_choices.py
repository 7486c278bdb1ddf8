"""The adept's turns and active defences, each with a score. Some may be illegal."""

from collections.abc import Iterator
from dataclasses import replace
from typing import TypeAlias

from engines.games.t13.ai import adept_values
from engines.games.t13.ai.adept_values import TURN
from engines.games.t13.ai.card_choices import Planner
from engines.games.t13.rules import plans
from engines.games.t13.rules.moves import Move, Plain, Play, Purpose, Use
from engines.games.t13.rules.state import Position
from engines.games.t13.rules.strikes import EXTRA_TARGET_COST, GRT_COST

Scored: TypeAlias = Iterator[tuple[float, Move]]

_FRESH_CARD = 1.5
_LONG_SHOT = 10.0
_GRT = TURN * 1.4
"""Each point costs a turn, and leaves the character open for it."""


def actions(position: Position) -> Scored:
    board, me, planner = position.board, position.board.decider, Planner(position)
    yield from planner.plays(None, board.levels(me, None))
    yield _FRESH_CARD * (1.0 if len(planner.pool) < me.limit else 0.5), Plain.DRAW
    yield -TURN, Plain.PASS
    for annex in me.ready_annexes():
        levels = board.levels(me, annex)
        for for_cards in (False, True) if levels else (False,):
            scores = [score for score, _ in planner.plays(annex, 0 if for_cards else levels)]
            fresh = board.draws(me, annex, for_cards) * _FRESH_CARD
            recovery = me.tier(annex) * _GRT
            if planner.is_last_chance:  # All that counts is how many cards it can play.
                fresh, recovery = fresh + me.plays(annex) * _LONG_SHOT, 0
            yield max([0.0, *scores]) + fresh - recovery, Use(annex, for_cards)


def full_plays(position: Position) -> Scored:
    action, planner = position.board.action, Planner(position)
    assert action
    if action.is_defence:
        yield from planner.defences(action.annex)
        return
    scored = sorted(planner.plays(action.annex, action.levels), key=lambda pair: -pair[0])
    yield from scored
    if scored and scored[0][1].purpose is Purpose.ATTACK:
        yield from _with_costs(position, action.annex, *scored[0])


def _with_costs(position: Position, annex: int, score: float, play: Play) -> Scored:
    """The best attack again, with its lowest card spent on more targets or on recovery."""
    board, me = position.board, position.board.decider
    cards = plans.spread(position, play).cards
    if len(cards) < 2:
        return
    lowest = min(cards, key=lambda card: card.pips)
    loss = adept_values.keep_worth(lowest.face) * 2
    rt, grt = plans.recovery(me, annex)
    grt = min(grt, lowest.pips // GRT_COST)
    rt = min(rt, lowest.pips - grt * GRT_COST)
    yield score - loss + grt * _GRT + rt * 0.25, replace(play, rt=rt, grt=grt)
    others = [each.id for each in board.standing(1 - me.side) if each.id not in play.targets]
    if more := others[: lowest.pips // EXTRA_TARGET_COST]:
        yield (score - loss) * (1 + len(more) * 0.9), replace(play, targets=(*play.targets, *more))


def defences(position: Position) -> Scored:
    board, me, planner = position.board, position.board.decider, Planner(position)
    peril = planner.peril(board.incoming.blows)
    yield -peril, Plain.PASS
    yield from planner.defences(None)
    for annex in me.ready_annexes():
        best = max([score for score, _ in planner.defences(annex)], default=-peril)
        hope = peril * 0.08 * board.draws(me, annex, True)
        yield min(0.0, best + hope) - me.tier(annex) * _GRT - TURN / 2, Use(annex)
