"""The parts of Valoria that need Qt, gathered."""

from desktop.systems.desk import Desk
from desktop.systems.valoria.captions import caption_of_role, caption_of_scene
from desktop.systems.valoria.editors.hero_form import HeroForm
from desktop.systems.valoria.editors.library import FOES, HEROES, SPELLS
from desktop.systems.valoria.editors.scene import EncounterEditor
from desktop.systems.valoria.editors.terms import ValoriaTerms
from desktop.systems.valoria.presenter import ValoriaPresenter
from desktop.systems.valoria.press import PRESS
from desktop.systems.valoria.printing import STATIONER
from desktop.systems.valoria.showcase import SHOWCASE

DESK = Desk(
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
