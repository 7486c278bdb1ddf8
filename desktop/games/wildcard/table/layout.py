"""Where everything lies: the sides face each other across the clock, the track and the tray."""

from math import ceil

from desktop.table.arrangements import Region, line
from desktop.table.frame import Point, Size
from desktop.table.tracks import Track
from engines.games.wildcard.content.vocabulary import Side
from engines.games.wildcard.rules.board import Board

HAND_SCALE = 1.22
PILE_SCALE = 0.8
_MARGIN = 10
_GAP = 6
_PLATE = Size(236, 92)
HAND_HEIGHT = 196
_FLANK = 250
_CLOCK = 200
_EXIT = 24
_NAMES = 19


class Layout:
    def __init__(self, size: Size, board: Board) -> None:
        width, height = size
        slack = max(0.0, height - 720) / 6
        self.hand = Region(_FLANK, height - HAND_HEIGHT + 8, width - 2 * _FLANK, HAND_HEIGHT - 12)
        self.draw_pile = Point(66, self.hand.centre.y - 10)
        self.discards = self.draw_pile.moved(108)
        self.health = Region(width - _MARGIN - 232, self.hand.centre.y - 77, 232, 152)

        far, near = 13 + slack, height - HAND_HEIGHT - _PLATE.height - slack
        self.plates: dict[str, Region] = {}
        for side, top in ((Side.DEALER, far), (Side.PARTY, near)):
            ids, room = [each.id for each in board.on_side(side)], width - 2 * _MARGIN
            across = min(_PLATE.width, (room + _GAP) / max(1, len(ids)) - _GAP)
            places = line(len(ids), Point(width / 2, 0), room, across, 18)
            for who, at in zip(ids, places, strict=True):
                self.plates[who] = Region(at.x - across / 2, top, across, _PLATE.height)

        top = far + _PLATE.height + 11 + slack
        middle = Region(_MARGIN, top, width - 2 * _MARGIN, near - 14 - slack - top)
        self.clock = middle._replace(width=_CLOCK)
        field = middle.inset(left=_CLOCK + 6)
        lower = field.inset(top=field.height - 136)
        ground = field.inset(top=_NAMES, bottom=lower.height + 9)
        self.track = Track(
            "zone", ground.inset(left=_EXIT + 2, right=_EXIT + 2), board.setting.zones
        )
        self.exits = ground._replace(width=_EXIT), ground.inset(left=ground.width - _EXIT)

        count = len(board.progress)
        columns = ceil(count / 2)
        step = (0, 226, 172)[columns]
        tall = (lower.height - _GAP) / 2
        self.challenges = [
            Region(
                lower.left + index // 2 * step,
                lower.top + (index % 2 if count > 1 else 0.5) * (tall + _GAP),
                step - _GAP,
                tall,
            )
            for index in range(count)
        ]
        self.tray = lower.inset(left=columns * step + 2)

    def place_name(self, index: int) -> Region:
        space = self.track.space(index)
        return space._replace(top=space.top - _NAMES, height=_NAMES - 1)
