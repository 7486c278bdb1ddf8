"""The adept's score for each way to play a few cards. Some of those ways may be illegal."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from operator import itemgetter
from typing import NamedTuple, TypeAlias

from engines.core.pack import Suit
from engines.games.t13.ai import adept_values
from engines.games.t13.ai.adept_values import TURN, Mark
from engines.games.t13.rules import plans
from engines.games.t13.rules.board import Combatant
from engines.games.t13.rules.moves import Play, Purpose
from engines.games.t13.rules.state import Position, pool_of, prepared_by
from engines.games.t13.rules.strikes import PRINTED, Blow, Spread, pips_of, spread_of, strike

Faces: TypeAlias = tuple[str, ...]
Plays: TypeAlias = Iterator[tuple[float, Play]]

_STAGE = 9.0
_MOST_PREPARED = 6
"""The rules set no limit, but cards that only lie there win nothing."""
_CARD_FROM_THE_DECK = 3.0
_SURE = 1.6
"""No defence or armour takes anything off a heal."""
_MET = 0.75
"""The share of an attack that is likely to pass someone who can defend."""

_FITTING = [{face for face, c in PRINTED.items() if c.suit in (suit, None)} for suit in Suit]


class CardChoice(NamedTuple):
    """Some cards of the pool."""

    faces: Faces
    spread: Spread
    """With the prepared cards, and before any cost."""
    price: float
    """Of spending the spread."""


class Planner:
    """Serves one decision, and works out only once what its Annexes have in common.

    An `annex` of None stands for a Half Action, or a free defence.
    """

    def __init__(self, position: Position) -> None:
        self.position, self.board = position, position.board
        self.me = me = self.board.decider
        self.pool = sorted(position.faces(pool_of(me.id)), key=pips_of, reverse=True)
        self.prepared = position.faces(prepared_by(me.id))
        self._excess, self._kept = len(self.pool) - me.limit, adept_values.spent(self.prepared)
        self._ready = sum(map(pips_of, self.prepared))
        self._stage = self.board.stage_of(me)
        self.is_last_chance = bool(self._stage and self._stage.phases == me.progress.phases + 1)
        """Whether the Stage's time runs out with this Phase."""
        self._choices: dict[int, list[CardChoice]] = {}
        self._quiet: dict[Faces, list[tuple[float, Play]]] = {}
        self._perils: dict[tuple[Blow, ...], float] = {}

    def plays(self, annex: int | None, levels: int) -> Plays:
        choices = self.choices(annex)
        yield from self._attacks(choices, annex, levels)
        for choice in choices:
            if choice.faces not in self._quiet:
                aids = self._aids(choice, annex)
                self._quiet[choice.faces] = [*aids, *self._preparing(choice)]
            yield from self._quiet[choice.faces]
        if self._stage:
            yield from self._stunts(choices, annex)

    def defences(self, annex: int | None) -> Plays:
        for faces, spread, price in self.choices(annex):
            left = plans.parried(self.board, spread.cards, annex).blows
            yield -self.peril(left) - price, Play(Purpose.DEFEND, faces)

    def peril(self, blows: tuple[Blow, ...]) -> float:
        if blows not in self._perils:
            self._perils[blows] = self._own_mark.threat(blows, self.board.incoming.penetration)
        return self._perils[blows]

    def choices(self, annex: int | None) -> list[CardChoice]:
        if (most := self.me.plays(annex)) not in self._choices:
            self._choices[most] = [
                CardChoice(faces, spread_of(faces, self.prepared), self._price(faces) + self._kept)
                for faces in _likely(self.pool, most)
            ]
        return self._choices[most]

    @cached_property
    def _own_mark(self) -> Mark:
        return Mark.of(self.board, self.me)

    @cached_property
    def _foes(self) -> list[tuple[Combatant, Mark]]:
        return [(foe, Mark.of(self.board, foe)) for foe in self.board.standing(1 - self.me.side)]

    @cached_property
    def _patients(self) -> list[tuple[Combatant, float]]:
        friends = self.board.standing(self.me.side)
        return [
            (each, adept_values.burden(each.wounds))
            for each in friends
            if each.wounds or each.snares
        ]

    @cached_property
    def _may_flush_soon(self) -> bool:
        me = self.me
        return any(me.tier(at) and rt < 3 and not me.is_locked(at) for at, rt in enumerate(me.rts))

    def _price(self, faces: Faces) -> float:
        """A card over the Pool Limit would have been lost anyway."""
        spare = min(len(faces), self._excess)
        return adept_values.spent(faces) - (
            adept_values.spent(self.pool[-spare:]) if spare > 0 else 0
        )

    def _attacks(self, choices: Sequence[CardChoice], annex: int | None, levels: int) -> Plays:
        """Each handful is aimed at its two best targets."""
        board, me = self.board, self.me
        own, penetration = plans.terms_with(board, me, annex, levels), me.edge(annex).penetration
        targets = [
            (foe.id, mark, plans.against(own, foe), not foe.grt and self.position.held(foe.id))
            for foe, mark in self._foes
        ]
        for faces, unpaid, price in choices:
            spread = spread_of(faces, self.prepared, board.range) if board.range else unpaid
            if not spread.cards:
                continue
            past_a_guard = _MET if len(spread.cards) == 1 else (1 + _MET) / 2
            last, gains = None, []
            for who, mark, terms, can_defend in targets:
                if not board.setting.options.types_by_annex:
                    terms = terms._replace(types=plans.types_against(board[who], spread, terms))
                if terms != last:
                    last, made = terms, strike(spread, terms)
                gain = mark.threat(made.blows, penetration) + _CARD_FROM_THE_DECK * made.extra_cards
                gains.append((gain * past_a_guard if can_defend else gain, who))
            for gain, who in sorted(gains, key=itemgetter(0), reverse=True)[:2]:
                yield gain - price, Play(Purpose.ATTACK, faces, (who,))

    def _aids(self, choice: CardChoice, annex: int | None) -> Plays:
        faces, spread, price = choice
        for friend, burden in self._patients:
            after = plans.after_healing(self.me, friend, spread.cards, annex)
            if (relief := burden - adept_values.burden(after)) > 0:
                yield relief * _SURE - price, Play(Purpose.HEAL, faces, (friend.id,))
            if friend.snares and plans.loosens(self.me, friend, spread_of(faces).cards, annex):
                held = adept_values.burden([snare.wound for snare in friend.snares])
                yield held * 0.6 - price + self._kept, Play(Purpose.FREE, faces, (friend.id,))

    def _stunts(self, choices: Sequence[CardChoice], annex: int | None) -> Plays:
        is_last = self.me.progress.stage + 1 == len(self.board.setting.stages)
        for faces, spread, price in choices:
            attempt = plans.attempted(self.board, spread.cards, annex)
            gain = (
                _STAGE * (10 if is_last else 1) + attempt.spare_pips / 3 + attempt.spare_levels / 2
            )
            yield (gain if attempt.is_passed else 0.0) - price, Play(Purpose.STUNT, faces)

    def _preparing(self, choice: CardChoice) -> Plays:
        """A prepared card keeps its worth."""
        faces = choice.faces
        if len(self.prepared) + len(faces) <= _MOST_PREPARED:
            saved = adept_values.spent(faces) + self._kept - choice.price
            yield saved + self._promise(faces), Play(Purpose.PREPARE, faces)

    def _promise(self, faces: Faces) -> float:
        """What these gain by lying prepared: a Stage to reach, range to pay or a Flush to come."""
        ready, pips = self._ready, map(pips_of, faces)
        if stage := self._stage:
            lacking = stage.difficulty - ready - self.me.progress.pips
            return _STAGE * 0.45 * max(0, min(lacking, sum(pips))) / stage.difficulty
        gain = TURN if self.board.range > ready and max(pips) < 8 else 0.0
        rest = [face for face in self.pool if face not in faces] if self._may_flush_soon else []
        if rest and spread_of((rest[0],), self.prepared + faces).is_flush:
            gain += TURN * 1.3 / (1 + len(self.prepared) / 2)
        return gain


def _likely(pool: Sequence[str], most: int) -> list[Faces]:
    """Each card alone, the best few, the best of each suit, and each run of neighbours."""
    found: list[Faces] = [(face,) for face in pool]
    if most > 1:
        found += [tuple(pool[at : at + most]) for at in range(len(pool) - 1)]
        found += [tuple(pool[:size]) for size in range(2, min(most, len(pool)))]
        for fitting in _FITTING:
            suited = [face for face in pool if face in fitting]
            if len(suited) > 1:
                found.append(tuple(suited[:most]))
    return list(dict.fromkeys(found))
