"""T13 in the workshop."""

from collections.abc import Iterator, Mapping, Sequence

from engines.core.encounter_rules import (
    CHECK,
    FOES,
    Adjustable,
    Condition,
    EncounterMember,
    if_changed,
    item_setter,
    replaced,
)
from engines.core.phrases import figured, listed
from engines.core.records import Record
from engines.games.t13.content.attack_types import DISTRACT, Level
from engines.games.t13.content.characters import (
    HANDICAPS,
    SCALES,
    TOP_BOON,
    Character,
    Roster,
    ready_characters,
)
from engines.games.t13.content.encounter import (
    DEPARTURES,
    HARDEST,
    MOST_A_SIDE,
    Encounter,
    Kind,
    Named,
    Options,
    Stage,
    Stakes,
)
from engines.games.t13.rules.defence import NO_WOUND
from engines.games.t13.rules.events import Fate
from engines.games.t13.rules.names import level_name, tally
from engines.games.t13.rules.state import CarriedHero, CarryOver, State
from engines.games.t13.rules.wounds import Wound, count_of
from engines.games.t13.text.wording import FOE_ABILITY_RULES
from engines.games.t13.workshop.threat import threat
from engines.party import adventure
from engines.party.adventure_rules import AdventureRules
from engines.rulings.options import Tracker

_MOST_ALIKE = 9


class Adventure(adventure.Adventure[Encounter, Named]):
    pass


class Party(adventure.Party[Adventure, Named, CarryOver]):
    pass


