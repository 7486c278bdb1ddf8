"""The parts of Virtue-Walker that need Qt, gathered."""

from desktop.systems.desk import Desk
from desktop.systems.virtue_walker.captions import caption_of_role, caption_of_scene
from desktop.systems.virtue_walker.editors.characters import CHARACTERS
from desktop.systems.virtue_walker.editors.deck_form import DECKS
from desktop.systems.virtue_walker.editors.scene import EncounterEditor
from desktop.systems.virtue_walker.editors.terms import WalkerTerms
from desktop.systems.virtue_walker.presenter import WalkerPresenter
from desktop.systems.virtue_walker.press import PRESS
from desktop.systems.virtue_walker.printing import STATIONER
from desktop.systems.virtue_walker.showcase import SHOWCASE

DESK = Desk(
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
