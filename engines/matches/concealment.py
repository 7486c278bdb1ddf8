"""What the players' window keeps back about foes, until the GM reveals them."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Self

from engines.core.encounter_rules import PARTY
from engines.core.log import LogLine, Tone
from engines.game import AnyGame
from engines.matches.match import Match
from engines.party.adventure_rules import AdventureRules

_SETS_A_FIGURE = re.compile(r"gm (?:set|adjust) (\S+) \S+ [^\s|]+")
"""One on the scene itself has a word fewer."""
_RULING_ON_A_FOE = LogLine("A ruling is made on a foe.", tone=Tone.RULING)


@dataclass(frozen=True, slots=True)
class Concealment:
    """It holds the id of every foe whose sheet is kept back, a newcomer's too."""

    shown: frozenset[str] | None
    """The heroes, and the foes that have been revealed. None in a game that has no foes."""

    @classmethod
    def of(cls, game: AnyGame, match: Match) -> Self:
        """`game` is the refereed one, even if the match only keeps its score."""
        if not isinstance(game.encounter_rules, AdventureRules):
            return cls(None)
        return cls(heroes_of(match) | match.revealed_foes)

    def __contains__(self, who: object) -> bool:
        return self.shown is not None and who not in self.shown

    def log_of(self, move: str, lines: Iterable[LogLine]) -> list[LogLine]:
        """What the players read of one move."""
        setting = _SETS_A_FIGURE.match(move)
        is_on_a_foe = setting is not None and setting[1] in self
        return [
            _RULING_ON_A_FOE if is_on_a_foe and line.tone is Tone.RULING else self._line(line)
            for line in lines
        ]

    def _line(self, line: LogLine) -> LogLine:
        if line.from_sheet and line.from_sheet[0] in self:
            return replace(line, text=line.text.replace(line.from_sheet[1], ""), from_sheet=None)
        return line


def heroes_of(match: Match) -> frozenset[str]:
    seats = match.setup.seating.seats
    return frozenset(role for seat in seats if seat.side == PARTY for role in seat.roles)


def health_word(is_hurt: bool) -> str:
    """All that the party can tell of a foe's wounds."""
    return "Hurt" if is_hurt else "Unhurt"
