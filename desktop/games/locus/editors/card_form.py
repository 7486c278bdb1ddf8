"""The card maker."""

from collections.abc import Callable
from functools import partial

from desktop.games.locus.art.captions import EMBLEMS
from desktop.games.locus.art.cards import CardFace
from desktop.games.locus.editors.ability_box import AbilityBox, price_steppers
from desktop.library.cards import CardButton
from desktop.library.chooser import PICTURE_TIP, accept_pictures, choose_glyph
from desktop.library.parts import PartForm
from desktop.table.choosing import toggled
from desktop.theme.pictures import is_any_picture
from desktop.widgets.basics import (
    Button,
    Part,
    column,
    framed,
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
from desktop.widgets.fields import figure, heading, switch, titles
from desktop.widgets.flow import Flow
from engines.core.records import NAME_LENGTH, range_of
from engines.files.deck_updates import DeckUpdates
from engines.files.library import Library
from engines.games.locus.content.cards import (
    MOST_ELEMENTS,
    Alignment,
    Card,
    Kind,
    Stats,
    ready_cards,
)
from engines.games.locus.content.decks import Deck, with_card_replaced
from engines.games.locus.content.vocabulary import Element
from engines.games.locus.game import LOCUS
from engines.games.locus.text.wording import KIND_NAMES, rules_text
from engines.games.locus.workshop import card_design


class CardForm(PartForm[Card]):
    def __init__(self, card: Card, on_change: Callable[[Card], None], library: Library) -> None:
        decks = DeckUpdates(library, LOCUS, Deck, lambda deck: deck.cards, with_card_replaced)
        super().__init__(card, on_change, library, ready_cards().values(), decks)

    def build(self) -> None:
        self._rows, self._text = column(spacing=8), paragraph(look="story")
        self._face = CardButton(CardFace(self.item), "Picture", 2.6, self._ask_glyph, PICTURE_TIP)
        self._pattern = Button("Pattern…", self._ask_pattern, "extra")
        self._no_pattern = Button("No pattern", self._take_pattern, "extra")
        tools = row(Button("Picture…", self._ask_glyph, "extra"), self._pattern, self._no_pattern)
        fields = column(self.name_field, self.complaint, scrolling(column(self._rows, None)))
        layout = row(fields, column(self._face, tools, self._text, self.note, None), spacing=16)
        layout.setStretch(0, 1)
        self.setLayout(layout)
        accept_pictures(self, self.take_glyph)

    def redraw(self) -> None:
        card = self.item
        add = Button("Add an ability", self._add_ability, "link")
        add.setEnabled(card_design.with_new_ability(card) is not None)
        alignment = drop_down(
            titles(Alignment), card.alignment, lambda each: self.choose(alignment=each), "Alignment"
        )
        refill(
            self._rows,
            one_of(KIND_NAMES, card.kind, self._choose_kind, "Kind"),
            framed(Flow(*self._elements(), alignment)),
            self._words(),
            *self._figures(),
            heading("Abilities", add),
            *(AbilityBox(self, at) for at in range(len(card.abilities))),
        )
        self.follow()

    def follow(self) -> None:
        self._face.show_art(CardFace(self.item))
        self._text.setText("\n".join(rules_text(self.item)))
        self._pattern.setEnabled(not is_any_picture(self.item.glyphs[0]))
        self._no_pattern.setEnabled(len(self.item.glyphs) > 1)

    def take_glyph(self, glyph: str) -> None:
        self.edit(glyphs=(glyph, *self.item.glyphs[1:]))

    def _take_pattern(self, *glyph: str) -> None:
        self.edit(glyphs=(self.item.glyphs[0], *glyph))

    def _ask_glyph(self) -> None:
        choose_glyph(
            self, LOCUS.id, self.item.glyphs[0], card_design.BLANK.glyphs[0], self.take_glyph
        )

    def _ask_pattern(self) -> None:
        choose_glyph(self, LOCUS.id, "", "", self._take_pattern)

    def _elements(self) -> list[Button]:
        def toggle(element: Element, _: bool) -> None:
            most = MOST_ELEMENTS if self.item.stats else 1
            self.choose(elements=toggled(self.item.elements, element, most))

        card = self.item
        return [
            switch(each.title(), each in card.elements, partial(toggle, each))
            for each in EMBLEMS
            if card.if_valid(elements=(each,))
        ]

    def _words(self) -> Part:
        card = self.item
        types = text_field(
            ", ".join(card.types),
            "Such as: Human, Knight",
            3 * NAME_LENGTH + 4,
            lambda text: self.edit(types=[each for each in text.split(",") if each.strip()]),
        )
        field, subject, tip = (
            ("version_of", "Another character", "Versions of one character are one person.")
            if card.stats
            else ("requires", "Any type", "The type that its user, or its holder, must have.")
        )
        other = text_field(
            getattr(card, field) or "",
            subject,
            NAME_LENGTH,
            lambda text: self.edit(**{field: text.strip() or None}),
        )
        caption = label("Version of" if card.stats else "Only for", "muted", tip=tip)
        return wrapping_row(row(label("Types", "muted"), types), row(caption, other))

    def _figures(self) -> list[Part]:
        def set_stat(field: str, value: int) -> None:
            self.edit(stats=self.item.profile.but(**{field: value}))

        if stats := self.item.stats:
            figures = [
                figure(
                    field.replace("_", " ").title(),
                    value,
                    range_of(Stats, field),
                    partial(set_stat, field),
                )
                for field, value in stats
            ]
            return [grid(figures, 3)]
        price = price_steppers(
            self, lambda: self.item.cost, lambda cost: self.item.if_valid(cost=cost), "to play it"
        )
        return [wrapping_row(label("Cost", "heading"), *price, None, spacing=12)] if price else []

    def _choose_kind(self, kind: Kind) -> None:
        self.attempt(lambda: card_design.with_kind(self.item, kind))
        self.redraw()

    def _add_ability(self) -> None:
        self.attempt(lambda: card_design.with_new_ability(self.item) or self.item)
        self.redraw()
