"""Finding cards, and moving them into and out of a deck."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import partial
from math import ceil

from PySide6.QtCore import QPoint
from PySide6.QtGui import QShortcut
from PySide6.QtWidgets import QWidget

from desktop.games.locus.editors.deck_layout import (
    LEAST,
    NARROW,
    PAGE,
    SHELF,
    builder_frame,
    key_of,
)
from desktop.table.felt import Felt
from desktop.table.intents import Edit, Refusal
from desktop.table.keys import DECK, PieceKey
from desktop.table.presenter import DropResult
from desktop.widgets.basics import Button, chip, column, label, row, text_field
from desktop.widgets.choices import one_of, pop_up
from engines.core.errors import IllegalMove
from engines.core.records import NAME_LENGTH
from engines.games.locus.content.cards import Card, Kind, ready_cards
from engines.games.locus.content.decks import Deck
from engines.games.locus.content.vocabulary import Element
from engines.games.locus.workshop.deck_building import NO_ELEMENT, Search, with_card, without_card

_KINDS: dict[Kind | None, str] = {None: "All", **{kind: kind.title() for kind in Kind}}
_ELEMENTS: dict[str | None, str] = {None: "Any", **{e: e.title() for e in (*Element, NO_ELEMENT)}}


class CardBrowser(QWidget):
    def __init__(
        self,
        deck: Deck,
        on_edit: Callable[[Deck], object],
        on_refusal: Callable[[str], object],
    ) -> None:
        super().__init__()
        self._deck = deck
        self._own_cards: dict[str, Card] = {}
        self._on_edit, self._on_refusal = on_edit, on_refusal
        self._search, self._page = Search(), 0
        self._where = label(look="muted")
        self._felt = Felt(self._evaluator, LEAST)
        self._felt.table.pace, self._felt.narrow_size = 3, NARROW
        self._felt.resized.connect(self._refresh)
        self._felt.gestures.dropped.connect(self._drop)
        self._felt.gestures.activated.connect(self._move_across)
        self._felt.menu_wanted.connect(self._menu)
        self._felt.scrolled.connect(self._turn)
        for key, step in (("PgUp", -1), ("PgDown", 1)):
            QShortcut(key, self).activated.connect(partial(self._turn, step))

        search = text_field(
            "",
            "Search names and rules",
            NAME_LENGTH,
            lambda words: self._find(replace(self._search, words=words)),
        )
        playable: Button = chip(
            "Playable",
            False,
            lambda: self._find(replace(self._search, only_playable=playable.isChecked())),
            tip="Only cards that this deck’s characters can use.",
        )
        first = row(
            search,
            column(
                None,
                one_of(
                    _KINDS, None, lambda kind: self._find(replace(self._search, kind=kind)), "Kind"
                ),
                None,
                spacing=0,
            ),
        )
        first.setStretch(0, 2)
        first.setStretch(1, 5)
        second = row(
            one_of(
                _ELEMENTS,
                None,
                lambda each: self._find(replace(self._search, element=each)),
                "Element",
            ),
            playable,
            Button("", partial(self._turn, -1), "icon", glyph="chevron-left", tip="Previous page"),
            self._where,
            Button("", partial(self._turn, 1), "icon", glyph="chevron-right", tip="Next page"),
        )
        second.setStretch(0, 1)
        layout = column(first, second, self._felt, spacing=4)
        layout.setStretch(2, 1)
        self.setLayout(layout)

    def offer(self, own_cards: Iterable[Card]) -> None:
        self._own_cards = {card.face: card for card in own_cards}
        self._refresh()

    def show_deck(self, deck: Deck) -> None:
        self._deck = deck
        self._refresh()

    @property
    def _pool(self) -> dict[str, Card]:
        own = {card.face: card for card in self._deck.cards}
        return {**self._deck.pool(), **self._own_cards, **own}

    def _find(self, search: Search) -> None:
        self._search, self._page = search, 0
        self._show_from_the_top()

    def _turn(self, step: int) -> None:
        self._page += step
        self._show_from_the_top()

    def _show_from_the_top(self) -> None:
        self._refresh()
        self._felt.verticalScrollBar().setValue(0)

    def _refresh(self) -> None:
        found = self._search.run(self._pool.values(), self._deck)
        found.sort(key=lambda card: card == ready_cards().get(card.face))  # One's own come first.
        pages = max(1, ceil(len(found) / PAGE))
        self._page = min(max(self._page, 0), pages - 1)
        self._where.setText(f"{self._page + 1} of {pages}")
        page = found[self._page * PAGE :][:PAGE]
        felt = self._felt
        felt.show_frame(builder_frame(page, self._deck, felt.table_size, is_narrow=felt.is_narrow))

    def _evaluator(self, source: PieceKey, target: PieceKey) -> DropResult | None:
        if (card := self._pool.get(source.name)) is None or target.kind == source.kind:
            return None
        if source.kind == DECK.kind:
            return DropResult(Edit(without_card(self._deck, card)), "Remove one")
        try:
            return DropResult(Edit(with_card(self._deck, card)), "Add") if target == DECK else None
        except IllegalMove as error:
            return DropResult(Refusal.of(error))

    def _drop(self, source: PieceKey, target: PieceKey) -> None:
        match (drop_result := self._evaluator(source, target)) and drop_result.intent:
            case Edit(Deck() as deck):
                self._on_edit(deck)
            case Refusal(message):
                self._on_refusal(message)

    def _move_across(self, key: PieceKey) -> None:
        self._drop(key, SHELF if key.kind == DECK.kind else DECK)

    def _menu(self, key: PieceKey, where: QPoint) -> None:
        entries = {"Add one": SHELF, "Remove one": DECK}
        pop_up(
            self,
            [
                (name, partial(self._move_across, key_of(place, key.name)))
                for name, place in entries.items()
            ],
            where,
        )
