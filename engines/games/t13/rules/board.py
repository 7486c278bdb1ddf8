"""All of an Ordeal that is public, apart from the cards."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from engines.core.decision import Decision, Outcome
from engines.core.performance import immutable
from engines.core.seats import SeatId, Seating
from engines.games.t13.content.attack_types import CRIPPLE, DISTRACT, MAIM
from engines.games.t13.content.characters import (
    NO_EDGE,
    TIERS,
    Character,
    Edge,
    Modifier,
    Source,
    edge_of,
    pool_limit,
)
from engines.games.t13.content.encounter import Kind, Options, Stage, Stakes
from engines.games.t13.rules.events import Fate, Stop
from engines.games.t13.rules.moves import FOES, PARTY
from engines.games.t13.rules.strikes import Blow, Spread, StrikeContext
from engines.games.t13.rules.wounds import Snare, Wound, count_of
from engines.party.board import PartyBoard
from engines.party.foes import FoeAbility
from engines.rulings.conditions import Condition

SLOTS_FOR_EACH_ANNEX = 2
_STANDING = Fate.STANDING
"""Before Python 3.12, looking up an enum's member costs as much as a call."""


@immutable
class Setting:
    kind: Kind
    stakes: Stakes
    stages: tuple[Stage, ...]
    options: Options
    seating: Seating
    referee: SeatId


def maimable(modifiers: tuple[Modifier, ...]) -> list[int]:
    """The indices of those that Maims take, in order: the Nimbeds, and then the Umbrals."""
    sources = Source.NIMBED, Source.UMBRAL
    return [at for source in sources for at, each in enumerate(modifiers) if each.source is source]


class Progress(NamedTuple):
    """A place on the Stage track, and what was carried to it."""

    stage: int = 0
    phases: int = 0
    pips: int = 0
    levels: int = 0
    """Spare Success Levels, held until an attack or a draw spends them."""


@dataclass(slots=True)
class Combatant:
    id: str
    name: str
    sheet: Character
    side: int
    seat: SeatId
    rts: tuple[int, ...]
    damage: tuple[int, ...]
    """The level of the worst wound on each layer, or -1."""
    tags: tuple[str, ...]
    """The Incarna, and then any conditions."""
    modifiers: tuple[Modifier, ...]
    wounds: tuple[Wound, ...] = ()
    snares: tuple[Snare, ...] = ()
    grt: int = 0
    used: tuple[int, ...] = ()
    """The Annexes used in this Phase, which do not recover at its end."""
    keep: int | None = None
    """The size that the pool must come down to before play goes on."""
    progress: Progress = Progress()  # noqa: RUF009 (it is immutable)
    fate: Fate = Fate.STANDING
    grabbed_by: str = ""
    poison: int = 0
    """The Phases for which it is still poisoned."""
    is_recalled: bool = False
    """It fled and the Referee brought it back, so it does not flee again."""

    def copy(self) -> Combatant:
        return Combatant(
            self.id, self.name, self.sheet, self.side, self.seat, self.rts, self.damage, self.tags,
            self.modifiers, self.wounds, self.snares, self.grt, self.used, self.keep,
            self.progress, self.fate, self.grabbed_by, self.poison, self.is_recalled,
        )  # fmt: skip

    @property
    def is_in(self) -> bool:
        return self.fate is _STANDING

    @property
    def abilities(self) -> tuple[FoeAbility, ...]:
        """A character in the party has none, whatever its sheet says."""
        return self.sheet.foe_abilities if self.side == FOES else ()

    def has(self, ability: FoeAbility) -> bool:
        return self.side == FOES and ability in self.sheet.foe_abilities

    def hits_an_area(self, annex: int | None) -> bool:
        return annex == 0 and self.has(FoeAbility.AREA_ATTACK)

    @property
    def limit(self) -> int:
        gained = sum([wound.is_handicap for wound in self.wounds]) if self.wounds else 0
        return pool_limit(self.sheet.handicaps + gained, self.sheet.scale)

    @property
    def slots(self) -> int:
        return SLOTS_FOR_EACH_ANNEX * len(self.rts)

    @property
    def distracts(self) -> int:
        return count_of(self.wounds, DISTRACT) if self.wounds else 0

    def is_locked(self, annex: int) -> bool:
        return self._wounds_on(annex, CRIPPLE) > 0

    def tier(self, annex: int) -> int:
        """An index of `TIERS`, after any Maims."""
        tier = TIERS.index(self.sheet.annexes[annex].tier)
        return max(0, tier - self._wounds_on(annex, MAIM)) if tier and self.wounds else tier

    def _wounds_on(self, annex: int, level: int) -> int:
        count = 0
        for wound in self.wounds:
            if wound.annex == annex and wound.level == level:
                count += 1
        return count

    def ready_annexes(self) -> list[int]:
        locked = [wound.annex for wound in self.wounds if wound.level == CRIPPLE]
        return [at for at, rt in enumerate(self.rts) if not rt and at not in locked]

    def annex_modifiers(self, annex: int) -> tuple[Modifier, ...]:
        """Those that Maims have left it."""
        own = self.sheet.annexes[annex].modifiers
        if not own or not (maims := self._wounds_on(annex, MAIM)):
            return own
        lost = maimable(own)[:maims]
        return tuple([each for at, each in enumerate(own) if at not in lost])

    def edge(self, annex: int | None) -> Edge:
        if annex is None or not self.sheet.annexes[annex].modifiers:
            return edge_of(self.modifiers) if self.modifiers else NO_EDGE
        return edge_of(self.modifiers + self.annex_modifiers(annex))

    def plays(self, annex: int | None) -> int:
        """The most cards that one action may take from the pool."""
        return 1 if annex is None else max(1, self.tier(annex) + 1 + self.edge(annex).plays)

    def is_broken(self, layer: int) -> bool:
        return self.damage[layer] >= CRIPPLE


