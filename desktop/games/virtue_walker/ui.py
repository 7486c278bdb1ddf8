"""The parts of Virtue-Walker that need Qt, gathered."""

from desktop.game_ui.ui import GameUI
from desktop.games.virtue_walker.art.captions import caption_of_role, caption_of_scene
from desktop.games.virtue_walker.art.poster import POSTER_CARDS
from desktop.games.virtue_walker.deck_source import DECK_SOURCE
from desktop.games.virtue_walker.editors.options_form import VirtueWalkerOptionsForm
from desktop.games.virtue_walker.editors.setup import EncounterEditor
from desktop.games.virtue_walker.editors.shelves import CHARACTERS, DECKS
from desktop.games.virtue_walker.presenter import VirtueWalkerPresenter
from desktop.games.virtue_walker.printing.print_builder import PRINT_BUILDER

UI = GameUI(
    poster_cards=POSTER_CARDS,
    make_presenter=VirtueWalkerPresenter,
    caption_of_scene=caption_of_scene,
    caption_of_role=caption_of_role,
    scene_editor=EncounterEditor,
    deck_source=DECK_SOURCE,
    print_builder=PRINT_BUILDER,
    shelves=(CHARACTERS, DECKS),
    sides=(CHARACTERS, CHARACTERS),
    options_form=VirtueWalkerOptionsForm,
)
