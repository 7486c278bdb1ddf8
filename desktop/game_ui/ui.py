"""All the parts of a game that need Qt, gathered in one value."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from PySide6.QtWidgets import QWidget

from desktop.game_ui.options_form import OptionsForm
from desktop.game_ui.scene_editor import SceneEditor
from desktop.library.shelf import Shelf
from desktop.printing.print_builder import PrintBuilder
from desktop.table.frame import Art
from desktop.table.game_presenter import PresenterFactory
from desktop.table.open.deck_source import DeckSource
from desktop.widgets.tiles import Caption
from engines.core.seats import Role
from engines.files.library import Library


@dataclass(frozen=True, slots=True)
class GameUI:
    poster_cards: tuple[Art, ...]
    """Three or four cards, which `packaging/posters.py` draws for the home screen."""
    make_presenter: PresenterFactory
    caption_of_scene: Callable[[Any], Caption]
    caption_of_role: Callable[[Any, Role], Caption]
    scene_editor: Callable[[Any, Any, Library], SceneEditor[Any]]
    """From the last encounter, and the carry-over if the party is going on."""
    deck_source: DeckSource
    """Its decks, for the open table."""
    print_builder: PrintBuilder
    """Its cards, sheets and packs, for paper."""
    shelves: tuple[Shelf[Any], ...]
    """Every kind of content that can be edited."""
    sides: tuple[Shelf[Any], Shelf[Any]]
    """The shelves from which a party and its foes are drawn."""
    options_form: Callable[[Library], OptionsForm[Any]]
    loose_foes: Callable[[Library], Sequence[Any]] = lambda library: ()
    """Sheets that hold those of the user's foes which are not sheets themselves."""
    advancing: Callable[[Any, Callable[[Any], None], Library], QWidget] | None = None
    """The form in which a hero's advancement is chosen, if there is a choice."""
