"""The parts of WildCard that need Qt, gathered."""

from desktop.game_ui.ui import Desk
from desktop.games.wildcard.art.captions import caption_of_role, caption_of_scene
from desktop.games.wildcard.art.poster import SHOWCASE
from desktop.games.wildcard.deck_source import PRESS
from desktop.games.wildcard.editors.action_form import ACTIONS
from desktop.games.wildcard.editors.deck_form import DECKS
from desktop.games.wildcard.editors.options_form import WildCardTerms
from desktop.games.wildcard.editors.setup import EncounterEditor
from desktop.games.wildcard.presenter import WildCardPresenter
from desktop.games.wildcard.printing.print_builder import STATIONER

UI = Desk(
    showcase=SHOWCASE,
    presenting=WildCardPresenter,
    caption_of_scene=caption_of_scene,
    caption_of_role=caption_of_role,
    scene_editor=EncounterEditor,
    press=PRESS,
    stationer=STATIONER,
    shelves=(DECKS, ACTIONS),
    sides=(DECKS, DECKS),
    terms=WildCardTerms,
    advancing=DECKS.form,
)
