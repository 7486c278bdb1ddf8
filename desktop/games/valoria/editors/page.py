"""What the pages of the hero editor have in common."""

import secrets
from collections.abc import Callable
from dataclasses import replace
from typing import TypeAlias

from pydantic import ValidationError
from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from desktop.table.felt import Felt
from desktop.table.frame import Frame, Piece, Size
from desktop.table.intents import Edit, Refusal
from desktop.table.keys import PieceKey
from desktop.table.presenter import DropResult
from desktop.widgets.basics import column
from engines.core.chance import Chance
from engines.core.errors import FacedownError
from engines.files.problems import problems_in
from engines.games.valoria.content.characters import Hero

PAGE_SIZE = Size(900, 470)

Change: TypeAlias = Callable[[Hero], Hero]


class HeroDraft(QObject):
    """The hero that is being edited. A change that the rules refuse leaves it as it was."""

    changed = Signal()
    refused = Signal(str)

    def __init__(self, hero: Hero, parent: QObject) -> None:
        super().__init__(parent)
        self.hero = hero
        self.chance = fresh_chance()

    def judge(self, change: Change, tag: str = "") -> DropResult:
        try:
            return DropResult(Edit(change(self.hero)), tag)
        except FacedownError as error:
            return DropResult(Refusal(str(error)))
        except ValidationError as error:
            return DropResult(Refusal(problems_in(error)[0].message))

    def apply(self, change: Change) -> bool:
        return self.settle(self.judge(change))

    def settle(self, drop_result: DropResult | None) -> bool:
        match drop_result and drop_result.intent:
            case Edit(Hero() as hero):
                self.hero = hero
                self.changed.emit()
                return True
            case Refusal(message):
                self.refused.emit(message)
        return False


class Page(QWidget):
    def __init__(self, draft: HeroDraft) -> None:
        super().__init__()
        self.draft = draft

    def refresh(self) -> None:
        """Called when the page is turned to, and when the hero changes while it is open."""


class FeltPage(Page):
    """A page that is a small table. Its pieces are laid out on `page_size`, which is centred."""

    narrow_size: Size
    """Its size with fewer columns, for larger text."""

    def __init__(self, draft: HeroDraft) -> None:
        super().__init__(draft)
        self.felt = Felt(self.judge, PAGE_SIZE)
        self.felt.narrow_size = self.narrow_size
        self.felt.setAcceptDrops(False)
        self.felt.resized.connect(self._lay_out)
        self.felt.gestures.dropped.connect(self.drop)
        self.felt.gestures.pressed.connect(self.press)
        self.felt.gestures.activated.connect(self.activate)
        self.rows = column(self.felt, spacing=6)
        self.rows.setStretch(0, 1)
        self.setLayout(self.rows)

    @property
    def page_size(self) -> Size:
        return self.felt.least_size

    @property
    def is_narrow(self) -> bool:
        return self.felt.is_narrow

    def refresh(self) -> None:
        self._lay_out()

    def _lay_out(self) -> None:
        width, height = self.felt.table_size
        dx, dy = (width - self.page_size.width) / 2, (height - self.page_size.height) / 2
        pieces = tuple(replace(piece, at=piece.at.moved(dx, dy)) for piece in self.pieces())
        self.felt.show_frame(Frame(pieces))

    def pieces(self) -> list[Piece]:
        raise NotImplementedError

    def judge(self, source: PieceKey, target: PieceKey) -> DropResult | None:
        return None

    def drop(self, source: PieceKey, target: PieceKey) -> None:
        self.draft.settle(self.judge(source, target))

    def press(self, key: PieceKey) -> None:
        """A click, or Enter."""

    def activate(self, key: PieceKey) -> None:
        """A double-click."""


def fresh_chance() -> Chance:
    return Chance(secrets.randbits(64))
