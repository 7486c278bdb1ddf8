"""Where everything lies. From the top: the order of play, the map, the dice, and one's cards."""

from math import ceil

from desktop.games.valoria.art.figures import FIGURE
from desktop.games.valoria.art.terrain import MILESTONE
from desktop.games.valoria.table.display_state import DisplayState
from desktop.games.valoria.table.keys import GHOST
from desktop.table.arrangements import Region, line
from desktop.table.frame import Point, Size
from desktop.table.keys import PieceKey, token_key
from engines.games.valoria.content.vocabulary import Side
from engines.games.valoria.rules.board import Combatant
from engines.games.valoria.rules.dice_pools import speed

_MARGIN = 10
_GAP = 7
_MARKS = 14
"""Room under a row of plates for the marks that hang from them."""
_PLATE_HEIGHT, _WIDEST_PLATE, _MOST_IN_A_ROW = 70, 220, 9
_DICE_ROW = 96
_SIDE_PANEL, _PROGRESS = 170, 220
_KIT = 158
_EMPTY_SPACE = 28
"""The least width of a space on which nobody stands, while those fill under half the map."""
FIGURE_CELL = Size(FIGURE.width + 5, FIGURE.height + 4)
LARGEST_FIGURE = 1.55
RIBBON = 18
UNDER_FIGURES = MILESTONE + RIBBON + 4


class Layout:
    def __init__(self, display: DisplayState, size: Size) -> None:
        board = display.board
        self._room = room = size.width - 2 * _MARGIN
        self.plates: dict[str, Region] = {}
        ids = list(dict.fromkeys([*board.order, *board.fighters]))
        in_row, top = ceil(len(ids) / ceil(len(ids) / _MOST_IN_A_ROW)), _MARGIN + 2
        for first in range(0, len(ids), in_row):
            self._row(ids[first : first + in_row], in_row, top)
            top += _PLATE_HEIGHT + _MARKS
        kit = max(_KIT, size.height * 0.21)
        self.kit = Region(_MARGIN, size.height - kit - 4, room, kit)
        dice_row = Region(_MARGIN, self.kit.top - 4 - _DICE_ROW, room, _DICE_ROW)
        self.progress = dice_row._replace(width=_PROGRESS)
        self.abilities = dice_row.inset(left=room - _SIDE_PANEL)
        left = 0 if board.order else _PROGRESS + _GAP
        self.tray = dice_row.inset(left=left, right=_SIDE_PANEL + _GAP)
        self.field = Region(_MARGIN, top, room, dice_row.top - _GAP - top)
        self.spaces, self.figure_scale = _spaces(display, self.field.inset(6, 6, 6, 6))
        """The spaces in view, by number, and the one size of every figure on them."""

    def _row(self, ids: list[str], in_row: int, top: float) -> None:
        width = min(_WIDEST_PLATE, (self._room + _GAP) / in_row - _GAP)
        places = line(len(ids), Point(_MARGIN + self._room / 2, 0), self._room, width, _GAP)
        for who, at in zip(ids, places, strict=True):
            self.plates[who] = Region(at.x - width / 2, top, width, _PLATE_HEIGHT)


def crowds_of(display: DisplayState) -> dict[int, list[tuple[PieceKey, Combatant]]]:
    """The figures on each space that has any. The fallen leave once their fall is shown."""
    board = display.board
    crowds: dict[int, list[tuple[PieceKey, Combatant]]] = {}
    for each in (*board.on_side(Side.FOES), *board.on_side(Side.PARTY)):
        if each.is_up or each.id in display.fallen:
            crowds.setdefault(each.space, []).append((token_key(each.id), each))
    if display.ghost:
        crowds.setdefault(display.ghost[1], []).append((GHOST, board[display.ghost[0]]))
    return crowds


def _spaces(display: DisplayState, region: Region) -> tuple[dict[int, Region], float]:
    """Each is as wide as its figures need, at the largest scale at which all of them fit."""
    counts = {space: len(crowd) for space, crowd in crowds_of(display).items()}
    numbers = _in_view(display, [*counts] or [1])
    empty_count = len(numbers) - len(counts)
    empty = min(_EMPTY_SPACE, region.width / 2 / max(1, empty_count))
    room = region.width - empty * empty_count
    height = region.height - UNDER_FIGURES
    for step in range(round(LARGEST_FIGURE * 20), 0, -1):
        scale = step / 20
        rows = max(1, int(height / (FIGURE_CELL.height * scale)))
        widths = {at: ceil(n / rows) * FIGURE_CELL.width * scale for at, n in counts.items()}
        if sum(widths.values()) <= room and FIGURE_CELL.height * scale <= height:
            break
    needed = [widths.get(number, empty) for number in numbers]
    spare = (region.width - sum(needed)) / len(numbers)
    spaces, left = {}, region.left
    for number, width in zip(numbers, needed, strict=True):
        spaces[number] = region._replace(left=left, width=width + spare)
        left += width + spare
    return spaces, scale


def _in_view(display: DisplayState, occupied: list[int]) -> range:
    """The fight, and wherever a person's figure could go, so that the view holds between turns."""
    board = display.board
    ends = [min(occupied) - 1, max(occupied) + 1, *display.lit]
    for each in board.fighters.values():
        if each.is_up and each.seat in board.setting.seating.people:
            ends += [each.space - speed(board, each), each.space + speed(board, each)]
    return range(max(1, min(ends)), min(board.setting.length, max(ends)) + 1)
