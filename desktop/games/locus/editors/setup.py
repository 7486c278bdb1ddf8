"""Choosing the decks that meet."""

from functools import partial

from desktop.game_ui.scene_editor import SceneEditor
from desktop.games.locus.art.captions import caption_of
from desktop.games.locus.editors.deck_picker import pick_deck
from desktop.games.locus.editors.options_form import LocusOptionsForm
from desktop.games.locus.editors.shelves import DECKS
from desktop.widgets.basics import Button, Part, column, label, paragraph, row
from desktop.widgets.files import open_document
from desktop.widgets.tiles import Tile
from engines.files.library import Library
from engines.games.locus.content.decks import Deck, starter_decks
from engines.games.locus.content.encounter import MOST_PLAYERS, Encounter
from engines.games.locus.game import LOCUS

_OWN = {"name": "A Match of Locus", "text": ""}


class EncounterEditor(SceneEditor[Encounter]):
    def __init__(self, last: Encounter, carry: None, library: Library) -> None:
        super().__init__(last, LocusOptionsForm(library), is_sequel=False)
        self._show()

    def adopt(self, ready: Encounter) -> None:
        self._scene = ready
        self._change()

    def _put_deck(self, index: int, *deck: Deck) -> None:
        """Put a deck at a place round the table, or with none, empty the place."""
        decks = [*self._scene.decks]
        decks[index : index + 1] = deck
        first = self._scene.first if len(decks) >= (self._scene.first or 0) else None
        self._change(decks=tuple(decks), first=first, **_OWN)

    def _pick(self, index: int) -> None:
        def build() -> None:
            DECKS.edit(self, self._library).closed.connect(partial(self._pick, index))

        put = partial(self._put_deck, index)
        decks = [*self._library.items(LOCUS, Deck).values(), *starter_decks()]
        others = {
            "Build your own…": build,
            "From a file…": lambda: open_document(self, "Open a deck", Deck, put),
        }
        pick_deck(self, [(deck, partial(put, deck)) for deck in decks], others)

    def _cast(self) -> list[Part]:
        scene = self._scene
        decks: list[Part] = []
        for index, deck in enumerate(scene.decks):
            tile = Tile(caption_of(deck), partial(self._pick, index))
            tile.setAccessibleName(f"Deck {index + 1}")
            leave = Button(
                "",
                partial(self._put_deck, index),
                "icon",
                glyph="close",
                tip=f"Remove deck {index + 1}",
            )
            leave.setEnabled(len(scene.decks) > 2)
            decks.append(column(row(tile, leave), paragraph(deck.about, "small"), spacing=3))
        join = Button("Add a player", partial(self._pick, len(scene.decks)), glyph="plus")
        join.setEnabled(len(scene.decks) < MOST_PLAYERS)
        return [label("Decks, clockwise", "heading"), *decks, row(join, None)]
