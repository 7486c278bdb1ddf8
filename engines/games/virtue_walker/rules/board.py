"""The facts that everyone at the table knows. No secret may ever be kept here."""

from __future__ import annotations

from collections.abc import Collection, Iterable
from dataclasses import dataclass
from enum import StrEnum

from engines.core.decision import Decision, Outcome
from engines.core.errors import IllegalMove, unknown
from engines.core.performance import immutable
from engines.core.seats import SeatId, Seating
from engines.games.virtue_walker.content.characters import Character, Deck
from engines.games.virtue_walker.content.encounter import WORLD, Kind, Options
from engines.games.virtue_walker.content.wheel import Archetype
from engines.games.virtue_walker.rules.moves import Aim, Engagement, Side
from engines.party.board import PartyBoard
from engines.party.foes import FoeAbility
from engines.rulings.conditions import Condition

FULL_HAND = 10
NPC_HAND = 5
_DEALER, _HEROIC, _DEBATE, _ATTACK = Side.DEALER, Kind.HEROIC, Kind.DEBATE, Aim.ATTACK
"""Before Python 3.12, looking up an enum's member costs as much as a call."""


class Change(StrEnum):
    """What the table sees of a revision."""

    ADDED = "added"
    TOOK_BACK = "took back"
    SWAPPED = "swapped"
    CLAIMED = "claimed"


class Fate(StrEnum):
    STANDING = "standing"
    DOWNED = "downed"
    WORN_DOWN = "worn down"
    FLED = "fled"


_STANDING = Fate.STANDING


@dataclass(slots=True)
class Combatant:
    """A hero, a foe, or the Dealer itself when it opposes a heroic action."""

    id: str
    name: str
    sheet: Character
    side: Side
    seat: SeatId
    scene_traits: tuple[int, ...] = ()
    """The traits that the scene lists, by name or by tag."""
    injury: int = 0
    social_injury: int = 0
    exhaustion: int = 0
    regained: int = 0
    """Points healed in this encounter."""
    mulligans: int = 0
    spare_mulligans: int = 0
    engagement: Engagement | None = None
    """It stands from round to round until it is changed."""
    has_engaged: bool = False
    has_placed: bool = False
    is_sealed: bool = False
    """Its offering is placed, but waits for the others' before anyone may count it."""
    claims: tuple[int, ...] = ()
    struck: tuple[int, ...] = ()
    last_change: Change | None = None
    bonus: int = 0
    """What a ruling adds to its next offering."""
    difficulty: int = 0
    """Of a heroic action that the Dealer has called for in this round of a fight."""
    held_by: str = ""
    """The foe that it must engage in this round."""
    is_poisoned: bool = False
    has_fled: bool = False

    def copy(self) -> Combatant:
        return Combatant(
            self.id, self.name, self.sheet, self.side, self.seat, self.scene_traits,
            self.injury, self.social_injury, self.exhaustion, self.regained,
            self.mulligans, self.spare_mulligans, self.engagement, self.has_engaged,
            self.has_placed, self.is_sealed, self.claims, self.struck, self.last_change,
            self.bonus, self.difficulty, self.held_by, self.is_poisoned, self.has_fled,
        )  # fmt: skip

    @property
    def archetype(self) -> Archetype:
        return self.sheet.archetype

    @property
    def limit(self) -> int:
        return self.sheet.limit

    @property
    def is_npc(self) -> bool:
        return self.side is _DEALER and self.id != WORLD

    @property
    def abilities(self) -> tuple[FoeAbility, ...]:
        return self.sheet.foe_abilities if self.side is _DEALER else ()

    @property
    def hand_size(self) -> int:
        return NPC_HAND if self.is_npc else FULL_HAND

    @property
    def is_worn_down(self) -> bool:
        return self.exhaustion >= self.limit

    @property
    def is_able(self) -> bool:
        limit = self.sheet.limit
        return (
            self.injury < limit
            and self.social_injury < limit
            and self.exhaustion < limit
            and not self.has_fled
        )

    @property
    def is_healing(self) -> bool:
        return self.engagement is not None and self.engagement.aim is not _ATTACK

    @property
    def fate(self) -> Fate:
        if self.is_able:
            return _STANDING
        if self.has_fled:
            return Fate.FLED
        return Fate.DOWNED if max(self.injury, self.social_injury) >= self.limit else Fate.WORN_DOWN

    @property
    def unstruck_scene_traits(self) -> tuple[int, ...]:
        if not self.struck:
            return self.scene_traits
        return tuple([index for index in self.scene_traits if index not in self.struck])

    def trait_names(self, claims: tuple[int, ...]) -> tuple[str, ...]:
        return tuple(self.sheet.traits[index].name for index in claims)


@immutable
class Setting:
    """What stays the same through a scene."""

    kind: Kind
    seating: Seating
    dealer: SeatId
    options: Options
    deck: Deck
    tags: tuple[str, ...] = ()
    traits: tuple[str, ...] = ()
    hero: str | None = None
    difficulty: int | None = None
    archetypes: tuple[Archetype, ...] = ()
    has_foe_abilities: bool = False

    @property
    def has_human_dealer(self) -> bool:
        return self.seating[self.dealer].ai is None

    def traits_listed(self, sheet: Character) -> tuple[int, ...]:
        traits = enumerate(sheet.traits)
        return tuple(index for index, trait in traits if trait.applies(self.tags, self.traits))


