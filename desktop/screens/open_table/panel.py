"""The prompt of the open table: what the selection can do, and one main button."""

from collections.abc import Callable

from PySide6.QtWidgets import QFrame

from desktop.screens.open_table.actions import ThingAction
from desktop.widgets.basics import Button, as_caption, column, framed, paragraph, refill
from desktop.widgets.flow import Flow
from engines.core.phrases import shortened

_ADVICE = "Drag anything, or right-click it. The wheel zooms, and the right button drags the table."


class Panel(QFrame):
    def __init__(self, press_main: Callable[[], None]) -> None:
        super().__init__()
        self._title, self._advice = paragraph(look="lead"), paragraph(_ADVICE, "small")
        self._offers: dict[str, ThingAction] = {}
        self._chips, self._main = column(), Button("", press_main, "main")
        self._main.setObjectName("main")
        self.setObjectName("prompt")
        self.setLayout(column(self._title, self._advice, self._chips, self._main, margin=12))

    def show_offers(self, title: str, offers: list[ThingAction], main: ThingAction | None) -> None:
        self._title.setText(title)
        self._advice.setVisible(not offers)
        was, self._offers = list(self._offers), {offer.label: offer for offer in offers}
        if was != list(self._offers):
            refill(self._chips, *([framed(Flow(*map(self._chip, offers)))] if offers else []))
        self._main.setVisible(main is not None)
        if main:
            self._main.setText(as_caption(f"{shortened(main.label, 22)}  (Space)"))
            self._main.setAccessibleName(main.label)

    def _chip(self, offer: ThingAction) -> Button:
        tip = f"Key: {offer.key}" if offer.key else ""
        return Button(offer.label, lambda: self._offers[offer.label].act(), "chip", tip=tip)
