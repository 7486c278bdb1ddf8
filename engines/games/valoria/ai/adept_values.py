"""Everything that the actor could do with a turn, and what each is worth, in wounds."""

from collections.abc import Iterator
from operator import itemgetter
from typing import NamedTuple

from engines.games.valoria.ai.footwork import Footwork
from engines.games.valoria.ai.preferences import preferred
from engines.games.valoria.content.abilities import EXTRA_DICE, Ability, Power
from engines.games.valoria.content.checks import MODERATE, check_odds
from engines.games.valoria.content.gear import CONSUMABLES, HEALERS_KIT, UNARMED
from engines.games.valoria.content.keys import key_of
from engines.games.valoria.content.spells import Aim, Spell
from engines.games.valoria.content.vocabulary import Skill
from engines.games.valoria.rules import dice_pools, moves
from engines.games.valoria.rules.ability_offers import declarable
from engines.games.valoria.rules.board import Combatant, Purpose
from engines.games.valoria.rules.damage import wounds_of
from engines.games.valoria.rules.effects import item_damage, reached_by, spell_damage
from engines.games.valoria.rules.foe_abilities import caught_beside
from engines.games.valoria.rules.legality import ASSIST_RANGE, range_of
from engines.games.valoria.rules.moves import Move, Plain

_DEFENDING = 0.1
_USUAL_HIT = 0.5
_WARD, _RELIEF = 0.3, 0.6
"""The least that a wound is worth when it is absorbed, and when it is healed."""
_PRESSED = 6
"""Most foes can walk up and strike from so many spaces."""
_PLAINLY_GOOD = 0.4
"""An option that is worth this much beats defending and assisting, without their being weighed."""


class TurnOption(NamedTuple):
    worth: float
    space: int
    """Where it is done from."""
    action: Move


_WORTH = itemgetter(0)


