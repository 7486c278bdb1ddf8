"""The arrow from a token to its target."""

from math import copysign

from desktop.games.valoria.table.display_state import DisplayState
from desktop.games.valoria.table.keys import GHOST
from desktop.games.valoria.table.layout import Layout
from desktop.games.valoria.table.track_pieces import token_places
from desktop.table.frame import Arrow
from desktop.table.keys import token_key
from desktop.theme import colours


def arrows_of(display: DisplayState, layout: Layout) -> tuple[Arrow, ...]:
    """From token to token, side on, so that it is plain which of a crowd is meant."""
    if not display.aim or display.aim[0] == display.aim[1]:
        return ()
    stands, (who, target) = token_places(display, layout), display.aim
    is_walking = display.ghost is not None and display.ghost[0] == who
    keys = (GHOST if is_walking else token_key(who), token_key(target))
    if not all(key in stands for key in keys):
        return ()
    (_, start, ours), (_, end, theirs) = (stands[key] for key in keys)
    is_hostile = display.board[who].side is not display.board[target].side
    colour = colours.HARM if is_hostile else colours.RELIEF
    leaves = copysign(1, end.x - start.x)
    arrives = leaves if start.x == end.x else -leaves
    start, end = start.moved(leaves * 22 * ours), end.moved(arrives * 24 * theirs)
    pull = max(34.0, abs(end.x - start.x) / 3)
    bends = start.moved(leaves * pull), end.moved(arrives * pull)
    return (Arrow(start, *bends, end, colour, is_proposal=True),)
