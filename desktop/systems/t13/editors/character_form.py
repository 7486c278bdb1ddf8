"""The form for one character, and the shelf that it edits."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtWidgets import QFrame, QLabel, QWidget

from desktop.library.shelf import Shelf
from desktop.systems.t13.captions import annex_tip, caption_of, layer_tip
from desktop.systems.t13.editors.fields import number, remover, spliced, titles
from desktop.systems.t13.editors.modifier_form import modifier_chips
from desktop.table.choosing import toggled
from desktop.widgets.basics import (
    Button,
    Part,
    chip,
    column,
    framed,
    label,
    paragraph,
    refill,
    row,
    scrolling,
    text_field,
)
from desktop.widgets.choices import drop_down, pop_up
from desktop.widgets.flow import Flow
from engines.core.records import NAME_LENGTH
from engines.t13 import content
from engines.t13.attack_types import CONDITIONS, FACETS, AttackType
from engines.t13.content import (
    TIERS,
    Annex,
    Character,
    Layer,
    Mode,
    Rank,
    Tier,
    armoury,
    pool_limit,
    ready_characters,
)
from engines.t13.game import T13

_BOONS = range(1, content.TOP_BOON + 1)
_NEW_ANNEX = Annex(name="New Annex", attack=AttackType.SLASH)
_FIGURES = {
    "scale": ("Scale", content.SCALES, "It adds to the Pool Limit. Add it to each Boon yourself."),
    "handicaps": (
        "Handicaps",
        content.HANDICAPS,
        "Typically 1 for a Grunt, 3 or 4 for a Mercari, 6 to 8 for a Solo.",
    ),
    "rook": ("Rook", _BOONS, "The Boon of the last passive defence."),
    "miasma": ("Miasma", _BOONS, "Its Boon sets how fast a wound’s Handicap grows."),
}
_MORE_GLYPHS = ("account", "sword", "bow-arrow", "wizard-hat", "ninja", "paw", "ghost", "car-side")


class CharacterForm(QWidget):
    """Every edit yields a valid character. Typing leaves the form standing; a choice redraws it."""

    def __init__(self, sheet: Character, on_edit: Callable[[Character], None]) -> None:
        super().__init__()
        self._sheet, self._on_edit = sheet, on_edit
        self._rows = column(spacing=7)
        self._notes: list[tuple[QLabel, Callable[[], str]]] = []
        self.setLayout(column(scrolling(column(self._rows, None))))
        self._show()

    def _edit(self, field: str, value: object) -> None:
        self._sheet = Character.model_validate(dict(self._sheet) | {field: value})
        for note, text in self._notes:
            note.setText(text())
        self._on_edit(self._sheet)

    def _choose(self, field: str, value: object) -> None:
        self._edit(field, value)
        self._show()

    def _note(self, text: Callable[[], str]) -> QLabel:
        self._notes.append((paragraph(text(), "small"), text))
        return self._notes[-1][0]

    def _show(self) -> None:
        sheet, self._notes = self._sheet, []
        figures = [
            number(name, getattr(sheet, field), allowed, partial(self._edit, field), tip=tip)
            for field, (name, allowed, tip) in _FIGURES.items()
        ]
        incarnas = {facet: f"{facet.title()} Incarna" for facet in FACETS}
        tags = [
            chip(
                "✓ " * (tag in sheet.tags) + tag.title(),
                tag in sheet.tags,
                partial(self._choose, "tags", toggled(sheet.tags, tag)),
            )
            for tag in CONDITIONS
        ]
        limit = self._note(
            lambda: f"Pool Limit {pool_limit(self._sheet.handicaps, self._sheet.scale)}"
        )
        refill(
            self._rows,
            row(
                text_field(
                    sheet.name, "Name", NAME_LENGTH, lambda t: self._edit("name", _named(t))
                ),
                drop_down(titles(Rank), sheet.rank, self._choose_rank, "Rank"),
                drop_down(incarnas, sheet.incarna, partial(self._choose, "incarna"), "Incarna"),
            ),
            text_field(sheet.about, "A line about them", 4000, partial(self._edit, "about")),
            self._portraits(),
            row(*figures, limit, None, spacing=14),
            framed(
                Flow(
                    *tags,
                    *modifier_chips(
                        sheet.modifiers, "the character", partial(self._choose, "modifiers")
                    ),
                )
            ),
            self._heading(
                "Annexes and arms", "annexes", (_NEW_ANNEX, *armoury().arms), content.MOST_ANNEXES
            ),
            *map(self._annex, range(len(sheet.annexes))),
            self._heading(
                "Defences, outermost first", "defences", armoury().armour, content.MOST_LAYERS
            ),
            *map(self._layer, range(len(sheet.defences))),
        )

    def _choose_rank(self, rank: Rank) -> None:
        self._edit("handicaps", content.TYPICAL_HANDICAPS[rank])
        self._choose("rank", rank)

    def _portraits(self) -> QFrame:
        buttons = []
        for glyph in dict.fromkeys(
            (*_MORE_GLYPHS, *(c.glyph for c in (*ready_characters(), self._sheet)))
        ):
            buttons.append(
                button := Button("", partial(self._choose, "glyph", glyph), "icon", glyph=glyph)
            )
            button.setAccessibleName(f"Portrait: {glyph}")
            button.setCheckable(True)
            button.setChecked(glyph == self._sheet.glyph)
        return framed(Flow(*buttons))

    def _heading(self, title: str, field: str, stock: Sequence[Annex | Layer], most: int) -> Part:
        def offer() -> None:
            items = getattr(self._sheet, field)
            entries = [(each.name, partial(self._choose, field, (*items, each))) for each in stock]
            pop_up(add, entries, add.mapToGlobal(add.rect().bottomLeft()))

        add = Button("Add an Annex" if field == "annexes" else "Add a defence", offer, "link")
        add.setEnabled(len(getattr(self._sheet, field)) < most)
        return row(label(title, "heading"), None, add)

    def _annex(self, at: int) -> QFrame:
        annex, subject = self._sheet.annexes[at], f"Annex {at + 1}"
        choose = partial(self._choose_part, "annexes", at)

        def note() -> str:
            now = self._sheet.annexes[at]
            return " ".join(annex_tip(now, TIERS.index(now.tier)).splitlines()[1:3])

        types = {each: each.title() for each in AttackType}
        tier = drop_down(titles(Tier), annex.tier, partial(choose, "tier"), f"Tier of {subject}")
        attack = drop_down(types, annex.attack, partial(choose, "attack"), f"Attack of {subject}")
        return self._part("annexes", at, subject, [tier, attack], note)

    def _layer(self, at: int) -> QFrame:
        layers, subject = self._sheet.defences, f"defence {at + 1}"
        choose = partial(self._choose_part, "defences", at)
        modes, kinds = (
            {Mode.PIPS: "Soaks Pips", Mode.CARDS: "Soaks cards"},
            {True: "Descendant", False: "Annex"},
        )

        def move_out() -> None:
            now = self._sheet.defences
            self._choose("defences", (*now[: at - 1], now[at], now[at - 1], *now[at + 1 :]))

        outwards = Button(
            "", move_out, "small-icon", glyph="arrow-up", tip=f"Move {subject} outwards"
        )
        outwards.setEnabled(at > 0)
        controls = [
            drop_down(modes, layers[at].mode, partial(choose, "mode"), f"Mode of {subject}"),
            drop_down(
                kinds, layers[at].descendant, partial(choose, "descendant"), f"Kind of {subject}"
            ),
            outwards,
        ]
        return self._part(
            "defences",
            at,
            subject,
            controls,
            lambda: layer_tip(self._sheet.defences[at]).splitlines()[1],
        )

    def _part(
        self, field: str, at: int, subject: str, controls: list[Button], note: Callable[[], str]
    ) -> QFrame:
        items = getattr(self._sheet, field)
        edit = partial(self._edit_part, field, at)
        name = text_field(
            items[at].name, f"Name of {subject}", NAME_LENGTH, lambda t: edit("name", _named(t))
        )
        boon = number(
            "Boon", items[at].boon, _BOONS, partial(edit, "boon"), subject=f"Boon of {subject}"
        )
        remove = remover(subject, partial(self._remove, field, at))
        remove.setEnabled(field != "annexes" or len(items) > 1)
        chips = modifier_chips(
            items[at].modifiers, subject, partial(self._choose_part, field, at, "modifiers")
        )
        foot = row(self._note(note), *chips, spacing=4)
        foot.setStretch(0, 1)
        return framed(column(row(name, boon, *controls, remove), foot, spacing=3, margin=6), "row")

    def _edit_part(self, field: str, at: int, key: str, value: object) -> None:
        items = getattr(self._sheet, field)
        self._edit(field, spliced(items, at, dict(items[at]) | {key: value}))

    def _choose_part(self, field: str, at: int, key: str, value: object) -> None:
        self._edit_part(field, at, key, value)
        self._show()

    def _remove(self, field: str, at: int) -> None:
        self._notes = []
        self._choose(field, spliced(getattr(self._sheet, field), at))


def _named(text: str) -> str:
    return text.strip() or "Unnamed"


CHARACTERS = Shelf(
    game=T13,
    title="Characters",
    noun="character",
    blank=Character(name="New character", annexes=(_NEW_ANNEX,)),
    ready=lambda: {"Ready characters": ready_characters()},
    caption_of=caption_of,
    form=lambda item, keep, _: CharacterForm(item, keep),
)
