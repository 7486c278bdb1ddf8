"""The arrows from a figure to its target, and to where it would go."""

from collections.abc import Iterator
from math import copysign

from desktop.games.valoria.art.figures import FIGURE
from desktop.games.valoria.table.display_state import DisplayState
from desktop.games.valoria.table.keys import GHOST
from desktop.games.valoria.table.map_pieces import Stand, Stands
from desktop.table.frame import Arrow
from desktop.table.keys import token_key
from desktop.theme import colours

_PROPOSED = "#ffe49a"
"""A gold that is light enough to stand out from the road."""


def arrows_of(display: DisplayState, stands: Stands) -> Iterator[Arrow]:
    colour = _PROPOSED if display.is_live or display.ghost else colours.PARCHMENT
    if display.ghost:
        yield _arrow(stands[token_key(display.ghost[0])], stands[GHOST], colour, is_dashed=True)
    if display.aim and display.aim[0] != display.aim[1]:
        who, target = display.aim
        is_walking = display.ghost is not None and display.ghost[0] == who
        start, end = GHOST if is_walking else token_key(who), token_key(target)
        if start in stands and end in stands:
            yield _arrow(stands[start], stands[end], colour)


def _arrow(source: Stand, target: Stand, colour: str, *, is_dashed: bool = False) -> Arrow:
    """Side on, so that it is plain which of a crowd is meant. It overlaps each figure's edge."""
    leaves = copysign(1, target.at.x - source.at.x)
    arrives = leaves if source.at.x == target.at.x else -leaves
    start = source.at.moved(leaves * FIGURE.width * 0.3 * source.scale)
    end = target.at.moved(arrives * FIGURE.width * 0.3 * target.scale)
    pull = max(34.0, abs(end.x - start.x) / 3)
    bends = start.moved(leaves * pull), end.moved(arrives * pull)
    return Arrow(start, *bends, end, colour, is_dashed, is_proposal=True)
