"""A scene's checks, tags, track and spells."""

from functools import partial

from PySide6.QtWidgets import QWidget

from desktop.game_ui.options_form import OptionsForm
from desktop.games.valoria.editors.foe_form import tag_chips
from desktop.games.valoria.editors.shelves import SPELLS
from desktop.widgets.basics import Button, Part, column, framed, label, row, text_field
from desktop.widgets.choices import drop_down, stepper
from desktop.widgets.fields import heading, remover, switch
from desktop.widgets.files import open_document
from desktop.widgets.flow import Flow
from engines.core.encounter_rules import spliced
from engines.core.records import PROSE_LENGTH
from engines.games.valoria.content.checks import DIFFICULTIES, difficulty_name
from engines.games.valoria.content.departures import NAMES
from engines.games.valoria.content.encounter import LENGTHS, MOST_CHECKS, Check, Encounter, Kind
from engines.games.valoria.content.spells import Spellbook, standard_spells
from engines.games.valoria.content.vocabulary import PLACES, Skill

_TAGS_TIP = "Water, cliffs and marsh slow everyone. Darkness, fog and glamour cost a die."
_DEPARTURES_TIP = "With all of these off, the scene follows the author’s rules."
_DEPARTURE_TIPS = {
    "offers_only_to_turn": "Rerolls and the Bard’s die are offered only where they could turn a "
    "lost roll. Off: they are offered after every roll.",
    "plus_one_as_die": "+1 to defence or initiative is one more die. Off: it is one more success.",
    "advantage_as_dice": "A favoured foe gives two more dice. Off: roll twice and keep the better.",
    "place_on_every_roll": "A favoured place adds its dice to attacks, defences and initiative "
    "too. Off: it adds to checks alone.",
}


class ValoriaOptionsForm(OptionsForm[Encounter]):
    def _parts(self) -> list[Part]:
        scene, options = (
            self.scene,
            [label("Options", "heading"), *self._options(), *self._departures()],
        )
        if scene.kind is Kind.REST:
            return options
        tags = tag_chips(scene.tags, PLACES, lambda tags: self._choose(tags=tags))
        return [*self._checks(), label("Tags", "heading", tip=_TAGS_TIP), tags, *options]

    def _checks(self) -> list[Part]:
        def extend() -> None:
            self._choose(checks=(*self.scene.checks, Check(skill=Skill.PERCEPTION)))

        checks, add = self.scene.checks, Button("Add a check", extend, "link")
        add.setEnabled(len(checks) < MOST_CHECKS)
        title = "Checks on the way in" if self.scene.kind is Kind.FIGHT else "Checks"
        return [heading(title, add), *map(self._check, range(len(checks)))]

    def _check(self, at: int) -> QWidget:
        def amended(**changes: object) -> tuple[Check, ...]:
            return spliced(self.scene.checks, at, self.scene.checks[at].but(**changes))

        def amend(**changes: object) -> None:
            self._choose(checks=amended(**changes))

        check, name = self.scene.checks[at], f"check {at + 1}"
        skills = {each: each.title() for each in Skill}
        grades = DIFFICULTIES | {check.difficulty: difficulty_name(check.difficulty)}
        parts = row(
            drop_down(skills, check.skill, lambda skill: amend(skill=skill), f"Skill of {name}"),
            drop_down(
                grades, check.difficulty, lambda n: amend(difficulty=n), f"Difficulty of {name}"
            ),
            None,
            label("Wounds", "muted", tip="What failing costs whoever tried."),
            stepper(check.wounds, range(11), lambda n: amend(wounds=n), f"the wounds of {name}"),
            remover(name, lambda: self._choose(checks=spliced(self.scene.checks, at))),
        )
        words = text_field(
            check.text,
            f"What {name} is for",
            PROSE_LENGTH,
            lambda text: self._edit(checks=amended(text=text)),
        )
        return framed(column(parts, words, spacing=4, margin=6), "row")

    def _options(self) -> list[Part]:
        scene = self.scene
        chips = [Button(f"Spells: {scene.spells.name}…", self._pick_spells, "chip")]
        if self._is_sequel:
            name, tip = "A new session", "Once-a-session abilities come back."
            chips.append(
                switch(name, scene.new_session, lambda on: self._choose(new_session=on), tip=tip)
            )
        if scene.kind is not Kind.FIGHT:
            return [framed(Flow(*chips))]
        track = row(
            label("Spaces"),
            stepper(scene.length, LENGTHS, lambda n: self._choose(length=n), "the length"),
            label("The sides start apart by"),
            stepper(scene.apart, range(LENGTHS[-1]), lambda n: self._choose(apart=n), "the gap"),
            None,
        )
        return [track, framed(Flow(*chips))]

    def _departures(self) -> list[Part]:
        def choose(key: str, is_on: bool) -> None:
            self._choose(departures=self.scene.departures.but(**{key: is_on}))

        chips = (
            switch(NAMES[key], is_on, partial(choose, key), tip=_DEPARTURE_TIPS[key])
            for key, is_on in self.scene.departures
        )
        return [label("Departures", "heading", tip=_DEPARTURES_TIP), framed(Flow(*chips))]

    def _pick_spells(self) -> None:
        def use(book: Spellbook) -> None:
            self._choose(spells=book)

        title = "Choose spells"
        others = {"From a file…": partial(open_document, self, title, Spellbook, use)}
        SPELLS.pick(self, title, self._library, [standard_spells()], lambda _: True, use, others)
