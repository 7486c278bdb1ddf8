"""Where everything lies: the foes, any Stage track, the lane, the party, and a pool."""

from dataclasses import dataclass

from desktop.table.arrangements import Region
from desktop.table.frame import Point, Size
from engines.games.t13.rules.board import Board
from engines.games.t13.rules.moves import FOES, PARTY

GAP = 6
POOL_HEIGHT = 152
_TRACK = 68
_WIDEST_PLATE = 820
_WIDE = 480
_TALLEST_LANE = 230


def columns(region: Region, count: int, widest: float, gap: float) -> list[Region]:
    """Side by side, and centred."""
    width = min(widest, (region.width - gap * (count - 1)) / max(1, count))
    left = region.centre.x - (width * count + gap * (count - 1)) / 2
    return [region._replace(left=left + at * (width + gap), width=width) for at in range(count)]


@dataclass(frozen=True, slots=True)
class PlateLayout:
    """The parts of one combatant's plate."""

    whole: Region
    head: float
    annexes: Region
    layers: Region
    wounds: Region
    prepared: Region

    @classmethod
    def of(cls, whole: Region, prepared: int) -> "PlateLayout":
        inner = whole.inset(GAP, 0, GAP, GAP)
        if whole.width >= _WIDE:
            head = 56 if whole.height > 160 else 46
            own = inner._replace(width=min(470, inner.width * 0.7)).inset(top=head)
            rest = inner.inset(left=own.width + GAP, top=GAP)
            wounds = rest.inset(bottom=rest.height * 0.36 if prepared else 0)
            layers = own.inset(top=own.height - 22)
            return cls(
                whole, head, own.inset(bottom=27), layers, wounds, rest.inset(top=wounds.height)
            )
        annexes = inner._replace(top=whole.top + 42, height=40)
        layers = inner._replace(top=whole.top + 85, height=17)
        rest = inner.inset(top=105, bottom=-3)
        wounds = rest.inset(right=rest.width * (0.2 + 0.075 * min(prepared, 6)) if prepared else 0)
        return cls(whole, 42, annexes, layers, wounds, rest.inset(left=wounds.width))


class Layout:
    def __init__(self, size: Size, board: Board) -> None:
        table = Region(0, 0, *size).inset(GAP, GAP, GAP, POOL_HEIGHT + GAP)
        sides = [
            [f.id for f in board.fighters.values() if f.side == side] for side in (PARTY, FOES)
        ]
        track = _TRACK + GAP if board.setting.stages else 0
        height = min(190, (table.height - track) * 0.31 + 2)
        rows = table.inset(top=table.height - height), table._replace(height=height)
        self.plates = {
            who: region
            for side, row in zip(sides, rows, strict=True)
            for who, region in zip(side, columns(row, len(side), _WIDEST_PLATE, GAP), strict=True)
        }
        middle = table.inset(top=height + GAP if sides[FOES] else 0, bottom=height + GAP)
        self.track = middle._replace(height=_TRACK)
        lane = middle.inset(top=track)
        spare = max(0, lane.height - _TALLEST_LANE) / 2
        self.lane = lane.inset(top=spare, bottom=spare)
        foot = Region(GAP, size.height - POOL_HEIGHT, table.width, POOL_HEIGHT - GAP)
        self.deck = Point(foot.left + 44, foot.centre.y - 10)
        self.discards = self.deck.moved(dx=88)
        self.holder = self.discards.moved(dx=86)
        self.pool = foot.inset(left=264, right=186)
        self.stakes = foot.inset(left=foot.width - 176)._replace(height=50)
        self.prepare = self.stakes._replace(top=foot.top + 54, height=foot.height - 54)
