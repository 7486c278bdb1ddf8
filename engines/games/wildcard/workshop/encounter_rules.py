"""WildCard in the workshop."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from itertools import chain, cycle, islice, repeat

from engines.core.encounter_rules import (
    CHECK,
    PARTY,
    Adjustable,
    Condition,
    EncounterMember,
    if_changed,
    item_setter,
    replaced,
    spliced,
)
from engines.core.phrases import counted
from engines.core.records import Json, Record
from engines.games.wildcard.ai.danger import fierceness, hardiness
from engines.games.wildcard.content.actions import ActionSet, ready_actions
from engines.games.wildcard.content.decks import (
    LARGEST_DECK,
    SMALLEST_DECK,
    Deck,
    Printed,
    Roster,
    ready_foes,
    ready_heroes,
)
from engines.games.wildcard.content.encounter import (
    LONGEST_SCENE,
    MOST_FOES,
    MOST_HEROES,
    TARGET_NUMBERS,
    Challenge,
    Encounter,
    Member,
    Named,
    Options,
)
from engines.games.wildcard.content.vocabulary import FULL_HAND, Falling, Kind, Side
from engines.games.wildcard.rules.arithmetic import effects_of, wounds_borne
from engines.games.wildcard.rules.board import Fate
from engines.games.wildcard.rules.state import CarriedHero, CarryOver, State
from engines.games.wildcard.text.ability_rules import ABILITY_RULES
from engines.party import adventure
from engines.party.adventure_rules import AdventureRules
from engines.party.encounter import SIDE_FIELDS
from engines.party.foes import FoeAbility
from engines.rulings.options import Tracker

_SUPPORT, _PER_ZONE, _AREA = 0.1, 0.5, 1.4
_WOUND_LIMITS = {
    True: "The wound limit is on.",
    False: "The wound limit is off.",
    None: "The wound limit is on, but will be off at a table with no AI.",
}


class Adventure(adventure.Adventure[Encounter, Named]):
    """A scene's own party says only where each hero starts."""

    @classmethod
    def _seated(cls, encounter: dict[str, Json], party: list[Json]) -> dict[str, Json]:
        listed = own if isinstance(own := encounter.get("party"), list | tuple) else ()
        zones = chain(
            (e.get("zone") if isinstance(e, dict) else None for e in listed), repeat(None)
        )
        members = [{"deck": deck, "zone": zone} for deck, zone in zip(party, zones, strict=False)]
        return encounter | {"party": members}

    @classmethod
    def _unseated(cls, encounter: dict[str, Json]) -> dict[str, Json]:
        return encounter | {"party": [{"zone": each["zone"]} for each in encounter["party"]]}


class Party(adventure.Party[Adventure, Named, CarryOver]):
    pass