class T13EncounterRules(AdventureRules[Encounter, Character, State, CarryOver]):
    unit = "phases"
    most = MOST_A_SIDE, MOST_A_SIDE
    adventure_type, party_type = Adventure, Party
    folder = "t13"
    rest = "Our ruling: every wound heals by one Class, and armour is mended."
    advancement = "Our ruling: an Ordeal brings no advancement."
    foe_ability_rules = FOE_ABILITY_RULES

    def ready(self, side: int) -> Sequence[Character]:
        """Anyone can stand on either side. Those who were made for this one come first."""
        return sorted(ready_characters(), key=lambda each: bool(each.family) != (side == FOES))

    def templates(self, party: Sequence[Character]) -> Mapping[str, Encounter]:
        def scene(name: str, **fields: object) -> Encounter:
            return Encounter.model_validate({"name": name, "party": party, **fields})

        stages = [Stage(name=f"Stage {number}", difficulty=14) for number in (1, 2, 3)]
        check = [Stage(name="The task", difficulty=30, phases=1)]
        return {
            "Fight": scene("A fight", foes=["Dock Tough"] * len(party)),
            "Debate": scene(
                "A debate", kind=Kind.DEBATE, stakes=Stakes.MEDIUM, foes=["The Magistrate"]
            ),
            "Chase": scene(
                "A chase", kind=Kind.CHASE, stakes=Stakes.LOW, foes=["Watchman"], stages=stages
            ),
            CHECK: scene("A check", kind=Kind.TASK, stakes=Stakes.LOW, stages=check),
        }

    def kind_of(self, encounter: Encounter) -> str:
        return CHECK if encounter.kind is Kind.TASK else encounter.kind.title()

    def samples(self) -> Mapping[str, Record]:
        return {"foes": Roster(characters=tuple(self.ready(FOES)))}

    def _stats(
        self, encounter: Encounter, member: EncounterMember[Character]
    ) -> list[Adjustable[Encounter]]:
        sheet = member.sheet
        scale = self._setter(encounter, member, lambda n: at_scale(sheet, n))
        burden = self._setter(
            encounter, member, lambda n: sheet.model_copy(update={"handicaps": n})
        )
        return [
            Adjustable("Scale", sheet.scale, SCALES, scale, "to Scale {}"),
            Adjustable("Handicaps", sheet.handicaps, HANDICAPS, burden, "to Handicaps {}"),
        ]

    def difficulties(self, encounter: Encounter) -> list[Adjustable[Encounter]]:
        def figure(index: int, stage: Stage) -> Adjustable[Encounter]:
            put = item_setter(encounter, "stages", index, "difficulty")
            words = f"{stage.name} to difficulty {{}}"
            return Adjustable(stage.name, stage.difficulty, range(1, HARDEST + 1), put, words)

        stages = encounter.stages if encounter.kind is Kind.TASK else ()
        return [figure(*each) for each in enumerate(stages)]

    def conditions(self, encounter: Encounter) -> Iterator[Condition[Encounter]]:
        yield from super().conditions(encounter)
        changes: dict[str, Mapping[str, object]] = {
            "The range": {"range": 0},
            "The Tone": {"tone": 0},
            "The choice of options": {"options": Options()},
        }
        yield from if_changed(encounter, changes)

    def threat(self, sheet: Character) -> float:
        return threat(sheet)

    def assumptions(self, encounter: Encounter) -> list[str]:
        options = encounter.options
        departures = [name for key, name in DEPARTURES.items() if getattr(options, key)]
        return [
            f"{encounter.stakes.title()} Stakes, and a range of {encounter.range}.",
            f"House options: {options.carnages} Carnages to fall, a trump bonus of "
            f"{options.trump_bonus}, and a draw after {figured(options.most_phases, 'Phase')}.",
            f"Departures from the game: {listed(departures) if departures else 'none'}.",
        ]

    def is_contest(self, encounter: Encounter) -> bool:
        return encounter.kind is not Kind.INTERLUDE

    def downed(self, state: State) -> list[str]:
        return [each.name for each in state.board.fighters.values() if each.fate is Fate.BEATEN]

    def length(self, state: State) -> int:
        return state.board.elapsed + 1

    def survivors(self, carry: CarryOver) -> list[Character]:
        return [each.sheet for each in carry.party]

    def condition(self, carry: CarryOver, name: str) -> str:
        carried_hero = carry.carried_hero(name)
        return tally(carried_hero.wounds) if carried_hero and carried_hero.wounds else ""

    def wound_trackers(self, carry: CarryOver | None, hero: Character) -> list[Tracker]:
        carried = carry and carry.carried_hero(hero.name)
        counts = {level: count_of(carried.wounds if carried else (), level) for level in Level}
        return [
            Tracker(
                level.name.lower(), f"{level_name(level)} wounds", n, range(max(_MOST_ALIKE, n) + 1)
            )
            for level, n in counts.items()
        ]

    def with_wounds(
        self, carry: CarryOver | None, hero: Character, kind: str, count: int
    ) -> CarryOver:
        """The newest wound is the first to go. Like a starting wound, a new one has no suit."""
        carry, level = carry or CarryOver(party=()), int(Level[kind.upper()])
        old = carry.carried_hero(hero.name) or CarriedHero(
            sheet=hero, damage=(NO_WOUND,) * len(hero.layers), incarna=hero.incarna
        )
        gone = [at for at, each in enumerate(old.wounds) if each.level == level][count:]
        kept = tuple(each for at, each in enumerate(old.wounds) if at not in gone)
        wounds = kept + (Wound(level, None),) * (count - count_of(kept, level))
        return CarryOver(party=replaced(carry.party, old, old.but(wounds=wounds)))

    def rested(self, carry: CarryOver) -> CarryOver:
        return CarryOver(party=tuple(map(_rested, carry.party)))


def _rested(carried_hero: CarriedHero) -> CarriedHero:
    """As in any healing, only a Distract is gone."""
    wounds = tuple(each.at(each.level - 1) for each in carried_hero.wounds if each.level > DISTRACT)
    return carried_hero.model_copy(
        update={"wounds": wounds, "damage": (NO_WOUND,) * len(carried_hero.damage)}
    )


def at_scale(sheet: Character, scale: int) -> Character:
    """A sheet's own Boons include its Scale, so they move with it."""

    def moved(boon: int) -> int:
        return max(1, min(TOP_BOON, boon + scale - sheet.scale))

    annexes = tuple(each.model_copy(update={"boon": moved(each.boon)}) for each in sheet.annexes)
    boons = {"rook": moved(sheet.rook), "miasma": moved(sheet.miasma), "annexes": annexes}
    return sheet.model_copy(update={"scale": scale, **boons})
