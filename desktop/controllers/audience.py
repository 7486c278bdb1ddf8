"""A match as every player may know it, for a screen that they all can see."""

from collections.abc import Sequence

from desktop.controllers.chronicle import Chronicle
from desktop.table.frame import Frame, Size
from desktop.table.presenter import Beat, Ending, Presenting, Sitting
from engines.core.dice.throws import Throw
from engines.core.game import LogLine
from engines.core.match import Match
from engines.core.seats import Onlooker

_VIEWER = Onlooker.AUDIENCE


class Audience:
    """It is never told of a draft, a peek or a hint, and asks for no view but its own."""

    def __init__(self, match: Match, presenting: Presenting) -> None:
        self._match, self._presenting = match, presenting
        self._chronicle = Chronicle(match)
        self._moment: tuple[int, int | None] | None = None
        self._draft: object = None
        self._beat: Beat | None = None
        self.follow(None)

    def follow(self, beat: int | None) -> bool:
        """Catch up with the table, which is at that beat of the last move. Says if it had moved."""
        match = self._match
        if self._moment == (moment := (len(match.entries), beat)):
            return False
        self._moment = moment
        view = match.view(_VIEWER)
        before = match.view_at(match.position - 1, _VIEWER) if match.position else None
        self._presenter = self._presenting(Sitting(view, before))
        self._draft = self._presenter.open_draft(self._draft)
        beats: Sequence[Beat] = ()
        if beat is not None:
            beats = self._presenter.beats(match.witnessed(match.position, view))
        self._beat = beats[min(beat or 0, len(beats) - 1)] if beats else None
        return True

    def frame(self, size: Size) -> Frame:
        return self._beat.frame(size) if self._beat else self._presenter.frame(self._draft, size)

    def log(self) -> list[LogLine]:
        untold = self._beat.untold if self._beat else 0
        return self._chronicle.lines(_VIEWER, self._presenter.view, untold=untold)

    @property
    def ending(self) -> Ending | None:
        return None if self._beat else self._presenter.ending()

    @property
    def throws(self) -> list[Throw]:
        return self._match.open_throws
