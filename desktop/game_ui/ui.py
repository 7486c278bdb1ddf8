"""The parts of a system that need Qt."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Generic

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from desktop.game_ui.options_form import E, OptionsForm
from desktop.library.shelf import Shelf
from desktop.printing.print_builder import PrintBuilder
from desktop.table.frame import Art
from desktop.table.open.deck_source import DeckSource
from desktop.table.presenter import PresenterFactory
from desktop.widgets.basics import Part, column, paragraph, refill
from desktop.widgets.tiles import Caption
from engines.core.seats import Role
from engines.files.library import Library


class SceneEditor(QWidget, Generic[E]):
    """The middle of the set-up screen. Its scene may be unplayable while it is being edited."""

    changed = Signal()
    carry_changed = Signal(object)
    """With what the party brings from its last scene, after a hero has been renamed."""

    def __init__(self, last: E, terms: OptionsForm[E], *, is_sequel: bool) -> None:
        super().__init__()
        self._scene, self._terms, self._is_sequel = last, terms, is_sequel
        self._rows = column(spacing=9)
        self.setLayout(column(self._rows, terms, None, spacing=9))
        terms.edited.connect(self._take_terms)

    def scene(self) -> E:
        return self._scene

    def adopt(self, ready: E) -> None:
        """Start again from one of the game's encounters."""
        raise NotImplementedError

    def _cast(self) -> list[Part]:
        raise NotImplementedError

    def _change(self, **changes: object) -> None:
        self._scene = self._scene.model_copy(update=changes)
        self._show()
        self.changed.emit()

    def _show(self) -> None:
        self._show_cast()
        self._terms.show_scene(self._scene, is_sequel=self._is_sequel)

    def _show_cast(self) -> None:
        story = [paragraph(self._scene.text, "story")] if self._scene.text else []
        refill(self._rows, paragraph(self._scene.name, "title"), *story, *self._cast())

    def _take_terms(self, scene: E) -> None:
        self._scene = scene
        self._show_cast()
        self.changed.emit()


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
    advancing: Callable[[Any, Callable[[Any], None], Library], QWidget] | None = None
    """The form in which a hero's advancement is chosen, if there is a choice."""
