"""The print dialog: choose paper, style and contents, see each page, and save the PDF."""

from dataclasses import replace
from functools import partial
from math import ceil
from pathlib import Path
from typing import Any

from PySide6.QtCore import QLocale, QRectF, QSizeF, Qt
from PySide6.QtGui import QGuiApplication, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from desktop.printing.forecast_bar import ForecastBar
from desktop.printing.options import (
    MOST_BLEED,
    SECRET_PARTS,
    USUAL_PARTS,
    CardSize,
    Paper,
    Part,
    PrintOptions,
    Style,
)
from desktop.printing.pages import Page, card_grid, lay_out, size_of
from desktop.printing.pdf import write_pdf
from desktop.printing.print_builder import PrintBuilder
from desktop.widgets.basics import (
    Button,
    chip,
    column,
    framed,
    label,
    paragraph,
    refill,
    restyle,
    row,
)
from desktop.widgets.choices import one_of, stepper
from desktop.widgets.dialogs import Dialog
from desktop.widgets.faults import survives_faults
from desktop.widgets.files import open_outside, save_file, suggested_path
from desktop.widgets.flow import Flow
from engines.core.errors import FacedownError
from engines.core.records import Record
from engines.simulation.forecast import Trial
from engines.simulation.plan_forecast import PlanForecast

_PARTS = {
    Part.SCENES: ("GM’s pages", "Scenes, secret notes, the forecast, trackers and foes."),
    Part.HANDOUT: ("Handout", "The opening words, and who is at the table."),
    Part.SHEETS: ("Sheets", "A page for each character or deck."),
    Part.RULES: ("Rules", "One page, with the house options in force."),
    Part.AIDS: ("Table aids", "What else the game needs on the table."),
    Part.CARDS: ("Cards", "With crop marks."),
    Part.FOE_CARDS: ("Foes’ cards", "The GM’s decks."),
    Part.PLAYING_CARDS: ("Playing cards", "Marked with their meanings. Ordinary packs will do."),
}
_PAPERS = {Paper.A4: "A4", Paper.LETTER: "Letter"}
_STYLES = {Style.INK_SAVING: "Ink-saving", Style.COLOUR: "Full colour"}
_SIZES = {each: each.title() for each in CardSize}
_BACKS = {True: "With backs", False: "Faces only"}
_USE_LETTER = (QLocale.Country.UnitedStates, QLocale.Country.Canada, QLocale.Country.Mexico)


def show_print(
    over: QWidget, print_builder: PrintBuilder, item: Record, levels: tuple[str, ...]
) -> Dialog:
    """For any library item, encounter, adventure or party. The AI `levels` are for a forecast."""
    panel = PrintPanel(print_builder, item, levels)
    dialog = Dialog(over, f"Print {panel.name}", column(panel), 960, 760)
    dialog.closed.connect(panel.stop_forecasting)
    return dialog


@survives_faults
class PagePreview(QWidget):
    """One page, as large as will fit."""

    def __init__(self) -> None:
        super().__init__()
        self._page: Page | None = None
        self._paper = QSizeF()
        self.setAccessibleName("Preview")

    def show_page(self, page: Page | None, paper: QSizeF) -> None:
        self._page, self._paper = page, paper
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._page:
            size = self._paper.scaled(QSizeF(self.size()), Qt.AspectRatioMode.KeepAspectRatio)
            box = QRectF(0, 0, size.width(), size.height())
            box.moveCenter(QRectF(self.rect()).center())
            with QPainter(self) as painter:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                painter.fillRect(box, Qt.GlobalColor.white)
                painter.translate(box.topLeft())
                painter.scale(*[size.width() / self._paper.width()] * 2)
                self._page(painter)


