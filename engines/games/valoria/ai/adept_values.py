"""Everything that the actor could do with a turn, and what each is worth, in wounds."""

from collections.abc import Iterator
from typing import NamedTuple

from engines.core.performance import by_identity
from engines.games.valoria.content.abilities import EXTRA_DICE, Ability, Power
from engines.games.valoria.content.characters import Sheet
from engines.games.valoria.content.checks import MODERATE, attack_odds, check_odds
from engines.games.valoria.content.gear import CONSUMABLES, HEALERS_KIT, UNARMED, Weapon
from engines.games.valoria.content.keys import key_of
from engines.games.valoria.content.spells import Aim, Spell
from engines.games.valoria.content.vocabulary import Skill
from engines.games.valoria.rules import dice_pools, moves
from engines.games.valoria.rules.ability_offers import declarable
from engines.games.valoria.rules.board import Board, Combatant, Purpose
from engines.games.valoria.rules.damage import weapon_damage, wounds_by_hit, wounds_of
from engines.games.valoria.rules.effects import reached_by, spell_damage
from engines.games.valoria.rules.legality import ASSIST_RANGE, can_wield, range_of
from engines.games.valoria.rules.moves import Move, Plain
from engines.games.valoria.rules.state import Position

_KILL = 1.5
_FOCUS = 0.6
"""How much more a wound is worth on somebody who is nearly down."""
_THROWN_AWAY = 0.3


class TurnOption(NamedTuple):
    worth: float
    space: int
    """Where it is done from."""
    action: Move


@by_identity
def threat(sheet: Sheet) -> float:
    """Roughly the wounds that it deals in a turn."""
    rank = max(sheet.skills.get(Skill.MELEE, 0), sheet.skills.get(Skill.RANGED, 0))
    damage = max(weapon_damage(sheet, each) for each in (*sheet.weapons, UNARMED))
    return attack_odds(sheet.body + rank, 4).hit * damage + (0.5 if sheet.is_caster else 0.0)


