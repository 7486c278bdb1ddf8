"""The facts that everyone at the table knows. No secret may ever be kept here."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Annotated

from engines.core.cards import Handle
from engines.core.decision import Decision, Outcome
from engines.core.errors import IllegalMove
from engines.core.performance import immutable
from engines.core.records import interned
from engines.core.seats import SeatId, Seating
from engines.games.locus.content.cards import Card, Kind
from engines.games.locus.content.encounter import Encounter
from engines.games.locus.content.vocabulary import Duration, Stat
from engines.rulings.conditions import Condition


class Phase(StrEnum):
    """Survey and Draw ask nothing of anyone, so the game never rests in them."""

    SETTING_UP = "setting up"
    ENFORCEMENT = "enforcement"
    COMBAT = "combat"
    CONSOLIDATE = "consolidate"


class CombatStep(StrEnum):
    ASSIGN = "assign"
    ADD = "add"
    DEFLECT = "deflect"
    DONE = "done"


_DONE = CombatStep.DONE
"""Before Python 3.12, looking up an enum's member costs as much as a call."""


@immutable
class Modifier:
    stat: Stat
    amount: int
    duration: Duration
    caused_by: int


@dataclass(slots=True)
class Permanent:
    """A card in play. Its handle is public, and stays the same for as long as it is there."""

    handle: Handle
    face: str
    kind: Kind
    owner: int
    health: int = 0
    lowest_health: int = 0
    fixity: int = 0
    holder: Handle | None = None
    is_retired: bool = False
    used: tuple[int, ...] = ()
    """The abilities that it has used this turn."""
    modifiers: tuple[Modifier, ...] = ()

    def copy(self) -> Permanent:
        return Permanent(
            self.handle, self.face, self.kind, self.owner, self.health, self.lowest_health,
            self.fixity, self.holder, self.is_retired, self.used, self.modifiers,
        )  # fmt: skip


@dataclass(slots=True)
class Player:
    index: int
    name: str
    seat: SeatId
    locus: int
    """Of the characters that have not died."""
    characters: list[Permanent] = field(default_factory=list)
    allies: list[Permanent] = field(default_factory=list)
    equipment: list[Permanent] = field(default_factory=list)
    locations: list[Permanent] = field(default_factory=list)
    """One at most."""
    has_had_turn: bool = False
    has_drawn_out_of_turn: bool = False
    """It is then owed a chance to play a Twist, before this turn ends."""

    def copy(self) -> Player:
        return Player(
            self.index, self.name, self.seat, self.locus,
            [each.copy() for each in self.characters], [each.copy() for each in self.allies],
            [each.copy() for each in self.equipment], [each.copy() for each in self.locations],
            self.has_had_turn, self.has_drawn_out_of_turn,
        )  # fmt: skip

    @property
    def is_out(self) -> bool:
        return self.locus == 0

    @property
    def standing(self) -> tuple[int, int]:
        """What decides a stalled match: Locus, and then health."""
        return self.locus, sum(each.health for each in self.characters)

    @property
    def permanents(self) -> list[Permanent]:
        return [*self.characters, *self.equipment, *self.allies, *self.locations]

    def row(self, kind: Kind) -> list[Permanent]:
        if kind is Kind.ALLY:
            return self.allies
        if kind is Kind.CHARACTER:
            return self.characters
        return self.equipment if kind is Kind.EQUIPMENT else self.locations

    def held_by(self, holder: Permanent) -> list[Permanent]:
        return [each for each in self.equipment if each.holder == holder.handle]


@immutable
class Score:
    """One side's showing in a round."""

    dice: tuple[int, ...]
    bonus: int
    """From cards."""
    added: int
    """By allies."""
    is_critical: bool

    @property
    def total(self) -> int:
        return max(self.dice) + self.bonus + self.added


@dataclass(slots=True)
class Combatant:
    player: int
    character: Handle
    allies: tuple[Handle, ...] = ()
    dice: tuple[int, ...] = ()
    added: int = 0
    damage: int = 0
    """What it is about to take."""
    may_deflect: bool = False

    def copy(self) -> Combatant:
        return Combatant(
            self.player,
            self.character,
            self.allies,
            self.dice,
            self.added,
            self.damage,
            self.may_deflect,
        )


