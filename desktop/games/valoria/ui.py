"""The parts of Valoria that need Qt, gathered."""

from desktop.game_ui.ui import Desk
from desktop.games.valoria.art.captions import caption_of_role, caption_of_scene
from desktop.games.valoria.art.poster import SHOWCASE
from desktop.games.valoria.deck_source import PRESS
from desktop.games.valoria.editors.hero_form import HeroForm
from desktop.games.valoria.editors.options_form import ValoriaTerms
from desktop.games.valoria.editors.setup import EncounterEditor
from desktop.games.valoria.editors.shelves import FOES, HEROES, SPELLS
from desktop.games.valoria.presenter import ValoriaPresenter
from desktop.games.valoria.printing.print_builder import STATIONER

UI = Desk(
    showcase=SHOWCASE,
    presenting=ValoriaPresenter,
    caption_of_scene=caption_of_scene,
    caption_of_role=caption_of_role,
    scene_editor=EncounterEditor,
    press=PRESS,
    stationer=STATIONER,
    shelves=(HEROES, FOES, SPELLS),
    sides=(HEROES, FOES),
    terms=ValoriaTerms,
    advancing=lambda hero, keep, _: HeroForm(hero, keep, "Advance"),
)
