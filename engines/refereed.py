"""The part of the game contract that every refereed game fulfils in the same way."""

from abc import abstractmethod
from collections.abc import Sequence
from typing import Any, Protocol, Self, TypeVar, cast, get_args

from engines.core.decision import Decision, Outcome
from engines.core.encounter import EncounterBase
from engines.core.records import Codec
from engines.core.seats import Role
from engines.game import CarryT, EventT, Game, MoveT, ViewT
from engines.registry import GAME_INFO
from engines.rulings.apply import AnyRulings
from engines.rulings.conditions import Condition
from engines.rulings.moves import Ruling
from engines.rulings.notation import parse_ruling

_RULINGS = frozenset(get_args(Ruling))
"""For `apply`, where `isinstance` with a dozen classes would show in a simulation."""


class _Board(Protocol):
    decision: Decision | None
    outcome: Outcome | None
    conditions: tuple[Condition, ...]


class _Position(Protocol):
    @property
    def board(self) -> _Board: ...

    def copy(self) -> Self: ...


_Encounter = TypeVar("_Encounter", bound=EncounterBase)
_State = TypeVar("_State", bound=_Position)


class Refereed(Game[_Encounter, CarryT, _State, ViewT, MoveT, EventT]):
    """It sends a GM's ruling to `rulings`, and any other move to the game's own rules."""

    rulings: AnyRulings

    def __init__(
        self, encounter: type[_Encounter], carry: object, state: object, event: object
    ) -> None:
        """The arguments are the game's types for the four things that files store."""
        self.encounter_type = encounter
        self.carries, self.states, self.events = Codec(carry), Codec(state), Codec(event)

    @abstractmethod
    def check_player_move(self, view: ViewT, move: Any, /) -> object:  # noqa: ANN401
        """As `check`, for a move that is no ruling."""

    @abstractmethod
    def apply_player_move(self, state: _State, move: Any, /) -> list[EventT]: ...  # noqa: ANN401

    @abstractmethod
    def parse_player_move(self, text: str, /) -> MoveT: ...

    @property
    def name(self) -> str:
        return GAME_INFO[self.id].name

    def sides(self, encounter: _Encounter) -> Sequence[str]:
        return encounter.sides()

    def roles(self, encounter: _Encounter) -> Sequence[Role]:
        return encounter.roles()

    def outcome(self, state: _State) -> Outcome | None:
        return state.board.outcome

    def decision(self, state: _State) -> Decision | None:
        return state.board.decision

    def check(self, view: ViewT, move: MoveT) -> None:
        if isinstance(move, Ruling):
            self.rulings.check(view, move)
        else:
            self.check_player_move(view, move)

    def apply(self, state: _State, move: MoveT) -> list[EventT]:
        if type(move) in _RULINGS:
            return cast(list[EventT], self.rulings.apply(state, cast(Ruling, move)))
        events = self.apply_player_move(state, move)
        if state.board.conditions:
            events += cast(list[EventT], self.rulings.expire_conditions(state))
        return events

    def copy(self, state: _State) -> _State:
        return state.copy()

    def parse_move(self, text: str) -> MoveT:
        return cast(MoveT | None, parse_ruling(text)) or self.parse_player_move(text)

    def is_ruling(self, move: MoveT) -> bool:
        return isinstance(move, Ruling)
