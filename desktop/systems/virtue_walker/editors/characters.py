"""The shelf of characters."""

from desktop.library.shelf import Shelf
from desktop.systems.virtue_walker.captions import caption_of
from desktop.systems.virtue_walker.editors.character_form import CharacterForm
from desktop.systems.virtue_walker.printing import STATIONER
from engines.virtue_walker.content import Character, ready_foes, ready_heroes
from engines.virtue_walker.game import VIRTUE_WALKER
from engines.virtue_walker.wheel import Archetype

CHARACTERS = Shelf(
    game=VIRTUE_WALKER,
    title="Characters",
    noun="character",
    blank=Character(name="New character", archetype=Archetype.KNIGHT),
    ready=lambda: {"Ready heroes": ready_heroes(), "Ready foes": ready_foes()},
    caption_of=caption_of,
    form=CharacterForm,
    stationer=STATIONER,
)
