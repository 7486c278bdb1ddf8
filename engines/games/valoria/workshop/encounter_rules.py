"""Valoria in the workshop."""

from collections.abc import Iterator, Mapping, Sequence

from engines.core.encounter_rules import (
    CHECK,
    PARTY,
    Adjustable,
    Condition,
    EncounterMember,
    if_changed,
    item_setter,
    replaced,
    without_each_tag,
)
from engines.core.phrases import figured, listed
from engines.core.records import Record
from engines.games.valoria.content.advancement import advancements
from engines.games.valoria.content.characters import (
    MOST_WOUNDS,
    TOP_FOE_ATTRIBUTE,
    Hero,
    Roster,
    Sheet,
    ready_foes,
    ready_heroes,
)
from engines.games.valoria.content.checks import HARDEST
from engines.games.valoria.content.departures import NAMES, USUAL
from engines.games.valoria.content.encounter import (
    MOST_FOES,
    MOST_HEROES,
    Check,
    Encounter,
    Kind,
    NamedHero,
)
from engines.games.valoria.content.foe_ability_rules import FOE_ABILITY_RULES
from engines.games.valoria.content.shop import having_used
from engines.games.valoria.content.spells import standard_spells
from engines.games.valoria.content.vocabulary import Skill
from engines.games.valoria.rules.state import CarriedHero, CarryOver, State
from engines.games.valoria.workshop.threat import threat
from engines.party import adventure
from engines.party.adventure_rules import AdventureRules
from engines.rulings.options import Tracker

_FOE_FIGURES = (
    ("wounds", "Wound limit", range(1, MOST_WOUNDS + 1), "to a wound limit of {}"),
    ("body", "Body", range(1, TOP_FOE_ATTRIBUTE + 1), "to Body {}"),
    ("protection", "Natural protection", range(11), "to natural protection {}"),
)
_SOCIAL = (Skill.EMPATHY, Skill.DIPLOMACY, Skill.BARGAINING, Skill.DECEPTION, Skill.INTIMIDATION)


class Adventure(adventure.Adventure[Encounter, NamedHero]):
    pass


class Party(adventure.Party[Adventure, NamedHero, CarryOver]):
    pass


class ValoriaEncounterRules(AdventureRules[Encounter, Sheet, State, CarryOver]):
    unit = "rounds"
    most = MOST_HEROES, MOST_FOES
    adventure_type, party_type = Adventure, Party
    folder = "valoria"
    rest = "The heroes tend their wounds in camp, and a night’s sleep heals as many as their Body."
    advancement = "Each hero improves a skill or learns one. Every third brings a special ability."
    foe_ability_rules = FOE_ABILITY_RULES

    def ready(self, side: int) -> Sequence[Sheet]:
        return ready_heroes() if side == PARTY else ready_foes()

    def templates(self, party: Sequence[Sheet]) -> Mapping[str, Encounter]:
        def scene(name: str, **fields: object) -> Encounter:
            return Encounter.model_validate({"name": name, "party": party, **fields})

        return {
            "Fight": scene("A fight", foes=["Bandit"] * len(party)),
            "Debate": scene(
                "A parley", kind=Kind.TRIAL, checks=[Check(skill=s) for s in _SOCIAL[:3]]
            ),
            CHECK: scene("A check", kind=Kind.TRIAL, checks=[Check(skill=Skill.PERCEPTION)]),
        }

    def kind_of(self, encounter: Encounter) -> str:
        if encounter.kind is not Kind.TRIAL:
            return encounter.kind.title()
        return (
            "Debate"
            if 2 * sum(c.skill in _SOCIAL for c in encounter.checks) > len(encounter.checks)
            else CHECK
        )

    def samples(self) -> Mapping[str, Record]:
        return {"cards": standard_spells(), "foes": Roster(foes=ready_foes())}

    def _stats(
        self, encounter: Encounter, member: EncounterMember[Sheet]
    ) -> list[Adjustable[Encounter]]:
        def figure(field: str, name: str, allowed: range, words: str) -> Adjustable[Encounter]:
            put = self._setter(encounter, member, lambda n: member.sheet.but(**{field: n}))
            return Adjustable(name, getattr(member.sheet, field), allowed, put, words)

        return [] if member.side == PARTY else [figure(*each) for each in _FOE_FIGURES]

    def difficulties(self, encounter: Encounter) -> list[Adjustable[Encounter]]:
        def figure(index: int, check: Check) -> Adjustable[Encounter]:
            put = item_setter(encounter, "checks", index, "difficulty")
            words = f"Check {index + 1}, {check.skill.title()}, to difficulty {{}}"
            return Adjustable(
                f"Check {index + 1}", check.difficulty, range(1, HARDEST + 1), put, words
            )

        return [figure(*each) for each in enumerate(encounter.checks)]

    def conditions(self, encounter: Encounter) -> Iterator[Condition[Encounter]]:
        yield from super().conditions(encounter)
        changes = without_each_tag(encounter.tags) | {"The run of checks": {"checks": ()}}
        if encounter.foes:
            changes["The distance between the sides"] = {"apart": min(1, encounter.apart)}
        yield from if_changed(
            encounter, changes | {"The choice of departures": {"departures": USUAL}}
        )

    def threat(self, sheet: Sheet) -> float:
        return threat(sheet)

    def assumptions(self, encounter: Encounter) -> list[str]:
        departures = [NAMES[key] for key, is_on in encounter.departures if is_on]
        return [
            f"Tags: {listed(encounter.tags) if encounter.tags else 'none'}.",
            f"Spells: {encounter.spells.name}.",
            f"Departures: {listed(departures) if departures else 'none'}.",
        ]

    def is_contest(self, encounter: Encounter) -> bool:
        return encounter.kind is not Kind.REST

    def downed(self, state: State) -> list[str]:
        return [
            each.name for each in state.board.fighters.values() if not (each.is_up or each.has_fled)
        ]

    def length(self, state: State) -> int:
        return state.board.round

    def can_lead(self, sheet: Sheet) -> bool:
        return isinstance(sheet, Hero) and sheet.is_finished

    def survivors(self, carry: CarryOver) -> list[Sheet]:
        return [having_used(each.sheet, each.spent) for each in carry.heroes]

    def condition(self, carry: CarryOver, name: str) -> str:
        hero = carry.carried_hero(name)
        return (
            f"{hero.wounds} of {figured(hero.sheet.wounds, 'wound')} taken"
            if hero and hero.wounds
            else ""
        )

    def wound_trackers(self, carry: CarryOver | None, hero: Sheet) -> list[Tracker]:
        carried = carry and carry.carried_hero(hero.name)
        taken = min(carried.wounds, hero.wounds) if carried else 0
        return [Tracker("wounds", "wounds", taken, range(hero.wounds + 1), hero.wounds, "taken")]

    def with_wounds(self, carry: CarryOver | None, hero: Sheet, kind: str, count: int) -> CarryOver:
        assert isinstance(hero, Hero)
        carry = carry or CarryOver(heroes=())
        old = carry.carried_hero(hero.name) or CarriedHero(sheet=hero)
        return CarryOver(heroes=replaced(carry.heroes, old, old.but(wounds=count)))

    def camp(self, story: adventure.Story, party: Sequence[Sheet]) -> Encounter:
        fields = {"name": story.name, "text": story.text, "kind": Kind.REST, "party": party}
        return Encounter.model_validate(fields)

    def growth(self, before: Sheet, after: Sheet) -> int:
        if isinstance(before, Hero) and isinstance(after, Hero):
            return advancements(after) - advancements(before)
        return 0
