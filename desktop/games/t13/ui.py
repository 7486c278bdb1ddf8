"""The parts of T13 that need Qt, gathered."""

from desktop.game_ui.ui import Desk
from desktop.games.t13.art.captions import caption_of_role, caption_of_scene
from desktop.games.t13.art.poster import SHOWCASE
from desktop.games.t13.deck_source import PRESS
from desktop.games.t13.editors.character_form import CHARACTERS
from desktop.games.t13.editors.options_form import OrdealTerms
from desktop.games.t13.editors.setup import OrdealEditor
from desktop.games.t13.presenter import OrdealPresenter
from desktop.games.t13.printing.print_builder import STATIONER

UI = Desk(
    showcase=SHOWCASE,
    presenting=OrdealPresenter,
    caption_of_scene=caption_of_scene,
    caption_of_role=caption_of_role,
    scene_editor=OrdealEditor,
    press=PRESS,
    stationer=STATIONER,
    shelves=(CHARACTERS,),
    sides=(CHARACTERS, CHARACTERS),
    terms=OrdealTerms,
)
