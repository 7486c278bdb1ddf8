"""All that is public: who stands where, whose turn it is, and the dice on the table."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum

from engines.core.decision import Decision, Outcome
from engines.core.performance import immutable
from engines.core.seats import SeatId, Seating
from engines.games.valoria.content.abilities import Ability
from engines.games.valoria.content.characters import Sheet
from engines.games.valoria.content.checks import NO_EDGE, Edge, Grade, grade, successes
from engines.games.valoria.content.departures import USUAL, Departures
from engines.games.valoria.content.encounter import Check, Kind
from engines.games.valoria.content.gear import Weapon
from engines.games.valoria.content.spells import Spellbook
from engines.games.valoria.content.vocabulary import Side, Skill
from engines.party.board import PartyBoard
from engines.rulings.conditions import Condition


class Question(StrEnum):
    TURN = "turn"
    CHECK = "check"
    ABILITY = "ability"


@immutable
class Setting:
    kind: Kind
    seating: Seating
    gm: SeatId
    tags: tuple[str, ...]
    length: int
    spells: Spellbook
    departures: Departures = USUAL
    has_foe_abilities: bool = False
    """Whether any foe that has been in the scene has one. Other scenes never look for them."""


class Morale(StrEnum):
    STEADY = "steady"
    FLED = "fled"
    """It is out of the fight, and so counts as having taken all its wounds."""
    RALLIED = "rallied"
    """The GM has brought it back, and it will not flee again."""


@dataclass(slots=True)
class Combatant:
    id: str
    name: str
    sheet: Sheet
    side: Side
    seat: SeatId
    limit: int
    """The wounds that put it out of the fight."""
    space: int
    """From 1."""
    wounds: int = 0
    ward: int = 0
    boon: int = 0
    """Dice gained or lost on its next roll, other than a defence."""
    is_assisted: bool = False
    is_defending: bool = False
    is_stunned: bool = False
    is_tended: bool = False
    used: tuple[str, ...] = ()
    """The names of abilities that have yet to come back."""
    unready: tuple[str, ...] = ()
    """The names of weapons thrown or waiting to be reloaded."""
    spent: tuple[str, ...] = ()
    """The names of items used up."""
    initiative: tuple[int, ...] = ()
    grabbed_by: str = ""
    poison: int = 0
    """The wounds that poison has yet to deal."""
    is_burnt: bool = False
    """Whether fire has wounded a foe that regenerates, since its last turn."""
    morale: Morale = Morale.STEADY

    def copy(self) -> Combatant:
        return Combatant(
            self.id, self.name, self.sheet, self.side, self.seat, self.limit, self.space,
            self.wounds, self.ward, self.boon, self.is_assisted, self.is_defending,
            self.is_stunned, self.is_tended, self.used, self.unready, self.spent, self.initiative,
            self.grabbed_by, self.poison, self.is_burnt, self.morale,
        )  # fmt: skip

    @property
    def is_up(self) -> bool:
        return self.wounds < self.limit

    @property
    def has_fled(self) -> bool:
        return self.morale is Morale.FLED

    @property
    def left(self) -> int:
        return self.limit - self.wounds

    @property
    def fresh_abilities(self) -> list[Ability]:
        """Those of limited use that can be used now."""
        return [each for each in self.sheet.limited_powers if each.name not in self.used]

    def stock(self, item: str) -> int:
        carried = self.sheet.items.count(item)
        return carried and max(0, carried - self.spent.count(item))

    def is_ready(self, weapon: Weapon) -> bool:
        gone = self.unready.count(weapon.name)
        return not gone or gone < sum(each.name == weapon.name for each in self.sheet.weapons)

    def distance_to(self, other: Combatant) -> int:
        return abs(self.space - other.space)


class Purpose(StrEnum):
    ATTACK = "attack"
    CAST = "cast"
    CHECK = "check"
    TEND = "tend"


class Moment(StrEnum):
    """Abilities are offered at each of the first three."""

    READY = "ready"
    ROLLED = "rolled"
    LANDING = "landing"
    DONE = "done"


_DONE, _FIGHT = Moment.DONE, Kind.FIGHT
"""Before Python 3.12, looking up an enum's member costs as much as a call."""


