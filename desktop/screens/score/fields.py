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
    as_tooltip,
    chip,
    column,
    framed,
    paragraph,
    refill,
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
_OVERRULE = "Facedown has rolled these. Type what real dice showed to use those instead."
_TYPING_PAUSE = 900
"""Half an answer is no mistake, until the typing stops."""


@survives_faults
class TypedLine(QFrame):
    """It lasts as long as its question does, so that typing is never disturbed."""

    entered = Signal()

    def __init__(self, field: Field, answer: Answering) -> None:
        super().__init__()
        self._title, self._note = _title(field), paragraph(look="small")
        self._answer, self._chips = answer, column()
        self._options: object = None
        self.edit = text_field(
            _text_of(field), field.key, LONGEST_ANSWER, partial(answer, field.key)
        )
        self._fault, self._pause = "", QTimer(self, singleShot=True, interval=_TYPING_PAUSE)
        self._pause.timeout.connect(self._complain)
        self.edit.installEventFilter(self)
        self.setFocusProxy(self.edit)
        line = row(self.edit, self._note)
        line.setStretch(0, 1)
        line.setStretch(1, 1)
        self.setLayout(
            column(_beside(self._title, line), self._chips, spacing=4 if field.options else 0)
        )
        self.show_field(field)

    def show_field(self, field: Field) -> None:
        self.edit.setPlaceholderText(f"Rolled: {field.rolled}" if field.rolled else field.hint)
        self.edit.setToolTip(as_tooltip(_OVERRULE if field.rolled else ""))
        self._show_options(field)
        if field.fault and field.fault == self._fault:
            return
        self._fault = field.fault
        self._pause.start()
        self._note.setText(field.note)
        restyle(self._note, look="")

    def _show_options(self, field: Field) -> None:
        """What has been typed narrows them down."""

        def choose(key: str, words: str) -> None:
            self.edit.clear()
            self._answer(key, words)

        words = [*field.options]
        if field.typed and (field.candidates or not field.fault):
            words = [*field.value.split(), *field.candidates]
        if words and self._options != (options := (field.options, words, field.value)):
            self._options = options
            refill(self._chips, framed(Flow(*(_chip(field, word, choose) for word in words))))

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
    options = field.options
    is_long = len(options) > _MOST_CHIPS or len("".join(options.values())) > _MOST_LETTERS
    if field.kind is FieldKind.ONE and is_long and field.value:
        entries = [
            (shortened(text, 90), partial(answer, field.key, word))
            for word, text in options.items()
        ]
        buttons = [menu_chip(options[field.value], lambda: entries, field.key, _LONGEST_LABEL)]
        buttons[0].setProperty("strong", True)
    else:
        buttons = [_chip(field, word, answer) for word in options]
    return framed(_beside(_title(field), column(framed(Flow(*buttons)))))


def _chip(field: Field, word: str, answer: Answering) -> Button:
    chosen, text = field.value.split(), field.options[word]
    is_chosen, words = word in chosen, [word]
    if field.kind is FieldKind.SEVERAL and not field.is_suggestion:
        words = [each for each in chosen if each != word] if is_chosen else [*chosen, word]
    tick = "✓ " if field.kind is FieldKind.SEVERAL and is_chosen else ""
    button = chip(
        tick + shortened(text, _LONGEST_LABEL),
        is_chosen,
        partial(answer, field.key, " ".join(words)),
        tip=text if len(text) > _LONGEST_LABEL else "",
    )
    button.setAccessibleName(f"{field.key}: {word}")
    # The sheet says what is chosen. A click on the chosen one must not leave it looking off.
    button.clicked.connect(partial(button.setChecked, is_chosen))
    return button


def _text_of(field: Field) -> str:
    if field.kind is not FieldKind.TYPED:
        return field.typed
    return "" if field.is_rolled else field.value


def _title(field: Field) -> QWidget:
    title = paragraph(field.title, "muted")
    title.setObjectName("question")
    return title


def _beside(title: QWidget, answer: QLayout) -> QLayout:
    line = row(title, answer)
    line.setAlignment(title, Qt.AlignmentFlag.AlignTop)
    line.setStretch(1, 1)
    return line