class FullAction(NamedTuple):
    """One whose cards are drawn, but not yet played."""

    who: str
    annex: int
    levels: int
    """The Success Levels that are left for the wounds."""
    is_defence: bool = False


ACTIVE = -1
"""The place of the active defence, before the first layer."""
SECOND_ATTACK = -1
"""In place of an Explode's reach, it marks the target of a foe's second attack."""


@dataclass(slots=True)
class Attack:
    """It goes to its targets one at a time. Its `trail` is kept until someone next acts."""

    who: str
    spread: Spread
    terms: StrikeContext
    pips: int
    penetration: int
    waiting: tuple[tuple[str, int], ...]
    """The targets still to come, each with how far an Explode must reach for it, or 0."""
    target: str = ""
    """Empty between targets."""
    place: int = ACTIVE
    """The defence that it has come to."""
    blows: tuple[Blow, ...] = ()
    trail: tuple[Stop, ...] = ()
    allowance: int = 0
    """How many cards the layer may play, once it has drawn."""
    dice: tuple[int, ...] = ()
    has_cost_grt: bool = False
    has_kicked: bool = False

    def copy(self) -> Attack:
        return Attack(
            self.who, self.spread, self.terms, self.pips, self.penetration, self.waiting,
            self.target, self.place, self.blows, self.trail, self.allowance, self.dice,
            self.has_cost_grt, self.has_kicked,
        )  # fmt: skip

    @property
    def is_over(self) -> bool:
        return not self.target and not self.waiting


@dataclass(slots=True)
class Board(PartyBoard[Combatant]):
    present_field = "fighters"

    setting: Setting
    fighters: dict[str, Combatant]
    tone: int
    range: int
    round: int = 0
    phase: int = 0
    elapsed: int = 0
    """Phases, over all Rounds."""
    order: tuple[str, ...] = ()
    """Those who have yet to take their turn in this Phase."""
    is_deck_spent: bool = False
    is_between_rounds: bool = True
    action: FullAction | None = None
    attack: Attack | None = None
    decision: Decision | None = None
    outcome: Outcome | None = None
    departed: tuple[Combatant, ...] = ()
    loaded: Mapping[str, tuple[int, ...]] = field(default_factory=dict)
    conditions: tuple[Condition, ...] = ()

    def copy(self) -> Board:
        return Board(
            self.setting, {who: each.copy() for who, each in self.fighters.items()}, self.tone,
            self.range, self.round, self.phase, self.elapsed, self.order, self.is_deck_spent,
            self.is_between_rounds, self.action, self.attack and self.attack.copy(),
            self.decision, self.outcome, self.departed, self.loaded, self.conditions,
        )  # fmt: skip

    def __getitem__(self, who: str) -> Combatant:
        return self.fighters[who]

    @property
    def decider(self) -> Combatant:
        assert self.decision and self.decision.character
        return self.fighters[self.decision.character]

    @property
    def incoming(self) -> Attack:
        """For the questions that only an attack can raise."""
        assert self.attack
        return self.attack

    @property
    def annex_in_use(self) -> int | None:
        return self.action.annex if self.action else None

    def standing(self, side: int | None = None) -> list[Combatant]:
        return [f for f in self.fighters.values() if f.fate is _STANDING and side in (None, f.side)]

    def stage_of(self, fighter: Combatant) -> Stage | None:
        """The Stage before a character, if it is on the track."""
        stages, at = self.setting.stages, fighter.progress.stage
        is_running = fighter.side == PARTY or self.setting.kind is Kind.CHASE
        return stages[at] if is_running and at < len(stages) else None

    def levels(self, fighter: Combatant, annex: int | None) -> int:
        """The Success Levels that an action begins with."""
        return self.tone + fighter.edge(annex).levels + fighter.progress.levels

    def draws(self, fighter: Combatant, annex: int, for_cards: bool) -> int:
        spent = self.levels(fighter, annex) if for_cards else 0
        return max(0, fighter.sheet.annexes[annex].draws + fighter.edge(annex).draws + spent)
