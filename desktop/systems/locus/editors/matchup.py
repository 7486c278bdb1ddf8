"""Choosing the decks that meet, and the options."""

from functools import partial
from typing import Any

from desktop.systems.desk import SceneEditor
from desktop.systems.locus.captions import caption_of
from desktop.systems.locus.editors.builder import build_decks
from desktop.systems.locus.editors.picker import pick_deck
from desktop.widgets.basics import Button, Part, column, label, paragraph, refill, row
from desktop.widgets.choices import one_of
from desktop.widgets.files import open_document
from desktop.widgets.tiles import Tile
from engines.files.library import Library
from engines.locus.decks import Deck, starter_decks
from engines.locus.game import LOCUS
from engines.locus.matchup import MOST_IN_PLAY, MOST_PLAYERS, Matchup

_OWN = {"name": "A Match of Locus", "text": ""}


class MatchupEditor(SceneEditor):
    def __init__(self, last: Matchup, carry: None, library: Library) -> None:
        super().__init__()
        self._scene, self._library = last, library
        self._rows = column(spacing=9)
        self.setLayout(column(self._rows, None))
        self._show()

    def scene(self) -> Matchup:
        return self._scene

    def adopt(self, ready: Matchup) -> None:
        self._scene = ready
        self._show()
        self.changed.emit()

    def _change(self, **changes: object) -> None:
        """Unchecked, since the set-up screen is what says why a match cannot begin."""
        fields: dict[str, Any] = {name: getattr(self._scene, name) for name in Matchup.model_fields}
        fields |= changes
        self.adopt(Matchup.model_construct(**fields))

    def _seat(self, index: int, *deck: Deck) -> None:
        """Put a deck at a place round the table, or with none, empty the place."""
        decks = [*self._scene.decks]
        decks[index : index + 1] = deck
        first = self._scene.first if len(decks) >= (self._scene.first or 0) else None
        self._change(decks=tuple(decks), first=first, **_OWN)

    def _pick(self, index: int) -> None:
        def build() -> None:
            build_decks(self, self._library).closed.connect(partial(self._pick, index))

        seat = partial(self._seat, index)
        decks = [*self._library.items(LOCUS, Deck).values(), *starter_decks()]
        others = {
            "Build your own…": build,
            "From a file…": lambda: open_document(self, "Open a deck", Deck, seat),
        }
        pick_deck(self, [(deck, partial(seat, deck)) for deck in decks], others)

    def _show(self) -> None:
        scene = self._scene
        decks: list[Part] = []
        for index, deck in enumerate(scene.decks):
            tile = Tile(caption_of(deck), partial(self._pick, index))
            tile.setAccessibleName(f"Deck {index + 1}")
            leave = Button(
                "",
                partial(self._seat, index),
                "icon",
                glyph="close",
                tip=f"Remove deck {index + 1}",
            )
            leave.setEnabled(len(scene.decks) > 2)
            decks.append(column(row(tile, leave), paragraph(deck.about, "small"), spacing=3))
        join = Button("Add a player", partial(self._pick, len(scene.decks)), glyph="plus")
        join.setEnabled(len(scene.decks) < MOST_PLAYERS)
        firsts: dict[int | None, str] = {None: "By lot"}
        firsts |= dict(enumerate(scene.names(), 1))
        counts = {count: str(count) for count in range(1, MOST_IN_PLAY + 1)}
        refill(
            self._rows,
            paragraph(scene.name, "title"),
            paragraph(scene.text or "Click a deck to change it.", "story"),
            label("Decks, clockwise", "heading"),
            *decks,
            row(join, None),
            label("Who goes first", "heading"),
            one_of(firsts, scene.first, lambda first: self._change(first=first), "First"),
            label("Characters in play for each player", "heading"),
            one_of(
                counts,
                scene.characters_in_play,
                lambda n: self._change(characters_in_play=n),
                "In play",
            ),
        )
