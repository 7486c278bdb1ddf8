"""The deck builder."""

from functools import partial

from pydantic import ValidationError

from desktop.games.locus.editors.card_browser import CardBrowser
from desktop.games.locus.editors.deck_charts import CostCurve, show_sample_hand
from desktop.games.locus.editors.deck_trial import TrialPanel
from desktop.games.locus.editors.own_cards import own_cards
from desktop.library.form import Form
from desktop.widgets.basics import (
    Button,
    Part,
    column,
    framed,
    label,
    paragraph,
    refill,
    row,
    scrolling,
    text_field,
    wrapping_row,
)
from desktop.widgets.choices import Entry, drop_down, menu_button
from engines.core.records import NAME_LENGTH, PROSE_LENGTH
from engines.files.problems import problems_in
from engines.games.locus.content.decks import SCALES, SUPPORT_SIZE, Deck, starter_decks
from engines.games.locus.content.encounter import Encounter
from engines.games.locus.game import LOCUS
from engines.games.locus.workshop.deck_building import cautions


class DeckForm(Form[Deck]):
    def build(self) -> None:
        self._heading, self._legality = column(), column(spacing=4)
        self._browser = CardBrowser(self.item, self._take, self.complain)
        self._curve, self._trial = CostCurve(), TrialPanel(self.item)
        self._sample = Button(
            "Sample hand", lambda: show_sample_hand(self, self.item), "extra", glyph="cards"
        )
        self._play = menu_button("Play against…", self._rivals, look="main")
        details = column(
            self._legality,
            label("Cost in Fixity", "heading"),
            self._curve,
            self._play,
            wrapping_row(self._sample, self._trial.button, spacing=6),
            self._trial,
            None,
        )
        side = column(self._heading, self.complaint, scrolling(details))
        layout = row(self._browser, framed(side, "deck-details"), spacing=14)
        layout.setStretch(0, 7)
        layout.setStretch(1, 2)
        self.setLayout(layout)

    def redraw(self) -> None:
        deck, scales = self.item, {scale: f"Scale {scale}" for scale in SCALES}
        name = text_field(deck.name, "Name", NAME_LENGTH, self.rename)
        scale = drop_down(scales, deck.scale, lambda n: self.choose(scale=n), "Scale")
        about = text_field(deck.about, "About", PROSE_LENGTH, lambda text: self.edit(about=text))
        refill(self._heading, row(name, scale), about)
        self.follow()

    def follow(self) -> None:
        deck = self.item
        locus = sum(card.stats.locus for card in deck.character_cards() if card.stats)
        size = len(deck.support_cards())
        notes: list[Part] = [paragraph(fault, "error") for fault in deck.faults()]
        refill(
            self._legality,
            paragraph(f"{size} of {SUPPORT_SIZE} cards · {locus} of {deck.scale} Locus", "lead"),
            *(notes or [label("✓ Legal, and ready to play")]),
            *(paragraph(caution, "small") for caution in cautions(deck)),
        )
        for part in (self._browser, self._curve, self._trial):
            part.show_deck(deck)
        self._trial.button.setEnabled(not notes)
        self._play.setEnabled(not notes)
        self._sample.setEnabled(size > 0)

    def _rivals(self) -> list[Entry]:
        """The starter decks and your own, of those that can meet this one."""
        own = [each for each in self.library.items(LOCUS, Deck).values() if not any(each.faults())]
        rivals = [each for each in (*starter_decks(), *own) if each.scale == self.item.scale]
        return [(each.name, partial(self._play_against, each)) for each in rivals or [self.item]]

    def _play_against(self, rival: Deck) -> None:
        try:
            encounter = Encounter(name="A friendly match", decks=(self.item, rival))
        except ValidationError as error:
            self.complain(problems_in(error)[0].message)
        else:
            self.play(LOCUS, encounter)

    def reload_library(self) -> None:
        self._browser.offer(own_cards(self.library))

    def _take(self, deck: Deck) -> None:
        self.attempt(lambda: deck)
