"""The games and adventures that can be taken up again: all of them, and the latest few."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from datetime import date, datetime
from functools import partial
from heapq import merge
from itertools import islice, tee
from operator import attrgetter
from pathlib import Path

from PySide6.QtWidgets import QLayout, QWidget

from desktop.screens.navigator import Navigator
from desktop.theme.drawing import Portrait
from desktop.widgets.basics import Button, column, framed, grid, label, refill, row
from desktop.widgets.job import Job
from desktop.widgets.tiles import Caption, Tile
from engines.adventures.labels import AdventureLabel, adventures_under_way
from engines.core.phrases import capitalised
from engines.files import autosave
from engines.files.autosave import Recent
from engines.registry import GAME_INFO, GAMES

_ON_THE_SHELF = 3
_READ_AT_ONCE = 20
"""Saves that may be read before the home screen is shown. Each takes a millisecond or two."""


@dataclass(frozen=True, slots=True)
class GameEntry:
    path: Path
    played: datetime
    caption: Caption
    take_up: Callable[[], object]
    is_finished: bool = False
    is_retry: bool = False
    is_adventure: bool = False


def continue_shelf(home: QWidget, navigator: Navigator) -> QLayout:
    """If the latest saves leave room on it, the older ones are read in the background."""

    def show(entries: list[GameEntry]) -> None:
        if entries or autosave.has_any():
            refill(shelf, None, _shelf_of(entries, partial(_list_all, home, navigator)), None)

    shelf = row()
    latest, every = tee(game_entries(navigator))
    show(first := _for_the_shelf(islice(latest, _READ_AT_ONCE)))
    if len(first) < _ON_THE_SHELF and next(latest, None):
        job = Job(home)
        job.progressed.connect(show)
        job.start(lambda: [found] if (found := _for_the_shelf(every)) != first else [])
    return shelf


def _shelf_of(entries: list[GameEntry], list_all: Callable[[], object]) -> QWidget:
    every = Button("All games…", list_all, "link")
    if not entries:
        return every
    tiles = {Tile(each.caption, each.take_up): each for each in entries}
    next(iter(tiles)).setAccessibleName("Continue")
    if latest := next((tile for tile, each in tiles.items() if not each.is_finished), None):
        latest.is_marked = True
    heading = row(label("Continue", "heading"), None, every)
    return framed(column(heading, grid([*tiles], len(tiles)), spacing=2), "shelf")


def _for_the_shelf(entries: Iterable[GameEntry]) -> list[GameEntry]:
    return [*islice(_worth_continuing(entries), _ON_THE_SHELF)]


def _worth_continuing(entries: Iterable[GameEntry]) -> Iterator[GameEntry]:
    """Retries, and finished games but the last, would push the games under way off the shelf."""
    has_finished = False
    for each in entries:
        if not each.is_retry and not (each.is_finished and has_finished):
            has_finished |= each.is_finished
            yield each


def game_entries(navigator: Navigator) -> Iterator[GameEntry]:
    """Newest first. An adventure stands for the saves of its scenes."""
    adventures, when = [*adventures_under_way()], attrgetter("played")
    theirs = {save for each in adventures for save in each.saves}
    journeys = [
        GameEntry(
            each.path,
            each.played,
            _caption_of_adventure(each),
            partial(_travel, navigator, each),
            is_adventure=True,
        )
        for each in sorted(adventures, key=when, reverse=True)
    ]
    games = (_entry_for(each, navigator) for each in autosave.recent() if each.path not in theirs)
    return iter(merge(games, journeys, key=when, reverse=True))


def binned_entries(navigator: Navigator) -> Iterator[GameEntry]:
    return (_entry_for(each, navigator) for each in autosave.binned())


def _travel(navigator: Navigator, adventure: AdventureLabel) -> None:
    from engines.adventures.run import AdventureRun

    navigator.travel(
        AdventureRun.resume(navigator.library, GAMES[adventure.system], adventure.path)
    )


def _list_all(home: QWidget, navigator: Navigator) -> None:
    from desktop.screens.all_games import AllGames

    AllGames(home, navigator)


def _caption_of_adventure(adventure: AdventureLabel) -> Caption:
    game = GAME_INFO[adventure.system].name
    if not adventure.name:
        return Caption(Portrait("alert-outline"), "A party that cannot be read", game)
    detail = f"{game} · {capitalised(adventure.at)}"
    return Caption(Portrait("map-legend"), adventure.name, detail, adventure.party)


def _entry_for(recent: Recent, navigator: Navigator) -> GameEntry:
    caption, is_finished = _caption(recent), bool(recent.label and recent.label.is_finished)
    if is_finished:
        detail = f"Finished · {caption.detail}"
        caption = replace(caption, portrait=Portrait("flag-checkered"), detail=detail)
    resume = partial(navigator.resume, recent.path)
    return GameEntry(recent.path, recent.played, caption, resume, is_finished, recent.is_retry)


def _caption(recent: Recent) -> Caption:
    is_today = recent.played.date() == date.today()
    when = recent.played.strftime("today, %H:%M" if is_today else "%d %b %Y")
    if (about := recent.label) is None:
        return Caption(Portrait("alert-outline"), "A game that cannot be read", when)
    info = GAME_INFO.get(about.system)
    glyph, game = (info.glyph, info.name) if info else ("cards-outline", "Open table")
    what = "Keeping score" if about.keeps_score else "A retry" if recent.is_retry else game
    return Caption(Portrait(glyph), about.scene, f"{what} · {when}", ", ".join(about.seats))
