"""Virtue-Walker in the workshop."""

from collections.abc import Iterator, Mapping, Sequence

from engines.core.encounter_rules import (
    CHECK,
    PARTY,
    Adjustable,
    Condition,
    EncounterMember,
    if_changed,
    replaced,
    spliced,
    without_each_tag,
)
from engines.core.phrases import listed
from engines.core.records import Record
from engines.games.virtue_walker.ai.foe_abilities import fierceness, hardiness
from engines.games.virtue_walker.content.characters import (
    TOP_LEVEL,
    TRAITS,
    Character,
    Roster,
    ready_foes,
    ready_heroes,
    standard_deck,
)
from engines.games.virtue_walker.content.encounter import (
    HARDEST,
    MOST_FOES,
    MOST_HEROES,
    OPTION_NAMES,
    USUAL_DIFFICULTY,
    Encounter,
    Kind,
    Named,
    Options,
)
from engines.games.virtue_walker.rules.state import CarriedHero, CarryOver, State
from engines.games.virtue_walker.text.ability_rules import ABILITY_RULES
from engines.party import adventure
from engines.party.adventure_rules import AdventureRules
from engines.rulings.options import Tracker


class Adventure(adventure.Adventure[Encounter, Named]):
    pass


class Party(adventure.Party[Adventure, Named, CarryOver]):
    pass


class VirtueWalkerEncounterRules(AdventureRules[Encounter, Character, State, CarryOver]):
    unit = "rounds"
    most = MOST_HEROES, MOST_FOES
    adventure_type, party_type = Adventure, Party
    folder = "virtue_walker"
    rest = "Injury and exhaustion are cleared, and each hero draws a new hand."
    advancement = "Each hero gains a level."
    foe_ability_rules = ABILITY_RULES

    def ready(self, side: int) -> Sequence[Character]:
        return ready_heroes() if side == PARTY else ready_foes()

    def _spliced(
        self, encounter: Encounter, side: int, index: int, sheets: Sequence[Character]
    ) -> Mapping[str, object]:
        new = spliced(self.sheets(encounter, side), index, *sheets)
        if side != PARTY:
            return {"foes": new}
        is_staying = any(hero.name == encounter.hero for hero in new)
        return {"party": new, "hero": encounter.hero if is_staying else None}

    def templates(self, party: Sequence[Character]) -> Mapping[str, Encounter]:
        def scene(name: str, **fields: object) -> Encounter:
            return Encounter.model_validate({"name": name, "party": party, **fields})

        return {
            "Fight": scene("A fight", foes=["Raider"] * len(party)),
            "Debate": scene("A debate", kind=Kind.DEBATE, foes=["Guild Advocate"] * len(party)),
            CHECK: scene("A heroic action", kind=Kind.HEROIC, archetypes=[party[0].archetype]),
        }

    def kind_of(self, encounter: Encounter) -> str:
        return CHECK if encounter.kind is Kind.HEROIC else encounter.kind.title()

    def samples(self) -> Mapping[str, Record]:
        return {"deck": standard_deck(), "foes": Roster(characters=ready_foes())}

    def _stats(
        self, encounter: Encounter, member: EncounterMember[Character]
    ) -> list[Adjustable[Encounter]]:
        sheet = member.sheet
        put = self._setter(encounter, member, lambda n: sheet.model_copy(update={"level": n}))
        return [Adjustable("Level", sheet.level, range(1, TOP_LEVEL + 1), put, "to level {}")]

    def difficulties(self, encounter: Encounter) -> list[Adjustable[Encounter]]:
        def put(difficulty: int) -> Encounter:
            return encounter.model_copy(update={"difficulty": difficulty})

        if encounter.kind is not Kind.HEROIC:
            return []
        now = encounter.difficulty or USUAL_DIFFICULTY
        return [Adjustable("Difficulty", now, range(1, HARDEST + 1), put, "The difficulty to {}")]

    def conditions(self, encounter: Encounter) -> Iterator[Condition[Encounter]]:
        yield from super().conditions(encounter)
        changes = without_each_tag(encounter.tags) | {"The list of named traits": {"traits": ()}}
        yield from if_changed(
            encounter, changes | {"The choice of options": {"options": Options()}}
        )

    def threat(self, sheet: Character) -> float:
        """In levels. An ability tells on all its hearts, and not only on those of its levels."""
        abilities = sheet.foe_abilities
        worth = sheet.limit * fierceness(abilities) * hardiness(abilities)
        return max(0.5, sheet.level + worth - sheet.limit)

    def assumptions(self, encounter: Encounter) -> list[str]:
        traits = dict.fromkeys(
            f"{trait.name} ({sheet.name})"
            for sheet in (*encounter.party, *encounter.foes)
            for trait in sheet.traits
            if trait.applies(encounter.tags, encounter.traits)
        )
        options = [name for key, name in OPTION_NAMES.items() if getattr(encounter.options, key)]
        return [
            f"Traits that apply: {listed(traits) if traits else 'none'}.",
            f"Departures from the game: {listed(options).lower() if options else 'none'}.",
        ]

    def is_contest(self, encounter: Encounter) -> bool:
        return encounter.kind is not Kind.REST

    def downed(self, state: State) -> list[str]:
        return [each.name for each in state.board.combatants if not (each.is_able or each.has_fled)]

    def length(self, state: State) -> int:
        return state.board.round

    def can_lead(self, sheet: Character) -> bool:
        return len(sheet.traits) == TRAITS

    def survivors(self, carry: CarryOver) -> list[Character]:
        return [each.sheet for each in carry.heroes]

    def condition(self, carry: CarryOver, name: str) -> str:
        if (hero := carry.carried_hero(name)) is None or not (hero.injury or hero.exhaustion):
            return ""
        return f"Injury {hero.injury}, exhaustion {hero.exhaustion}"

    def wound_trackers(self, carry: CarryOver | None, hero: Character) -> list[Tracker]:
        carried = (carry and carry.carried_hero(hero.name)) or CarriedHero(sheet=hero)
        return [
            Tracker(kind, kind, taken, range(max(hero.limit, taken) + 1), hero.limit)
            for kind, taken in (("injury", carried.injury), ("exhaustion", carried.exhaustion))
        ]

    def with_wounds(
        self, carry: CarryOver | None, hero: Character, kind: str, count: int
    ) -> CarryOver:
        carry = carry or CarryOver(
            heroes=(), deck=standard_deck(), decks=0, world_hand=(), draw_pile=(), discards=()
        )
        old = carry.carried_hero(hero.name) or CarriedHero(sheet=hero)
        return carry.but(heroes=replaced(carry.heroes, old, old.but(**{kind: count})))

    def suited(self, encounter: Encounter, carry: CarryOver) -> Encounter:
        """If whoever was to attempt a heroic action cannot, the first who can does."""
        names = [hero.name for hero in encounter.party]
        able = [
            name for name in names if (hero := carry.carried_hero(name)) is None or hero.is_able
        ]
        if encounter.kind is not Kind.HEROIC or not able or (encounter.hero or names[0]) in able:
            return encounter
        return encounter.model_copy(update={"hero": able[0]})

    def camp(self, story: adventure.Story, party: Sequence[Character]) -> Encounter:
        return Encounter(name=story.name, text=story.text, kind=Kind.REST, party=tuple(party))

    def advanced(self, hero: Character) -> Character:
        return hero.advanced()

    def growth(self, before: Character, after: Character) -> int:
        return after.level - before.level
