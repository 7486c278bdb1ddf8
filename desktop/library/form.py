"""What every form for a library item does."""

from collections.abc import Callable
from typing import Generic, Protocol, TypeVar, runtime_checkable

from pydantic import ValidationError
from PySide6.QtCore import QEvent
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QHBoxLayout, QWidget

from desktop.library.chooser import PortraitButton
from desktop.theme.drawing import Portrait
from desktop.widgets.basics import Part, column, paragraph, row, text_field
from desktop.widgets.faults import survives_faults
from engines.core.encounter import Scene
from engines.core.records import NAME_LENGTH, PROSE_LENGTH, Record
from engines.files.library import Library, name_of
from engines.files.problems import problems_in
from engines.game import AnyGame

R = TypeVar("R", bound=Record)


@runtime_checkable
class _Window(Protocol):
    def quick_play(self, game: AnyGame, encounter: Scene) -> None: ...


@survives_faults
class Form(QWidget, Generic[R]):
    """It passes on valid items only, and says in `complaint` why it refuses an edit."""

    def __init__(self, item: R, on_change: Callable[[R], None], library: Library) -> None:
        super().__init__()
        self.item, self._on_change, self.library = item, on_change, library
        self.complaint = paragraph(look="error")
        self.complaint.hide()
        self.build()
        self.redraw()

    def build(self) -> None:
        """Lay out what stands for as long as the form does."""
        raise NotImplementedError

    def redraw(self) -> None:
        """Make every control agree with the item."""
        raise NotImplementedError

    def follow(self) -> None:
        """Bring previews and notes up to date. It is called at every keystroke."""

    def reload_library(self) -> None:
        """Called when the form comes into sight: the rest of the library may have changed."""

    def showEvent(self, event: QShowEvent) -> None:
        self.reload_library()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.EnabledChange and self.isEnabled() and self.isVisible():
            self.reload_library()  # A dialog has closed, and may have been another editor.

    def identity(self, game: str, portrait: Callable[[R], Portrait], *beside: Part) -> QHBoxLayout:
        """The top of a character's form: its `glyph`, `name` and `about`."""
        name = text_field(name_of(self.item), "Name", NAME_LENGTH, self.rename)
        about = text_field(
            dict(self.item)["about"],
            "A line about them",
            PROSE_LENGTH,
            lambda text: self.edit(about=text),
        )
        face = PortraitButton(game, lambda: portrait(self.item), self.take_glyph)
        return row(face, column(row(name, *beside), about, spacing=6), spacing=12)

    def play(self, game: AnyGame, encounter: Scene) -> None:
        """Leave the editor for the table."""
        if isinstance(window := self.window(), _Window):
            window.quick_play(game, encounter)

    def take_glyph(self, glyph: str) -> None:
        self.choose(glyph=glyph)

    def adopt(self, item: R) -> None:
        """Show another version of the item, as after an undo, keeping one's place in the form."""
        self.item = item
        self.complain("")
        self.redraw()

    def edit(self, **changes: object) -> None:
        """For typing and stepping, which leave the controls standing."""
        self.attempt(lambda: self.item.but(**changes))

    def rename(self, name: str) -> None:
        """A field that has been cleared, to type another name, leaves the old one standing."""
        if name.strip():
            self.edit(name=name)

    def choose(self, **changes: object) -> None:
        self.edit(**changes)
        self.redraw()

    def attempt(self, make: Callable[[], R]) -> bool:
        try:
            self.item = make()
        except ValidationError as error:
            self.complain(problems_in(error)[0].message)
            return False
        self.complain("")
        self._on_change(self.item)
        self.follow()
        self.update()
        return True

    def complain(self, message: str) -> None:
        self.complaint.setText(message)
        self.complaint.setVisible(bool(message))
