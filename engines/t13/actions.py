"""The adept's turns and active defences, each with a score. Some may be illegal."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import TypeAlias

from engines.core.pack import Suit
from engines.t13 import legality, plans, worth
from engines.t13.board import MOST_PREPARED
from engines.t13.moves import Move, Plain, Play, Purpose, Use
from engines.t13.state import View, pool_of, prepared_by
from engines.t13.strikes import (
    EXTRA_TARGET_COST,
    GRT_COST,
    PRINTED,
    Blow,
    Terms,
    pips_of,
    spread_of,
    strike,
)
from engines.t13.worth import TURN

Scored: TypeAlias = Iterator[tuple[float, Move]]

_STAGE = 9.0
_FRESH_CARD = 1.5
_SURE = 1.6
"""No defence or armour takes anything off a heal."""
_MET = 0.75
"""The share of an attack that is likely to pass someone who can defend."""


class Planner:
    """Scores the plays of one action: a Half Action, or a Full one with this Annex."""

    def __init__(self, view: View, annex: int | None, levels: int) -> None:
        self.view, self.board, self.annex = view, view.board, annex
        self.me = me = view.board.decider
        self.pool = sorted(view.faces(pool_of(me.id)), key=pips_of, reverse=True)
        self.prepared = view.faces(prepared_by(me.id))
        self.terms: Terms = plans.terms_with(self.board, me, annex, levels)
        self.most = me.plays(annex)

    def handfuls(self) -> list[tuple[str, ...]]:
        """Each card alone, the best few, the best of each suit, and each run of neighbours."""
        pool, most = self.pool, self.most
        found: list[tuple[str, ...]] = [(face,) for face in pool]
        if most > 1:
            found += [tuple(pool[at : at + most]) for at in range(len(pool) - 1)]
            found += [tuple(pool[:size]) for size in range(2, min(most, len(pool)))]
            for suit in Suit:
                suited = [face for face in pool if PRINTED[face].suit in (suit, None)]
                found += [tuple(suited[:most])] * (len(suited) > 1)
        return list(dict.fromkeys(found))

    def plays(self) -> Iterator[tuple[float, Play]]:
        for faces in self.handfuls():
            price = self._price(faces)
            for gain, play in (*self._attacks(faces), *self._aids(faces), *self._stunts(faces)):
                yield gain - price - play.purpose.takes_prepared * worth.spent(self.prepared), play
            if len(self.prepared) + len(faces) <= MOST_PREPARED:
                yield self._preparing(faces) - price, Play(Purpose.PREPARE, faces)

    def defences(self) -> Iterator[tuple[float, Play]]:
        for faces in self.handfuls():
            cards = spread_of(faces, self.prepared).cards
            left = self.peril(plans.parried(self.board, cards, self.annex).blows)
            yield (
                -left - self._price(faces) - worth.spent(self.prepared),
                Play(Purpose.DEFEND, faces),
            )

    def peril(self, blows: Sequence[Blow]) -> float:
        return worth.threat(self.board, self.me, blows, self.board.incoming.penetration)

    def _price(self, faces: Sequence[str]) -> float:
        """A card over the Pool Limit would have been lost anyway."""
        spare = min(len(faces), len(self.pool) - self.me.limit)
        return worth.spent(faces) - (worth.spent(self.pool[-spare:]) if spare > 0 else 0)

    def _attacks(self, faces: tuple[str, ...]) -> Iterator[tuple[float, Play]]:
        board = self.board
        spread = spread_of(faces, self.prepared, board.range)
        if not spread.cards:
            return
        penetration = self.me.edge(self.annex).penetration
        for target in board.standing(1 - self.me.side):
            made = strike(spread, plans.against(self.terms, target))
            gain = worth.threat(board, target, made.blows, penetration) + 3 * made.extra_cards
            if not target.grt and self.view.pile(pool_of(target.id)).size:
                gain *= _MET if len(made.blows) == 1 else (1 + _MET) / 2
            yield gain, Play(Purpose.ATTACK, faces, (target.id,))

    def _aids(self, faces: tuple[str, ...]) -> Iterator[tuple[float, Play]]:
        for friend in self.board.standing(self.me.side):
            if friend.wounds:
                after = plans.after_healing(self.me, friend, spread_of(faces, self.prepared).cards)
                relief = worth.burden(friend.wounds) - worth.burden(after)
                if relief > 0:
                    yield relief * _SURE, Play(Purpose.HEAL, faces, (friend.id,))
            if friend.snares and plans.loosens(friend, spread_of(faces).cards):
                held = worth.burden([snare.wound for snare in friend.snares])
                yield held * 0.6, Play(Purpose.FREE, faces, (friend.id,))

    def _stunts(self, faces: tuple[str, ...]) -> Iterator[tuple[float, Play]]:
        if self.board.stage_of(self.me):
            attempt = plans.attempted(self.board, spread_of(faces, self.prepared).cards, self.annex)
            is_last = self.me.progress.stage + 1 == len(self.board.setting.stages)
            gain = _STAGE * (1 + 9 * is_last) + attempt.spare_pips / 3 + attempt.spare_levels / 2
            yield gain * attempt.is_passed, Play(Purpose.STUNT, faces)

    def _preparing(self, faces: tuple[str, ...]) -> float:
        """A prepared card keeps its worth, and gains by a Flush to come or a Stage to reach."""
        me, gain = self.me, worth.spent(faces)
        if stage := self.board.stage_of(me):
            lacking = stage.difficulty - sum(map(pips_of, self.prepared)) - me.progress.pips
            return (
                gain
                + _STAGE * 0.45 * max(0, min(lacking, sum(map(pips_of, faces)))) / stage.difficulty
            )
        if self.board.range > sum(map(pips_of, self.prepared)) and max(map(pips_of, faces)) < 8:
            gain += TURN
        rest = [face for face in self.pool if face not in faces]
        is_due = any(
            me.tier(at) and rt < 3 and not me.is_locked(at) for at, rt in enumerate(me.rts)
        )
        if rest and is_due and spread_of(rest[:1], (*self.prepared, *faces)).is_flush:
            gain += TURN * 1.3 / (1 + len(self.prepared) / 2)
        return gain


def actions(view: View) -> Scored:
    board, me = view.board, view.board.decider
    half = Planner(view, None, board.levels(me, None))
    yield from half.plays()
    yield _FRESH_CARD * (1.0 if len(half.pool) < me.limit else 0.5), Plain.DRAW
    yield -TURN, Plain.PASS
    for annex in me.ready_annexes():
        levels = board.levels(me, annex)
        for for_cards in (False, True) if levels else (False,):
            full = Planner(view, annex, 0 if for_cards else levels)
            best = max((score for score, _ in full.plays()), default=0.0)
            fresh = board.draws(me, annex, for_cards) * _FRESH_CARD
            # Each tier costs a turn, and leaves the character open for it.
            yield max(0.0, best) + fresh - me.tier(annex) * TURN * 1.4, Use(annex, for_cards)


def full_plays(view: View) -> Scored:
    board = view.board
    assert board.action
    planner = Planner(view, board.action.annex, board.action.levels)
    if legality.is_defending(board):
        yield from planner.defences()
        return
    scored = sorted(planner.plays(), key=lambda pair: -pair[0])
    yield from scored
    if scored and scored[0][1].purpose is Purpose.ATTACK:
        yield from _with_costs(view, planner, *scored[0])


def _with_costs(view: View, planner: Planner, score: float, play: Play) -> Scored:
    """The best attack again, with its lowest card spent on more targets or on recovery."""
    me = planner.me
    assert planner.annex is not None
    cards = plans.spread(view, play).cards
    if len(cards) < 2:
        return
    lowest = min(cards, key=lambda card: card.pips)
    loss = worth.keep_worth(lowest.face) * 2
    rt, grt = plans.recovery(me, planner.annex)
    grt = min(grt, lowest.pips // GRT_COST)
    rt = min(rt, lowest.pips - grt * GRT_COST)
    yield score - loss + grt * TURN * 1.4 + rt * 0.25, replace(play, rt=rt, grt=grt)
    others = [each.id for each in view.board.standing(1 - me.side) if each.id not in play.targets]
    if more := others[: lowest.pips // EXTRA_TARGET_COST]:
        yield (score - loss) * (1 + len(more) * 0.9), replace(play, targets=(*play.targets, *more))


def defences(view: View) -> Scored:
    board, me = view.board, view.board.decider
    free = Planner(view, None, 0)
    peril = free.peril(board.incoming.blows)
    yield -peril, Plain.PASS
    yield from free.defences()
    for annex in me.ready_annexes():
        best = max((score for score, _ in Planner(view, annex, 0).defences()), default=-peril)
        hope = peril * 0.08 * board.draws(me, annex, True)
        yield min(0.0, best + hope) - (me.tier(annex) * 1.4 + 0.5) * TURN, Use(annex)
