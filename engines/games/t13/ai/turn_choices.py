"""The adept's turns and active defences, each with a score. Some may be illegal."""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from math import inf
from operator import itemgetter
from typing import TypeAlias

from engines.games.t13.ai import adept_values
from engines.games.t13.ai.adept_values import TURN
from engines.games.t13.ai.card_choices import Planner
from engines.games.t13.rules import plans
from engines.games.t13.rules.defence import answers
from engines.games.t13.rules.moves import Move, Plain, Play, Purpose, Use
from engines.games.t13.rules.state import FACES, Position
from engines.games.t13.rules.strikes import (
    EXTRA_TARGET_COST,
    GRT_COST,
    PRINTED,
    Blow,
    pips_of,
    wounding,
)

Scored: TypeAlias = Iterator[tuple[float, Move]]

_SCORE, _ATTACK = itemgetter(0), Purpose.ATTACK
_FRESH_CARD = 2.1
_LONG_SHOT = 10.0
_GRT = TURN * 1.8
"""Each point costs a turn, and leaves the character open for it."""
_GRT_IN_A_RACE = 0.6
"""Less, since the cards that an Annex draws may well pass a Stage."""
_RT = TURN / 2
_DRAWN_IN_DEFENCE = 1.2
_FATAL = 0.7 * adept_values.KNOCKOUT
_SLIM = 0.3
"""A lesser chance of drawing the right card is not worth an Annex."""


def actions(planner: Planner) -> Scored:
    """An Annex is scored by what it could do with the cards in hand, and by those that it draws."""
    board, me = planner.board, planner.me
    half_levels, half_edge = board.levels(me, None), me.edge(None)
    halves = planner.plays(None, half_levels)
    yield from halves
    yield _FRESH_CARD * (1.0 if planner.excess < 0 else 0.5), Plain.DRAW
    yield -TURN, Plain.PASS
    best_half = max([0.0, *map(_SCORE, halves)])
    best_aside = max([0.0, *[score for score, play in halves if play.purpose is not _ATTACK]])
    for annex in me.ready_annexes():
        levels, tier = board.levels(me, annex), me.tier(annex)
        is_like_half = not tier and me.edge(annex) == half_edge and not me.hits_an_area(annex)
        for for_cards in (False, True) if levels else (False,):
            if is_like_half and not for_cards:
                best = best_half
            else:
                fuller = planner.advances(annex, 0 if for_cards else levels)
                best = max([best_aside, *map(_SCORE, fuller)])
            fresh = board.draws(me, annex, for_cards) * _FRESH_CARD
            recovery = tier * (_GRT_IN_A_RACE if board.setting.stages else _GRT)
            if planner.is_last_chance:  # All that counts is how many cards it can play.
                fresh, recovery = fresh + me.plays(annex) * _LONG_SHOT, 0
            yield best + fresh - recovery, Use(annex, for_cards)


def full_plays(planner: Planner) -> Scored:
    """A card must be played, so the cheapest is thrown away if there is nothing better."""
    position, action = planner.position, planner.board.action
    assert action
    purpose = Purpose.DEFEND if action.is_defence else Purpose.PREPARE
    yield -inf, Play(purpose, (min(planner.pool, key=adept_values.keep_worth),))
    if action.is_defence:
        yield from planner.defences(action.annex)
        return
    scored = sorted(planner.plays(action.annex, action.levels), key=_SCORE, reverse=True)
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
    yield (
        score - loss + grt * _GRT + rt * 0.25,
        Play(play.purpose, play.faces, play.targets, rt, grt),
    )
    others = [each.id for each in board.standing(1 - me.side) if each.id not in play.targets]
    if more := others[: lowest.pips // EXTRA_TARGET_COST]:
        yield (score - loss) * (1 + len(more) * 0.9), replace(play, targets=(*play.targets, *more))


def defences(planner: Planner) -> Scored:
    """An Annex is used if the cards in hand would stop something, or as a fair last hope."""
    board, me = planner.board, planner.me
    peril = planner.peril(board.incoming.blows)
    yield -peril, Plain.PASS
    free = planner.defences(None)
    yield from free
    for annex in me.ready_annexes():
        is_like_free = not me.tier(annex) and me.edge(annex) == me.edge(None)
        sure, draws = (
            free if is_like_free else planner.defences(annex),
            board.draws(me, annex, True),
        )
        cost = me.tier(annex) * _GRT + _RT
        if sure:
            yield max(map(_SCORE, sure)) + draws * _DRAWN_IN_DEFENCE - cost, Use(annex)
        elif peril >= _FATAL and (hope := _last_hope(planner, annex, draws)):
            yield hope - peril - cost, Use(annex)


def _last_hope(planner: Planner, annex: int, draws: int) -> float:
    """What a draw is likely to save from a fatal attack, by beating its Pips or one blow."""
    blows = planner.board.incoming.blows
    peril, others = planner.peril(blows), planner.pool[: planner.me.plays(annex) - 1]
    lacking = planner.lacking(annex) - sum(map(pips_of, others))
    ways = [(_share_from(lacking, None), [each._replace(shift=each.shift - 1) for each in blows])]
    for at, blow in enumerate(blows):
        ways.append((_share_from(blow.pips, blow), [*blows[:at], *blows[at + 1 :]]))
    best = 0.0
    for share, left in ways:
        chance = 1 - (1 - share) ** draws
        if chance >= _SLIM and (saved := peril - planner.peril(wounding(left))) >= _FATAL / 2:
            best = max(best, chance * saved)
    return best


@lru_cache(maxsize=1024)
def _share_from(pips: int, blow: Blow | None) -> float:
    """Of the pack, the cards that have so many Pips, and that answer the blow if there is one."""
    cards = [PRINTED[face] for face in FACES if pips_of(face) >= pips]
    return len([each for each in cards if not blow or answers(each.suit, blow)]) / len(FACES)
