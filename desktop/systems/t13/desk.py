"""The parts of T13 that need Qt, gathered."""

from desktop.systems.desk import Desk
from desktop.systems.t13.captions import caption_of_role, caption_of_scene
from desktop.systems.t13.editors.character_form import CHARACTERS
from desktop.systems.t13.editors.ordeal import OrdealEditor
from desktop.systems.t13.editors.terms import OrdealTerms
from desktop.systems.t13.presenter import OrdealPresenter
from desktop.systems.t13.press import PRESS
from desktop.systems.t13.printing import STATIONER
from desktop.systems.t13.showcase import SHOWCASE

DESK = Desk(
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
