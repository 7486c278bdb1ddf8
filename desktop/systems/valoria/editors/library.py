"""The shelves of heroes, foes and spell lists."""

from desktop.library.shelf import Shelf
from desktop.systems.valoria.captions import caption_of, caption_of_spells
from desktop.systems.valoria.editors.foe_form import FoeForm
from desktop.systems.valoria.editors.hero_form import HeroForm
from desktop.systems.valoria.editors.spell_form import SpellForm
from desktop.systems.valoria.printing import STATIONER
from engines.valoria.creation import blank_hero
from engines.valoria.game import VALORIA
from engines.valoria.sheets import Foe, Hero, ready_foes, ready_heroes
from engines.valoria.spells import standard_spells

HEROES: Shelf[Hero] = Shelf(
    game=VALORIA,
    title="Heroes",
    noun="hero",
    blank=blank_hero(),
    ready=lambda: {"Ready heroes": ready_heroes()},
    caption_of=caption_of,
    form=lambda item, keep, _: HeroForm(item, keep),
    stationer=STATIONER,
)
FOES: Shelf[Foe] = Shelf(
    game=VALORIA,
    title="Foes",
    noun="foe",
    blank=ready_foes()[0].but(name="New foe", about="", glyph="skull-outline"),
    ready=lambda: {"Ready foes": ready_foes()},
    caption_of=caption_of,
    form=FoeForm,
    stationer=STATIONER,
)
SPELLS = Shelf(
    game=VALORIA,
    title="Spells",
    noun="spell list",
    blank=standard_spells().but(name="New spell list"),
    ready=lambda: {"The standard spells": [standard_spells()]},
    caption_of=caption_of_spells,
    form=SpellForm,
    stationer=STATIONER,
)
