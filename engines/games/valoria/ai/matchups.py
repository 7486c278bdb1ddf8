"""What one combatant's weapons are worth against another, in wounds. Each is worked out once."""

from typing import NamedTuple

from engines.games.valoria.content.abilities import EXTRA_DICE
from engines.games.valoria.content.characters import Sheet
from engines.games.valoria.content.checks import attack_odds
from engines.games.valoria.content.foe_ability_rules import POISON_TURNS
from engines.games.valoria.content.gear import UNARMED, Weapon
from engines.games.valoria.content.keys import key_of
from engines.games.valoria.content.vocabulary import Skill
from engines.games.valoria.rules import dice_pools, moves
from engines.games.valoria.rules.ability_offers import declarable
from engines.games.valoria.rules.board import Board, Combatant, Purpose
from engines.games.valoria.rules.damage import weapon_damage, wounds_by_hit
from engines.games.valoria.rules.foe_abilities import would_grab, would_poison, wounds_to_stop
from engines.games.valoria.rules.legality import can_wield, range_of
from engines.party.foes import FoeAbility

_KILL = 1.5
_FOCUS = 0.6
"""How much more a wound is worth on somebody who is nearly down."""
_THROWN_AWAY = 0.3
_POISON, _GRAB = 0.8, 0.5
"""What a wound of poison that is still to come is worth, and what a grab is."""
_MOST_LINE_UPS, _MOST_STRIKES = 16, 10_000
_EXTRA_DAMAGE = {FoeAbility.GRABS: 0.4, FoeAbility.POISON: 1.2, FoeAbility.AREA_ATTACK: 0.8}


class Strike(NamedTuple):
    """One way to use a weapon. A spear has two: in the hand, and thrown."""

    worth: float
    worth_if_crowded: float
    least: int
    most: int
    """The distances between which it can be made."""
    is_ranged: bool
    move: moves.Attack


class Style(NamedTuple):
    """How somebody fights with the weapons that they have left."""

    distance: int
    """The furthest from which their best weapon can be used turn after turn."""
    damage: int
    is_shooter: bool


class Matchups:
    """It serves every board that has the same sheets in the same scene."""

    def __init__(self, board: Board) -> None:
        everyone = board.fighters.values()
        self.threats = {each.id: _threat(each.sheet) for each in everyone}
        """Roughly the wounds that each deals in a turn."""
        self.speeds = {each.id: dice_pools.speed(board, each) for each in everyone}
        self._timid = {f.id for f in everyone if FoeAbility.FLEES_HURT in f.sheet.foe_abilities}
        self._strikes: dict[object, list[Strike]] = {}
        self._styles: dict[object, Style] = {}
        # While these are held, nothing else can come to have the ids that `matchups_of` goes by.
        self._held = board.setting, [each.sheet for each in everyone]

    def harm(self, target: Combatant, wounds: int) -> float:
        """What so many wounds cost the target's side."""
        left, threat = target.left, self.threats[target.id]
        if target.id in self._timid:
            left = wounds_to_stop(target)
        dealt = min(wounds, left + target.ward)
        worth = dealt * (1 + _FOCUS * (1 + threat) / max(1, left))
        return worth + (_KILL * threat if dealt == left + target.ward else 0.0)

    def strikes(self, board: Board, who: Combatant, target: Combatant) -> list[Strike]:
        """Best first. The key must hold all that play can change and that they depend on."""
        key = (
            who.id, who.unready, who.used, who.boon, who.is_assisted,
            target.id, target.limit - target.wounds, target.ward, target.is_defending,
            target.grabbed_by, target.poison, target.morale,
        )  # fmt: skip
        if (found := self._strikes.get(key)) is None:
            if len(self._strikes) >= _MOST_STRIKES:
                self._strikes.clear()
            armed = [each for each in who.sheet.weapons if can_wield(who, each)]
            armed.sort(key=lambda weapon: -weapon.damage)
            found = self._strikes[key] = [
                self._strike(board, who, target, weapon, skill)
                for weapon in (armed if any(each.reach for each in armed) else [*armed, UNARMED])
                for skill in _skills(who, weapon)
            ]
            found.sort(key=lambda strike: -strike.worth)
        return found

    def style(self, who: Combatant) -> Style:
        key = who.id, who.unready
        if (found := self._styles.get(key)) is None:
            arms = [w for w in who.sheet.weapons if w.reloads or can_wield(who, w)]
            usable = [each for each in arms if range_of(who, each) > 0] or [UNARMED]
            best = max(usable, key=lambda weapon: (weapon.damage, weapon.range))
            found = self._styles[key] = Style(best.reach or best.range, best.damage, not best.reach)
        return found

    def _strike(
        self, board: Board, who: Combatant, target: Combatant, weapon: Weapon, skill: Skill
    ) -> Strike:
        surges = declarable(who, Purpose.ATTACK, skill)[:1]
        pool = dice_pools.uncrowded_attack_pool(board, who, target, skill)
        dice = dice_pools.total(pool) + EXTRA_DICE * len(surges)
        defence = dice_pools.total(dice_pools.defence_pool(board, target, who))
        edge = dice_pools.attack_edge(board, who, target)
        plain, hard = wounds_by_hit(who.sheet, target.sheet, weapon)
        gain = 0.0
        if would_poison(who, target):
            gain += _POISON * (POISON_TURNS - target.poison)
        if would_grab(who, target, skill):
            gain += _GRAB

        def worth(dice: int) -> float:
            hit, clean = attack_odds(max(1, dice), defence, edge)
            wounds = (hit - clean) * self.harm(target, plain) + clean * self.harm(target, hard)
            return wounds + hit * gain

        move = moves.Attack(target.id, key_of(weapon.name), tuple(key_of(a.name) for a in surges))
        if skill is Skill.MELEE:
            return Strike(worth(dice), worth(dice), 0, weapon.reach, False, move)
        cost, least = (_THROWN_AWAY * weapon.damage, weapon.reach + 1) if weapon.reach else (0, 0)
        crowded = worth(dice + dice_pools.CROWDED)
        return Strike(worth(dice) - cost, crowded - cost, least, weapon.range, True, move)


_known: dict[object, Matchups] = {}


def matchups_of(board: Board) -> Matchups:
    setting, fighters = board.setting, board.fighters
    key = setting.tags, id(setting.departures), *fighters, *[id(f.sheet) for f in fighters.values()]
    if (found := _known.get(key)) is None:
        if len(_known) >= _MOST_LINE_UPS:
            _known.clear()
        found = _known[key] = Matchups(board)
    return found


def _skills(who: Combatant, weapon: Weapon) -> list[Skill]:
    skills = [Skill.MELEE] if weapon.reach else []
    return [*skills, Skill.RANGED] if range_of(who, weapon) > weapon.reach else skills


def damage_with_abilities(sheet: Sheet, damage: float) -> float:
    """Roughly what a turn's hits come to, if one plain hit deals so much."""
    abilities = sheet.foe_abilities
    for each in abilities:
        damage += _EXTRA_DAMAGE.get(each, 0.0)
    return 2 * damage if FoeAbility.SECOND_ATTACK in abilities else damage


def _threat(sheet: Sheet) -> float:
    rank = max(sheet.skills.get(Skill.MELEE, 0), sheet.skills.get(Skill.RANGED, 0))
    damage: float = max(weapon_damage(sheet, each) for each in (*sheet.weapons, UNARMED))
    damage = damage_with_abilities(sheet, damage)
    return attack_odds(sheet.body + rank, 4).hit * damage + (0.5 if sheet.is_caster else 0.0)
