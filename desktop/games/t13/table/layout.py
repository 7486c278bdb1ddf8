"""Where everything lies: the foes, any Stage track, the lane, the party, and a pool."""

from dataclasses import dataclass

from desktop.games.t13.art.panels import PORTRAIT_INSET
from desktop.table.arrangements import Region
from desktop.table.frame import Point, Size
from engines.games.t13.rules.board import Board
from engines.games.t13.rules.moves import FOES, PARTY

GAP = 6
POOL_HEIGHT = 152
_TRACK = 68
_WIDEST_PLATE = 1300
_WIDE = 800
_TALL_PORTRAIT = 480
"""The least width of a plate whose portrait takes its whole height."""
_WOUNDS = 200
_TALLEST_LANE = 300


def columns(region: Region, count: int, widest: float, gap: float) -> list[Region]:
    """Side by side, and centred."""
    width = min(widest, (region.width - gap * (count - 1)) / max(1, count))
    left = region.centre.x - (width * count + gap * (count - 1)) / 2
    return [region._replace(left=left + at * (width + gap), width=width) for at in range(count)]


@dataclass(frozen=True, slots=True)
class PlateLayout:
    """The parts of one combatant's plate."""

    whole: Region
    portrait: Region
    annexes: Region
    layers: Region
    wounds: Region
    prepared: Region

    @property
    def is_wide(self) -> bool:
        return self.whole.width >= _WIDE

    @classmethod
    def of(cls, whole: Region, prepared: int) -> "PlateLayout":
        inner = whole.inset(*[PORTRAIT_INSET] * 4)
        if whole.width >= _WIDE:
            portrait = inner._replace(width=inner.height)
            own = inner.inset(left=portrait.width + GAP, right=_WOUNDS + GAP)
            head = own._replace(height=40).inset(left=own.width - 170)
            annexes, layers = own.inset(top=42, bottom=26), own.inset(top=own.height - 22)
            wounds = inner.inset(left=inner.width - _WOUNDS, top=GAP)
            return cls(whole, portrait, annexes, layers, wounds, head)
        is_tall = whole.width >= _TALL_PORTRAIT
        layers = inner.inset(left=inner.height + GAP if is_tall else 0, top=inner.height - 17)
        annexes = layers._replace(top=layers.top - 45, height=42)
        top = inner.inset(bottom=65)
        portrait = top._replace(width=min(top.height, inner.width * 0.35))
        if is_tall:
            portrait = inner._replace(width=inner.height)
        rest = top.inset(left=portrait.width + GAP, top=39)
        wounds = rest.inset(right=rest.width * (0.28 + 0.06 * min(prepared, 4)) if prepared else 0)
        return cls(whole, portrait, annexes, layers, wounds, rest.inset(left=wounds.width))


class Layout:
    def __init__(self, size: Size, board: Board) -> None:
        table = Region(0, 0, *size).inset(GAP, GAP, GAP, POOL_HEIGHT + GAP)
        sides = [
            [f.id for f in board.fighters.values() if f.side == side] for side in (PARTY, FOES)
        ]
        track = _TRACK + GAP if board.setting.stages else 0
        height = min(210, (table.height - track) * 0.32 + 2)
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
