"""The user's saved rolls: a button for each, and the means to save and remove them."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QFrame, QSizePolicy, QWidget

from desktop.theme.glyphs import icon
from desktop.theme.style_sheet import scale_of
from desktop.widgets.basics import Button, as_tooltip, column, framed, refill, scrolling, text_field
from desktop.widgets.choices import pop_up
from desktop.widgets.faults import survives_faults
from desktop.widgets.flow import Flow
from engines.core.phrases import shortened
from engines.core.records import NAME_LENGTH
from engines.dice.rolls import Roll
from engines.files.library import Library
from engines.files.preferences import SavedRoll, SavedRolls

_LONGEST_CAPTION = 22
_TALLEST = 88


@survives_faults
class SavedRollsBar(QFrame):
    """The file is read again before each change, since another window may have saved a roll."""

    def __init__(
        self, library: Library, put_in_tray: Callable[[str], None], throw: Callable[[], None]
    ) -> None:
        super().__init__()
        self._library, self._put_in_tray, self._throw = library, put_in_tray, throw
        self._roll: Roll | None = None
        self._saved: tuple[SavedRoll, ...] = ()
        self.star = Button(
            "", self._toggle, "small-icon", glyph="star-outline", tip="Save the roll"
        )
        self._name = text_field("", "Name of the roll", NAME_LENGTH, lambda _: None)
        self._name.setPlaceholderText("Name it, and press Enter")
        self._name.returnPressed.connect(self._take_name)
        self._name.hide()
        self._buttons = column()
        self._scroll = scrolling(self._buttons)
        self.setLayout(column(self._name, self._scroll, spacing=4))
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Maximum)

    def follow(self, roll: Roll | None) -> None:
        """The roll that is in the tray."""
        self._roll, is_saved = roll, _as_saved(roll) in self._saved
        tip = "Remove the saved roll" if is_saved else "Save the roll"
        self.star.setEnabled(roll is not None)
        self.star.setIcon(icon("star" if is_saved else "star-outline"))
        self.star.setToolTip(as_tooltip(tip))
        self.star.setAccessibleName(tip)
        self._name.hide()
        self.setVisible(bool(self._saved))

    def read(self) -> None:
        self._saved = self._library.saved_rolls().rolls
        refill(self._buttons, framed(Flow(*map(self._button, self._saved))))
        self._scroll.setVisible(bool(self._saved))
        self.follow(self._roll)
        self._fit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def _fit(self) -> None:
        """Beyond a few rows, the buttons scroll."""
        if (item := self._buttons.itemAt(0)) and (chips := item.widget()):
            most = round(_TALLEST * scale_of(self))
            self._scroll.setFixedHeight(min(most, max(0, chips.heightForWidth(self.width()))))

    def _button(self, saved: SavedRoll) -> QWidget:
        def open_menu(where: QPoint) -> None:
            pop_up(self, [("Remove", partial(self._remove, saved))], button.mapToGlobal(where))

        caption = shortened(saved.name, _LONGEST_CAPTION)
        button = Button(caption, partial(self._use, saved), "chip", tip=saved.text)
        button.setAccessibleName(f"Roll {saved.name}")
        button.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        button.customContextMenuRequested.connect(open_menu)
        return button

    def _use(self, saved: SavedRoll) -> None:
        self._put_in_tray(saved.text)
        self._throw()

    def _toggle(self) -> None:
        if (saved := _as_saved(self._roll)) is None:
            self.show()
            self._name.clear()
            self._name.show()
            self._name.setFocus()
        elif saved in self._saved:
            self._remove(saved)
        else:
            self._keep(*self._others(saved), saved)

    def _take_name(self) -> None:
        if self._roll and (name := self._name.text().strip()):
            saved = SavedRoll(name=name, notation=self._roll.notation)
            self._put_in_tray(saved.text)
            self._keep(*self._others(saved), saved)

    def _remove(self, saved: SavedRoll) -> None:
        """It is left in the tray, where the star saves it again."""
        self._put_in_tray(saved.text)
        self._keep(*self._others(saved))

    def _others(self, saved: SavedRoll) -> list[SavedRoll]:
        return [each for each in self._library.saved_rolls().rolls if each != saved]

    def _keep(self, *rolls: SavedRoll) -> None:
        self._library.keep_rolls(SavedRolls(rolls=rolls))
        self.read()


def _as_saved(roll: Roll | None) -> SavedRoll | None:
    """A roll's label is its name."""
    if roll is None or not 0 < len(roll.label) <= NAME_LENGTH:
        return None
    return SavedRoll(name=roll.label, notation=roll.notation)
