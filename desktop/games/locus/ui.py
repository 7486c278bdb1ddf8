"""The parts of Locus that need Qt, gathered."""

from desktop.game_ui.ui import Desk
from desktop.games.locus.art.captions import caption_of_role, caption_of_scene
from desktop.games.locus.art.poster import SHOWCASE
from desktop.games.locus.deck_source import PRESS
from desktop.games.locus.editors.card_form import CARDS
from desktop.games.locus.editors.deck_form import DECKS
from desktop.games.locus.editors.options_form import LocusTerms
from desktop.games.locus.editors.setup import MatchupEditor
from desktop.games.locus.presenter import LocusPresenter
from desktop.games.locus.printing.print_builder import STATIONER

UI = Desk(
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
