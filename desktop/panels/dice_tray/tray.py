"""The tray: click dice or type them, read the odds, and roll."""

from collections.abc import Callable
from functools import partial
from secrets import randbits
from typing import Protocol

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QIcon, QKeyEvent
from PySide6.QtWidgets import QFrame, QWidget

from desktop.panels.dice_tray.bed import DiceBed
from desktop.panels.dice_tray.chart import OddsChart
from desktop.panels.dice_tray.saved_rolls import SavedRollsBar
from desktop.table.polyhedra import USUAL_SIDES, Polyhedron, name_of_die
from desktop.table.sprites import render
from desktop.widgets.basics import (
    Button,
    chip,
    column,
    framed,
    label,
    paragraph,
    restyle,
    row,
    scrolling,
    text_field,
)
from desktop.widgets.faults import survives_faults
from desktop.widgets.job import Job
from engines.core.chance import Chance
from engines.core.errors import FacedownError
from engines.core.phrases import shortened
from engines.dice.notation import LONGEST, read_roll, with_bonus, with_die
from engines.dice.odds import Odds, odds_of
from engines.dice.rolls import Roll
from engines.dice.throws import Throw, throw
from engines.files.library import Library

_INVITATION = "Click dice, or type a roll such as 3d6+2, 4d6kh3, 2d6! or 5d6>=5."
_TYPING_PAUSE = 120


class Roller(Protocol):
    def __call__(self, roll: Roll, *, is_secret: bool) -> Throw: ...


def _roll_freely(roll: Roll, *, is_secret: bool) -> Throw:
    return throw(roll, Chance(randbits(64)), is_secret=is_secret)


