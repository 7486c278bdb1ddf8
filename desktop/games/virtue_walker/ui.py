"""The parts of Virtue-Walker that need Qt, gathered."""

from desktop.game_ui.ui import Desk
from desktop.games.virtue_walker.art.captions import caption_of_role, caption_of_scene
from desktop.games.virtue_walker.art.poster import SHOWCASE
from desktop.games.virtue_walker.deck_source import PRESS
from desktop.games.virtue_walker.editors.deck_form import DECKS
from desktop.games.virtue_walker.editors.options_form import WalkerTerms
from desktop.games.virtue_walker.editors.setup import EncounterEditor
from desktop.games.virtue_walker.editors.shelves import CHARACTERS
from desktop.games.virtue_walker.presenter import WalkerPresenter
from desktop.games.virtue_walker.printing.print_builder import STATIONER

UI = Desk(
    showcase=SHOWCASE,
    presenting=WalkerPresenter,
    caption_of_scene=caption_of_scene,
    caption_of_role=caption_of_role,
    scene_editor=EncounterEditor,
    press=PRESS,
    stationer=STATIONER,
    shelves=(CHARACTERS, DECKS),
    sides=(CHARACTERS, CHARACTERS),
    terms=WalkerTerms,
)
