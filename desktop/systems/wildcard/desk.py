"""The parts of WildCard that need Qt, gathered."""

from desktop.systems.desk import Desk
from desktop.systems.wildcard.captions import caption_of_role, caption_of_scene
from desktop.systems.wildcard.editors.action_form import ACTIONS
from desktop.systems.wildcard.editors.builder import DECKS
from desktop.systems.wildcard.editors.scene import EncounterEditor
from desktop.systems.wildcard.editors.terms import WildCardTerms
from desktop.systems.wildcard.presenter import WildCardPresenter
from desktop.systems.wildcard.press import PRESS
from desktop.systems.wildcard.printing import STATIONER
from desktop.systems.wildcard.showcase import SHOWCASE

DESK = Desk(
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
