"""The games and adventures that can be taken up again: the latest few, and a list of them all."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from datetime import date, datetime
from functools import partial
from heapq import merge
from itertools import islice
from operator import attrgetter
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QLayout, QWidget

from desktop.screens.navigator import Navigator
from desktop.theme.drawing import Portrait
from desktop.widgets.basics import Button, column, framed, grid, label, row
from desktop.widgets.tiles import Caption, Tile
from engines.files import autosave
from engines.files.autosave import Recent
from engines.files.library import Library
from engines.registry import GAME_INFO, GAMES

if TYPE_CHECKING:
    from engines.adventures.run import AdventureRun

_ON_THE_SHELF = 3


@dataclass(frozen=True, slots=True)
class _Entry:
    played: datetime
    caption: Caption
    take_up: Callable[[], object]
    is_finished: bool = False
    is_retry: bool = False


def continue_shelf(home: QWidget, navigator: Navigator) -> QLayout:
    """Retries are only in the list, since a few of them would push the real games off."""
    entries = (each for each in _entries(navigator) if not each.is_retry)
    tiles = {Tile(e.caption, e.take_up): e for e in islice(entries, _ON_THE_SHELF)}
    if not tiles:
        return row()
    next(iter(tiles)).setAccessibleName("Continue")
    if latest := next((tile for tile, each in tiles.items() if not each.is_finished), None):
        latest.is_marked = True
    every = Button("All games…", partial(_list_all, home, navigator), "link")
    heading = row(label("Continue", "heading"), None, every)
    return row(None, framed(column(heading, grid([*tiles], len(tiles)), spacing=2), "shelf"), None)


def _entries(navigator: Navigator) -> Iterator[_Entry]:
    """Newest first. An adventure stands for the saves of its scenes."""
    adventure_runs = [*_adventure_runs(navigator.library)]
    theirs, when = {save for each in adventure_runs for save in each.saves}, attrgetter("played")
    journeys = [
        _Entry(each.played, _caption_of_run(each), partial(navigator.travel, each))
        for each in sorted(adventure_runs, key=when, reverse=True)
    ]
    games = (_entry_for(each, navigator) for each in autosave.recent() if each.path not in theirs)
    return iter(merge(games, journeys, key=when, reverse=True))


def _adventure_runs(library: Library) -> Iterator[AdventureRun]:
    """Only a game in which a party has set out is loaded."""
    for info in GAMES:
        if library.may_have_set_out(info):
            from engines.adventures.run import AdventureRun

            yield from AdventureRun.under_way(library, GAMES[info])


def _list_all(home: QWidget, navigator: Navigator) -> None:
    from desktop.library.picker import pick_from

    pick_from(home, "All games", [(each.caption, each.take_up) for each in _entries(navigator)], {})


def _caption_of_run(adventure_run: AdventureRun) -> Caption:
    journey = adventure_run.journey
    place = journey.at.title() if adventure_run.ending else journey.at
    detail = f"{adventure_run.game.name} · {place}"
    return Caption(Portrait("map-legend"), journey.adventure.name, detail, adventure_run.party.name)


def _entry_for(recent: Recent, navigator: Navigator) -> _Entry:
    caption, is_finished = _caption(recent), bool(recent.label and recent.label.is_finished)
    if is_finished:
        detail = f"Finished · {caption.detail}"
        caption = replace(caption, portrait=Portrait("flag-checkered"), detail=detail)
    resume = partial(navigator.resume, recent.path)
    return _Entry(recent.played, caption, resume, is_finished, recent.is_retry)


def _caption(recent: Recent) -> Caption:
    is_today = recent.played.date() == date.today()
    when = recent.played.strftime("today, %H:%M" if is_today else "%d %b %Y")
    if (about := recent.label) is None:
        return Caption(Portrait("alert-outline"), "A game that cannot be read", when)
    info = GAME_INFO.get(about.system)
    glyph, game = (info.glyph, info.name) if info else ("cards-outline", "Open table")
    what = "Keeping score" if about.keeps_score else "A retry" if recent.is_retry else game
    return Caption(Portrait(glyph), about.scene, f"{what} · {when}", ", ".join(about.seats))
