"""Where everything lies. From the top: the order of play, the map, the dice, and one's cards."""

from math import ceil

from desktop.games.valoria.table.display_state import DisplayState
from desktop.table.arrangements import Region, line
from desktop.table.frame import Point, Size
from engines.games.valoria.rules.dice_pools import speed

_MARGIN = 10
_GAP = 7
_MARKS = 14
"""Room under a row of plates for the marks that hang from them."""
_PLATE_HEIGHT, _WIDEST_PLATE, _MOST_IN_A_ROW = 70, 220, 9
_DICE_ROW = 96
_SIDE_PANEL, _PROGRESS = 170, 220
_KIT = 158
_BLOCK = 3
"""The view grows and shrinks by this many spaces at a time, so that most moves leave it still."""
_OUTER_SPACE = 20
"""The width of a space that lies outside the fight, but could be gone to."""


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
        self.spaces = _spaces(display, self.field.inset(6, 6, 6, 6))
        """Those in view, by number."""

    def _row(self, ids: list[str], in_row: int, top: float) -> None:
        width = min(_WIDEST_PLATE, (self._room + _GAP) / in_row - _GAP)
        places = line(len(ids), Point(_MARGIN + self._room / 2, 0), self._room, width, _GAP)
        for who, at in zip(ids, places, strict=True):
            self.plates[who] = Region(at.x - width / 2, top, width, _PLATE_HEIGHT)


def _spaces(display: DisplayState, region: Region) -> dict[int, Region]:
    """Wide where the fight is, and narrow beyond it for as far as anyone could go in a turn."""
    board, lit = display.board, display.lit
    everyone, length = list(board.fighters.values()), board.setting.length
    able = [each for each in everyone if each.is_up or each.id in display.fallen] or everyone
    low, high = min(each.space for each in able), max(each.space for each in able)
    low, high = low - (low - 1) % _BLOCK, min(length, high + -high % _BLOCK)
    furthest = max(speed(board, each) for each in everyone)
    ends = low - furthest, high + furthest, *lit
    numbers = range(max(1, min(ends)), min(length, max(ends)) + 1)
    inner = high - low + 1
    outer = len(numbers) - inner
    wide = (region.width - outer * _OUTER_SPACE) / inner
    wide = min(max(wide, region.width / len(numbers)), region.width / min(len(numbers), 7))
    narrow = (region.width - inner * wide) / max(1, outer)
    spaces, left = {}, region.left
    for number in numbers:
        spaces[number] = region._replace(left=left, width=wide if low <= number <= high else narrow)
        left += spaces[number].width
    return spaces