class Planner:
    def __init__(self, position: Position) -> None:
        self.board: Board = position.board
        self.actor = actor = self.board.actor
        self.hand = position.hand(actor.id)
        self.foes = self.board.standing(actor.side.other)
        is_fight = self.board.is_fight
        self.allies = (self.board.standing if is_fight else self.board.on_side)(actor.side)
        self.threats = {each.id: threat(each.sheet) for each in (*self.foes, *self.allies)}
        stride = dice_pools.speed(self.board, actor) if is_fight and not self.board.has_moved else 0
        self.low = max(1, actor.space - stride)
        self.high = min(self.board.setting.length, actor.space + stride)

    def plans(self) -> list[TurnOption]:
        """Best first. Staying put wins a tie, since it keeps the move for afterwards."""
        found = [*self._attacks(), *self._spells(), *self._care(), *self._waiting()]
        return sorted(found, key=lambda plan: (-plan.worth, plan.space != self.actor.space))

    def within(self, target: Combatant, reach: int) -> int | None:
        """The nearest space that can be reached and has the target in range."""
        low, high = max(self.low, target.space - reach), min(self.high, target.space + reach)
        return min(max(low, self.actor.space), high) if low <= high else None

    def _attacks(self) -> Iterator[TurnOption]:
        armed = [each for each in self.actor.sheet.weapons if can_wield(self.actor, each)]
        for weapon in armed if any(each.reach for each in armed) else [*armed, UNARMED]:
            reach = range_of(self.actor, weapon)
            for foe in self.foes:
                spaces = [self.within(foe, reach)]
                if weapon.reach and weapon.range:
                    spaces.append(self.within(foe, weapon.reach))
                elif weapon.range:
                    spaces += [s for s in (self.low, self.high) if abs(s - foe.space) <= reach]
                for space in dict.fromkeys(spaces):
                    if space is not None:
                        yield self._attack(weapon, foe, space)

    def _attack(self, weapon: Weapon, foe: Combatant, space: int) -> TurnOption:
        board, actor = self.board, self.actor
        skill = dice_pools.skill_used(weapon, abs(space - foe.space))
        surges = declarable(actor, Purpose.ATTACK, skill)[:1]
        dice = dice_pools.total(dice_pools.attack_pool(board, actor, foe, weapon, space))
        defence = dice_pools.total(dice_pools.defence_pool(board, foe, actor))
        hit, clean = attack_odds(
            dice + EXTRA_DICE * len(surges), defence, dice_pools.attack_edge(board, actor, foe)
        )
        plain, hard = wounds_by_hit(actor.sheet, foe.sheet, weapon)
        worth = (hit - clean) * self._harm(foe, plain) + clean * self._harm(foe, hard)
        if skill is Skill.RANGED and weapon.reach:
            worth -= _THROWN_AWAY * weapon.damage
        return TurnOption(worth, space, moves.Attack(foe.id, key_of(weapon.name), _keys(surges)))

    def _spells(self) -> Iterator[TurnOption]:
        board, actor, book = self.board, self.actor, self.board.setting.spells
        for card in self.hand:
            spell, needed = book.castings[card]
            if not board.is_fight and not spell.is_for_camp:
                continue
            abilities = declarable(actor, Purpose.CAST, Skill.MAGIC, card)[:1]
            aimed = {Aim.FOE: self.foes, Aim.ALLY: self.allies}.get(spell.target)
            for target in self.foes + self.allies if aimed is None else aimed:
                if (space := self.within(target, book.range)) is None:
                    continue
                worth = sum(self._enchanted(spell, f) for f in reached_by(board, spell, target))
                to = None
                if spell.move and board.is_fight:
                    if target is actor and space != actor.space:
                        continue
                    to, gain = self.shove(target, spell.move)
                    worth += gain
                odds, using = self._odds(
                    dice_pools.cast_pool(board, actor, target), needed, abilities
                )
                yield TurnOption(worth * odds, space, moves.Cast(card, target.id, to, using))

    def _care(self) -> Iterator[TurnOption]:
        board, actor = self.board, self.actor
        for item in CONSUMABLES:
            if not actor.stock(item.name):
                continue
            for target in self.allies if item.heal else self.foes:
                space = self.within(target, item.range)
                if space is not None and (item.fire or target.wounds >= item.heal):
                    worth = self._relief(target, item.heal) + self._harm(target, item.fire)
                    yield TurnOption(
                        0.8 * worth, space, moves.UseItem(key_of(item.name), target.id)
                    )
        if board.is_fight and not actor.stock(HEALERS_KIT.name):
            return
        abilities = declarable(actor, Purpose.TEND, Skill.MEDICINE)[:1]
        odds, using = self._odds(
            dice_pools.check_pool(board, actor, Skill.MEDICINE), MODERATE, abilities
        )
        for ally in self.allies:
            space = self.within(ally, HEALERS_KIT.range)
            if space is not None and ally.wounds and not ally.is_tended:
                yield TurnOption(odds * self._relief(ally, 1), space, moves.Tend(ally.id, using))

    def _waiting(self) -> Iterator[TurnOption]:
        if not self.board.is_fight:
            return
        actor = self.actor
        yield TurnOption(0.1, actor.space, Plain.DEFEND)
        for weapon in actor.sheet.weapons:
            if weapon.reloads and not actor.is_ready(weapon):
                yield TurnOption(
                    0.2 * weapon.damage, actor.space, moves.Reload(key_of(weapon.name))
                )
        for ally in self.allies:
            if (
                ally is not actor
                and not ally.is_assisted
                and ally.distance_to(actor) <= ASSIST_RANGE
            ):
                yield TurnOption(0.1 * self.threats[ally.id], actor.space, moves.Assist(ally.id))

    def _harm(self, foe: Combatant, wounds: int) -> float:
        dealt = min(wounds, foe.left + foe.ward)
        worth = dealt * (1 + _FOCUS * (1 + self.threats[foe.id]) / max(1, foe.left))
        return worth + (_KILL * self.threats[foe.id] if dealt == foe.left + foe.ward else 0.0)

    @staticmethod
    def _relief(ally: Combatant, wounds: int) -> float:
        return min(wounds, ally.wounds) * (0.6 + 1.2 / max(1, ally.left))

    def _enchanted(self, spell: Spell, who: Combatant) -> float:
        """What the spell does for the caster's side by landing on this one."""
        threat = self.threats[who.id]
        is_pressed = any(each.distance_to(who) <= 6 for each in self.board.standing(who.side.other))
        good = self._relief(who, spell.heal) + spell.ward * (0.3 + is_pressed / max(2, who.left))
        good += threat * (0.25 * spell.dice - (spell.stun and not who.is_stunned))
        if spell.damage:
            good -= self._harm(who, wounds_of(spell_damage(spell, who)))
        return good if who.side is self.actor.side else -good

    def shove(self, target: Combatant, most: int) -> tuple[int, float]:
        """As far from its enemies as can be, which is worth a turn if it cannot then get back."""
        enemies, length = self.board.standing(target.side.other), self.board.setting.length

        def gap(space: int) -> int:
            return min(abs(space - each.space) for each in enemies)

        ends = (max(1, target.space - most), min(length, target.space + most))
        to = max((end for end in ends if end != target.space), key=gap)
        reach = max(range_of(target, each) for each in (*target.sheet.weapons, UNARMED))
        is_stalled = gap(target.space) <= dice_pools.speed(self.board, target) + reach < gap(to)
        is_foe = target.side is not self.actor.side
        return to, (self.threats[target.id] if is_stalled and is_foe else 0.0)

    @staticmethod
    def _odds(
        terms: dice_pools.Terms, needed: int, abilities: list[Ability]
    ) -> tuple[float, tuple[str, ...]]:
        """With an ability, if the roll is doubtful enough to deserve one."""
        plain = check_odds(dice_pools.total(terms), needed).success
        if not abilities or plain > 0.85:
            return plain, ()
        is_surge = abilities[0].power is Power.SURGE
        odds = check_odds(dice_pools.total(terms) + EXTRA_DICE, needed).success if is_surge else 1.0
        return odds, _keys(abilities)


def _keys(abilities: list[Ability]) -> tuple[str, ...]:
    return tuple(key_of(each.name) for each in abilities)
