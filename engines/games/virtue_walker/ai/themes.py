"""What a play is about, as a puzzle's theme."""

from engines.games.virtue_walker.rules.legality import default_engagement
from engines.games.virtue_walker.rules.moves import Engage, Move, Mulligan, Place
from engines.games.virtue_walker.rules.state import View


def theme_of(view: View, move: Move) -> str:
    """An engagement that the table would propose anyway makes no puzzle.

    Nor does an offering while its maker is far from falling, since one seldom matters then.
    """
    board = view.board
    if isinstance(move, Mulligan):
        return "mulligans"
    if isinstance(move, Place):
        maker = board[move.offerings[0].who]
        is_at_stake = any(
            e.limit - board.injury_of(e) == 1 for e in (maker, *board.linked_to(maker.id))
        )
        return "offerings" if is_at_stake else ""
    if not isinstance(move, Engage):
        return ""
    chosen = move.engagements[0]
    if chosen == default_engagement(board, board[chosen.who]):
        return ""
    if chosen.is_heal:
        return "healing"
    has_help = any(each.id != chosen.who for each in board.linked_to(chosen.target))
    return "ganging up" if has_help else "changing foes"
