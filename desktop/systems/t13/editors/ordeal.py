"""Choosing an Ordeal on the spot: its kind, its sides, its Stages and its options."""

from dataclasses import replace
from functools import partial

from PySide6.QtWidgets import QWidget

from desktop.systems.desk import SceneEditor
from desktop.systems.t13.captions import caption_of
from desktop.systems.t13.editors.character_form import CHARACTERS
from desktop.widgets.basics import (
    Button,
    Part,
    chip,
    column,
    framed,
    grid,
    label,
    paragraph,
    refill,
    row,
    text_field,
)
from desktop.widgets.choices import drop_down, one_of
from desktop.widgets.fields import number, remover, spliced, titles
from desktop.widgets.flow import Flow
from desktop.widgets.tiles import Tile
from engines.core.pack import Suit
from engines.core.records import NAME_LENGTH
from engines.files.library import Library
from engines.t13.content import TOP_BOON, Character, ready_characters
from engines.t13.encounter import (
    FARTHEST,
    HARDEST,
    MOST_A_SIDE,
    MOST_STAGES,
    Encounter,
    Kind,
    Stage,
)
from engines.t13.state import CarryOver
from engines.t13.strikes import Stakes
from engines.t13.wording import SIGNS, tally, tone_name

_TONES = {tone: tone_name(tone) for tone in (-1, 0, 1)}
_OPTIONS = {
    "carnages": ("Carnages to fall", range(1, 10), "In High Stakes. Two Mortals count as one."),
    "opening_boon": (
        "Opening Boon",
        range(1, TOP_BOON + 1),
        "Rolled for each Round’s cards. 26 is 2d6.",
    ),
    "round_phases": ("Phases a Round", range(51), "With 0, only an empty deck ends a Round."),
    "most_phases": ("Phases to a draw", range(1, 1001), "After so many the Ordeal is drawn."),
    "trump_bonus": ("Trump bonus", range(10), "The Pips that each card of a Stage’s suit adds."),
}


class OrdealEditor(SceneEditor):
    def __init__(self, last: Encounter, carry: CarryOver | None, library: Library) -> None:
        super().__init__()
        self._scene, self._carry, self._library = last, carry, library
        self._rows = column(spacing=9)
        self.setLayout(column(self._rows, None))
        if carry and last.kind is not Kind.INTERLUDE and any(each.wounds for each in carry.party):
            self._change_kind(Kind.INTERLUDE)
        else:
            self._show()

    def scene(self) -> Encounter:
        """What does not belong to this kind of scene is left out, but kept in case of a return."""
        scene = self._scene
        foes = () if scene.kind is Kind.INTERLUDE else scene.foes
        return scene.model_copy(
            update={"foes": foes, "stages": scene.stages if scene.kind.has_stages else ()}
        )

    def adopt(self, ready: Encounter) -> None:
        party, self._scene = self._scene.party if self._carry else ready.party, ready
        self._choose("party", party)

    def _edit(self, field: str, value: object) -> None:
        self._scene = self._scene.model_copy(update={field: value})
        self.changed.emit()

    def _choose(self, field: str, value: object) -> None:
        self._edit(field, value)
        self._show()

    def _change_kind(self, kind: Kind) -> None:
        if kind is not self._scene.kind:
            name = f"{'An' if kind is Kind.INTERLUDE else 'A'} {kind}"
            stages = self._scene.stages or (Stage(name="Stage 1", difficulty=12),)
            self._scene = self._scene.model_copy(
                update={"name": name, "text": "", "notes": "", "stages": stages}
            )
            self._choose("kind", kind)

    def _show(self) -> None:
        scene = self._scene
        parts: list[Part] = [label(scene.name, "title")]
        parts += [paragraph(scene.text, "story")] if scene.text else []
        parts += [
            one_of(titles(Kind), scene.kind, self._change_kind, "Scene"),
            *self._side("party"),
        ]
        if scene.kind is Kind.INTERLUDE:
            parts.append(
                paragraph(
                    "Time between Ordeals: roll dice, and give or mend wounds with the gavel.",
                    "small",
                )
            )
        else:
            parts += [
                *self._side("foes"),
                *(self._stages() if scene.kind.has_stages else ()),
                *self._terms(),
            ]
        refill(self._rows, *parts)

    def _side(self, field: str) -> list[Part]:
        members: tuple[Character, ...] = getattr(self._scene, field)
        title = "Add to the party" if field == "party" else "Add a foe"
        add = Button(title, partial(self._pick, field, title), "link")
        add.setEnabled(len(members) < MOST_A_SIDE)
        tiles = [self._member(field, members, at) for at in range(len(members))]
        return [row(label(field, "heading"), None, add), grid(tiles, 2)]

    def _member(self, field: str, members: tuple[Character, ...], at: int) -> QWidget:
        caption = caption_of(members[at])
        veteran = self._carry.veteran(caption.title) if self._carry and field == "party" else None
        if veteran and veteran.wounds:
            caption = replace(caption, detail=tally(veteran.wounds))
        remove = remover(caption.title, partial(self._choose, field, spliced(members, at)))
        return framed(row(Tile(caption), remove, spacing=0), "row")

    def _pick(self, field: str, title: str) -> None:
        members = getattr(self._scene, field)
        taken = [each.name for each in members] if field == "party" else []
        returning = [each.sheet for each in self._carry.party] if self._carry else []
        CHARACTERS.pick(
            self,
            title,
            self._library,
            list(dict.fromkeys((*returning, *ready_characters()))),
            lambda new: new.name not in taken,
            lambda new: self._choose(field, (*members, new)),
        )

    def _stages(self) -> list[Part]:
        def extend() -> None:
            stages = self._scene.stages
            self._choose("stages", (*stages, Stage(name=f"Stage {len(stages) + 1}", difficulty=12)))

        add = Button("Add a Stage", extend, "link")
        add.setEnabled(len(self._scene.stages) < MOST_STAGES)
        return [
            row(label("Stages", "heading"), None, add),
            *map(self._stage, range(len(self._scene.stages))),
        ]

    def _stage(self, at: int) -> Part:
        def edit(field: str, value: object) -> None:
            stages = self._scene.stages
            self._edit("stages", spliced(stages, at, stages[at].model_copy(update={field: value})))

        def choose_trump(suit: Suit) -> None:
            edit("trump", suit)
            self._show()

        stage, subject = self._scene.stages[at], f"Stage {at + 1}"
        return row(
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
            remover(subject, lambda: self._choose("stages", spliced(self._scene.stages, at))),
        )

    def _terms(self) -> list[Part]:
        scene, options = self._scene, self._scene.options
        stakes = {each: f"{each.title()} Stakes" for each in Stakes}
        figures = [
            number(
                "Range",
                scene.range,
                range(FARTHEST + 1),
                partial(self._edit, "range"),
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
        is_mean = options.grt_for_each_wound
        mean = chip(
            "✓ " * is_mean + "GRT for each wound soaked",
            is_mean,
            self._toggle_grt,
            tip="Otherwise it is 1 for the attack.",
        )
        return [
            label("Terms and options", "heading"),
            row(
                one_of(stakes, scene.stakes, partial(self._choose, "stakes"), "Stakes"),
                drop_down(_TONES, scene.tone, partial(self._choose, "tone"), "Tone"),
            ),
            grid(figures, 3),
            framed(Flow(mean)),
        ]

    def _set_option(self, field: str, value: object) -> None:
        self._edit("options", self._scene.options.model_copy(update={field: value}))

    def _toggle_grt(self) -> None:
        self._set_option("grt_for_each_wound", not self._scene.options.grt_for_each_wound)
        self._show()
