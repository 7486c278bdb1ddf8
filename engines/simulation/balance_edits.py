"""The ways in which an encounter's opposition can be made easier or harder, step by step."""

from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from functools import partial
from typing import NamedTuple

from engines.core.encounter import EncounterBase
from engines.core.encounter_rules import FOES, Adjustable, AnyEncounterRules, EncounterMember, Sheet
from engines.core.phrases import counted, listed

_STRIDES = (1, 2, 3, 4, 6, 8, 11, 15, 20, 28, 40)
"""How far a figure is moved: finely at first, and yet a long way in few steps."""
_MOST_SWAPS = 7


class EditKind(Enum):
    STRENGTH = auto()
    CAST = auto()
    NUMBERS = auto()
    TERMS = auto()
    WOUNDS = auto()


@dataclass(frozen=True, slots=True)
class Edit:
    words: str
    made: Callable[[], EncounterBase]
    """What it makes may be unplayable."""


class EditTarget(NamedTuple):
    """What a series of edits changes, so that one proposal does not change it twice."""

    what: str
    whose: str = ""


_FOE_LIST = EditTarget("cast")


@dataclass(frozen=True, slots=True)
class EditSeries:
    kind: EditKind
    subject: EditTarget
    edits: Sequence[Edit]
    """The smallest first."""
    ousts: Collection[str] = ()
    """Those whom it may take out of the scene, which would make an edit to them pointless."""


def edit_series(
    encounter_rules: AnyEncounterRules, encounter: EncounterBase, *, is_harder: bool
) -> list[EditSeries]:
    """Those for the greatest foes come first. A GM's own foe is never swapped, and goes last."""
    bands: dict[str, list[EncounterMember[Sheet]]] = {}
    foes = [each for each in encounter_rules.members(encounter) if each.side == FOES]
    foes.sort(key=lambda each: -encounter_rules.threat(each.sheet))
    for foe in foes:
        bands.setdefault(foe.sheet.name, []).append(foe)
    ready = {each.name for each in encounter_rules.ready(FOES)}
    own_first = sorted(foes, key=lambda each: each.sheet.name in ready)
    found = [_numbers(encounter_rules, encounter, foes if is_harder else own_first, is_harder)]
    for band in bands.values():
        if len(band) > 1:
            found += _figures(encounter_rules, encounter, band, is_harder)
        found += _figures(encounter_rules, encounter, band[:1], is_harder)
        if band[0].sheet.name in ready:
            found.append(_swaps(encounter_rules, encounter, band[-1], is_harder))
    for figure in encounter_rules.difficulties(encounter):
        edits = [
            Edit(figure.words.format(n), partial(figure.set, n)) for n in _steps(figure, is_harder)
        ]
        found.append(EditSeries(EditKind.TERMS, EditTarget(figure.name), edits))
    return [series for series in found if series.edits]


def _steps(figure: Adjustable[EncounterBase], is_harder: bool) -> list[int]:
    sense, allowed = (1 if figure.hardens == is_harder else -1), figure.allowed
    steps = (max(allowed[0], min(allowed[-1], figure.value + sense * far)) for far in _STRIDES)
    return [step for step in dict.fromkeys(steps) if step != figure.value]


def _figures(
    encounter_rules: AnyEncounterRules,
    encounter: EncounterBase,
    band: Sequence[EncounterMember[Sheet]],
    is_harder: bool,
) -> Iterator[EditSeries]:
    def set_all(place: int, value: int) -> EncounterBase:
        edited = encounter
        for member in band:
            figure = encounter_rules.figures(edited, member)[place]
            edited = figure.set(max(figure.allowed[0], min(figure.allowed[-1], value)))
        return edited

    name = band[0].sheet.name
    who = f"Each {name}" if len(band) > 1 else band[0].name
    wounds = len(encounter.most_wounds()[band[0].name])
    figures = encounter_rules.figures(encounter, band[0])
    for place, figure in enumerate(figures):
        if figure.words:
            edits = [
                Edit(f"{who} {figure.words.format(value)}", partial(set_all, place, value))
                for value in _steps(figure, is_harder)
            ]
            kind = EditKind.WOUNDS if place >= len(figures) - wounds else EditKind.STRENGTH
            yield EditSeries(kind, EditTarget(figure.name, name), edits)


def _swaps(
    encounter_rules: AnyEncounterRules,
    encounter: EncounterBase,
    foe: EncounterMember[Sheet],
    is_harder: bool,
) -> EditSeries:
    def gain(sheet: Sheet) -> float:
        return (encounter_rules.threat(sheet) - encounter_rules.threat(foe.sheet)) * (
            1 if is_harder else -1
        )

    present = {each.sheet.name for each in encounter_rules.members(encounter)}
    others = [
        each for each in encounter_rules.ready(FOES) if each.name not in present and gain(each) > 0
    ]
    others.sort(key=gain)
    edits = [
        Edit(
            f"Swap {foe.name} for {each.name}",
            partial(encounter_rules.splice, encounter, FOES, foe.index, each),
        )
        for each in others[:: 1 + len(others) // _MOST_SWAPS]
    ]
    return EditSeries(EditKind.CAST, _FOE_LIST, edits, [foe.sheet.name])


def _numbers(
    encounter_rules: AnyEncounterRules,
    encounter: EncounterBase,
    foes: Sequence[EncounterMember[Sheet]],
    is_harder: bool,
) -> EditSeries:
    """The least foe gains fellows, or the last go first."""

    def without(gone: Sequence[EncounterMember[Sheet]]) -> EncounterBase:
        edited = encounter
        for index in sorted((each.index for each in gone), reverse=True):
            edited = encounter_rules.splice(edited, FOES, index)
        return edited

    edits = []
    if not is_harder:
        for gone in (foes[-count:] for count in range(1, len(foes))):
            edits.append(Edit(f"Remove {listed(e.name for e in gone)}", partial(without, gone)))
    elif foes:
        least = foes[-1].sheet
        for count in range(1, encounter_rules.most[FOES] - len(foes) + 1):
            words = f"Add {counted(count, 'more ' + least.name, 'more of ' + least.name)}"
            made = partial(encounter_rules.splice, encounter, FOES, len(foes), *[least] * count)
            edits.append(Edit(words, made))
    return EditSeries(
        EditKind.NUMBERS, _FOE_LIST, edits, [] if is_harder else [e.sheet.name for e in foes[1:]]
    )
