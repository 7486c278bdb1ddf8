"""Every deck that can be brought to the table, and the editor of one's own."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from desktop.library.picker import pick_from
from desktop.library.shelf import Shelf
from desktop.printing.own_decks import OWN_DECK_PRINT_BUILDER
from desktop.registry import ui_of
from desktop.screens.open_table.deck_form import DeckForm
from desktop.table.open.deck_source import FacePainter
from desktop.theme.drawing import Portrait
from desktop.widgets.tiles import Caption
from engines.core.phrases import counted
from engines.files.library import Library
from engines.open_table.game import OPEN_TABLE
from engines.open_table.packs import OwnDeck, Pack, read_cards, standard_packs
from engines.registry import GAME_INFO

_EXAMPLE = "4x Coin\n2x Goblin [red]: Steals a Coin.\nShield [blue]: Turns a Goblin away."


def printer() -> FacePainter:
    return FacePainter({key: ui_of(info.id).deck_source for key, info in GAME_INFO.items()})


def pick_pack(over: QWidget, library: Library, on_pick: Callable[[Pack], object]) -> None:
    def make_one() -> None:
        OWN_DECKS.edit(over, library).closed.connect(partial(pick_pack, over, library, on_pick))

    own = (deck.pack for deck in library.items(OPEN_TABLE, OwnDeck).values())
    offers = [(_caption(pack, "Your own", "pencil"), pack) for pack in own]
    offers += [(_caption(pack, "Playing cards", "cards-spade"), pack) for pack in standard_packs()]
    shelves = [
        (each, list(ui_of(each.id).deck_source.packs(library))) for each in GAME_INFO.values()
    ]
    for info, packs in sorted(shelves, key=lambda shelf: len(shelf[1])):
        glyph = ui_of(info.id).deck_source.glyph
        offers += [(_caption(pack, info.game.name, glyph), pack) for pack in packs]
    choices = [(caption, partial(on_pick, pack)) for caption, pack in offers]
    pick_from(over, "Bring a deck", choices, {"Make your own…": make_one})


def _caption(pack: Pack, origin: str, glyph: str) -> Caption:
    return Caption(
        Portrait(glyph), pack.name, f"{origin} · {pack.size}", counted(pack.size, "card")
    )


OWN_DECKS = Shelf(
    game=OPEN_TABLE,
    title="Open-table decks",
    noun="deck",
    blank=OwnDeck(name="New deck", cards=read_cards(_EXAMPLE)),
    ready=dict,
    caption_of=lambda deck: Caption(Portrait("cards"), deck.name, counted(deck.pack.size, "card")),
    form=DeckForm,
    print_builder=OWN_DECK_PRINT_BUILDER,
)
