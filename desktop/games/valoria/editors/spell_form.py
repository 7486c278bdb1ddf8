"""Editing a spell list: a spell for each suit and each court card, and a strength for each rank."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout

from desktop.games.valoria.art.cards import spell_card, spell_text
from desktop.library.cards import CardButton
from desktop.library.chooser import PICTURE_TIP, accept_pictures, choose_glyph
from desktop.library.form import Form
from desktop.library.pictures import PictureDrop
from desktop.widgets.basics import (
    Part,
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
from desktop.widgets.choices import drop_down
from desktop.widgets.fields import figure, number, number_box, switch, titles
from engines.core.pack import CARDS, Suit
from engines.core.records import NAME_LENGTH, PROSE_LENGTH, range_of
from engines.games.valoria.content.spells import Aim, Rank, Spell, Spellbook
from engines.games.valoria.content.vocabulary import Harm
from engines.games.valoria.game import VALORIA

_FACES = [f"{index}{suit[0].upper()}" for suit in Suit for index in "2JQK"]
"""A two stands for every card of its suit that is not a court card."""
_AMOUNTS = {
    "damage": "",
    "heal": "",
    "ward": "Damage that it absorbs.",
    "move": "Spaces that the target may be moved.",
    "dice": "Added to the target’s next roll, other than a defence.",
}
_AIMS = {Aim.FOE: "On a foe", Aim.ALLY: "On an ally", Aim.ANYONE: "On anyone"}


class SpellForm(Form[Spellbook]):
    def build(self) -> None:
        self._face = _FACES[0]
        self._top, self._rows = row(), column(spacing=8)
        self._cards = {}
        for face in _FACES:
            art, turn = spell_card(self.item, face), partial(self._turn_to, face)
            self._cards[face] = CardButton(art, CARDS[face].name, 0.88, turn)
            PictureDrop(self._cards[face], partial(self._take_glyph, face))
        self._large = CardButton(
            spell_text(self.item, self._face), "Picture", 1.5, self._ask_glyph, PICTURE_TIP
        )
        self._ranks = column()
        spread = grid(list(self._cards.values()), 4)
        spread.setSpacing(0)
        spell = wrapping_row(column(self._large, None), column(self._rows, None), spacing=12)
        spell.setStretch(1, 1)
        body = wrapping_row(
            column(spread, None), column(spell, self._ranks, None, spacing=14), spacing=14
        )
        body.setStretch(1, 1)
        self.setLayout(column(self._top, self.complaint, scrolling(body)))
        accept_pictures(self, self.take_glyph)

    def redraw(self) -> None:
        book = self.item
        refill(
            self._top,
            text_field(book.name, "Name", NAME_LENGTH, self.rename),
            number(
                "Cards at dawn",
                book.hand,
                range_of(Spellbook, "hand"),
                lambda n: self.edit(hand=n),
                tip="A caster draws this many, and one more for each rank of Magic.",
            ),
            number("Range", book.range, range_of(Spellbook, "range"), lambda n: self.edit(range=n)),
        )
        refill(self._rows, *self._spell_fields())
        note = paragraph(
            "A card multiplies its spell’s amounts by the strength of its rank.", "small"
        )
        refill(self._ranks, label("Ranks", "heading"), self._rank_table(), note)
        self.follow()

    def follow(self) -> None:
        for face, card in self._cards.items():
            card.is_marked = face == self._face
            card.show_art(spell_card(self.item, face))
        self._large.show_art(spell_text(self.item, self._face))

    def take_glyph(self, glyph: str) -> None:
        self._set("glyph", glyph or None)

    @property
    def _place(self) -> tuple[str, str]:
        """The field of the list that holds the open spell, and its key there."""
        is_court = self._face in self.item.faces
        return ("faces", self._face) if is_court else ("suits", CARDS[self._face].suit or "")

    @property
    def _spell(self) -> Spell:
        field, key = self._place
        spell: Spell = getattr(self.item, field)[key]
        return spell

    def _spell_fields(self) -> list[Part]:
        spell, (field, key) = self._spell, self._place
        which = CARDS[key].name if field == "faces" else f"{key}: 2 to 10, and the Ace"
        amounts = [
            figure(
                name.title(),
                getattr(spell, name),
                range_of(Spell, name),
                partial(self._set, name),
                tip=tip,
            )
            for name, tip in _AMOUNTS.items()
        ]
        spaces = dict.fromkeys([*range(6), spell.radius or 0])
        radii = {None: "One target"} | {n: f"All within {n}" for n in spaces}
        return [
            label(which, "heading"),
            text_field(spell.name, "Name of the spell", NAME_LENGTH, self._rename_spell),
            text_field(spell.about, "A line about it", PROSE_LENGTH, partial(self._set, "about")),
            wrapping_row(
                drop_down(_AIMS, spell.target, partial(self._pick, "target"), "Target"),
                drop_down(radii, spell.radius, partial(self._pick, "radius"), "Radius"),
                drop_down(titles(Harm), spell.type, partial(self._pick, "type"), "Type of damage"),
                None,
                spacing=5,
            ),
            grid([*amounts, switch("Stuns", spell.stun, partial(self._pick, "stun"))], 2),
        ]

    def _rank_table(self) -> QGridLayout:
        def set_rank(index: str, field: str, value: int) -> None:
            ranks = self.item.ranks
            self.edit(ranks=ranks | {index: ranks[index].but(**{field: value})})

        table = QGridLayout()
        table.setSpacing(2)
        for across, index in enumerate(self.item.ranks, 1):
            table.addWidget(label(index, "strong"), 0, across, Qt.AlignmentFlag.AlignCenter)
        for down, field in enumerate(Rank.model_fields, 1):
            table.addWidget(label(field.title(), "muted"), down, 0)
            for across, (index, rank) in enumerate(self.item.ranks.items(), 1):
                change, subject = partial(set_rank, index, field), f"{field.title()} of {index}"
                box = number_box(getattr(rank, field), range_of(Rank, field), change, subject)
                table.addWidget(box, down, across)
        return table

    def _set(self, key: str, value: object) -> None:
        (field, at), spell = self._place, dict(self._spell) | {key: value}
        self.edit(**{field: getattr(self.item, field) | {at: spell}})

    def _pick(self, key: str, value: object) -> None:
        self._set(key, value)
        self.redraw()

    def _rename_spell(self, name: str) -> None:
        if name.strip():
            self._set("name", name)

    def _turn_to(self, face: str) -> None:
        self._face = face
        self.redraw()

    def _take_glyph(self, face: str, glyph: str) -> None:
        self._turn_to(face)
        self.take_glyph(glyph)

    def _ask_glyph(self) -> None:
        choose_glyph(self, VALORIA.id, self._spell.glyph or "", "", self.take_glyph)
