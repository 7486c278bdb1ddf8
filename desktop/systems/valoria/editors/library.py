"""The shelves of heroes and foes."""

from desktop.library.shelf import Shelf
from desktop.systems.valoria.captions import caption_of
from desktop.systems.valoria.editors.foe_form import FoeForm
from desktop.systems.valoria.editors.hero_form import HeroForm
from engines.valoria.creation import blank_hero
from engines.valoria.game import VALORIA
from engines.valoria.sheets import Foe, Hero, ready_foes, ready_heroes

HEROES: Shelf[Hero] = Shelf(
    game=VALORIA,
    title="Heroes",
    noun="hero",
    blank=blank_hero(),
    ready=lambda: {"Ready heroes": ready_heroes()},
    caption_of=caption_of,
    form=lambda item, keep, _: HeroForm(item, keep),
)
FOES: Shelf[Foe] = Shelf(
    game=VALORIA,
    title="Foes",
    noun="foe",
    blank=ready_foes()[0].but(name="New foe", about=""),
    ready=lambda: {"Ready foes": ready_foes()},
    caption_of=caption_of,
    form=lambda item, keep, _: FoeForm(item, keep),
)
