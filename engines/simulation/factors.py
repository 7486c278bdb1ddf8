"""The things in an encounter that could be taken away, to see what each costs the party."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum

from engines.core.encounter import EncounterBase
from engines.core.encounter_rules import FOES, PARTY, AnyEncounterRules, EncounterMember, Sheet
from engines.core.errors import FacedownError
from engines.core.phrases import possessive
from engines.files.problems import validated


class FactorKind(StrEnum):
    FOE = "foe"
    HERO = "hero"
    SCENE = "scene"


@dataclass(frozen=True, slots=True)
class Removal:
    kind: FactorKind
    name: str
    subject: str
    """What is taken away, as it opens a sentence."""
    without: EncounterBase | None
    """None for the last foe of a fight, without whom the party has won."""
    whose: tuple[str, ...] = ()
    """Those at the table whose deeds show it at work."""


def removals(rules: AnyEncounterRules, encounter: EncounterBase) -> list[Removal]:
    return [
        *_members(rules, encounter),
        *_starting_wounds(encounter),
        *_conditions(rules, encounter),
    ]


def _playable(encounter: EncounterBase) -> EncounterBase | None:
    try:
        return validated(encounter)
    except FacedownError:
        return None


def _members(rules: AnyEncounterRules, encounter: EncounterBase) -> Iterator[Removal]:
    """Of foes who are alike in every way, one stands for all."""

    def likeness(member: EncounterMember[Sheet]) -> object:
        figures = [each.value for each in rules.figures(encounter, member)]
        return member.side, member.sheet, figures

    members = rules.members(encounter)
    for member in members:
        namesakes = [each for each in members if each.sheet.name == member.sheet.name]
        alike = [each for each in namesakes if likeness(each) == likeness(member)]
        without = _playable(rules.splice(encounter, member.side, member.index))
        if member is not alike[-1] or (member.side == PARTY and without is None):
            continue
        is_band = 1 < len(alike) == len(namesakes)
        name = member.sheet.name if is_band else member.name
        yield Removal(
            FactorKind.FOE if member.side == FOES else FactorKind.HERO,
            name,
            f"One {name} of the {len(alike)}" if is_band else name,
            without,
            tuple(each.name for each in alike),
        )


def _starting_wounds(encounter: EncounterBase) -> Iterator[Removal]:
    for name in encounter.wounds:
        others = {who: wounds for who, wounds in encounter.wounds.items() if who != name}
        subject = f"{possessive(name)} starting hurt"
        yield Removal(FactorKind.SCENE, subject, subject, encounter.wounded(others))


def _conditions(rules: AnyEncounterRules, encounter: EncounterBase) -> Iterator[Removal]:
    for each in rules.conditions(encounter):
        if without := _playable(each.without):
            bearers = [m.name for m in rules.members(encounter) if m.sheet.name == each.whose]
            whose = tuple(bearers or filter(None, [each.whose]))
            yield Removal(FactorKind.SCENE, each.name, each.name, without, whose)
