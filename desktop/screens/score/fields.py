"""One line of the sheet: a question, and the means to answer it."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QEvent, QObject, Qt, QTimer, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QFrame, QLayout, QWidget

from desktop.panels.rulings.controls import menu_chip
from desktop.widgets.basics import (
    ENTER_KEYS,
    Button,
    chip,
    column,
    framed,
    paragraph,
    restyle,
    row,
    text_field,
)
from desktop.widgets.faults import survives_faults
from desktop.widgets.flow import Flow
from engines.core.phrases import shortened
from engines.scoring.form import LONGEST_ANSWER
from engines.scoring.sheet import Field, FieldKind

Answering = Callable[[str, str], object]

_MOST_CHIPS = 12
_MOST_LETTERS = 110
"""A choice with more options, or more to read, than this folds into a menu once it is made."""
_LONGEST_LABEL = 46
_TYPING_PAUSE = 900
"""Half an answer is no mistake, until the typing stops."""


@survives_faults
class TypedLine(QFrame):
    """It lasts as long as its question does, so that typing is never disturbed."""

    entered = Signal()

    def __init__(self, field: Field, answer: Answering) -> None:
        super().__init__()
        self._title, self._note = _title(field), paragraph(look="small")
        self.edit = text_field(field.value, field.key, LONGEST_ANSWER, partial(answer, field.key))
        self._fault, self._pause = "", QTimer(self, singleShot=True, interval=_TYPING_PAUSE)
        self._pause.timeout.connect(self._complain)
        self.edit.installEventFilter(self)
        self.setFocusProxy(self.edit)
        line = row(self.edit, self._note)
        line.setStretch(0, 1)
        line.setStretch(1, 1)
        self.setLayout(_beside(self._title, line))
        self.show_field(field)

    def show_field(self, field: Field) -> None:
        self.edit.setPlaceholderText(field.hint)
        if field.fault and field.fault == self._fault:
            return
        self._fault = field.fault
        self._pause.start()
        self._note.setText(field.note)
        restyle(self._note, look="")

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Until something is typed here, the screen's shortcuts come first: undo above all."""
        is_claim = event.type() == QEvent.Type.ShortcutOverride
        return is_claim and not (self.edit.isUndoAvailable() or self.edit.isRedoAvailable())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Enter comes up from the field, and must go no further: the sheet would take it too."""
        if event.key() not in ENTER_KEYS:
            event.ignore()
        elif not event.isAutoRepeat():
            self._complain()
            self.entered.emit()

    def _complain(self) -> None:
        if self._fault:
            self._note.setText(self._fault)
            restyle(self._note, look="error")


def choice_line(field: Field, answer: Answering) -> QFrame:
    chosen = field.value.split()

    def choose(word: str) -> None:
        others = [each for each in chosen if each != word]
        words = (
            [word]
            if field.kind is FieldKind.ONE
            else others + ([word] if word not in chosen else [])
        )
        answer(field.key, " ".join(words))

    def option(word: str, text: str) -> Button:
        tick = "✓ " if field.kind is FieldKind.SEVERAL and word in chosen else ""
        name, tip = (
            tick + shortened(text, _LONGEST_LABEL),
            (text if len(text) > _LONGEST_LABEL else ""),
        )
        button = chip(name, word in chosen, partial(choose, word), tip=tip)
        button.setAccessibleName(f"{field.key}: {word}")
        # The sheet says what is chosen. A click on the chosen one must not leave it looking off.
        button.clicked.connect(partial(button.setChecked, word in chosen))
        return button

    options = field.options
    is_long = len(options) > _MOST_CHIPS or len("".join(options.values())) > _MOST_LETTERS
    if field.kind is FieldKind.ONE and is_long and field.value:
        entries = [(shortened(text, 90), partial(choose, word)) for word, text in options.items()]
        buttons = [menu_chip(options[field.value], lambda: entries, field.key, _LONGEST_LABEL)]
        buttons[0].setProperty("strong", True)
    else:
        buttons = [option(word, text) for word, text in options.items()]
    return framed(_beside(_title(field), column(framed(Flow(*buttons)))))


def _title(field: Field) -> QWidget:
    title = paragraph(field.title, "muted")
    title.setObjectName("question")
    return title


def _beside(title: QWidget, answer: QLayout) -> QLayout:
    line = row(title, answer)
    line.setAlignment(title, Qt.AlignmentFlag.AlignTop)
    line.setStretch(1, 1)
    return line
