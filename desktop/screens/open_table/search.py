"""Looking through a pile."""

from functools import partial

from PySide6.QtWidgets import QWidget

from desktop.controllers.open_table import OpenTableController
from desktop.library.cards import CardButton
from desktop.table.art import CARD, CardArt
from desktop.table.open.deck_source import FacePainter
from desktop.table.open.pieces import described, free_spot
from desktop.widgets.basics import Button, column, label, refill, row, scrolling, search_field
from desktop.widgets.choices import one_of
from desktop.widgets.dialogs import Dialog
from desktop.widgets.flow import Flow
from engines.core.phrases import folded
from engines.open_table.moves import Carry, Do, Operation, Source, ToHand, ToTable

_MOST_SHOWN = 120
_GOALS = {True: "To your hand", False: "To the table, face up"}


class Search(QWidget):
    """The log has said that the pile is being searched, so its cards are in the searcher's view."""

    def __init__(
        self, over: QWidget, controller: OpenTableController, printer: FacePainter, pile: int
    ) -> None:
        super().__init__()
        self._controller, self._printer, self._pile = controller, printer, pile
        self._is_to_hand, self._ending = True, Operation.CLOSE
        self._cards, self._note = column(), label(look="muted")
        self._filter = search_field("Search", lambda _: self._show())
        goals = one_of(_GOALS, True, partial(setattr, self, "_is_to_hand"), "Take")
        foot = row(goals, self._note, Button("Shuffle and close", self._shuffle, "main"))
        foot.setStretch(0, 1)
        self.setLayout(page := column(self._filter, scrolling(self._cards), foot))
        page.setStretch(1, 1)
        table = controller.table(controller.actor)
        title = f"Searching {table.title_of(table.stack(pile))}"
        self._dialog = Dialog(over, title, column(self), 1040, 660)
        self._dialog.closed.connect(self._finish)
        self._show()
        self._filter.setFocus()

    def _show(self) -> None:
        table, words = self._controller.table(self._controller.actor), self._filter.text()
        cards = table.stack(self._pile).cards
        tips = {card: described(table.faces[card]) for card in cards}
        found = [
            (place, card)
            for place, card in reversed(list(enumerate(cards)))
            if all(word in folded(tips[card]) for word in folded(words).split())
        ]
        buttons = [
            CardButton(art, table.faces[card].name, 1.05, partial(self._take, place), tips[card])
            for place, card in found[:_MOST_SHOWN]
            if isinstance(art := self._printer.card(table.faces, card), CardArt)
        ]
        refill(self._cards, Flow(*buttons), None)
        if more := len(found) - len(buttons):
            self._note.setText(f"Search to find the other {more:,}.")
        else:
            self._note.setText(
                "Top card first. Click to take one." if found else "Nothing matches."
            )

    def _take(self, place: int) -> None:
        table = self._controller.table(self._controller.actor)
        stack = table.stack(self._pile)
        beside = ToTable(at=free_spot(table, stack.at, CARD), is_up=True)
        goal = ToHand(seat=table.actor) if self._is_to_hand else beside
        source = Source(stack=self._pile, places=(place,))
        self._controller.play(Carry(sources=(source,), destination=goal), stop=False)
        if len(stack.cards) > 1:
            self._show()
        else:
            self._dialog.dismiss()

    def _shuffle(self) -> None:
        self._ending = Operation.SHUFFLE
        self._dialog.dismiss()

    def _finish(self) -> None:
        if self._pile in self._controller.table(self._controller.actor).things:
            self._controller.play(Do(deed=self._ending, things=(self._pile,)), stop=False)
