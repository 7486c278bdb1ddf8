"""The parts of Locus that need Qt, gathered."""

from desktop.systems.desk import Desk
from desktop.systems.locus.captions import caption_of_role, caption_of_scene
from desktop.systems.locus.editors.builder import DECKS
from desktop.systems.locus.editors.card_form import CARDS
from desktop.systems.locus.editors.matchup import MatchupEditor
from desktop.systems.locus.editors.terms import LocusTerms
from desktop.systems.locus.presenter import LocusPresenter
from desktop.systems.locus.press import PRESS
from desktop.systems.locus.printing import STATIONER
from desktop.systems.locus.showcase import SHOWCASE

DESK = Desk(
    showcase=SHOWCASE,
    presenting=LocusPresenter,
    caption_of_scene=caption_of_scene,
    caption_of_role=caption_of_role,
    scene_editor=MatchupEditor,
    press=PRESS,
    stationer=STATIONER,
    shelves=(DECKS, CARDS),
    sides=(DECKS, DECKS),
    terms=LocusTerms,
)