class PrintPanel(QWidget):
    def __init__(self, print_builder: PrintBuilder, item: Record, levels: tuple[str, ...]) -> None:
        super().__init__()
        graph = print_builder.scene_graph(item)
        self._forecaster = ForecastBar(Trial(graph, levels), self._take_forecast) if graph else None
        self._booklet_with = partial(print_builder.booklet, item)
        self._booklet = booklet = self._booklet_with(
            self._forecaster.found if self._forecaster else None
        )
        self.name = booklet.name
        paper = Paper.LETTER if QLocale.system().territory() in _USE_LETTER else Paper.A4
        self._order = PrintOptions(paper, parts=USUAL_PARTS & frozenset(booklet.parts))
        self._pages: list[Page] = []
        self._at = 0
        self._proof, self._place = PagePreview(), label(look="muted")
        self._earlier = Button(
            "", partial(self._turn, -1), "icon", glyph="chevron-left", tip="Previous page"
        )
        self._later = Button(
            "", partial(self._turn, 1), "icon", glyph="chevron-right", tip="Next page"
        )
        self._save = Button("Save PDF…", self._ask_where, "main")
        self._status, self._opener = paragraph(look="small"), row()
        self._styles = row()
        bleed = stepper(0, range(MOST_BLEED + 1), self._set_bleed, "Bleed")
        self._cards = framed(
            column(
                label("Cards", "heading"),
                one_of(_SIZES, CardSize.POKER, lambda to: self._change_cards(card_size=to), "Size"),
                self._styles,
                one_of(_BACKS, True, lambda has: self._change(has_backs=has), "Backs"),
                row(label("Bleed, in mm", "muted", tip="For a print shop."), bleed, None),
                spacing=8,
            )
        )
        choices = column(
            label("Contents", "heading"),
            framed(Flow(*map(self._part_chip, booklet.parts))),
            label("Paper", "heading"),
            one_of(_PAPERS, paper, lambda paper: self._change(paper=paper), "Paper"),
            self._cards,
            None,
            *filter(None, [self._forecaster]),
            self._status,
            row(self._save, self._opener, None),
            spacing=10,
        )
        proof = column(self._proof, row(None, self._earlier, self._place, self._later, None))
        proof.setStretch(0, 1)
        layout = row(choices, proof, spacing=20)
        layout.setStretch(0, 2)
        layout.setStretch(1, 3)
        self.setLayout(layout)
        self._show_styles()
        self._change()
        if self._forecaster:
            self._forecaster.start()

    def stop_forecasting(self) -> None:
        if self._forecaster:
            self._forecaster.stop()

    def _take_forecast(self, forecast: PlanForecast) -> None:
        self._booklet = self._booklet_with(forecast)
        self._change()

    def _toggle(self, part: Part) -> None:
        self._change(parts=self._order.parts ^ {part})
        if self._forecaster and part is Part.SCENES:
            is_wanted = part in self._order.parts
            self._forecaster.setVisible(is_wanted)
            (self._forecaster.start if is_wanted else self._forecaster.stop)()

    def _part_chip(self, part: Part) -> Button:
        name, tip = _PARTS[part]
        is_on = part in self._order.parts
        button = chip(name, is_on, partial(self._toggle, part), tip=tip)
        button.setAccessibleName(f"Contents: {name}")
        return button

    def _change(self, **changes: Any) -> None:  # noqa: ANN401
        self._order = order = replace(self._order, **changes)
        has_cards = bool(self._booklet.cards(order.parts))
        self._cards.setVisible(has_cards)
        try:
            self._pages = lay_out(self._booklet, order)
        except FacedownError as error:
            self._pages = []
            self._say(str(error), "error")
        else:
            backed = f"pages {self._first_of_the_cards + 1} to {len(self._pages)}"
            remarks = {
                "Nothing is chosen.": not order.parts,
                "Some pages are for the GM alone.": order.parts & SECRET_PARTS,
                f"Print cards at actual size: {order.card_measure}.": has_cards,
                "Ink-saving cards are bare paper at the edge, so they have no colour to bleed.": (
                    has_cards and order.bleed and order.style is Style.INK_SAVING
                ),
                f"For their backs, print only {backed} on both sides, turned on the long edge.": (
                    has_cards and order.has_backs
                ),
            }
            self._say(" ".join(words for words, holds in remarks.items() if holds))
        self._save.setEnabled(bool(self._pages))
        self._turn(0)

    def _show_styles(self) -> None:
        chosen = self._order.style
        refill(
            self._styles, one_of(_STYLES, chosen, lambda to: self._change_cards(style=to), "Style")
        )

    def _set_bleed(self, millimetres: int) -> None:
        """Asking for a bleed is asking for colour."""
        style = self._order.style if self._order.bleed else Style.COLOUR
        self._change_cards(bleed=millimetres, style=style)
        self._show_styles()

    def _change_cards(self, **changes: object) -> None:
        """The preview turns to the cards, if it is not among them."""
        self._change(**changes)
        self._turn(max(0, self._first_of_the_cards - self._at))

    @property
    def _first_of_the_cards(self) -> int:
        sheets = ceil(len(self._booklet.cards(self._order.parts)) / card_grid(self._order).count)
        return len(self._pages) - sheets * (1 + self._order.has_backs)

    def _turn(self, by: int) -> None:
        count = len(self._pages)
        self._at = max(0, min(self._at + by, count - 1))
        self._proof.show_page(self._pages[self._at] if count else None, size_of(self._order.paper))
        self._place.setText(f"Page {self._at + 1} of {count}" if count else "No pages")
        self._earlier.setEnabled(self._at > 0)
        self._later.setEnabled(self._at < count - 1)

    def _say(self, words: str, look: str = "small") -> None:
        self._status.setText(words)
        restyle(self._status, look=look)
        refill(self._opener)

    def _ask_where(self) -> None:
        suggested = suggested_path(self._booklet.name, ".pdf")
        save_file(self, "Save the PDF as", suggested, "PDF", self._write)

    def _write(self, path: Path) -> None:
        QGuiApplication.setOverrideCursor(Qt.CursorShape.WaitCursor)
        try:
            write_pdf(path, self._booklet, self._order)
        finally:
            QGuiApplication.restoreOverrideCursor()
        is_early = self._forecaster and self._forecaster.is_working
        self._say(f"Saved as {path.name}{', with the forecast so far' if is_early else ''}.")
        refill(self._opener, Button("Open it", partial(open_outside, self, path)))
