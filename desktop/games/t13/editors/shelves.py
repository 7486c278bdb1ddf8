"""The shelf of characters."""

from desktop.games.t13.art.captions import caption_of
from desktop.games.t13.editors.character_form import NEW_ANNEX, CharacterForm
from desktop.games.t13.printing.print_builder import PRINT_BUILDER
from desktop.library.shelf import Shelf
from engines.games.t13.content.characters import Character, ready_characters
from engines.games.t13.game import T13

CHARACTERS = Shelf(
    game=T13,
    title="Characters",
    noun="character",
    blank=Character(name="New character", annexes=(NEW_ANNEX,)),
    ready=lambda: {"Ready characters": ready_characters()},
    caption_of=caption_of,
    form=CharacterForm,
    print_builder=PRINT_BUILDER,
)