class WildCardEncounterRules(AdventureRules[Encounter, Deck, State, CarryOver]):
    unit = "initiative points"
    most = MOST_HEROES, MOST_FOES
    adventure_type, party_type = Adventure, Party
    folder = "wildcard"
    rest = "Every Wound is removed."
    advancement = "Our ruling: each hero adds a card to their deck, or replaces one."
    foe_ability_rules = ABILITY_RULES

    def ready(self, side: int) -> Sequence[Deck]:
        return ready_heroes() if side == PARTY else ready_foes()

    def sheets(self, encounter: Encounter, side: int) -> Sequence[Deck]:
        return [each.deck for each in encounter.entries(side)]

    def _spliced(
        self, encounter: Encounter, side: int, index: int, sheets: Sequence[Deck]
    ) -> Mapping[str, object]:
        zone = next((each.zone for each in encounter.entries(side)[index:]), None)
        return _placed(encounter, side, index, *(Member(deck=each, zone=zone) for each in sheets))

    def templates(self, party: Sequence[Deck]) -> Mapping[str, Encounter]:
        def scene(name: str, **fields: object) -> Encounter:
            return Encounter.model_validate({"name": name, "party": party, **fields})

        points = [
            Challenge(name="Win a hearing", target=6, skills=("Charm", "Performance", "Menace")),
            Challenge(name="Find the flaw", target=5, skills=("Insight", "Lore", "Perception")),
        ]
        check = [Challenge(name="A challenge", target=5)]
        return {
            "Fight": scene("A fight", foes=["Cutthroat"] * len(party)),
            "Debate": scene(
                "A debate",
                foes=["Gossip"],
                challenges=points,
                needs=2,
                peaceful=True,
                falling="disgraced",
                time_limit=20,
            ),
            CHECK: scene("A check", challenges=check, needs=1, initiative=False),
        }

    def kind_of(self, encounter: Encounter) -> str:
        return "Debate" if encounter.peaceful else "Fight" if encounter.foes else CHECK

    def samples(self) -> Mapping[str, Record]:
        cards = ActionSet(actions=ready_actions())
        return {"deck": ready_heroes()[0], "cards": cards, "foes": Roster(decks=ready_foes())}

    def _stats(
        self, encounter: Encounter, member: EncounterMember[Deck]
    ) -> list[Adjustable[Encounter]]:
        def place(zone: int) -> Encounter:
            moved = Member(deck=deck, zone=zone)
            return encounter.model_copy(update=_placed(encounter, member.side, member.index, moved))

        deck, entry = member.sheet, encounter.entries(member.side)[member.index]
        start = encounter.start_of(entry, Side(member.side))
        zone = Adjustable("Zone", start, range(1, encounter.zones + 1), place)
        if member.side == PARTY:
            return [zone]
        if limit := encounter.options.minor_foes and encounter.options.limit_of(deck):
            put = self._setter(encounter, member, lambda n: deck.but(falls_at=n))
            limits = range(1, max(limit, len(deck.cards)) + 1)
            return [zone, Adjustable("Falls at", limit, limits, put, "to fall at Wound {}")]
        put = self._setter(encounter, member, partial(_resized, deck))
        sizes = range(SMALLEST_DECK, LARGEST_DECK + 1)
        return [zone, Adjustable("Cards", len(deck.cards), sizes, put, "to a deck of {} cards")]

    def difficulties(self, encounter: Encounter) -> list[Adjustable[Encounter]]:
        def target(index: int, challenge: Challenge) -> Adjustable[Encounter]:
            put = item_setter(encounter, "challenges", index, "target")
            words = f"{challenge.name}: target number {{}}"
            return Adjustable(challenge.name, challenge.target, TARGET_NUMBERS, put, words)

        def allow(ip: int) -> Encounter:
            return encounter.model_copy(update={"time_limit": ip})

        figures = [target(*each) for each in enumerate(encounter.challenges)]
        if limit := encounter.time_limit:
            limits, words = range(1, LONGEST_SCENE + 1), "The time limit to {} IP"
            figures.append(Adjustable("Time limit", limit, limits, allow, words, hardens=False))
        return figures

    def conditions(self, encounter: Encounter) -> Iterator[Condition[Encounter]]:
        yield from super().conditions(encounter)
        changes: dict[str, Mapping[str, object]] = {
            f"The challenge “{each.name}”": {"challenges": spliced(encounter.challenges, index)}
            for index, each in enumerate(encounter.challenges)
        }
        changes |= {"The time limit": {"time_limit": None}}
        yield from if_changed(
            encounter, changes | {"The choice of options": {"options": Options()}}
        )

    def threat(self, sheet: Deck) -> float:
        cards = [sheet.printed[face] for face in sheet.faces]
        lasts = sheet.falls_at or wounds_borne(len(cards)) + FULL_HAND
        if FoeAbility.FLEES_HURT in sheet.foe_abilities:
            lasts = min(lasts, wounds_borne(len(cards)) + 1)
        pace = sum(_worth(card, sheet) for card in cards) / sum(card.cost for card in cards)
        return lasts * hardiness(sheet.foe_abilities) * pace * fierceness(sheet.foe_abilities)

    def assumptions(self, encounter: Encounter) -> list[str]:
        options = encounter.options
        return [
            f"Multitasking is {'on' if options.multitasking else 'off'}.",
            f"Crowding is {'on' if options.crowding else 'off'}.",
            _WOUND_LIMITS[options.wound_limit],
        ]

    def downed(self, state: State) -> list[str]:
        return [each.name for each in state.board.creatures.values() if each.fate is Fate.FALLEN]

    def dead(self, state: State) -> list[str]:
        return self.downed(state) if state.board.setting.falling is Falling.DEAD else []

    def length(self, state: State) -> int:
        return state.board.elapsed

    def survivors(self, carry: CarryOver) -> list[Deck]:
        return [each.deck for each in carry.heroes if not each.is_dead]

    def condition(self, carry: CarryOver, name: str) -> str:
        hero = carry.carried_hero(name)
        return f"Carries {counted(hero.wounds, 'Wound')}" if hero and hero.wounds else ""

    def wound_trackers(self, carry: CarryOver | None, hero: Deck) -> list[Tracker]:
        carried = carry and carry.carried_hero(hero.name)
        taken = carried.wounds if carried else 0
        return [
            Tracker("wounds", "Wounds", taken, range(max(LARGEST_DECK, taken) + 1), sense="taken")
        ]

    def with_wounds(self, carry: CarryOver | None, hero: Deck, kind: str, count: int) -> CarryOver:
        carry = carry or CarryOver(heroes=())
        old = carry.carried_hero(hero.name) or CarriedHero(deck=hero, driven=hero.driven)
        return CarryOver(heroes=replaced(carry.heroes, old, old.but(wounds=count)))

    def rested(self, carry: CarryOver) -> CarryOver:
        return carry.rested()

    def growth(self, before: Deck, after: Deck) -> int:
        """A card that is taken out, with none in its place, is beyond any one advancement."""
        lost = (Counter(before.faces) - Counter(after.faces)).total()
        gained = (Counter(after.faces) - Counter(before.faces)).total()
        return gained if lost <= gained else lost + 1


def _worth(card: Printed, deck: Deck) -> float:
    """In Wounds at Melee. Reach counts for much, since a fight is short and a walk is slow."""
    effects = effects_of(card, deck.driven)
    worth = sum(n if kind is Kind.WOUND else _SUPPORT * n for kind, n in effects)
    return worth * (1 + _PER_ZONE * min(card.reach, 3)) * (_AREA if card.action.area else 1)


def _resized(deck: Deck, size: int) -> Deck:
    """A deck is its health. It loses its last cards, or gains copies of its first."""
    return deck.but(cards=tuple(islice(cycle(deck.cards), size)))


def _placed(encounter: Encounter, side: int, index: int, *new: Member) -> dict[str, object]:
    return {SIDE_FIELDS[side]: spliced(encounter.entries(side), index, *new)}