class Planner(Footwork):
    def plans(self) -> list[TurnOption]:
        """Best first. The worth of each is less the risk of ending the turn where it is done."""
        found = self._net([*self._deeds(), *self._waiting()])
        return sorted(found, key=_WORTH, reverse=True)

    def best_plan(self) -> TurnOption | None:
        """The first of `plans`, with less work."""
        here, options = self.actor.space, self._deeds()
        best = max(options, key=_WORTH, default=None)
        if best and best.space != here:
            best = max(self._net(options), key=_WORTH)
        if best and best.worth >= _PLAINLY_GOOD:
            return best
        return max(self._net([*options, *self._waiting()]), key=_WORTH, default=None)

    @property
    def allies(self) -> list[Combatant]:
        board = self.board
        return (board.standing if board.is_fight else board.on_side)(self.actor.side)

    def _deeds(self) -> list[TurnOption]:
        actor, found = self.actor, self._attacks()
        if self.hand:
            found += self._spells()
        if actor.sheet.items:
            found += self._items()
        if not self.foes or actor.stock(HEALERS_KIT.name):
            found += self._tending()
        if actor.unready:
            found += self._reloading()
        if self.board.setting.has_foe_abilities and actor.sheet.foe_abilities:
            return self._as_preferred(list(map(self._with_area, found)))
        return found

    def attacks_on(self, target: str) -> list[TurnOption]:
        """Best first, whomever the actor would prefer."""
        found = (each for each in self._net(self._attacks()) if _target_of(each) == target)
        return sorted(found, key=_WORTH, reverse=True)

    def _with_area(self, option: TurnOption) -> TurnOption:
        if not isinstance(option.action, moves.Attack):
            return option
        caught = caught_beside(self.board, self.actor, self.board[option.action.target])
        gain = _USUAL_HIT * sum(self.matchups.harm(each, 1) for each in caught)
        return option._replace(worth=option.worth + gain)

    def _as_preferred(self, options: list[TurnOption]) -> list[TurnOption]:
        aimed = {_target_of(each) for each in options if each.worth > 0}
        reached = [each for each in self.foes if each.id in aimed]
        spared = {f.id for f in reached} - {f.id for f in preferred(self.actor, reached)}
        return [each for each in options if _target_of(each) not in spared]

    def _net(self, options: list[TurnOption]) -> list[TurnOption]:
        """Acting on the spot keeps the move for afterwards, so those come first and win a tie."""
        if self.low == self.high:
            return options
        here = self.actor.space
        staying = [each for each in options if each.space == here]
        if len(staying) == len(options):
            return options
        walking = [each for each in options if each.space != here]
        if self.standoff is not None:
            safest = self.risk(self.safest_post())
            walking = [
                TurnOption(worth - max(0.0, self.risk(space) - safest), space, action)
                for worth, space, action in walking
            ]
        return staying + walking

    def _attacks(self) -> list[TurnOption]:
        board, actor, strikes, found = self.board, self.actor, self.matchups.strikes, []
        for foe in self.foes:
            for worth, crowded, least, most, is_ranged, move in strikes(board, actor, foe):
                if (nearest := self.within(foe, most)) is None:
                    continue
                if not is_ranged:
                    found.append(TurnOption(worth, nearest, move))
                    continue
                for space in (nearest,) if least else (nearest, self.low, self.high):
                    if least <= abs(space - foe.space) <= most:
                        is_crowded = dice_pools.is_crowded(self.foes, space)
                        found.append(TurnOption(crowded if is_crowded else worth, space, move))
                        if not is_crowded:
                            break
        return found

    def _spells(self) -> Iterator[TurnOption]:
        board, actor, book, allies = self.board, self.actor, self.board.setting.spells, self.allies
        dice = dice_pools.total(dice_pools.cast_pool(board, actor, actor))
        for card in self.hand:
            spell, needed = book.castings[card]
            if not board.is_fight and not spell.is_for_camp:
                continue
            abilities = declarable(actor, Purpose.CAST, Skill.MAGIC, card)[:1]
            odds, using = self._odds(dice, needed, abilities)
            aimed = {Aim.FOE: self.foes, Aim.ALLY: allies}.get(spell.target)
            for target in self.foes + allies if aimed is None else aimed:
                if (space := self.within(target, book.range)) is None:
                    continue
                worth, to = 0.0, None
                for each in reached_by(board, spell, target):
                    worth += self._enchanted(spell, each)
                if spell.move and board.is_fight:
                    if not worth and target.side is actor.side and target is not actor:
                        continue
                    to, gain = self.shove(target, spell.move)
                    worth += gain
                if worth > 0:
                    yield TurnOption(worth * odds, space, moves.Cast(card, target.id, to, using))

    def _items(self) -> Iterator[TurnOption]:
        for item in CONSUMABLES:
            if not self.actor.stock(item.name):
                continue
            for target in self.allies if item.heal else self.foes:
                if target.wounds < item.heal or (space := self.within(target, item.range)) is None:
                    continue
                worth = self._relief(target, item.heal)
                if item.fire:
                    worth += self.matchups.harm(target, wounds_of(item_damage(item, target)))
                yield TurnOption(0.8 * worth, space, moves.UseItem(key_of(item.name), target.id))

    def _tending(self) -> Iterator[TurnOption]:
        board, actor = self.board, self.actor
        abilities = declarable(actor, Purpose.TEND, Skill.MEDICINE)[:1]
        dice = dice_pools.total(dice_pools.check_pool(board, actor, Skill.MEDICINE))
        odds, using = self._odds(dice, MODERATE, abilities)
        for ally in self.allies:
            space = self.within(ally, HEALERS_KIT.range)
            if space is not None and ally.wounds and not ally.is_tended:
                yield TurnOption(odds * self._relief(ally, 1), space, moves.Tend(ally.id, using))

    def _reloading(self) -> Iterator[TurnOption]:
        actor = self.actor
        for weapon in actor.sheet.weapons if self.board.is_fight else ():
            if weapon.reloads and not actor.is_ready(weapon):
                move = moves.Reload(key_of(weapon.name))
                yield TurnOption(0.2 * weapon.damage, actor.space, move)

    def _waiting(self) -> Iterator[TurnOption]:
        if not self.board.is_fight:
            return
        actor, threats = self.actor, self.matchups.threats
        yield TurnOption(_DEFENDING, actor.space, Plain.DEFEND)
        for ally in self.allies:
            is_near = ally is not actor and ally.distance_to(actor) <= ASSIST_RANGE
            if is_near and not ally.is_assisted:
                yield TurnOption(0.1 * threats[ally.id], actor.space, moves.Assist(ally.id))

    @staticmethod
    def _relief(ally: Combatant, wounds: int) -> float:
        cured = ally.poison if wounds else 0
        return (min(wounds, ally.wounds) + cured) * _RELIEF * (1 + 2 / max(1, ally.left))

    def _enchanted(self, spell: Spell, who: Combatant) -> float:
        """What the spell does for the caster's side by landing on this one."""
        good = self._relief(who, spell.heal) if spell.heal else 0.0
        threat = self.matchups.threats[who.id]
        if spell.ward:
            enemies = self.board.standing(who.side.other)
            is_pressed = any(each.distance_to(who) <= _PRESSED for each in enemies)
            good += spell.ward * (_WARD + (1 / max(2, who.left) if is_pressed else 0.0))
        good += 0.25 * spell.dice * threat
        if spell.stun and not who.is_stunned:
            good -= threat
        if spell.damage:
            good -= self.matchups.harm(who, wounds_of(spell_damage(spell, who)))
        return good if who.side is self.actor.side else -good

    def shove(self, target: Combatant, most: int) -> tuple[int, float]:
        """As far from its enemies as can be, and what that gains."""
        enemies = [each.space for each in self.board.standing(target.side.other)]
        ends = (max(1, target.space - most), min(self.board.setting.length, target.space + most))
        gap, to = max([(_gap(end, enemies), end) for end in ends if end != target.space])
        if target.side is not self.actor.side:
            return to, self._stalling(target, _gap(target.space, enemies), gap)
        if target is self.actor and gap <= (self.standoff or -1):
            return to, max(0.0, self.risk(self.safest_post()) - self.risk(to))
        return to, 0.0

    def _stalling(self, foe: Combatant, old_gap: int, new_gap: int) -> float:
        """A foe who cannot get back loses a turn. So do those who have nobody else to strike."""
        matchups = self.matchups
        reach = max([range_of(foe, each) for each in (*foe.sheet.weapons, UNARMED)])
        if not old_gap <= matchups.speeds[foe.id] + reach < new_gap:
            return 0.0
        idle = [
            ally
            for ally in self.allies
            if ally is not self.actor
            and not matchups.style(ally).is_shooter
            and [each for each in self.foes if each.distance_to(ally) <= _PRESSED] == [foe]
        ]
        return matchups.threats[foe.id] - sum([matchups.threats[each.id] for each in idle])

    @staticmethod
    def _odds(dice: int, needed: int, abilities: list[Ability]) -> tuple[float, tuple[str, ...]]:
        """With an ability, if the roll is doubtful enough to deserve one."""
        plain = check_odds(dice, needed).success
        if not abilities or plain > 0.85:
            return plain, ()
        is_surge = abilities[0].power is Power.SURGE
        odds = check_odds(dice + EXTRA_DICE, needed).success if is_surge else 1.0
        return odds, _keys(abilities)


def _keys(abilities: list[Ability]) -> tuple[str, ...]:
    return tuple(key_of(each.name) for each in abilities)


def _target_of(option: TurnOption) -> str:
    return option.action.target if isinstance(option.action, moves.Aimed) else ""


def _gap(space: int, others: list[int]) -> int:
    return min([abs(space - each) for each in others])
