"""Where the actor can stand this turn, what each space risks, and where it had best end up."""

from functools import lru_cache

from engines.games.valoria.ai.matchups import matchups_of
from engines.games.valoria.ai.preferences import preferred
from engines.games.valoria.content.foe_ability_rules import AREA_RADIUS
from engines.games.valoria.rules.board import Combatant
from engines.games.valoria.rules.dice_pools import is_crowded
from engines.games.valoria.rules.state import Position
from engines.party.foes import FoeAbility

_CAUTION = 0.8
"""What the blows that a space invites count for, beside those that the actor deals."""
_OTHER_TARGET = 0.9
"""A foe would strike somebody anyway, so this share of that blow is no cost of standing near."""
_CAUGHT = 0.3
"""The cost of standing beside an ally whom an area attack could hit."""


class Footwork:
    def __init__(self, position: Position) -> None:
        self.board = board = position.board
        self.actor = actor = board.actor
        self.matchups = matchups_of(board)
        self.hand = position.hand(actor.id) if actor.sheet.is_caster else ()
        self.foes = board.standing(actor.side.other)
        self.low = self.high = actor.space
        if not board.has_moved and board.is_fight:
            stride = self.matchups.speeds[actor.id]
            self.low = max(1, actor.space - stride)
            self.high = min(board.setting.length, actor.space + stride)
        self.standoff = self._standoff()
        """The distance that the actor keeps from its foes, or None if it fights hand to hand."""
        self._dangers: list[tuple[int, int, float]] | None = None

    def within(self, target: Combatant, reach: int) -> int | None:
        """The nearest space that can be reached and has the target in range."""
        here, there = self.actor.space, target.space
        if there - reach > here:
            return there - reach if there - reach <= self.high else None
        if there + reach < here:
            return there + reach if there + reach >= self.low else None
        return here

    def _standoff(self) -> int | None:
        board, actor, style = self.board, self.actor, self.matchups.style(self.actor)
        if not actor.sheet.is_caster:
            return style.distance if style.is_shooter else None
        book = board.setting.spells
        for card in self.hand:
            if book.castings[card].spell.damage >= style.damage:
                return book.range
        if style.is_shooter:
            return style.distance
        # A caster with only a knife leaves the melee to any ally who is better armed.
        for ally in board.standing(actor.side) if style.damage == 1 else ():
            if self.matchups.style(ally).damage > 1:
                return book.range
        return None

    def post(self) -> int:
        """Where to walk to. Somebody who has yet to act comes into range whatever the risk, since
        two archers would otherwise never meet."""
        return self.safest_post() if self.board.has_acted else self._fighting_post()

    def safest_post(self) -> int:
        """Somebody who fights hand to hand stays beside a foe."""
        post = self._fighting_post()
        if self.standoff is None or not self.risk(post):
            return post
        return min((post, self.low, self.high), key=self.risk)

    def _fighting_post(self) -> int:
        standoff, here = self.standoff, self.actor.space
        if standoff is None and is_crowded(self.foes, here):
            return here
        spaces, foes = range(self.low, self.high + 1), frozenset([foe.space for foe in self.foes])
        most = standoff or self.matchups.style(self.actor).distance
        return _best_space(spaces, here, foes, standoff or 0, most)

    def distinct_spaces(self) -> list[int]:
        """The two furthest, and the nearest space for each set of foes that could reach it."""
        speeds, style = self.matchups.speeds, self.matchups.style
        reaches = [(f.space, speeds[f.id] + style(f).distance) for f in self.foes]
        found: dict[tuple[bool, ...], int] = {}
        for space in sorted(
            range(self.low, self.high + 1), key=lambda s: abs(s - self.actor.space)
        ):
            found.setdefault(tuple([abs(space - at) <= reach for at, reach in reaches]), space)
        return list(dict.fromkeys([self.low, self.high, *found.values()]))

    def risk(self, space: int) -> float:
        """What the foes who could reach a space would gain by finding the actor there."""
        if self._dangers is None:
            self._dangers = self._find_dangers()
        total = 0.0
        for first, last, worth in self._dangers:
            if first <= space <= last:
                total += worth
        return total

    def _find_dangers(self) -> list[tuple[int, int, float]]:
        """For each foe, the first and last spaces that its best blow covers, and what it costs."""
        board, actor, matchups, dangers = self.board, self.actor, self.matchups, []
        allies = [each for each in board.standing(actor.side) if each is not actor]
        for foe in self.foes:
            if foe.is_stunned or not (strikes := matchups.strikes(board, foe, actor)):
                continue
            worth, reach = strikes[0].worth, matchups.speeds[foe.id] + strikes[0].most
            other = 0.0
            for ally in allies:
                if abs(ally.space - foe.space) <= reach:
                    other = max(other, matchups.strikes(board, foe, ally)[0].worth)
            cost = _CAUTION * max(0.0, worth - _OTHER_TARGET * other)
            if board.setting.has_foe_abilities:
                near = [each for each in allies if abs(each.space - foe.space) <= reach]
                cost = self._cost_with_abilities(foe, near, worth, cost)
                if FoeAbility.AREA_ATTACK in foe.sheet.foe_abilities:
                    dangers += [
                        (each.space - AREA_RADIUS, each.space + AREA_RADIUS, _CAUGHT)
                        for each in near
                    ]
            dangers.append((foe.space - reach, foe.space + reach, cost))
        return dangers

    def _cost_with_abilities(
        self, foe: Combatant, near: list[Combatant], worth: float, cost: float
    ) -> float:
        """`near` are the allies whom the foe can reach, and `worth` is its blow on the actor."""
        targets = preferred(foe, [self.actor, *near])
        if self.actor not in targets:
            return 0.0
        if near and len(targets) == 1:
            cost = max(cost, _CAUTION * worth / 2)
        return 2 * cost if FoeAbility.SECOND_ATTACK in foe.sheet.foe_abilities else cost


@lru_cache(maxsize=4096)
def _best_space(spaces: range, here: int, foes: frozenset[int], least: int, most: int) -> int:
    """The nearest space that has the nearest foe between two distances, or comes closest to it."""

    def fault(space: int) -> tuple[int, int]:
        gap = min([abs(space - foe) for foe in foes])
        return max(0, least - gap, gap - most), abs(space - here)

    return min(spaces, key=fault)
