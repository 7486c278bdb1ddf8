"""The adept's score for each way to play a few cards. Some of those ways may be illegal."""

from typing import TypeAlias

from engines.core.pack import Suit
from engines.games.t13.ai import adept_values, shortlists, targets
from engines.games.t13.ai.adept_values import TURN, Mark, spent
from engines.games.t13.ai.shortlists import Faces
from engines.games.t13.content.encounter import Kind, Stakes
from engines.games.t13.rules import plans
from engines.games.t13.rules.board import Combatant
from engines.games.t13.rules.moves import Play, Purpose
from engines.games.t13.rules.state import Position, pool_of, prepared_by
from engines.games.t13.rules.strikes import PRINTED, Blow, pips_of, spread_of, strike, wounding
from engines.party.foes import FoeAbility

Plays: TypeAlias = list[tuple[float, Play]]

_DIAMONDS = Suit.DIAMONDS
_STAGE = 22.0
_MOST_PREPARED = 6
"""The rules set no limit, but cards that only lie there win nothing."""
_CARD_FROM_THE_DECK = 3.0
_SURE = 2.0
"""No defence or armour takes anything off a heal."""
_POISON = 0.9
"""For each Phase of it that a heal cures."""
_MET = 0.65
"""The share of an attack that is likely to pass someone who can defend."""
_READY = 0.25
"""The share of its worth that a card gains by lying prepared, since it then adds to any play."""
_FLUSH = 2.2
_SUDDEN = 0.8
"""What an attack keeps of its worth where one wound puts its target out, and all defend dearly."""
_RACING = 0.4
"""The same in a chase, which is won by running."""
_OUTRUN = 0.3
"""What an attack in a chase keeps of its worth while the attacker's side is ahead."""


