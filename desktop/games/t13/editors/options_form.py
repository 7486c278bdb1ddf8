"""An Ordeal's Stages, terms and options."""

from functools import partial

from desktop.game_ui.list_rows import list_heading
from desktop.game_ui.options_form import OptionsForm
from desktop.widgets.basics import Part, framed, grid, label, paragraph, text_field, wrapping_row
from desktop.widgets.choices import drop_down, one_of
from desktop.widgets.fields import number, remover
from desktop.widgets.flow import Flow
from engines.core.encounter_rules import spliced
from engines.core.pack import Suit
from engines.core.records import NAME_LENGTH
from engines.games.t13.content.characters import TOP_BOON
from engines.games.t13.content.encounter import (
    DEPARTURES,
    FARTHEST,
    HARDEST,
    MOST_STAGES,
    Encounter,
    Kind,
    Stage,
    Stakes,
)
from engines.games.t13.rules.names import SIGNS
from engines.games.t13.text.wording import tone_name

_TONES = {tone: tone_name(tone) for tone in (-1, 0, 1)}
_OPTIONS = {
    "carnages": ("Carnages to fall", range(1, 10), "In High Stakes. Two Mortals count as one."),
    "opening_boon": (
        "Opening Boon",
        range(1, TOP_BOON + 1),
        "Rolled for each Round’s cards. 26 is 2d6.",
    ),
    "round_phases": (
        "Phases a Round",
        range(51),
        "With 0, only an empty deck ends it, as in the game.",
    ),
    "most_phases": ("Phases to a draw", range(1, 1001), "After so many the Ordeal is drawn."),
    "trump_bonus": ("Trump bonus", range(10), "The Pips that each card of a Stage’s suit adds."),
}
_SWITCHES = {
    "grt_for_each_wound": ("GRT for each wound soaked", "Otherwise it is 1 for the attack."),
    "types_by_annex": (
        DEPARTURES["types_by_annex"],
        "A departure from the game, in which a card makes any type of its suit.",
    ),
    "may_decline_soak": (
        DEPARTURES["may_decline_soak"],
        "A departure from the game, in which Pips are soaked even if that costs GRT.",
    ),
}


class T13OptionsForm(OptionsForm[Encounter]):
    def _parts(self) -> list[Part]:
        if self.scene.kind is Kind.INTERLUDE:
            note = "Time between Ordeals: roll dice, and give or mend wounds with the gavel."
            return [paragraph(note, "small")]
        return [*(self._stages() if self.scene.kind.has_stages else ()), *self._options()]

    def _stages(self) -> list[Part]:
        def extend() -> None:
            stages = self.scene.stages
            self._choose(stages=(*stages, Stage(name=f"Stage {len(stages) + 1}", difficulty=12)))

        count = len(self.scene.stages)
        heading = list_heading("Stages", "Add a Stage", extend, has_room=count < MOST_STAGES)
        return [heading, *map(self._stage, range(count))]

    def _stage(self, at: int) -> Part:
        def edit(field: str, value: object) -> None:
            stages = self.scene.stages
            self._edit(stages=spliced(stages, at, stages[at].model_copy(update={field: value})))

        def choose_trump(suit: Suit) -> None:
            edit("trump", suit)
            self._choose()

        stage, subject = self.scene.stages[at], f"Stage {at + 1}"
        return wrapping_row(
            text_field(
                stage.name, subject, NAME_LENGTH, lambda text: edit("name", text.strip() or subject)
            ),
            number(
                "Pips",
                stage.difficulty,
                range(1, HARDEST + 1),
                partial(edit, "difficulty"),
                tip="Its difficulty",
                subject=f"Difficulty of {subject}",
            ),
            number(
                "Phases",
                stage.phases,
                range(51),
                partial(edit, "phases"),
                tip="How long it may take. With 0 there is no limit.",
                subject=f"Phases for {subject}",
            ),
            drop_down(
                {suit: SIGNS[suit] for suit in Suit},
                stage.trump,
                choose_trump,
                f"Trump of {subject}",
            ),
            remover(subject, lambda: self._choose(stages=spliced(self.scene.stages, at))),
        )

    def _options(self) -> list[Part]:
        scene, options = self.scene, self.scene.options
        stakes = {each: f"{each.title()} Stakes" for each in Stakes}
        figures = [
            number(
                "Range",
                scene.range,
                range(FARTHEST + 1),
                lambda value: self._edit(range=value),
                tip="The Pips that every attack must pay.",
            ),
            *(
                number(
                    name,
                    getattr(options, field),
                    allowed,
                    partial(self._set_option, field),
                    tip=tip,
                )
                for field, (name, allowed, tip) in _OPTIONS.items()
            ),
        ]
        switches = [self._option(name, field, tip) for field, (name, tip) in _SWITCHES.items()]
        return [
            label("Terms and options", "heading"),
            wrapping_row(
                one_of(stakes, scene.stakes, lambda value: self._choose(stakes=value), "Stakes"),
                drop_down(_TONES, scene.tone, lambda value: self._choose(tone=value), "Tone"),
            ),
            grid(figures, 3),
            framed(Flow(*switches)),
        ]

    def _set_option(self, field: str, value: object) -> None:
        self._edit(options=self.scene.options.model_copy(update={field: value}))