@dataclass(slots=True)
class Board(PartyBoard[Combatant]):
    setting: Setting
    combatants: list[Combatant]
    decks: int = 0
    round: int = 1
    world_mulligans: int = 0
    passes: int = 0
    """Finished passes of revision in this round."""
    revisers: tuple[SeatId, ...] = ()
    """The seats still to be asked in this pass."""
    is_pass_quiet: bool = False
    decision: Decision | None = None
    outcome: Outcome | None = None
    departed: tuple[Combatant, ...] = ()
    conditions: tuple[Condition, ...] = ()

    def copy(self) -> Board:
        return Board(
            self.setting, [combatant.copy() for combatant in self.combatants], self.decks,
            self.round, self.world_mulligans, self.passes, self.revisers, self.is_pass_quiet,
            self.decision, self.outcome, self.departed, self.conditions,
        )  # fmt: skip

    def present(self) -> list[Combatant]:
        return self.combatants

    def set_present(self, combatants: Iterable[Combatant]) -> None:
        self.combatants = list(combatants)

    def __getitem__(self, who: str) -> Combatant:
        for combatant in self.combatants:
            if combatant.id == who:
                return combatant
        raise IllegalMove(unknown("character", who, (each.id for each in self.combatants)))

    @property
    def active(self) -> list[Combatant]:
        """Those who take part in this round."""
        if self.setting.kind is _HEROIC:
            return [each for each in self.combatants if each.id in (self.setting.hero, WORLD)]
        return [each for each in self.combatants if each.is_able]

    @property
    def offerers(self) -> list[Combatant]:
        """Those who make an offering this round."""
        patients = self.patients
        return (
            [each for each in self.active if each.id not in patients] if patients else self.active
        )

    @property
    def patients(self) -> Collection[str]:
        """Those who make no offering this round, since a friend is healing them."""
        for each in self.combatants:
            # Most rounds have no heal of a friend, and this is asked at every step.
            if (own := each.engagement) and own.aim is not _ATTACK and own.target != own.who:
                engaged = [other for other in self.combatants if other.has_engaged]
                return self.patients_of([other.engagement for other in engaged if other.engagement])
        return ()

    def patients_of(self, engagements: Collection[Engagement]) -> Collection[str]:
        """A healer always offers, and so does one who is called to a heroic action."""
        heals = [each for each in engagements if each.is_heal]
        if not heals or self.setting.options.patients_offer:
            return ()
        tended = {each.target for each in heals} - {each.who for each in heals}
        return {who for who in tended if not self[who].difficulty}

    def will_offer(self, combatant: Combatant) -> bool:
        return combatant.is_able and combatant.id not in self.patients

    def can_injure(self, combatant: Combatant) -> bool:
        return not (combatant.is_healing and self.setting.options.harmless_healers)

    @property
    def holders(self) -> dict[str, SeatId]:
        """Everyone with a hand, and the seat that plays it."""
        holders = {each.id: each.seat for each in self.combatants}
        holders[WORLD] = self.setting.dealer
        return holders

    def name_of(self, who: str) -> str:
        return "the Dealer" if who == WORLD else self[who].name

    def mulligans_of(self, who: str) -> int:
        return self.world_mulligans if who == WORLD else self[who].mulligans

    def injury_of(self, combatant: Combatant) -> int:
        """The kind of injury that this scene deals and heals."""
        return combatant.social_injury if self.setting.kind is _DEBATE else combatant.injury

    def add_injury(self, combatant: Combatant, amount: int) -> None:
        if self.setting.kind is _DEBATE:
            combatant.social_injury += amount
        else:
            combatant.injury += amount

    def burden_of(self, patient: Combatant) -> int:
        """What a healer's offering must reach."""
        return self.injury_of(patient) + patient.exhaustion

    def links(self) -> list[tuple[Combatant, Combatant]]:
        """Pairs of foes of which either engaged the other. A mutual engagement is one link."""
        if self.setting.kind is _HEROIC:
            pair = self.offerers
            return [(pair[0], pair[1])] if len(pair) == 2 else []
        targets = self._targets()
        pairs: dict[tuple[str, str], tuple[Combatant, Combatant]] = {}
        for who, target in targets.items():
            if (target, who) not in pairs:
                pairs[who, target] = self[who], self[target]
        return list(pairs.values())

    def _targets(self) -> dict[str, str]:
        """Whom each attacker has engaged. A patient attacks nobody."""
        patients, targets = self.patients, {}
        for each in self.combatants:
            if (own := each.engagement) and own.aim is _ATTACK and each.id not in patients:
                targets[each.id] = own.target
        return targets

    def attackers_of(self, who: str) -> list[Combatant]:
        targets = self._targets()
        return [each for each in self.combatants if targets.get(each.id) == who and each.is_able]

    def linked_to(self, who: str) -> list[Combatant]:
        if self.setting.kind is _HEROIC:
            return [b if a.id == who else a for a, b in self.links() if who in (a.id, b.id)]
        targets = self._targets()
        own = targets.get(who)
        return [each for each in self.combatants if each.id == own or targets.get(each.id) == who]