class DiceTray(QFrame):
    """It needs no match. With one, the `roller` puts each throw in its log."""

    rolled = Signal(object)

    def __init__(self, library: Library, roller: Roller = _roll_freely) -> None:
        super().__init__()
        self.pace = 1.0
        self._roller = roller
        self._roll: Roll | None = None
        self._odds: Odds | None = None
        self._throw: Throw | None = None
        self._field = text_field("", "Roll", LONGEST, lambda _: self._read())
        self._field.setPlaceholderText("3d6+2 Damage")
        self._field.returnPressed.connect(self.roll)
        self.reading, self.odds = paragraph(look="small"), paragraph(look="small")
        self.total, self._caption = label(look="figure"), paragraph(look="muted")
        self.bed, self._chart = DiceBed(), OddsChart()
        self.bed.landed.connect(self._show_result)
        self._secret = chip("In secret", False, lambda: None, tip="For the GM: only you see it.")
        self._button = Button("Roll", self.roll, "main")
        self._calculator, self._pause = Job(self), QTimer(self, singleShot=True)
        self._calculator.progressed.connect(self._take_odds)
        self._pause.timeout.connect(self._calculate)
        self.saved = SavedRollsBar(library, self._put_in, self.roll)
        self._lay_out()
        self.setFocusProxy(self._field)
        self._read()

    def set_text(self, text: str) -> None:
        self._field.setText(text)
        self._read()

    def _put_in(self, text: str) -> None:
        self.set_text(text)
        self._field.setFocus()

    def roll(self) -> None:
        if self._roll:
            self._throw = thrown = self._roller(self._roll, is_secret=self._secret.isChecked())
            self._show_result(has_landed=False)
            self.bed.show_dice(thrown.dice, self.pace)
            self._field.selectAll()
            self.rolled.emit(thrown)

    def put_secret_away(self) -> None:
        if self._throw and self._throw.is_secret:
            self._throw = None
            self.bed.show_dice(())
            self.set_text("")

    def _lay_out(self) -> None:
        def changing(change: Callable[[str], str]) -> Callable[[], None]:
            return lambda: self.set_text(change(self._field.text()))

        dice = []
        for sides in USUAL_SIDES:
            name = name_of_die(sides)
            button = Button(
                "", changing(partial(with_die, sides=sides)), "die", tip=f"Add a {name}"
            )
            picture = render(Polyhedron(sides, name[1:]), 2, 0, 1)
            button.setIcon(QIcon(picture.copy(picture.rect().adjusted(26, 26, -26, -26))))
            dice.append(button)
        edits: dict[tuple[str, str], Callable[[str], str]] = {
            ("minus", "Subtract 1"): partial(with_bonus, more=-1),
            ("plus", "Add 1"): partial(with_bonus, more=1),
            ("backspace-outline", "Clear the roll"): lambda _: "",
        }
        tools = [
            Button("", changing(edit), "small-icon", glyph=glyph, tip=tip)
            for (glyph, tip), edit in edits.items()
        ]
        result = row(self.total, self._caption, spacing=10)
        result.setStretch(1, 1)
        buttons = row(self._secret, self._button)
        buttons.setStretch(1, 1)
        layout = column(
            row(*dice, spacing=0),
            row(self._field, *tools, self.saved.star, spacing=2),
            self.saved,
            self.reading,
            bed := framed(column(scrolling(column(self.bed)), margin=4), "dice-bed"),
            result,
            self._chart,
            self.odds,
            buttons,
            spacing=6,
        )
        layout.setStretchFactor(bed, 1)
        self.setLayout(layout)

    def _read(self) -> None:
        text, problem = self._field.text(), ""
        try:
            self._roll = read_roll(text)
        except FacedownError as error:
            self._roll, problem = None, str(error) if text.strip() else ""
        self.reading.setText(self._roll.reading if self._roll else problem or _INVITATION)
        restyle(self.reading, look="error" if problem else "small")
        self._button.setEnabled(self._roll is not None)
        self.saved.follow(self._roll)
        self._calculator.cancel()
        self._pause.start(_TYPING_PAUSE)
        self._take_odds(None)

    def _calculate(self) -> None:
        if roll := self._roll:
            self._calculator.start(lambda: [odds_of(roll)])

    def _take_odds(self, odds: Odds | None) -> None:
        self._odds = odds
        self._show_result(has_landed=bool(self.total.text()))

    def _show_result(self, has_landed: bool = True) -> None:
        thrown, roll, odds = self._throw if has_landed else None, self._roll, self._odds
        self.total.setText(f"{thrown.total:,}" if thrown else "")
        self._caption.setText(caption_of(thrown) if thrown else "")
        total = thrown.total if thrown and roll and thrown.notation == roll.notation else None
        self._chart.show_odds(odds, total)
        words = odds.summary if odds else ""
        if odds and odds.success is not None:
            words += f" Success: {odds.percent(odds.success)}."
        elif odds and total is not None:
            words += f" {total:,} or more: {odds.percent(odds.at_least(total))}."
        self.odds.setText(words)


def caption_of(thrown: Throw) -> str:
    name = shortened(thrown.label or thrown.notation, 40)
    return " · ".join(
        filter(None, (thrown.conclusion.title(), name, ("secret" if thrown.is_secret else "")))
    )


@survives_faults
class TrayPanel(QFrame):
    """A tray that stands beside the table, which makes room for it. It starts closed."""

    toggled = Signal()

    def __init__(self, table: QWidget, library: Library, roller: Roller) -> None:
        super().__init__()
        self.tray, self._table = DiceTray(library, roller), table
        close = Button("", self.toggle, "small-icon", glyph="close", tip="Close the dice tray")
        heading = row(label("Dice tray", "title"), None, close)
        self.setLayout(column(heading, self.tray, spacing=4, margin=10))
        self.setObjectName("tray")
        self.hide()

    def toggle(self) -> None:
        self.setVisible(self.isHidden())
        if self.isHidden():
            self.tray.put_secret_away()
            self._table.setFocus()
        else:
            self.tray.saved.read()
            self.tray.setFocus()
        self.toggled.emit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """No key goes on to the table."""
        if event.key() == Qt.Key.Key_Escape:
            self.toggle()
