"""What a prompt or a beat adds to the view for the table to show, such as a card to drag."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from desktop.table.art import Pill
from desktop.table.frame import Interaction
from desktop.table.keys import PieceKey
from engines.games.valoria.rules.board import Board, Combatant
from engines.games.valoria.rules.events import Consulted, Ordered
from engines.games.valoria.rules.state import View


class Reach(NamedTuple):
    name: str
    start: int
    spaces: int


class PlanSummary(NamedTuple):
    """What the main button would do, in words."""

    result: str
    working: str
    cost: str


@dataclass(frozen=True, slots=True)
class DisplayState:
    view: View
    selected: str = ""
    is_live: bool = False
    """Whether the cards on show can be played."""
    unusable: Mapping[PieceKey, str] = field(default_factory=dict)
    """The cards on show that cannot be played now, each with the reason."""
    chosen: PieceKey | None = None
    """The key of the card that the main button would play."""
    interactions: Mapping[PieceKey, Interaction] = field(default_factory=dict)
    """The plates and tokens that can be dragged. The others can only be clicked."""
    lit: range = range(0)
    """Spaces that can be gone to."""
    ghost: tuple[str, int] | None = None
    aim: tuple[str, str] | None = None
    reach: Reach | None = None
    plan: PlanSummary | None = None
    fallen: tuple[str, ...] = ()
    """Those whose fall is being shown."""
    acting: str = ""
    """Whose action a beat shows, since the turn may have passed on."""
    marks: Mapping[str, Pill] = field(default_factory=dict)
    spotlight: Consulted | Ordered | None = None
    """Dice that take the place of the last roll."""
    is_rolling: bool = False
    """Whether this is the beat in which the dice land."""

    @property
    def board(self) -> Board:
        return self.view.board

    @property
    def has_spaces(self) -> bool:
        return self.board.is_fight and bool(self.board.order)

    @property
    def active(self) -> str:
        return self.acting or (self.board.actor.id if self.board.order else "")

    @property
    def shown(self) -> Combatant:
        """Whose cards are out: by default, the next whom a person plays."""
        board = self.board
        if self.selected:
            return board[self.selected]
        order = board.order[board.turn :] + board.order[: board.turn] or tuple(board.fighters)
        able = [board[who] for who in order if board[who].is_up] or [board[order[0]]]
        return next((each for each in able if each.seat in board.setting.seating.people), able[0])
