"""The part of the game contract that every refereed game fulfils in the same way."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Generic, Protocol, Self, TypeVar, cast, get_args

from engines.core.chance import Chance
from engines.core.game import (
    CarryT,
    Decision,
    EncounterT,
    EventT,
    Game,
    LogLine,
    MoveT,
    Outcome,
    Preview,
    ViewT,
)
from engines.core.records import Json
from engines.core.rulings.gavel import AnyGavel
from engines.core.rulings.moves import Ruling
from engines.core.rulings.notation import parse_ruling
from engines.core.seats import Seating, Viewer

_RULINGS = frozenset(get_args(Ruling))
"""For `apply`, where `isinstance` with a dozen classes would show in a simulation."""


class _Board(Protocol):
    decision: Decision | None
    outcome: Outcome | None


class _Position(Protocol):
    @property
    def board(self) -> _Board: ...

    def copy(self) -> Self: ...


_State = TypeVar("_State", bound=_Position)


@dataclass(frozen=True, slots=True, kw_only=True)
class Rules(Generic[EncounterT, CarryT, _State, ViewT, MoveT, EventT]):
    """Each does what the method of that name in `Game` says, but is never given a ruling."""

    start: Callable[[EncounterT, Seating, int, CarryT | None], tuple[_State, list[EventT]]]
    carry_over: Callable[[_State], CarryT | None]
    is_forced: Callable[[_State], bool]
    check: Callable[[ViewT, Any], object]
    apply: Callable[[_State, Any], list[EventT]]
    parse_move: Callable[[str], MoveT]
    preview: Callable[[ViewT, MoveT], Preview]
    random_move: Callable[[ViewT, Chance], MoveT]
    candidates: Callable[[ViewT], Sequence[MoveT]]
    view: Callable[[_State, Viewer], ViewT]
    glance: Callable[[_State, Viewer], ViewT]
    witness: Callable[[ViewT, EventT], EventT | None]
    discloses: Callable[[EventT], bool]
    sample: Callable[[ViewT, Chance], _State]
    narrate: Callable[[ViewT, EventT], Sequence[LogLine]]
    report: Callable[[ViewT], Json]


def openly(view: object, event: EventT) -> EventT:
    """The `witness` of a game in which no event names a card that is still hidden."""
    return event


class Refereed(Game[EncounterT, CarryT, _State, ViewT, MoveT, EventT]):
    """Rulings go to its gavel, and all else to its rules."""

    rules: Rules[EncounterT, CarryT, _State, ViewT, MoveT, EventT]
    gavel: AnyGavel

    def start(
        self, encounter: EncounterT, seating: Seating, seed: int, carry: CarryT | None = None
    ) -> tuple[_State, list[EventT]]:
        return self.rules.start(encounter, seating, seed, carry)

    def outcome(self, state: _State) -> Outcome | None:
        return state.board.outcome

    def carry_over(self, state: _State) -> CarryT | None:
        return self.rules.carry_over(state)

    def decision(self, state: _State) -> Decision | None:
        return state.board.decision

    def is_forced(self, state: _State) -> bool:
        return self.rules.is_forced(state)

    def check(self, view: ViewT, move: MoveT) -> None:
        if isinstance(move, Ruling):
            self.gavel.check(view, move)
        else:
            self.rules.check(view, move)

    def apply(self, state: _State, move: MoveT) -> list[EventT]:
        if type(move) in _RULINGS:
            return cast(list[EventT], self.gavel.apply(state, cast(Ruling, move)))
        return self.rules.apply(state, move)

    def copy(self, state: _State) -> _State:
        return state.copy()

    def parse_move(self, text: str) -> MoveT:
        return cast(MoveT | None, parse_ruling(text)) or self.rules.parse_move(text)

    def is_ruling(self, move: MoveT) -> bool:
        return isinstance(move, Ruling)

    def preview(self, view: ViewT, draft: MoveT) -> Preview:
        return self.rules.preview(view, draft)

    def random_move(self, view: ViewT, chance: Chance) -> MoveT:
        return self.rules.random_move(view, chance)

    def candidates(self, view: ViewT) -> Sequence[MoveT]:
        return self.rules.candidates(view)

    def view(self, state: _State, viewer: Viewer) -> ViewT:
        return self.rules.view(state, viewer)

    def glance(self, state: _State, viewer: Viewer) -> ViewT:
        return self.rules.glance(state, viewer)

    def witness(self, view: ViewT, event: EventT) -> EventT | None:
        return self.rules.witness(view, event)

    def discloses(self, event: EventT) -> bool:
        return self.rules.discloses(event)

    def sample(self, view: ViewT, chance: Chance) -> _State:
        return self.rules.sample(view, chance)

    def narrate(self, view: ViewT, event: EventT) -> Sequence[LogLine]:
        return self.rules.narrate(view, event)

    def report(self, view: ViewT) -> Json:
        return self.rules.report(view)
