"""Which sounds go with what the viewer has just been shown. They follow the viewer's log alone."""

from collections.abc import Iterable

from engines.core.log import Impact, LogLine, Sound
from engines.matches.match import Match, Opaque

_OF_IMPACT = {
    Impact.HARM: Sound.BLOW,
    Impact.HINDRANCE: Sound.SLIDE,
    Impact.FALL: Sound.FALL,
    Impact.ESCAPE: Sound.BLOCK,
    Impact.HELP: Sound.HEAL,
}
_MOST_AT_ONCE = 3


class SoundCues:
    def __init__(self, match: Match) -> None:
        self._match = match
        self._position = match.position
        self._told: int | None = None
        """How many lines of the move at that position have been heard, if not all."""

    def take(self, view: Opaque, untold: int | None) -> list[Sound]:
        """The sounds since the last call. `untold` is a beat's, or None between beats."""
        match, first, told = self._match, self._position, self._told
        self._position, self._told = match.position, None
        if match.position < first or (match.position == first and told is None):
            return []
        lines = [] if told is None else self._lines_at(first, view, untold)[told:]
        for position in range(first + 1, match.position + 1):
            lines += self._lines_at(position, view, untold)
        if untold is not None:
            self._told = len(self._lines_at(match.position, view, untold))
            return sounds_of(lines)
        return sounds_of(lines) + self._closing()

    def _lines_at(self, position: int, view: Opaque, untold: int | None) -> list[LogLine]:
        is_last = position == self._match.position
        return self._match.lines_at(position, view, (untold or 0) if is_last else 0)

    def _closing(self) -> list[Sound]:
        match, seating = self._match, self._match.seating
        if match.outcome:
            return [Sound.WIN if match.has_a_person_won or not seating.people else Sound.LOSS]
        asked, mover = match.decision and match.decision.seat, match.moves[match.position - 1].seat
        return [Sound.YOUR_TURN] if asked in seating.people and asked != mover else []


def sounds_of(lines: Iterable[LogLine]) -> list[Sound]:
    """Each once. Of too many, those that come last in `Sound` are kept: they matter most."""
    heard = (line.sound or (line.effect and _OF_IMPACT[line.effect.impact]) for line in lines)
    sounds = list(dict.fromkeys(each for each in heard if each))
    kept = sorted(sounds, key=list(Sound).index)[-_MOST_AT_ONCE:]
    return [each for each in sounds if each in kept]
