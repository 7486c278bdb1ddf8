"""The deck builder. Edits are saved as they are made, and a starter deck is copied."""

from functools import partial
from pathlib import Path

from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QWidget

from desktop.systems.locus.editors.browser import CardBrowser
from desktop.systems.locus.editors.figures import CostCurve, show_sample_hand
from desktop.systems.locus.editors.picker import pick_deck
from desktop.systems.locus.editors.trial import TrialPanel
from desktop.widgets.basics import (
    Button,
    Part,
    column,
    label,
    paragraph,
    refill,
    row,
    scrolling,
    text_field,
)
from desktop.widgets.choices import drop_down
from desktop.widgets.sheets import Sheet, ask
from engines.core.errors import FacedownError
from engines.core.records import NAME_LENGTH
from engines.files.library import Library
from engines.locus.building import cautions
from engines.locus.cards import CardSet
from engines.locus.decks import SCALES, SUPPORT_SIZE, Deck, starter_decks
from engines.locus.game import LOCUS

_BLANK = Deck(name="New deck")


def build_decks(over: QWidget, library: Library) -> Sheet:
    return Sheet(over, "Deck builder", column(DeckBuilder(library)), 1400, 780)


class DeckBuilder(QWidget):
    def __init__(self, library: Library) -> None:
        super().__init__()
        self._library = library
        self._path: Path | None = None
        self._versions = [_BLANK]
        """The deck after each edit, for undo."""
        sets = library.items(LOCUS, CardSet).values()
        own_cards = {card.face: card for each in sets for card in each.cards}
        self._status, self._heading, self._legality = (
            paragraph(look="small"),
            row(),
            column(spacing=4),
        )
        self._browser = CardBrowser(own_cards, _BLANK, self._edit, self._status.setText)
        self._curve, self._trial = CostCurve(), TrialPanel(_BLANK)
        self._undo = Button("", self._take_back, "icon", glyph="undo", tip="Undo")
        self._delete = Button("", self._ask_to_delete, "icon", glyph="delete-outline", tip="Delete")
        QShortcut(QKeySequence.StandardKey.Undo, self).activated.connect(self._undo.click)
        self._sample = Button(
            "Sample hand", lambda: show_sample_hand(self, self._deck), "extra", glyph="cards"
        )
        details = column(
            self._legality,
            label("Cost in Fixity", "heading"),
            self._curve,
            row(self._sample, self._trial.button, spacing=6),
            self._trial,
            None,
        )
        side = column(
            row(
                Button("Open a deck…", self._choose, glyph="folder-open-outline"),
                None,
                self._undo,
                self._delete,
                spacing=0,
            ),
            self._heading,
            scrolling(details),
            self._status,
        )
        layout = row(self._browser, side, spacing=14)
        layout.setStretch(0, 7)
        layout.setStretch(1, 2)
        self.setLayout(layout)
        self._open(_BLANK, None)

    @property
    def _deck(self) -> Deck:
        return self._versions[-1]

    def _choose(self) -> None:
        decks: list[tuple[Path | None, Deck]] = [*self._library.items(LOCUS, Deck).items()]
        decks += [(None, deck) for deck in starter_decks()]
        choices = [(deck, partial(self._open, deck, path)) for path, deck in decks]
        pick_deck(self, choices, {"New deck": partial(self._open, _BLANK, None)})

    def _open(self, deck: Deck, path: Path | None) -> None:
        if path is None and deck is not _BLANK:
            deck = deck.model_copy(update={"name": f"My {deck.name}"})
        self._versions, self._path = [deck], path
        self._show_heading()
        self._show(
            "Changes are saved as you make them."
            if path
            else "It joins your library as soon as you change anything."
        )

    def _edit(self, deck: Deck) -> None:
        self._versions.append(deck)
        self._keep()

    def _rename(self, name: str) -> None:
        self._edit(Deck.model_validate(dict(self._deck) | {"name": name.strip() or _BLANK.name}))

    def _rescale(self, scale: int) -> None:
        self._edit(self._deck.model_copy(update={"scale": scale}))
        self._show_heading()

    def _take_back(self) -> None:
        self._versions.pop()
        self._show_heading()
        self._keep()

    def _keep(self) -> None:
        try:
            self._path = self._library.keep(LOCUS, self._deck, self._deck.name, self._path)
        except FacedownError as error:
            self._show(f"Not saved. {error}")
        else:
            self._show("Saved in your library.")

    def _show_heading(self) -> None:
        scales = {scale: f"Scale {scale}" for scale in SCALES}
        refill(
            self._heading,
            text_field(self._deck.name, "Name", NAME_LENGTH, self._rename),
            drop_down(scales, self._deck.scale, self._rescale, "Scale"),
        )

    def _show(self, status: str) -> None:
        deck = self._deck
        locus = sum(card.stats.locus for card in deck.character_cards() if card.stats)
        size = len(deck.support_cards())
        notes: list[Part] = [paragraph(fault, "error") for fault in deck.faults()]
        refill(
            self._legality,
            label(f"{size} of {SUPPORT_SIZE} cards · {locus} of {deck.scale} Locus", "lead"),
            *(notes or [label("✓ Legal, and ready to play")]),
            *(paragraph(caution, "small") for caution in cautions(deck)),
        )
        for part in (self._browser, self._curve, self._trial):
            part.show_deck(deck)
        self._trial.button.setEnabled(not notes)
        self._sample.setEnabled(size > 0)
        self._undo.setEnabled(len(self._versions) > 1)
        self._delete.setEnabled(self._path is not None)
        self._status.setText(status)

    def _ask_to_delete(self) -> None:
        def delete() -> None:
            if self._path:
                self._library.discard(self._path)
                self._open(_BLANK, None)

        message = f"{self._deck.name} will be moved to the library’s bin folder."
        ask(self, "Delete this deck?", message, "Delete", delete)
