"""The ways in which an encounter's opposition can be made easier or harder, step by step.

No edit touches the party or a locked foe. The boss is never removed, swapped or copied, and no
edit lets another foe outdo it.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from functools import cached_property, partial
from typing import NamedTuple, TypeAlias

from engines.core.encounter import EncounterBase
from engines.core.encounter_rules import FOES, Adjustable, AnyEncounterRules, EncounterMember, Sheet
from engines.core.phrases import counted, listed

_STRIDES = (1, 2, 3, 4, 6, 8, 11, 15, 20, 28, 40)
"""How far a figure is moved: finely at first, and yet a long way in few steps."""
_MOST_SWAPS = 7
_FIGURE_SIZE = 3
"""To move a figure by a third of itself is as large an edit as one foe more or fewer."""

_Foe: TypeAlias = EncounterMember[Sheet]


class EditKind(Enum):
    NUMBERS = auto()
    STRENGTH = auto()
    CAST = auto()
    TERMS = auto()
    WOUNDS = auto()


class EditTarget(NamedTuple):
    """What a series of edits changes, so that one proposal does not change it twice."""

    kind: EditKind
    whose: str = ""
    what: str = ""


@dataclass(frozen=True, slots=True)
class Edit:
    words: str
    made: Callable[[], EncounterBase] = field(compare=False)
    """What it makes may be unplayable."""
    target: EditTarget
    size: float
    """How much it changes the scene. One foe more or fewer is 1."""
    scene: int = 0
    """In an adventure."""


EditSeries: TypeAlias = Sequence[Edit]
"""Edits with one target, the smallest first."""


@dataclass(frozen=True)
class BalanceEdits:
    encounter_rules: AnyEncounterRules
    encounter: EncounterBase
    is_harder: bool
    reach: float = float("inf")
    """How far a figure may move, as a share of itself. It may always move a little."""

    def series(self) -> list[EditSeries]:
        """Within a kind, main figures and the greatest foes come first, but the least go first."""
        bands = [band for band in self._bands if band[0].sheet.name not in self.encounter.locked]
        followers = [band for band in reversed(bands) if band[0] is not self._boss]
        followers.sort(key=lambda band: not self._is_ready(band[0]))
        figures = [
            each
            for band in bands
            for members in ([band, band[:1]] if len(band) > 1 else [band])
            for each in self._figures(members)
        ]
        found = [
            *(self._additions(followers) if self.is_harder else map(self._removals, followers)),
            *(series for _, series in sorted(figures, key=lambda each: each[0])),
            *(self._swaps(band[-1]) for band in followers if self._is_ready(band[-1])),
            *map(self._terms, self.encounter_rules.difficulties(self.encounter)),
        ]
        kept = ([edit for edit in series if self._leaves_the_boss(edit)] for series in found)
        return [series for series in kept if series]

    @cached_property
    def _bands(self) -> list[list[_Foe]]:
        """Foes of one name, the greatest first."""
        foes = [each for each in self.encounter_rules.members(self.encounter) if each.side == FOES]
        bands: dict[str, list[_Foe]] = {}
        for foe in sorted(foes, key=lambda each: -self.encounter_rules.threat(each.sheet)):
            bands.setdefault(foe.sheet.name, []).append(foe)
        return list(bands.values())

    @cached_property
    def _boss(self) -> _Foe | None:
        """The greatest leader or, with none, the greatest foe, unless it has namesakes."""
        leaders = [band for band in self._bands if self.encounter_rules.is_leader(band[0].sheet)]
        greatest = next(iter(leaders or self._bands), [])
        return greatest[0] if len(greatest) == 1 else None

    @property
    def _count(self) -> int:
        return sum(map(len, self._bands))

    def _leaves_the_boss(self, edit: Edit) -> bool:
        return self._rivals_of_the_boss(edit.made()) <= self._rivals_of_the_boss(self.encounter)

    def _rivals_of_the_boss(self, encounter: EncounterBase) -> set[str]:
        rules = self.encounter_rules
        threats = [(each.name, rules.threat(each)) for each in rules.sheets(encounter, FOES)]
        if self._boss is None:
            return set()
        boss = self._boss.sheet.name
        return {name for name, t in threats if name != boss and t >= dict(threats)[boss]}

    def _is_ready(self, foe: _Foe) -> bool:
        return any(each.name == foe.sheet.name for each in self.encounter_rules.ready(FOES))

    def _steps(self, figure: Adjustable[EncounterBase], scale: int) -> list[int]:
        sense, allowed = (1 if figure.hardens == self.is_harder else -1), figure.allowed
        strides = [far for far in _STRIDES if far <= self.reach * max(scale, 4)]
        steps = (max(allowed[0], min(allowed[-1], figure.value + sense * far)) for far in strides)
        return [step for step in dict.fromkeys(steps) if step != figure.value]

    def _figures(self, band: Sequence[_Foe]) -> Iterator[tuple[int, EditSeries]]:
        """Each comes with its place among the foe's figures."""

        def set_all(place: int, value: int) -> EncounterBase:
            edited = self.encounter
            for member in band:
                figure = self.encounter_rules.figures(edited, member)[place]
                edited = figure.set(max(figure.allowed[0], min(figure.allowed[-1], value)))
            return edited

        name = band[0].sheet.name
        who = f"Each {name}" if len(band) > 1 else band[0].name
        figures = self.encounter_rules.figures(self.encounter, band[0])
        stats = len(figures) - len(self.encounter.most_wounds()[band[0].name])
        for place, figure in enumerate(figures):
            kind = EditKind.STRENGTH if place < stats else EditKind.WOUNDS
            scale = abs(figure.value) if place < stats else len(figure.allowed)
            edits = [
                Edit(
                    f"{who} {figure.words.format(value)}",
                    partial(set_all, place, value),
                    EditTarget(kind, name, figure.name),
                    len(band) * _size(value - figure.value, scale),
                )
                for value in self._steps(figure, scale)
                if figure.words
            ]
            yield place, edits

    def _terms(self, figure: Adjustable[EncounterBase]) -> EditSeries:
        target, scale = EditTarget(EditKind.TERMS, what=figure.name), figure.value
        return [
            Edit(figure.words.format(n), partial(figure.set, n), target, _size(n - scale, scale))
            for n in self._steps(figure, scale)
        ]

    def _swaps(self, foe: _Foe) -> EditSeries:
        def gain(sheet: Sheet) -> float:
            stronger = rules.threat(sheet) - rules.threat(foe.sheet)
            return stronger if self.is_harder else -stronger

        rules, locked = self.encounter_rules, self.encounter.locked
        others = [e for e in rules.fellows(foe.sheet) if gain(e) > 0 and e.name not in locked]
        return [
            Edit(
                f"Swap {foe.name} for {each.name}",
                partial(rules.splice, self.encounter, FOES, foe.index, each),
                EditTarget(EditKind.CAST, foe.sheet.name),
                size=1.5,
            )
            for each in sorted(others, key=gain)[:: 1 + len(others) // _MOST_SWAPS]
        ]

    def _removals(self, band: Sequence[_Foe]) -> EditSeries:
        def without(gone: Sequence[_Foe]) -> EncounterBase:
            edited = self.encounter
            for index in sorted((each.index for each in gone), reverse=True):
                edited = self.encounter_rules.splice(edited, FOES, index)
            return edited

        target = EditTarget(EditKind.NUMBERS, band[0].sheet.name)
        return [
            Edit(
                f"Remove {listed(e.name for e in gone)}", partial(without, gone), target, len(gone)
            )
            for gone in (band[-count:] for count in range(1, min(len(band) + 1, self._count)))
        ]

    def _additions(self, followers: Sequence[Sequence[_Foe]]) -> Iterator[EditSeries]:
        """A boss that stands alone may gain followers of its own family."""
        rules = self.encounter_rules
        sheets = [(band[0].sheet, "more ") for band in followers]
        if self._boss and self._count == 1:
            sheets = [(e, "") for e in sorted(rules.fellows(self._boss.sheet), key=rules.threat)]
        for sheet, more in sheets:
            yield [
                Edit(
                    f"Add {counted(count, more + sheet.name, f'{more}of {sheet.name}')}",
                    partial(rules.splice, self.encounter, FOES, self._count, *[sheet] * count),
                    EditTarget(EditKind.NUMBERS, sheet.name),
                    count,
                )
                for count in range(1, rules.most[FOES] - self._count + 1)
            ]


def _size(change: int, scale: int) -> float:
    return _FIGURE_SIZE * abs(change) / max(scale, 4)
