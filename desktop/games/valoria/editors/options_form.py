"""A scene's checks, tags, track and spells."""

from functools import partial

from PySide6.QtWidgets import QWidget

from desktop.game_ui.list_rows import list_heading
from desktop.game_ui.options_form import OptionsForm
from desktop.games.valoria.editors.foe_form import tag_chips
from desktop.games.valoria.editors.shelves import SPELLS
from desktop.widgets.basics import Button, Part, column, framed, label, text_field, wrapping_row
from desktop.widgets.choices import drop_down, stepper
from desktop.widgets.fields import remover
from desktop.widgets.flow import Flow
from engines.core.encounter_rules import spliced
from engines.core.records import PROSE_LENGTH
from engines.games.valoria.content.checks import DIFFICULTIES, difficulty_name
from engines.games.valoria.content.departures import NAMES
from engines.games.valoria.content.encounter import LENGTHS, MOST_CHECKS, Check, Encounter, Kind
from engines.games.valoria.content.spells import standard_spells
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
        scene = self.scene
        options = [label("Options", "heading"), *self._options(), *self._departures()]
        if scene.kind is Kind.REST:
            return options
        tags = tag_chips(scene.tags, PLACES, lambda tags: self._choose(tags=tags))
        return [*self._checks(), label("Tags", "heading", tip=_TAGS_TIP), tags, *options]

    def _checks(self) -> list[Part]:
        def extend() -> None:
            self._choose(checks=(*self.scene.checks, Check(skill=Skill.PERCEPTION)))

        count = len(self.scene.checks)
        title = "Checks on the way in" if self.scene.kind is Kind.FIGHT else "Checks"
        heading = list_heading(title, "Add a check", extend, has_room=count < MOST_CHECKS)
        return [heading, *map(self._check, range(count))]

    def _check(self, at: int) -> QWidget:
        def amended(**changes: object) -> tuple[Check, ...]:
            return spliced(self.scene.checks, at, self.scene.checks[at].but(**changes))

        def amend(**changes: object) -> None:
            self._choose(checks=amended(**changes))

        check, name = self.scene.checks[at], f"check {at + 1}"
        skills = {each: each.title() for each in Skill}
        grades = DIFFICULTIES | {check.difficulty: difficulty_name(check.difficulty)}
        parts = wrapping_row(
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
        pick = partial(self._pick, "spells", "Choose spells", SPELLS, standard_spells())
        chips = [Button(f"Spells: {scene.spells.name}…", pick, "chip")]
        if self._is_sequel:
            tip = "Once-a-session abilities come back."
            chips.append(self._switch("A new session", "new_session", tip))
        if scene.kind is not Kind.FIGHT:
            return [framed(Flow(*chips))]
        track = wrapping_row(
            label("Spaces"),
            stepper(scene.length, LENGTHS, lambda n: self._choose(length=n), "the length"),
            label("The sides start apart by"),
            stepper(scene.apart, range(LENGTHS[-1]), lambda n: self._choose(apart=n), "the gap"),
            None,
        )
        return [track, framed(Flow(*chips))]

    def _departures(self) -> list[Part]:
        chips = (
            self._option(NAMES[field], field, _DEPARTURE_TIPS[field], "departures")
            for field, _ in self.scene.departures
        )
        return [label("Departures", "heading", tip=_DEPARTURES_TIP), framed(Flow(*chips))]
