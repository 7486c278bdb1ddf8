"""The shelves of heroes, foes and spell lists."""

from desktop.games.valoria.art.captions import caption_of, caption_of_spells
from desktop.games.valoria.editors.foe_form import FoeForm
from desktop.games.valoria.editors.hero_form import HeroForm
from desktop.games.valoria.editors.spell_form import SpellForm
from desktop.games.valoria.printing.print_builder import PRINT_BUILDER
from desktop.library.shelf import Shelf
from engines.games.valoria.content.characters import Foe, Hero, ready_foes, ready_heroes
from engines.games.valoria.content.creation import blank_hero
from engines.games.valoria.content.spells import standard_spells
from engines.games.valoria.game import VALORIA

HEROES: Shelf[Hero] = Shelf(
    game=VALORIA,
    title="Heroes",
    noun="hero",
    blank=blank_hero(),
    ready=lambda: {"Ready heroes": ready_heroes()},
    caption_of=caption_of,
    form=lambda item, keep, _: HeroForm(item, keep),
    print_builder=PRINT_BUILDER,
    is_wide=True,
)
FOES: Shelf[Foe] = Shelf(
    game=VALORIA,
    title="Foes",
    noun="foe",
    blank=ready_foes()[0].but(
        name="New foe", about="", glyph="skull-outline", family=None, foe_role=None
    ),
    ready=lambda: {"Ready foes": ready_foes()},
    caption_of=caption_of,
    form=FoeForm,
    print_builder=PRINT_BUILDER,
)
SPELLS = Shelf(
    game=VALORIA,
    title="Spells",
    noun="spell list",
    blank=standard_spells().but(name="New spell list"),
    ready=lambda: {"The standard spells": [standard_spells()]},
    caption_of=caption_of_spells,
    form=SpellForm,
    print_builder=PRINT_BUILDER,
)
