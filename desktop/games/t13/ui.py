"""The parts of T13 that need Qt, gathered."""

from desktop.game_ui.ui import GameUI
from desktop.games.t13.art.captions import caption_of_role, caption_of_scene
from desktop.games.t13.art.poster import POSTER_CARDS
from desktop.games.t13.deck_source import DECK_SOURCE
from desktop.games.t13.editors.options_form import T13OptionsForm
from desktop.games.t13.editors.setup import EncounterEditor
from desktop.games.t13.editors.shelves import CHARACTERS
from desktop.games.t13.presenter import T13Presenter
from desktop.games.t13.printing.print_builder import PRINT_BUILDER

UI = GameUI(
    poster_cards=POSTER_CARDS,
    make_presenter=T13Presenter,
    caption_of_scene=caption_of_scene,
    caption_of_role=caption_of_role,
    scene_editor=EncounterEditor,
    deck_source=DECK_SOURCE,
    print_builder=PRINT_BUILDER,
    shelves=(CHARACTERS,),
    sides=(CHARACTERS, CHARACTERS),
    options_form=T13OptionsForm,
)
