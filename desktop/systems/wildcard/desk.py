"""The parts of WildCard that need Qt, gathered."""

from desktop.systems.desk import Desk
from desktop.systems.wildcard.captions import caption_of_role, caption_of_scene
from desktop.systems.wildcard.card_art import CardFace, WoundCard
from desktop.systems.wildcard.editors.action_form import ACTIONS
from desktop.systems.wildcard.editors.builder import DECKS
from desktop.systems.wildcard.editors.scene import EncounterEditor
from desktop.systems.wildcard.editors.terms import WildCardTerms
from desktop.systems.wildcard.presenter import WildCardPresenter
from desktop.systems.wildcard.press import PRESS
from desktop.systems.wildcard.printing import STATIONER
from engines.wildcard.decks import ready_heroes

DESK = Desk(
    presenting=WildCardPresenter,
    showcase=(
        WoundCard(),
        *(CardFace(deck.printed[deck.faces[0]]) for deck in ready_heroes()[2::-1]),
    ),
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
