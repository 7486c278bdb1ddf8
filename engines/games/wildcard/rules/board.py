"""All that is public in a scene, but for the cards."""

from __future__ import annotations

from dataclasses import dataclass
from enum import StrEnum
from typing import Annotated, NamedTuple

from engines.core.cards import Pile
from engines.core.decision import Decision, Outcome
from engines.core.performance import immutable
from engines.core.records import interned
from engines.core.seats import SeatId, Seating
from engines.games.wildcard.content.decks import Deck, Printed
from engines.games.wildcard.content.encounter import Challenge, TimeScale
from engines.games.wildcard.content.vocabulary import FULL_HAND, ROUND_IP, Emotion, Falling, Side
from engines.games.wildcard.rules.arithmetic import (
    Stack,
    checker_points,
    helper_points,
    wounds_to_fill,
)
from engines.party.board import PartyBoard
from engines.party.foes import FoeAbility
from engines.rulings.conditions import Condition


class Fate(StrEnum):
    STANDING = "standing"
    FALLEN = "fallen"
    FLED = "fled"


_STANDING = Fate.STANDING
"""Before Python 3.12, looking up an enum's member costs as much as a call."""


class Progress(StrEnum):
    """Of a challenge."""

    OPEN = "open"
    MET = "met"
    FAILED = "failed"


@dataclass(slots=True)
class Combatant:
    id: str
    name: str
    deck: Annotated[Deck, interned()]
    side: Side
    seat: SeatId
    zone: int
    limit: int | None
    """It falls on owning so many Wounds, or flees if it is one that flees when hurt."""
    driven: Emotion | None = None
    ip: int = ROUND_IP
    guard: int = 0
    wounds: int = 0
    """All that it owns: in the hand, the draw pile and the discards."""
    fate: Fate = Fate.STANDING
    bonus: int = 0
    """Points that a ruling adds to its next check."""
    bears: int | None = None
    """With crowding, each Wound that it comes to own beyond so many costs it a card."""
    abilities: tuple[FoeAbility, ...] = ()
    """Its deck's, if it is a foe."""
    held_by: str = ""
    """The foe that has grabbed it."""
    poison: int = 0
    """For how many more of its actions it is poisoned."""

    def copy(self) -> Combatant:
        return Combatant(
            self.id, self.name, self.deck, self.side, self.seat, self.zone, self.limit,
            self.driven, self.ip, self.guard, self.wounds, self.fate, self.bonus, self.bears,
            self.abilities, self.held_by, self.poison,
        )  # fmt: skip

    @property
    def is_standing(self) -> bool:
        return self.fate is _STANDING

    @property
    def deck_size(self) -> int:
        return len(self.deck.faces) + self.wounds

    @property
    def spare(self) -> int | None:
        """How many more Wounds it can take before they crowd its cards out."""
        return None if self.bears is None else max(0, self.bears - self.wounds)

    def wounds_to_fall(self, hand: Stack) -> int | None:
        """How many more would fell it while it holds this hand. None if no number would."""
        return self._within_limit(wounds_to_fill(hand, self.spare), self.wounds)

    @property
    def wounds_to_fall_unhurt(self) -> int | None:
        return self._within_limit(wounds_to_fill(Stack(FULL_HAND), self.bears), 0)

    def _within_limit(self, to_fill: int | None, owned: int) -> int | None:
        if self.limit is None:
            return to_fill
        left = max(0, self.limit - owned)
        return left if to_fill is None else min(left, to_fill)


class Gift(NamedTuple):
    """What one creature has discarded towards a check."""

    who: str
    cards: Pile
    points: int