@dataclass(slots=True)
class Combat:
    fighters: tuple[Combatant, Combatant]
    """The attacker, and then the defender."""
    step: CombatStep = CombatStep.ASSIGN
    rounds: int = 0
    played: tuple[tuple[Score, Score], ...] = ()
    to_add: int = 0
    passes: int = 0
    is_fresh_roll: bool = False
    """The attacker is always asked after a roll, so that being asked never tells of a Twist."""

    def copy(self) -> Combat:
        attacker, defender = self.fighters
        return Combat(
            (attacker.copy(), defender.copy()), self.step, self.rounds, self.played, self.to_add,
            self.passes, self.is_fresh_roll,
        )  # fmt: skip

    def is_assigned(self, ally: Handle | None) -> bool:
        attacker, defender = self.fighters
        return ally in attacker.allies or ally in defender.allies

    def side_of(self, player: int) -> int | None:
        attacker, defender = self.fighters
        return 0 if attacker.player == player else 1 if defender.player == player else None


@dataclass(slots=True)
class Board:
    matchup: Annotated[Encounter, interned()]
    """The encounter that is being played."""
    seating: Seating
    players: list[Player]
    first: int
    active: int
    phase: Phase = Phase.SETTING_UP
    round: int = 1
    last_low: int = 0
    """The last round in which a character's health reached a new low."""
    deeds: int = 0
    """Cards played and abilities used in this turn."""
    combat: Combat | None = None
    """It stays until the turn ends, for the table to show."""
    decision: Decision | None = None
    outcome: Outcome | None = None
    loaded: Mapping[str, tuple[int, ...]] = field(default_factory=dict)
    interrupted: int | None = None
    """Whose turn is ending, while `active` is one who may play the Twists that they drew in it."""
    conditions: tuple[Condition, ...] = ()

    def copy(self) -> Board:
        return Board(
            self.matchup, self.seating, [each.copy() for each in self.players], self.first,
            self.active, self.phase, self.round, self.last_low, self.deeds,
            self.combat.copy() if self.combat else None, self.decision, self.outcome, self.loaded,
            self.interrupted, self.conditions,
        )  # fmt: skip

    def card(self, permanent: Permanent) -> Card:
        return self.matchup.cards[permanent.face]

    def find(self, handle: Handle | None) -> Permanent | None:
        """Characters are looked among first, since they are asked for most."""
        for player in self.players:
            for each in player.characters:
                if each.handle == handle:
                    return each
        for player in self.players:
            for row in (player.allies, player.equipment, player.locations):
                for each in row:
                    if each.handle == handle:
                        return each
        return None

    def __getitem__(self, handle: Handle) -> Permanent:
        if (found := self.find(handle)) is not None:
            return found
        raise IllegalMove(f"No card in play has the number {handle}.")

    @property
    def decider(self) -> Player:
        if self.decision is None:
            raise IllegalMove("The match is over.")
        for each in self.players:
            if each.seat == self.decision.seat:
                return each
        raise LookupError(f"Nobody plays from seat {self.decision.seat}.")

    @property
    def active_combat(self) -> Combat | None:
        """The combat while it is being fought, and None once it is decided."""
        return self.combat if self.combat and self.combat.step is not _DONE else None

    @property
    def may_discard(self) -> bool:
        return self.matchup.discarding and self.interrupted is None

    @property
    def turn_owner(self) -> int:
        return self.active if self.interrupted is None else self.interrupted

    def expire(self, duration: Duration, caused_by: int | None = None) -> None:
        """End the modifiers of a duration: all of them, or those that one player caused."""
        for player in self.players:
            for each in player.characters + player.allies:
                if each.modifiers:
                    each.modifiers = tuple([
                        m for m in each.modifiers
                        if m.duration is not duration or caused_by not in (None, m.caused_by)
                    ])  # fmt: skip

    def foes_of(self, player: int) -> list[Player]:
        return [each for each in self.players if each.index != player and each.locus]

    def clockwise_from(self, player: int) -> list[Player]:
        return self.players[player:] + self.players[:player]
