"""What a prompt or a beat adds to the view for the table to show, such as a card to drag."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from desktop.table.art import Pill
from desktop.table.frame import Interaction
from desktop.table.keys import PieceKey
from engines.games.valoria.rules.board import Board, Combatant
from engines.games.valoria.rules.events import Consulted, Ordered
from engines.games.valoria.rules.state import View


@dataclass(frozen=True, slots=True)
class DisplayState:
    view: View
    selected: str = ""
    is_live: bool = False
    """Whether the cards on show can be played."""
    chosen: PieceKey | None = None
    """The key of the card that the main button would play."""
    interactions: Mapping[PieceKey, Interaction] = field(default_factory=dict)
    """The plates and tokens that can be dragged. The others can only be clicked."""
    lit: range = range(0)
    """Spaces that can be gone to."""
    ghost: tuple[str, int] | None = None
    aim: tuple[str, str] | None = None
    marks: Mapping[str, Pill] = field(default_factory=dict)
    spotlight: Consulted | Ordered | None = None
    """Dice that take the place of the last roll."""
    is_rolling: bool = False
    """Whether this is the beat in which the dice land."""

    @property
    def board(self) -> Board:
        return self.view.board

    @property
    def shown(self) -> Combatant:
        """Whose cards are out: by default, the next whom a person plays."""
        board = self.board
        if self.selected:
            return board[self.selected]
        order = board.order[board.turn :] + board.order[: board.turn] or tuple(board.fighters)
        able = [board[who] for who in order if board[who].is_up] or [board[order[0]]]
        return next((each for each in able if each.seat in board.setting.seating.people), able[0])