@immutable
class Check:
    who: str
    emotion: Emotion
    skill: str
    challenge: int | None
    goal: str
    target: int | None
    """None until the Dealer has stated it."""
    gifts: tuple[Gift, ...] = ()
    bonus: int = 0
    is_called: bool = False
    """By a ruling: it takes nobody's turn."""

    @property
    def points(self) -> int:
        return self.bonus + sum(gift.points for gift in self.gifts)

    @property
    def is_met(self) -> bool:
        return self.target is not None and self.points >= self.target

    def worth(self, card: Printed, giver: str) -> int:
        if giver == self.who:
            return checker_points(card.emotion is self.emotion, card.skill == self.skill)
        return helper_points(card.emotion is self.emotion)


@immutable
class Setting:
    """What never changes in a scene."""

    seating: Seating
    dealer: SeatId
    zones: int
    places: tuple[str, ...]
    bands: tuple[str, ...]
    skills: dict[str, str]
    """Each skill's name, by the word that moves use."""
    challenges: tuple[Challenge, ...]
    needs: int
    time_scale: TimeScale
    time_limit: int | None
    is_peaceful: bool
    has_wound_limit: bool
    falling: Falling
    has_crowding: bool = False
    has_minor_foes: bool = True
    has_real_hands: bool = True
    """While keeping score they are stand-ins, and the players see to the crowding."""
    has_foe_abilities: bool = False

    def allows(self, card: Printed) -> bool:
        return not (self.is_peaceful and card.action.violent)


@dataclass(slots=True)
class Board(PartyBoard[Combatant]):
    present_field = "creatures"

    setting: Setting
    creatures: dict[str, Combatant]
    progress: tuple[Progress, ...]
    multitasking: bool
    in_initiative: bool = False
    round: int = 0
    round_began: int = 0
    """How many IP had gone by then."""
    elapsed: int = 0
    turns: int = 0
    actor: str = ""
    """Whose turn it is, if it is anyone's."""
    floor: int = 0
    """Outside initiative: the place in the party of whoever is next."""
    waits: int = 0
    """Outside initiative: how many have passed in a row."""
    check: Check | None = None
    decision: Decision | None = None
    outcome: Outcome | None = None
    departed: tuple[Combatant, ...] = ()
    conditions: tuple[Condition, ...] = ()

    def copy(self) -> Board:
        return Board(
            self.setting, {who: each.copy() for who, each in self.creatures.items()},
            self.progress, self.multitasking, self.in_initiative, self.round, self.round_began,
            self.elapsed, self.turns, self.actor, self.floor, self.waits, self.check,
            self.decision, self.outcome, self.departed, self.conditions,
        )  # fmt: skip

    def __getitem__(self, who: str) -> Combatant:
        return self.creatures[who]

    @property
    def asked(self) -> Combatant:
        """The creature that the decision is about."""
        return self.creatures[(self.decision and self.decision.character) or self.actor]

    def standing(self) -> list[Combatant]:
        return [each for each in self.creatures.values() if each.fate is _STANDING]

    def standing_sides(self) -> set[Side]:
        return {each.side for each in self.creatures.values() if each.fate is _STANDING}

    def friends_of(self, creature: Combatant) -> list[Combatant]:
        """Those that stand, itself among them."""
        side = creature.side
        return [c for c in self.creatures.values() if c.side is side and c.fate is _STANDING]

    def foes_of(self, creature: Combatant) -> list[Combatant]:
        side = creature.side
        return [c for c in self.creatures.values() if c.side is not side and c.fate is _STANDING]

    def queue(self) -> list[Combatant]:
        """Those that stand, in the order in which they would act if nobody spent any IP."""
        return sorted(self.standing(), key=lambda c: (-c.ip, c.deck_size, c.id != self.actor))

    def leaders(self) -> list[Combatant]:
        """Those with the most IP and, of them, the smallest deck."""
        leaders: list[Combatant] = []
        for each in self.creatures.values():
            if each.fate is _STANDING:
                if not leaders or each.ip > leaders[0].ip:
                    leaders = [each]
                elif each.ip == leaders[0].ip:
                    leaders.append(each)
        if len(leaders) < 2:
            return leaders
        smallest = min([each.deck_size for each in leaders])
        return [each for each in leaders if each.deck_size == smallest]
