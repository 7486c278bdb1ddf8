"""Where everything lies. From the top: foes, the track, the dice, the party, and one's cards."""

from desktop.table.arrangements import Region, line
from desktop.table.frame import Point, Size
from desktop.table.plates import plate_size
from desktop.table.tracks import Track
from engines.games.valoria.content.vocabulary import Side
from engines.games.valoria.rules.board import Board

_MARGIN = 10
_GAP = 6
_MARKS = 16
"""Room beside a row of plates for the marks that hang from them."""
_WIDEST_PLATE = 250
_DICE_ROW = 136
_SIDE_PANEL = 196
_KIT = 184


class Layout:
    def __init__(self, board: Board, size: Size) -> None:
        self._room = room = size.width - 2 * _MARGIN
        self.plates: dict[str, Region] = {}
        foes, party = (
            [each.id for each in board.on_side(side)] for side in (Side.FOES, Side.PARTY)
        )
        top = _MARGIN + (self._row(foes, _MARGIN) + _MARKS if foes else 0)
        self.kit = Region(_MARGIN, size.height - _KIT - _GAP, room, _KIT)
        near = self.kit.top - _GAP - plate_size(self._width(len(party))).height
        self._row(party, near)
        dice_row = Region(_MARGIN, near - _MARKS - _DICE_ROW, room, _DICE_ROW)
        self.order = dice_row._replace(width=_SIDE_PANEL)
        self.abilities = dice_row.inset(left=room - _SIDE_PANEL)
        self.tray = dice_row.inset(left=_SIDE_PANEL + 8, right=_SIDE_PANEL + 8)
        self.field = Region(_MARGIN, top, room, dice_row.top - 8 - top)
        self.track = Track("space", self.field, board.setting.length)

    def _width(self, count: int) -> float:
        return min(_WIDEST_PLATE, (self._room + _GAP) / count - _GAP)

    def _row(self, ids: list[str], top: float) -> float:
        """Returns its height."""
        size = plate_size(self._width(len(ids)))
        places = line(len(ids), Point(_MARGIN + self._room / 2, 0), self._room, size.width, 24)
        for who, at in zip(ids, places, strict=True):
            self.plates[who] = Region(at.x - size.width / 2, top, *size)
        return size.height