@dataclass(slots=True)
class Roll:
    """An attack or a check, from its declaration to its result."""

    number: int
    purpose: Purpose
    who: str
    target: str
    skill: Skill
    pool: int
    """Zero where an ability passes it without rolling."""
    against: int
    """The defence dice of an attack, or else the successes needed."""
    means: str = ""
    """The weapon's key, or the card."""
    to: int | None = None
    """Where a spell will move its target."""
    moment: Moment = Moment.READY
    dice: tuple[int, ...] = ()
    defence: tuple[int, ...] = ()
    rerolls: tuple[int, int] = (0, 0)
    """Of the dice, and of the defence."""
    declined: tuple[str, ...] = ()
    """Those who have let this moment go by."""
    is_doubled: bool = False
    is_avoided: bool = False
    edge: Edge = NO_EDGE

    def copy(self) -> Roll:
        return Roll(
            self.number, self.purpose, self.who, self.target, self.skill, self.pool, self.against,
            self.means, self.to, self.moment, self.dice, self.defence, self.rerolls, self.declined,
            self.is_doubled, self.is_avoided, self.edge,
        )  # fmt: skip

    @property
    def needed(self) -> int:
        if self.purpose is not Purpose.ATTACK:
            return self.against
        return successes(self.defence) + self.edge.defence_bonus + 1

    @property
    def margin(self) -> int:
        """It succeeds with one or more."""
        return successes(self.dice) - self.needed + 1 if self.pool else 1

    @property
    def grade(self) -> Grade:
        return grade(self.dice, self.needed) if self.pool else Grade.SUCCESS


@immutable
class Task:
    """A check that waits to be tried."""

    check: Check
    who: str | None = None
    """Whom the GM called on. The scene's own checks are for any hero, and count towards a trial."""


@dataclass(slots=True)
class Board(PartyBoard[Combatant]):
    present_field = "fighters"

    setting: Setting
    fighters: dict[str, Combatant]
    tasks: tuple[Task, ...] = ()
    results: tuple[bool, ...] = ()
    """Of the scene's own checks so far."""
    order: tuple[str, ...] = ()
    round: int = 0
    turn: int = 0
    has_moved: bool = False
    has_acted: bool = False
    roll: Roll | None = None
    """The latest, which stays on the table. Once it is done it never changes."""
    decision: Decision | None = None
    outcome: Outcome | None = None
    departed: tuple[Combatant, ...] = ()
    loaded: Mapping[str, tuple[int, ...]] = field(default_factory=dict)
    has_attacked: bool = False
    """Whether a foe with a second attack has made its first in this turn."""
    conditions: tuple[Condition, ...] = ()

    def copy(self) -> Board:
        roll = self.roll
        return Board(
            self.setting, {who: each.copy() for who, each in self.fighters.items()}, self.tasks,
            self.results, self.order, self.round, self.turn, self.has_moved, self.has_acted,
            roll.copy() if roll and roll.moment is not Moment.DONE else roll,
            self.decision, self.outcome, self.departed, self.loaded, self.has_attacked,
            self.conditions,
        )  # fmt: skip

    def __getitem__(self, who: str) -> Combatant:
        return self.fighters[who]

    @property
    def actor(self) -> Combatant:
        """Whose turn it is."""
        return self.fighters[self.order[self.turn]]

    @property
    def decider(self) -> Combatant:
        """Who is being asked. When nobody is, the first hero."""
        asked = self.decision and self.decision.character
        return self.fighters[asked or next(iter(self.fighters))]

    @property
    def pending(self) -> Roll | None:
        return self.roll if self.roll and self.roll.moment is not _DONE else None

    @property
    def is_fight(self) -> bool:
        return self.setting.kind is _FIGHT

    def is_felled(self, side: Side) -> bool:
        for each in self.fighters.values():
            if each.side is side and each.wounds < each.limit:
                return False
        return True

    def standing(self, side: Side) -> list[Combatant]:
        return [f for f in self.fighters.values() if f.side is side and f.wounds < f.limit]
