"""The open table's small forms: who is playing, a token's details, and a pile's name."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QLineEdit, QPlainTextEdit, QWidget

from desktop.widgets.basics import (
    Button,
    Part,
    column,
    framed,
    grid,
    label,
    paragraph,
    row,
    text_field,
)
from desktop.widgets.choices import one_of, stepper
from desktop.widgets.dialogs import Dialog
from desktop.widgets.fields import number, titles
from engines.core.records import NAME_LENGTH, range_of
from engines.core.seats import Hands
from engines.dice.groups import MOST_SIDES
from engines.matches.match import Setup
from engines.open_table.game import MOST_PLAYERS, OPEN_TABLE, Players
from engines.open_table.packs import Colour
from engines.open_table.things import LONGEST_NOTE, Chip, Die, Note, Token, Tracker

_HANDS = {Hands.PRIVATE: "Private, behind a curtain", Hands.OPEN: "Open to all"}


def ask_who_plays(over: QWidget, begin: Callable[[Setup], object]) -> None:
    def seat(count: int) -> None:
        for at, field in enumerate(names):
            field.setVisible(at < count)

    def sit_down() -> None:
        seated = (field for field in names if field.isVisibleTo(seats))
        players = tuple(field.text().strip() or field.placeholderText() for field in seated)
        company = Players(name=title.text().strip() or OPEN_TABLE.name, players=players)
        begin(OPEN_TABLE.setup(company, hands[0]))

    title, *names = (
        text_field("", subject, NAME_LENGTH, lambda _: None)
        for subject in ("A name for this table", *(f"Player {n + 1}" for n in range(MOST_PLAYERS)))
    )
    seats, hands = framed(column(grid(names, 2))), [Hands.PRIVATE]
    count = stepper(2, range(1, MOST_PLAYERS + 1), seat, "the number of players")
    seat(2)
    _form(
        over,
        OPEN_TABLE.name,
        "Sit down",
        sit_down,
        paragraph("Any deck, dice and counters, and no referee: you keep the rules.", "muted"),
        title,
        row(label("Players", "heading"), None, count),
        seats,
        label("Hands", "heading"),
        one_of(_HANDS, hands[0], partial(hands.__setitem__, 0), "Hands"),
    )


def ask_name(over: QWidget, name: str, rename: Callable[[str], object]) -> None:
    field = text_field(name, "Name", NAME_LENGTH, lambda _: None)
    _form(over, "Name the pile", "Done", lambda: rename(field.text()), field)


def edit_token(over: QWidget, token: Token, keep: Callable[[Token], object]) -> None:
    changes: dict[str, object] = {}

    def setting(field: str) -> Callable[[object], None]:
        return partial(changes.__setitem__, field)

    def figure(name: str, field: str) -> QWidget:
        return number(name, getattr(token, field), range_of(type(token), field), setting(field))

    def done() -> None:
        if isinstance(token, Die) and "sides" in changes:
            changes["face"] = changes["sides"]
        if isinstance(token, Tracker) and token.value == token.full and "full" in changes:
            changes.setdefault("value", changes["full"])
        keep(token.but(**changes))

    parts: list[Part] = []
    match token:
        case Die():
            parts = [number("Sides", token.sides or 3, range(2, MOST_SIDES + 1), setting("sides"))]
        case Chip():
            parts = [figure("Value", "value")]
        case Tracker():
            parts = [figure("Full at", "full"), figure("Now", "value")]
    parts = [row(*parts, None)]
    if isinstance(token, Chip | Tracker):
        parts.insert(0, text_field(token.name, "Name", NAME_LENGTH, setting("name")))
    if isinstance(token, Note):
        parts = [_note_field(token.text, setting("text")), label("Everyone can read it.", "small")]
    if not isinstance(token, Die):
        parts.append(one_of(titles(Colour), token.colour, setting("colour"), "Colour"))
    _form(over, token.kind.title(), "Done", done, *parts)


def _note_field(text: str, on_edit: Callable[[str], object]) -> QPlainTextEdit:
    def edited() -> None:
        if len(field.toPlainText()) > LONGEST_NOTE:
            field.undo()
        on_edit(field.toPlainText()[:LONGEST_NOTE])

    field = QPlainTextEdit(text, tabChangesFocus=True)
    field.setPlaceholderText(f"Up to {LONGEST_NOTE} characters")
    field.setAccessibleName("Note")
    field.textChanged.connect(edited)
    return field


def _form(over: QWidget, title: str, verb: str, act: Callable[[], object], *parts: Part) -> None:
    def finish() -> None:
        dialog.dismiss()
        act()

    body = column(*parts, row(None, Button(verb, finish, "main")), spacing=10)
    dialog = Dialog(over, title, body, 460)
    fields = dialog.findChildren(QLineEdit)
    for field in fields:
        field.returnPressed.connect(finish)
    typed: list[QLineEdit | QPlainTextEdit] = [*fields, *dialog.findChildren(QPlainTextEdit)]
    for first in typed[:1]:
        first.setFocus()
        first.selectAll()
