"""The parts of WildCard that need Qt, gathered."""

from desktop.game_ui.ui import GameUI
from desktop.games.wildcard.art.captions import caption_of_role, caption_of_scene
from desktop.games.wildcard.art.poster import POSTER_CARDS
from desktop.games.wildcard.deck_source import DECK_SOURCE
from desktop.games.wildcard.editors.action_form import ACTIONS
from desktop.games.wildcard.editors.options_form import WildCardOptionsForm
from desktop.games.wildcard.editors.setup import EncounterEditor
from desktop.games.wildcard.editors.shelves import DECKS
from desktop.games.wildcard.presenter import WildCardPresenter
from desktop.games.wildcard.printing.print_builder import PRINT_BUILDER

UI = GameUI(
    poster_cards=POSTER_CARDS,
    make_presenter=WildCardPresenter,
    caption_of_scene=caption_of_scene,
    caption_of_role=caption_of_role,
    scene_editor=EncounterEditor,
    deck_source=DECK_SOURCE,
    print_builder=PRINT_BUILDER,
    shelves=(DECKS, ACTIONS),
    sides=(DECKS, DECKS),
    options_form=WildCardOptionsForm,
    advancing=DECKS.form,
)
