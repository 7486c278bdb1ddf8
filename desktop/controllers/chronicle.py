"""Each viewer's log, extended a move at a time instead of being told again from the start."""

from dataclasses import dataclass, field

from engines.core.game import LogLine, Tone
from engines.core.match import Match, Opaque
from engines.core.seats import Viewer

_CATCH_UP = LogLine("Since you last looked", tone=Tone.HEADING)


@dataclass(slots=True)
class _Log:
    lines: list[LogLine] = field(default_factory=list)
    ends: list[int] = field(default_factory=list)
    """How many lines there were at each position."""


class Chronicle:
    def __init__(self, match: Match) -> None:
        self._match = match
        self._logs: dict[Viewer, _Log] = {}

    def forget(self) -> None:
        """The past has changed."""
        self._logs = {}

    def lines(
        self, viewer: Viewer, view: Opaque, *, missed_after: int | None = None
    ) -> list[LogLine]:
        log = self._logs.setdefault(viewer, _Log())
        for position in range(len(log.ends), self._match.position + 1):
            log.lines += self._match.lines_at(position, view)
            log.ends.append(len(log.lines))
        if missed_after is None or missed_after >= self._match.position:
            return log.lines.copy()
        seen = log.ends[missed_after]
        return [*log.lines[:seen], _CATCH_UP, *log.lines[seen:]]

    def lines_until(self, position: int, viewer: Viewer, view: Opaque) -> list[LogLine]:
        return self.lines(viewer, view)[: self._logs[viewer].ends[position]]
