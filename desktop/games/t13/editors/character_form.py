"""The form for one character."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtWidgets import QFrame, QLabel

from desktop.game_ui.foe_fields import foe_fields
from desktop.games.t13.art.captions import full_action_note, layer_tip, portrait_of
from desktop.games.t13.editors.modifier_form import modifier_chips
from desktop.library.chooser import accept_pictures
from desktop.library.form import Form
from desktop.table.choosing import ticked, toggled
from desktop.widgets.basics import (
    Button,
    Part,
    chip,
    column,
    framed,
    paragraph,
    refill,
    row,
    scrolling,
    text_field,
)
from desktop.widgets.choices import drop_down, menu_button
from desktop.widgets.fields import heading, number, offer_to_name, remover, titles
from desktop.widgets.flow import Flow
from engines.core.encounter_rules import spliced
from engines.core.records import NAME_LENGTH
from engines.games.t13.content import characters
from engines.games.t13.content.attack_types import CONDITIONS, FACETS, AttackType
from engines.games.t13.content.characters import (
    TIERS,
    Annex,
    Character,
    Layer,
    Mode,
    Rank,
    Tier,
    armoury,
    pool_limit,
)
from engines.games.t13.game import T13
from engines.games.t13.text.wording import FOE_ABILITY_RULES, type_note

_BOONS = range(1, characters.TOP_BOON + 1)
NEW_ANNEX = Annex(name="New Annex", attack=AttackType.SLASH)
_NEW_LAYER = Layer(name="New defence")
_FIGURES = {
    "scale": (
        "Scale",
        characters.SCALES,
        "It adds to the Pool Limit. Add it to each Boon yourself.",
    ),
    "handicaps": (
        "Handicaps",
        characters.HANDICAPS,
        "Typically 1 for a Grunt, 3 or 4 for a Mercari, 6 to 8 for a Solo.",
    ),
    "rook": ("Rook", _BOONS, "The Boon of the last passive defence."),
    "miasma": ("Miasma", _BOONS, "Its Boon sets how fast a wound’s Handicap grows."),
}


class CharacterForm(Form[Character]):
    def build(self) -> None:
        self._rows = column(spacing=7)
        self._notes: list[tuple[QLabel, Callable[[], str]]] = []
        self.setLayout(column(scrolling(column(self._rows, None))))
        accept_pictures(self, self.take_glyph)

    def follow(self) -> None:
        for note, text in self._notes:
            note.setText(text())

    def _edit(self, field: str, value: object) -> None:
        self.edit(**{field: value})

    def _choose(self, field: str, value: object) -> None:
        self.choose(**{field: value})

    def _note(self, text: Callable[[], str]) -> QLabel:
        self._notes.append((paragraph(text(), "small"), text))
        return self._notes[-1][0]

    def redraw(self) -> None:
        sheet, self._notes = self.item, []
        figures = [
            number(name, getattr(sheet, field), allowed, partial(self._edit, field), tip=tip)
            for field, (name, allowed, tip) in _FIGURES.items()
        ]
        incarnas = {facet: f"{facet.title()} Incarna" for facet in FACETS}
        tags = [
            chip(
                ticked(tag.title(), tag in sheet.tags),
                tag in sheet.tags,
                partial(self._choose, "tags", toggled(sheet.tags, tag)),
            )
            for tag in CONDITIONS
        ]
        limit = self._note(lambda: f"Pool Limit {pool_limit(self.item.handicaps, self.item.scale)}")
        refill(
            self._rows,
            self.identity(
                T13.id,
                portrait_of,
                drop_down(titles(Rank), sheet.rank, self._choose_rank, "Rank"),
                drop_down(incarnas, sheet.incarna, partial(self._choose, "incarna"), "Incarna"),
            ),
            row(*figures, limit, None, spacing=14),
            framed(
                Flow(
                    *tags,
                    *modifier_chips(
                        sheet.modifiers, "the character", partial(self._choose, "modifiers")
                    ),
                )
            ),
            heading("Annexes and arms"),
            *map(self._annex, range(len(sheet.annexes))),
            self._adder("annexes", NEW_ANNEX, armoury().arms, characters.MOST_ANNEXES),
            heading("Defences, outermost first"),
            *map(self._layer, range(len(sheet.defences))),
            self._adder("defences", _NEW_LAYER, armoury().armour, characters.MOST_LAYERS),
            foe_fields(self, FOE_ABILITY_RULES),
        )

    def _choose_rank(self, rank: Rank) -> None:
        self.choose(rank=rank, handicaps=characters.TYPICAL_HANDICAPS[rank])

    def _adder(
        self, field: str, blank: Annex | Layer, stock: Sequence[Annex | Layer], most: int
    ) -> Part:
        """It follows the list, so that Tab reaches it when the last row has been typed."""
        one, noun = ("an Annex", "Annex") if field == "annexes" else ("a defence", "defence")

        def add(part: Annex | Layer) -> None:
            self._choose(field, (*getattr(self.item, field), part))
            offer_to_name(self, f"Name of {noun} {len(getattr(self.item, field))}")

        entries = [(each.name, partial(add, each)) for each in stock]
        buttons = (
            Button(f"New {noun}", partial(add, blank), "link"),
            menu_button(f"Add {one} from the armoury", lambda: entries, f"Add {one}", "link"),
        )
        for button in buttons:
            button.setEnabled(len(getattr(self.item, field)) < most)
        return row(*buttons, None)

    def _annex(self, at: int) -> QFrame:
        annex, subject = self.item.annexes[at], f"Annex {at + 1}"
        choose = partial(self._choose_part, "annexes", at)

        def note() -> str:
            now = self.item.annexes[at]
            return f"{full_action_note(now, TIERS.index(now.tier))} {type_note(now.attack)}"

        types = {each: each.title() for each in sorted(AttackType)}
        tier = drop_down(titles(Tier), annex.tier, partial(choose, "tier"), f"Tier of {subject}")
        attack = drop_down(types, annex.attack, partial(choose, "attack"), f"Attack of {subject}")
        return self._part("annexes", at, subject, [tier, attack], note)

    def _layer(self, at: int) -> QFrame:
        layers, subject = self.item.defences, f"defence {at + 1}"
        choose = partial(self._choose_part, "defences", at)
        modes, kinds = (
            {Mode.PIPS: "Pip soak", Mode.CARDS: "Card soak"},
            {True: "Descendant", False: "Annex"},
        )

        def move_out() -> None:
            now = self.item.defences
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
            lambda: layer_tip(self.item.defences[at]).splitlines()[1],
        )

    def _part(
        self, field: str, at: int, subject: str, controls: list[Button], note: Callable[[], str]
    ) -> QFrame:
        items = getattr(self.item, field)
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
        items = getattr(self.item, field)
        self._edit(field, spliced(items, at, dict(items[at]) | {key: value}))

    def _choose_part(self, field: str, at: int, key: str, value: object) -> None:
        self._edit_part(field, at, key, value)
        self.redraw()

    def _remove(self, field: str, at: int) -> None:
        self._notes = []
        self._choose(field, spliced(getattr(self.item, field), at))


def _named(text: str) -> str:
    return text.strip() or "Unnamed"
