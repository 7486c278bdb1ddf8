"""Advancement: skills, special abilities, and what the GM grants."""

from collections.abc import Callable
from functools import partial

from desktop.games.valoria.art.captions import SKILL_USES
from desktop.games.valoria.editors.ability_names import POWER_NAMES, subjects_of
from desktop.games.valoria.editors.page import Change, HeroDraft, Page
from desktop.table.choosing import ticked
from desktop.widgets.basics import (
    Button,
    Part,
    chip,
    column,
    grid,
    label,
    paragraph,
    refill,
    row,
    scrolling,
    text_field,
    wrapping_row,
)
from desktop.widgets.choices import drop_down, one_of
from engines.core.phrases import capitalised, counted
from engines.core.records import NAME_LENGTH
from engines.games.valoria.content import advancement
from engines.games.valoria.content.abilities import (
    LIMITED,
    OPTIONS,
    Ability,
    Period,
    Power,
    wording,
)
from engines.games.valoria.content.characters import Hero
from engines.games.valoria.content.vocabulary import Attribute, Skill

_LONGEST_NOTE = 200
_GIFTS = (1, 10, 100)
_FAMILIES = ("Limited use", "Constant", "Situational")


class AdvancePage(Page):
    def __init__(self, draft: HeroDraft) -> None:
        super().__init__(draft)
        self._power, self._per = Power.REROLL, Period.COMBAT
        self._subject = self._subjects[0]
        self._words = {"name": "", "about": "", "note": ""}
        self._left, self._history = column(spacing=9), column(spacing=4)
        self._undo = Button(
            "Take back the last", partial(draft.apply, advancement.take_back), glyph="undo"
        )
        right = column(
            label("History", "heading"), scrolling(column(self._history, None)), self._undo
        )
        layout = row(scrolling(column(self._left, None)), right, spacing=22, margin=6)
        layout.setStretch(0, 7)
        layout.setStretch(1, 3)
        self.setLayout(layout)

    def refresh(self) -> None:
        hero = self.draft.hero
        is_owed = advancement.is_owed_an_ability(hero)
        refill(self._left, *(self._ability() if is_owed else self._skills(hero)))
        self._undo.setEnabled(bool(hero.history))
        lines = [f"{n}. {advancement.told(line)}" for n, line in enumerate(hero.history, 1)]
        refill(self._history, *map(paragraph, reversed(lines or ["Nothing yet."])))

    def _skills(self, hero: Hero) -> list[Part]:
        every = advancement.ADVANCEMENTS_TO_AN_ABILITY
        to_go = counted(every - advancement.advancements(hero) % every, "more advancement")
        buttons = []
        for skill in (list(Skill)[down + 6 * across] for down in range(6) for across in range(3)):
            rank = hero.skills.get(skill, 0)
            text = f"{skill.title()} {rank} → {rank + 1}" if rank else f"Learn {skill.title()}"
            train = self._noting(partial(advancement.train, skill=skill))
            buttons.append(chip(text, False, train, tip=SKILL_USES[skill]))
            buttons[-1].setAccessibleName(f"Advance {skill.title()}")
        rises = (
            Button(
                f"{each.title()} +1",
                self._noting(partial(advancement.raise_attribute, attribute=each)),
            )
            for each in Attribute
        )
        coin = (Button(f"+{n} sp", partial(self.draft.apply, partial(_paid, n))) for n in _GIFTS)
        return [
            label("Improve a skill, or learn one", "title"),
            paragraph(
                f"After an adventure, choose one. A special ability comes in {to_go}.", "muted"
            ),
            self._field("note", "What earned it? (optional)", _LONGEST_NOTE),
            grid(buttons, 3),
            label("Granted by the GM", "heading"),
            wrapping_row(*rises, None, *coin),
        ]

    def _ability(self) -> list[Part]:
        chips = []
        for power in (OPTIONS[down + 5 * across] for down in range(5) for across in range(3)):
            pick = partial(self._choose_power, power)
            is_on = power is self._power
            tip = capitalised(wording(power, "chosen"))
            chips.append(chip(ticked(POWER_NAMES[power], is_on), is_on, pick, tip=tip))
            chips[-1].setAccessibleName(POWER_NAMES[power])
        details = row()
        if self._subjects:
            subjects = {each: each.title() for each in self._subjects}
            details.addWidget(drop_down(subjects, self._subject, self._choose_subject, "Subject"))
        if self._power in LIMITED:
            periods = {each: f"Once a {each}" for each in (Period.COMBAT, Period.SESSION)}
            details.addWidget(one_of(periods, self._per, self._choose_period, "Period"), 1)
        else:
            details.addStretch(1)
        return [
            paragraph("A special ability, and one more wound", "title"),
            grid([*(label(each, "heading") for each in _FAMILIES), *chips], 3),
            details,
            paragraph(self._built("Preview").effect, "story"),
            self._field("name", "Name of the ability", NAME_LENGTH),
            row(
                self._field("about", "How it came about", _LONGEST_NOTE),
                Button("Develop it", self._develop, "main"),
            ),
        ]

    @property
    def _subjects(self) -> tuple[str, ...]:
        return subjects_of(self._power)

    def _built(self, name: str) -> Ability:
        return Ability(
            name=name,
            power=self._power,
            subject=str(self._subject) or None,
            per=self._per if self._power in LIMITED else None,
            about=self._words["about"],
        )

    def _develop(self) -> None:
        if not (name := self._words["name"].strip()):
            self.draft.refused.emit("Give the ability a name.")
        elif self.draft.apply(lambda hero: advancement.develop(hero, self._built(name))):
            self._words |= {"name": "", "about": ""}

    def _choose_power(self, power: Power) -> None:
        self._power = power
        self._choose_subject(next(iter(self._subjects), ""))

    def _choose_subject(self, subject: str) -> None:
        self._subject = subject
        self.refresh()

    def _choose_period(self, per: Period) -> None:
        self._per = per
        self.refresh()

    def _field(self, key: str, subject: str, longest: int) -> Part:
        return text_field(self._words[key], subject, longest, partial(self._words.__setitem__, key))

    def _noting(self, change: Callable[..., Hero]) -> Callable[[], None]:
        def act() -> None:
            noted: Change = partial(change, note=self._words["note"])
            if self.draft.apply(noted):
                self._words["note"] = ""
            self.refresh()

        return act


def _paid(silver: int, hero: Hero) -> Hero:
    return hero.but(silver=hero.silver + silver)
