"""What a game must know about itself for search, hints, reviews and lessons."""

import json
from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Generic, TypeAlias, TypeVar

from assets import read_text
from engines.core.chance import Chance
from engines.core.win_model import WinModel

_State = TypeVar("_State")
_View = TypeVar("_View")
_Move = TypeVar("_Move")


@dataclass(frozen=True, slots=True)
class Advice:
    """A move in the game's words."""

    title: str
    reason: str
    odds: str = ""
    """A sentence that gives a chance. The reason gives none."""

    def explained(self, *, shows_odds: bool) -> str:
        return f"{self.odds} {self.reason}".strip() if shows_odds else self.reason


class Evaluator(ABC, Generic[_State, _View, _Move]):
    """A playout runs until the clock has moved on by `lookahead`, and `chances` then rates it."""

    system: str
    lookahead: int
    budget: int = 2400
    """Moves that a search may make in a seat's whole phase: a count, so that a seed replays."""

    @abstractmethod
    def clock(self, position: _State | _View) -> int:
        """A public count from 1, such as the round. Positions are compared just as it ticks."""

    @abstractmethod
    def deciding_side(self, view: _View) -> int: ...

    @abstractmethod
    def features(self, state: _State) -> Sequence[Sequence[float]]:
        """For each side, the figures that tell how it stands."""

    @abstractmethod
    def playout_move(self, state: _State, chance: Chance) -> _Move:
        """What `adept` would do. It may skip building a view, but must read no more than one."""

    def reseed(self, state: _State, chance: Chance) -> None:
        """A playout calls this as the clock ticks. A game of dice takes up the generator, so that
        two moves meet the same luck in each later turn, however many dice each has thrown."""

    def decisions_in_phase(self, view: _View) -> int:
        """About how many decisions the seat makes in a row. They share one budget of search."""
        return 1

    def next_turn(self, view: _View) -> range:
        """The clock's values at which whoever is deciding may have their next turn."""
        now = self.clock(view)
        return range(now + 1, now + 1 + self.lookahead)

    @abstractmethod
    def describe(self, view: _View, move: _Move, /) -> Advice:
        """The advice for any legal move, from the deciding seat's view."""

    @abstractmethod
    def theme_of(self, view: _View, move: _Move, /) -> str:
        """What a play is about. It is empty at a kind of decision that makes no puzzle."""

    @cached_property
    def model(self) -> WinModel:
        """`tests/benchmarks/win_models.py` fits it to the features."""
        return WinModel(**json.loads(read_text(f"win_models/{self.system}.json")))

    def chances(self, state: _State) -> list[float]:
        """Each side's chance of winning, with nothing played out."""
        return self.model.chances(self.features(state))


AnyEvaluator: TypeAlias = Evaluator[Any, Any, Any]
