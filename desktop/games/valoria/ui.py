"""The parts of Valoria that need Qt, gathered."""

from desktop.game_ui.ui import GameUI
from desktop.games.valoria.art.captions import caption_of_role, caption_of_scene
from desktop.games.valoria.art.poster import POSTER_CARDS
from desktop.games.valoria.deck_source import DECK_SOURCE
from desktop.games.valoria.editors.hero_form import HeroForm
from desktop.games.valoria.editors.options_form import ValoriaOptionsForm
from desktop.games.valoria.editors.setup import EncounterEditor
from desktop.games.valoria.editors.shelves import FOES, HEROES, SPELLS
from desktop.games.valoria.presenter import ValoriaPresenter
from desktop.games.valoria.printing.print_builder import PRINT_BUILDER

UI = GameUI(
    poster_cards=POSTER_CARDS,
    make_presenter=ValoriaPresenter,
    caption_of_scene=caption_of_scene,
    caption_of_role=caption_of_role,
    scene_editor=EncounterEditor,
    deck_source=DECK_SOURCE,
    print_builder=PRINT_BUILDER,
    shelves=(HEROES, FOES, SPELLS),
    sides=(HEROES, FOES),
    options_form=ValoriaOptionsForm,
    advancing=lambda hero, keep, _: HeroForm(hero, keep, "Advance"),
)
