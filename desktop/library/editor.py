"""A shelf's page: its browser, and the form for the item that is open."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, Generic, Protocol, TypeVar, runtime_checkable

from PySide6.QtCore import QTimer
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from desktop.library.browser import Browser
from desktop.library.undo_buttons import UndoButtons
from desktop.printing.dialog import show_print
from desktop.widgets.basics import Button, column, paragraph, refill, restyle, row, wrapping_row
from desktop.widgets.faults import survives_faults
from desktop.widgets.fields import offer_to_name
from desktop.widgets.pane_switch import PaneSwitch
from engines.ai.agents import DEFAULT_LEVEL
from engines.core.records import Record
from engines.files.library import Library
from engines.files.working_copy import WorkingCopy

if TYPE_CHECKING:
    from desktop.library.shelf import Shelf

R = TypeVar("R", bound=Record)


@runtime_checkable
class _Adopting(Protocol):
    """A form that can show another version of its item. Any other is built afresh."""

    def adopt(self, item: Any) -> None: ...  # noqa: ANN401


@survives_faults
class ShelfEditor(QWidget, Generic[R]):
    """It has no margins of its own, and opens the first of its items when it is first seen."""

    def __init__(self, shelf: Shelf[R], library: Library) -> None:
        super().__init__()
        self._shelf, self._library = shelf, library
        self._form: QWidget | None = None
        self._body, self._status = column(), paragraph(look="small")
        self._retry = Button("Try again", self._save, "link")
        self._history = UndoButtons(self._show_again)
        self.browser = Browser(shelf, library, self._open)
        switch = PaneSwitch(
            {"List": self.browser, "No list": None}, "No list" if shelf.is_wide else "List"
        )
        self.footer = footer = wrapping_row(switch, self._status, self._retry, self._history)
        footer.setStretch(1, 1)
        if shelf.print_builder:
            footer.addWidget(Button("Print…", self._print, "link", glyph="printer-outline"))
        page = column(self._body, footer, spacing=4)
        page.setStretch(0, 1)
        layout = row(self.browser, page, spacing=16)
        layout.setStretch(1, 1)
        self.setLayout(layout)

    def showEvent(self, event: QShowEvent) -> None:
        if self.browser.current is None:
            self.browser.open_first()

    def _open(self, copy: WorkingCopy[R]) -> None:
        if self._show_status not in copy.watchers:
            copy.watchers.append(self._show_status)
        self._history.follow(copy)
        self._build_form(copy)
        self._show_status()
        if copy.item is self._shelf.blank:
            QTimer.singleShot(0, self, lambda: offer_to_name(self))

    def _build_form(self, copy: WorkingCopy[R]) -> None:
        if self._shelf.form:
            self._form = self._shelf.form(copy.item, copy.change, self._library)
            refill(self._body, self._form)

    def _show_again(self) -> None:
        if copy := self.browser.current:
            if isinstance(self._form, _Adopting):
                self._form.adopt(copy.item)
            else:
                self._build_form(copy)

    def _save(self) -> None:
        if copy := self.browser.current:
            copy.save()

    def _print(self) -> None:
        if (copy := self.browser.current) and self._shelf.print_builder:
            levels = self._library.settings().party_level, DEFAULT_LEVEL
            show_print(self, self._shelf.print_builder, copy.item, levels)

    def _show_status(self) -> None:
        if copy := self.browser.current:
            self._status.setText(status_of(copy, self._shelf.blank))
            restyle(self._status, look="error" if copy.failure else "small")
            self._retry.setVisible(bool(copy.failure))


def status_of(copy: WorkingCopy[R], blank: R) -> str:
    if copy.failure:
        return f"Not saved. {copy.failure}"
    if copy.path:
        return "Saved in your library." if copy.can_undo else "Changes are saved as you make them."
    if copy.item is blank:
        return "It joins your library as soon as you change anything."
    return "This one comes with Facedown. Change anything to make your own copy."
