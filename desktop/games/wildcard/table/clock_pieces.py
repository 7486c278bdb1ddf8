"""The initiative clock on the table: who acts next, and in how long."""

from collections.abc import Iterator

from desktop.games.wildcard.art.captions import token_of
from desktop.games.wildcard.art.clock import HEAD, ClockFace, ClockRow, minus
from desktop.games.wildcard.table.display_state import DisplayState
from desktop.table.arrangements import Region
from desktop.table.frame import Piece, Point, Size
from desktop.table.keys import PieceKey
from engines.games.wildcard.rules.board import Board, Combatant
from engines.games.wildcard.text.wording import duration

_LEAST_ROW, _TALLEST_ROW = 26, 44
_TIP = (
    "The initiative clock\nWhoever has the most initiative points (IP) acts. Each action costs "
    "some, and so moves its maker down this list."
)


def clock_pieces(display: DisplayState, region: Region) -> Iterator[Piece]:
    """In a crowd, only those who act soonest are listed, and every ghost that fits."""
    board = display.board
    yield Piece(
        PieceKey("clock"),
        _face(board, region.size),
        region.centre,
        layer=-2,
        tip=_TIP,
        zone="The clock",
    )
    if not board.in_initiative or not (queue := board.queue()):
        return
    room = region.height - HEAD - 6
    most = int(room // _LEAST_ROW)
    moved = [each for each in display.foreseen if each.is_standing and each.ip != board[each.id].ip]
    ghosts = [(each, True) for each in moved[: most // 2]]
    rows = [*((each, False) for each in queue[: most - len(ghosts)]), *ghosts]
    rows.sort(key=lambda row: (-row[0].ip, row[0].deck_size, row[1]))
    height = min(_TALLEST_ROW, room / max(len(rows), len(queue) + 1 if len(queue) < most else 0))
    for index, (each, is_ghost) in enumerate(rows):
        is_acting = each.id == display.actor and not is_ghost
        when = "Now" if is_acting else _wait(each, queue[0].ip)
        size = Size(region.width - 10, height - 2)
        yield Piece(
            PieceKey("clock-ghost" if is_ghost else "clock", each.id),
            ClockRow(size, token_of(each, is_ghost=is_ghost), each.name, when, is_acting, is_ghost),
            Point(region.centre.x, region.top + HEAD + (index + 0.5) * height),
            layer=2,
            tip=f"{each.name} {'would have' if is_ghost else 'has'} {minus(each.ip)} IP. "
            f"A tie goes to the smaller deck, and this one has {each.deck_size} cards.",
        )


def _wait(creature: Combatant, now: int) -> str:
    return f"in {now - creature.ip} IP" if creature.ip < now else "Next"


def _face(board: Board, size: Size) -> ClockFace:
    if not board.in_initiative:
        return ClockFace(size, "No clock is running", "")
    scale, limit = board.setting.time_scale, board.setting.time_limit
    left = f"{duration(scale, limit - board.elapsed)} left" if limit else ""
    return ClockFace(size, "Who acts", left or duration(scale, board.elapsed))
