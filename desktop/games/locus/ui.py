"""The parts of Locus that need Qt, gathered."""

from desktop.game_ui.ui import GameUI
from desktop.games.locus.art.captions import caption_of_role, caption_of_scene
from desktop.games.locus.art.poster import POSTER_CARDS
from desktop.games.locus.deck_source import DECK_SOURCE
from desktop.games.locus.editors.options_form import LocusOptionsForm
from desktop.games.locus.editors.own_cards import own_cards_as_decks
from desktop.games.locus.editors.setup import EncounterEditor
from desktop.games.locus.editors.shelves import CARDS, DECKS
from desktop.games.locus.presenter import LocusPresenter
from desktop.games.locus.printing.print_builder import PRINT_BUILDER

UI = GameUI(
    poster_cards=POSTER_CARDS,
    make_presenter=LocusPresenter,
    caption_of_scene=caption_of_scene,
    caption_of_role=caption_of_role,
    scene_editor=EncounterEditor,
    deck_source=DECK_SOURCE,
    print_builder=PRINT_BUILDER,
    shelves=(DECKS, CARDS),
    sides=(DECKS, DECKS),
    loose_foes=own_cards_as_decks,
    options_form=LocusOptionsForm,
)
