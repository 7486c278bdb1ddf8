"""The shelves of characters and decks."""

from desktop.games.virtue_walker.art.captions import caption_of, caption_of_deck
from desktop.games.virtue_walker.editors.character_form import CharacterForm
from desktop.games.virtue_walker.editors.deck_form import DeckForm
from desktop.games.virtue_walker.printing.print_builder import PRINT_BUILDER
from desktop.library.shelf import Shelf
from engines.games.virtue_walker.content.characters import (
    Character,
    ready_foes,
    ready_heroes,
    standard_deck,
)
from engines.games.virtue_walker.content.wheel import Archetype
from engines.games.virtue_walker.game import VIRTUE_WALKER

CHARACTERS = Shelf(
    game=VIRTUE_WALKER,
    title="Characters",
    noun="character",
    blank=Character(name="New character", archetype=Archetype.KNIGHT),
    ready=lambda: {"Ready heroes": ready_heroes(), "Ready foes": ready_foes()},
    caption_of=caption_of,
    form=CharacterForm,
    print_builder=PRINT_BUILDER,
)


DECKS = Shelf(
    game=VIRTUE_WALKER,
    title="Decks",
    noun="deck",
    blank=standard_deck().but(name="New deck"),
    ready=lambda: {"The standard deck": [standard_deck()]},
    caption_of=caption_of_deck,
    form=DeckForm,
    print_builder=PRINT_BUILDER,
)
