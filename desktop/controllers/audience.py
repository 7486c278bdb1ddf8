"""A match as every player may know it, for a screen that they all can see."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import chain

from desktop.controllers.log_cache import LogCache
from desktop.table.frame import Frame, Size
from desktop.table.game_presenter import PresenterFactory
from desktop.table.presenter import Beat, Ending, PresenterContext
from engines.core.log import LogLine
from engines.core.seats import Onlooker
from engines.dice.throws import Throw
from engines.matches.concealment import Concealment
from engines.matches.match import Match, Opaque, Rewound

_VIEWER = Onlooker.AUDIENCE


class Audience:
    """It is never told of a draft, a peek or a hint, and asks for no view but its own."""

    def __init__(self, match: Match, make_presenter: PresenterFactory) -> None:
        self._match, self._make_presenter = match, make_presenter
        self._log_cache = LogCache(match, lambda: self._concealed)
        self._events: list[list[Opaque]] = []
        """Those that led to each position."""
        self._moment: tuple[int, int | None] | None = None
        self._draft: object = None
        self._beat: Beat | None = None
        self.follow(None)

    def follow(self, beat: int | None) -> bool:
        """Catch up with the table, which is at that beat of the last move. Says if it had moved."""
        match = self._match
        if self._moment == (moment := (len(match.entries), beat)):
            return False
        news = match.entries[self._moment[0] if self._moment else 0 :]
        self._moment, self._concealed = moment, Concealment.of(match.game, match)
        view = match.view(_VIEWER)
        if any(isinstance(entry, Rewound) for entry in news):
            self._events.clear()
        unread = range(len(self._events), match.position + 1)
        self._events += [match.visible_events(position, view) for position in unread]
        before = match.view_at(match.position - 1, _VIEWER) if match.position else None
        self._presenter = self._make_presenter(PresenterContext(view, before))
        self._draft = self._presenter.open_draft(self._draft)
        beats: Sequence[Beat] = ()
        if beat is not None:
            beats = self._presenter.beats(self._events[-1])
        self._beat = beats[min(beat or 0, len(beats) - 1)] if beats else None
        return True

    def frame(self, size: Size) -> Frame:
        """It has no tooltips, since they tell what a sheet holds."""
        frame = self._beat.frame(size) if self._beat else self._presenter.frame(self._draft, size)
        events = list(chain.from_iterable(self._events))
        pieces = self._presenter.conceal(frame.pieces, self._concealed, events)
        return replace(frame, pieces=tuple(replace(piece, tip="") for piece in pieces))

    def log(self) -> list[LogLine]:
        untold = self._beat.untold if self._beat else 0
        return self._log_cache.lines(_VIEWER, self._presenter.view, untold=untold)

    @property
    def ending(self) -> Ending | None:
        return None if self._beat else self._presenter.ending()

    @property
    def throws(self) -> list[Throw]:
        return self._match.open_throws