class Planner:
    """Serves one decision. It weighs only the few handfuls that are likeliest to be best.

    An `annex` of None stands for a Half Action, or a free defence.
    """

    def __init__(self, position: Position) -> None:
        self.position, self.board = position, position.board
        self.me = me = self.board.decider
        self.pool = tuple(sorted(position.faces(pool_of(me.id)), key=pips_of, reverse=True))
        self.prepared = position.faces(prepared_by(me.id))
        self.excess, self._kept = len(self.pool) - me.limit, spent(self.prepared)
        self._ready = sum(map(pips_of, self.prepared))
        self._stage = self.board.stage_of(me) if self.board.setting.stages else None
        self.is_last_chance = bool(self._stage and self._stage.phases == me.progress.phases + 1)
        """Whether the Stage's time runs out with this Phase."""
        self._marks: dict[str, Mark] = {}
        self._targets: list[tuple[Combatant, float]] | None = None
        self._perils: dict[tuple[Blow, ...], float] = {}

    def shortlist(self, handfuls: list[Faces], most: int) -> list[Faces]:
        """What is weighed for a purpose, given its likeliest handfuls."""
        return handfuls

    def plays(self, annex: int | None, levels: int) -> Plays:
        if not self.pool:
            return []
        most = self.me.plays(annex)
        return self.advances(annex, levels) + self._aids(annex, most) + self._preparing(most)

    def advances(self, annex: int | None, levels: int) -> Plays:
        """Attacks, and stunts that pass the Stage."""
        if not self.pool:
            return []
        most = self.me.plays(annex)
        found = self._attacks(annex, most, levels)
        return found + self._stunts(annex, most) if self._stage else found

    def defences(self, annex: int | None) -> Plays:
        """Only those that stop something."""
        if not self.pool:
            return []
        board, most, blows = self.board, self.me.plays(annex), self.board.incoming.blows
        handfuls = shortlists.for_defence(
            self.pool, self.prepared, blows, self.lacking(annex), most
        )
        found, whole = [], self.peril(blows)
        for faces in self.shortlist(handfuls, most):
            parry = plans.parried(board, spread_of(faces, self.prepared).cards, annex)
            is_met = parry.cancelled or parry.defence > parry.attack
            if is_met and (left := self.peril(parry.blows)) < whole:
                found.append((-left - self._price(faces), Play(Purpose.DEFEND, faces)))
        return found

    def lacking(self, annex: int | None) -> int:
        """The Pips that a defence needs from the pool to beat the attack's."""
        return plans.incoming_pips(self.board) + 1 - self._ready - self.me.edge(annex).pips

    def peril(self, blows: tuple[Blow, ...]) -> float:
        if (found := self._perils.get(blows)) is None:
            found = self._mark(self.me).threat(blows, self.board.incoming.penetration)
            if (attacker := self.board[self.board.incoming.who]).abilities and wounding(blows):
                found += adept_values.affliction(attacker)
            self._perils[blows] = found
        return found

    def _mark(self, who: Combatant) -> Mark:
        if (found := self._marks.get(who.id)) is None:
            found = self._marks[who.id] = Mark.of(self.board, who)
        return found

    def _price(self, faces: Faces) -> float:
        """With the prepared cards. A card over the Pool Limit would have been lost anyway."""
        price = spent(faces) + self._kept
        if self.excess > 0:
            return price - spent(self.pool[-min(len(faces), self.excess) :])
        return price

    def _find_targets(self) -> list[tuple[Combatant, float]]:
        """Each with the share of an attack's worth that counts. In a chase only a leader does."""
        board, side = self.board, self.me.side
        foes = targets.preferred(board, self.me)
        share = 1.0 if board.setting.stakes is Stakes.HIGH else _SUDDEN
        if board.setting.kind is not Kind.CHASE or len(foes) == 1:
            return [(foe, share * targets.priority(board, foe)) for foe in foes]
        lead = max(foe.progress.stage for foe in foes)
        is_ahead = any(each.progress.stage > lead for each in board.standing(side))
        share *= _RACING * _OUTRUN if is_ahead else _RACING
        return [(foe, share) for foe in foes if foe.progress.stage == lead]

    def _attacks(self, annex: int | None, most: int, levels: int) -> Plays:
        """Only those that would do some harm."""
        board, me, found = self.board, self.me, []
        if self._targets is None:
            self._targets = self._find_targets()
        own, penetration = plans.terms_with(board, me, annex, levels), me.edge(annex).penetration
        handfuls = shortlists.for_attack(self.pool, self.prepared, most)
        if board.action and most > 1:
            handfuls += [self.pool[:size] for size in range(1, min(most, len(self.pool)))]
        for faces in self.shortlist(handfuls, most):
            if not (spread := spread_of(faces, self.prepared, board.range)).cards:
                continue
            price = self._price(faces)
            for foe, share in self._targets:
                terms = plans.against(own, foe)
                if not board.setting.options.types_by_annex:
                    terms = terms._replace(types=plans.types_against(foe, spread, terms))
                made = strike(spread, terms)
                gain = self._mark(foe).threat(made.blows, penetration)
                gain += _CARD_FROM_THE_DECK * made.extra_cards
                if not (foe.grt or foe.grabbed_by) and self.position.held(foe.id):
                    gain *= _MET if len(spread.cards) == 1 else (1 + _MET) / 2
                if not gain:
                    continue
                aimed: tuple[str, ...] = (foe.id,)
                if me.abilities:
                    aimed, gain = self._with_abilities(annex, foe, gain)
                found.append((gain * share - price, Play(Purpose.ATTACK, faces, aimed)))
        return found

    def _with_abilities(
        self, annex: int | None, first: Combatant, gain: float
    ) -> tuple[tuple[str, ...], float]:
        """The targets and the worth of a foe's attack, given its worth against the first."""
        me, aimed = self.me, [first.id]
        if me.hits_an_area(annex):
            aimed += [each.id for each in self.board.standing(first.side) if each is not first]
        gain = (gain + adept_values.affliction(me) * _MET) * len(aimed)
        if me.has(FoeAbility.SECOND_ATTACK):
            gain += _CARD_FROM_THE_DECK * _MET
        return tuple(aimed), gain

    def _aids(self, annex: int | None, most: int) -> Plays:
        me, found = self.me, []
        for friend in self.board.standing(me.side):
            if friend.wounds:
                burden = adept_values.burden(friend.wounds)
                handfuls = shortlists.for_healing(self.pool, friend.wounds, most)
                for faces in self.shortlist(handfuls, most):
                    cards = spread_of(faces, self.prepared).cards
                    left = adept_values.burden(plans.after_healing(me, friend, cards, annex))
                    if left < burden:
                        score = (burden - left + _POISON * friend.poison) * _SURE
                        score -= self._price(faces)
                        found.append((score, Play(Purpose.HEAL, faces, (friend.id,))))
            for faces in shortlists.likely(self.pool, most) if friend.snares else ():
                if plans.loosens(me, friend, spread_of(faces).cards, annex):
                    held = adept_values.burden([snare.wound for snare in friend.snares])
                    score = held * 0.6 - self._price(faces) + self._kept
                    found.append((score, Play(Purpose.FREE, faces, (friend.id,))))
        return found

    def _stunts(self, annex: int | None, most: int) -> Plays:
        """Only those that pass the Stage."""
        is_last, found = self.me.progress.stage + 1 == len(self.board.setting.stages), []
        for faces in shortlists.likely(self.pool, most):
            attempt = plans.attempted(self.board, spread_of(faces, self.prepared).cards, annex)
            if attempt.is_passed:
                gain = _STAGE * (10 if is_last else 1)
                gain += attempt.spare_pips / 3 + attempt.spare_levels / 2
                found.append((gain - self._price(faces), Play(Purpose.STUNT, faces)))
        return found

    def _preparing(self, most: int) -> Plays:
        """A prepared card keeps its worth."""
        pool, room, found = self.pool, _MOST_PREPARED - len(self.prepared), []
        flushing = self._flushing()
        if self._stage or self.board.range:
            handfuls = shortlists.likely(pool, most)
        else:
            handfuls = [pool[:1], tuple(flushing[:1]), tuple(flushing[:most])]
            handfuls = self.shortlist([each for each in dict.fromkeys(handfuls) if each], most)
        for faces in handfuls:
            if len(faces) <= room:
                worth = spent(faces)
                score = worth * (1 + _READY) + self._kept - self._price(faces)
                found.append((score + self._promise(faces, flushing), Play(Purpose.PREPARE, faces)))
        return found

    def _flushing(self) -> list[str]:
        """The cards that, prepared, would make a Flush with the highest of the others."""
        me, pool = self.me, self.pool
        soon = [at for at, rt in enumerate(me.rts) if rt < 3]
        if len(pool) < 2 or not any(me.tier(at) and not me.is_locked(at) for at in soon):
            return []
        suits, found = [None, *shortlists.flush_suits(self.prepared)], []
        for at, face in enumerate(pool):
            own, other = PRINTED[face].suit, PRINTED[pool[0 if at else 1]].suit
            if other in suits and (own in (other, _DIAMONDS, None) or (not other and own in suits)):
                found.append(face)
        return found

    def _promise(self, faces: Faces, flushing: list[str]) -> float:
        """What these gain by lying prepared: a Stage to reach, range to pay or a Flush to come."""
        ready, pips = self._ready, map(pips_of, faces)
        if stage := self._stage:
            lacking = stage.difficulty - ready - self.me.progress.pips
            return _STAGE * 0.45 * max(0, min(lacking, sum(pips))) / stage.difficulty
        gain = TURN if self.board.range > ready and max(pips) < 8 else 0.0
        if len(faces) < len(self.pool) and set(faces).issubset(flushing):
            gain += _FLUSH / (1 + len(self.prepared) / 2)
        return gain


class ThoroughPlanner(Planner):
    """For a search, which can afford to weigh more, and wants moves that the adept passes over."""

    def shortlist(self, handfuls: list[Faces], most: int) -> list[Faces]:
        return list(dict.fromkeys(handfuls + shortlists.likely(self.pool, most)))
