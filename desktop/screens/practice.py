"""A game's lessons and opponents, with the user's record against each."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QWidget

from desktop.screens.navigator import Navigator
from desktop.theme import colours
from desktop.theme.drawing import Portrait
from desktop.widgets.basics import column, label, row
from desktop.widgets.dialogs import Dialog
from desktop.widgets.tiles import Caption, Tile
from engines.coaching.lessons import Lesson, lessons_of, solo
from engines.coaching.record import OPPONENTS, suggestion
from engines.core.decision import Result
from engines.core.seats import Player
from engines.files.record import PlayerRecord

if TYPE_CHECKING:
    from engines.game import AnyGame

_MANNERS = {
    "novice": ("sprout", "Makes a beginner’s mistakes."),
    "adept": ("sword", "Plays soundly."),
    "master": ("crown", "Plays its options out before it chooses."),
}


def name_of(step: Lesson | str) -> str:
    return step.name if isinstance(step, Lesson) else Player.of_level(step).name


def record_line(card: PlayerRecord, system: str) -> str:
    """As in "Novice 2–1 · Adept 0–1"."""
    tallies = {level: card.tally(system, level) for level in OPPONENTS}
    return " · ".join(
        f"{level.title()} {tally[Result.WIN]}–{tally[Result.LOSS]}"
        for level, tally in tallies.items()
        if tally
    )


def show_practice(over: QWidget, navigator: Navigator, game: AnyGame, card: PlayerRecord) -> None:
    def tile(step: Lesson | str, caption: Caption, act: Callable[[], None]) -> Tile:
        def choose() -> None:
            dialog.dismiss()
            act()

        result = Tile(caption, choose)
        result.is_marked = step == suggestion(card, game.id)
        return result

    lessons, opponents = [], []
    for lesson in lessons_of(game.id):
        is_done = lesson.name in card.lessons.get(game.id, ())
        portrait = Portrait("check-bold", (colours.RELIEF,)) if is_done else Portrait("school")
        caption = Caption(portrait, lesson.name, lesson.about)
        lessons.append(tile(lesson, caption, partial(navigator.teach, game, lesson)))
    for level in OPPONENTS:
        (glyph, manner), tally = _MANNERS[level], card.tally(game.id, level)
        record = f"Won {tally[Result.WIN]}, drawn {tally[Result.DRAW]}, lost {tally[Result.LOSS]}"
        caption = Caption(Portrait(glyph), name_of(level), record if tally else manner, manner)
        opponents.append(
            tile(level, caption, partial(navigator.begin, solo(game, game.encounters()[0], level)))
        )
    body = row(
        *([column(label("Lessons", "heading"), *lessons, None, spacing=6)] if lessons else []),
        column(label("Opponents", "heading"), *opponents, None, spacing=6),
        spacing=16,
    )
    dialog = Dialog(over, f"Practice: {game.name}", body, 720)
    next(each for each in (*lessons, *opponents) if each.is_marked).setFocus()
