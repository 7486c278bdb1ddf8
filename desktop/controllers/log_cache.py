"""Each viewer's log, extended a move at a time instead of being told again from the start."""

from collections.abc import Callable
from dataclasses import dataclass, field

from engines.core.log import Impact, LogLine, Tone
from engines.core.seats import Viewer
from engines.matches.concealment import Concealment
from engines.matches.exchanges import Exchange, exchanges
from engines.matches.match import Match, Opaque, Played

CATCH_UP = LogLine("Since you last looked", tone=Tone.HEADING)
_MOST_RECENT_MOVES = 40


@dataclass(slots=True)
class _Log:
    lines: list[LogLine] = field(default_factory=list)
    ends: list[int] = field(default_factory=list)
    """How many lines there were at each position."""


class LogCache:
    def __init__(self, match: Match, concealment: Callable[[], Concealment] | None = None) -> None:
        """With a `concealment`, it is the log of the players' window."""
        self._match, self._concealment = match, concealment
        self._logs: dict[Viewer, _Log] = {}
        self._entries = len(match.entries)

    def lines(
        self, viewer: Viewer, view: Opaque, *, missed_after: int | None = None, untold: int = 0
    ) -> list[LogLine]:
        """`untold` is how many of the last move's events a beat is still holding back."""
        match = self._match
        if not all(isinstance(entry, Played) for entry in match.entries[self._entries :]):
            self._logs = {}
        self._entries = len(match.entries)
        log = self._logs.setdefault(viewer, _Log())
        for position in range(len(log.ends), match.position + 1):
            log.lines += self._lines_at(position, view)
            log.ends.append(len(log.lines))
        lines = log.lines.copy()
        if untold:
            lines[log.ends[-2] :] = self._lines_at(match.position, view, untold)
        if missed_after is not None and missed_after < match.position:
            lines.insert(log.ends[missed_after], CATCH_UP)
        return lines

    def recent(self, viewer: Viewer, view: Opaque, untold: int) -> list[Exchange]:
        """The exchanges since a person last decided anything or, if none has lately, the last."""
        lines, ends = self.lines(viewer, view, untold=untold), self._logs[viewer].ends
        moves, position = self._match.moves, self._match.position
        first = max(0, position - _MOST_RECENT_MOVES)
        told = exchanges(lines, ends[first])
        found = [each for each in told if each.effects]
        if told and told[-1].is_awaiting:  # An old miss would be taken for this blow's result.
            found = [e for e in found if any(x.impact is not Impact.ESCAPE for x in e.effects)]
        stop = next((at for at in range(position - 1, first - 1, -1) if moves[at].stop), None)
        if stop is None:
            return found[-1:]
        return [each for each in found if each.start + len(each.lines) > ends[stop]]

    def lines_until(self, position: int, viewer: Viewer, view: Opaque) -> list[LogLine]:
        return self.lines(viewer, view)[: self._logs[viewer].ends[position]]

    def _lines_at(self, position: int, view: Opaque, untold: int = 0) -> list[LogLine]:
        lines = self._match.lines_at(position, view, untold)
        if self._concealment is None:
            return lines
        move = self._match.moves[position - 1].move if position else ""
        return self._concealment().log_of(move, lines)
