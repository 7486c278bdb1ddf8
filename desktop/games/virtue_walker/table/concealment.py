"""A foe in the players' window: it has no level, and no count of its injury or exhaustion."""

from collections.abc import Container, Iterator, Sequence
from dataclasses import replace

from desktop.games.virtue_walker.art.panels import TimberPlate
from desktop.table.frame import Piece
from engines.games.virtue_walker.rules.events import Event
from engines.games.virtue_walker.rules.state import View
from engines.matches.concealment import health_word


def conceal(
    pieces: Sequence[Piece], view: View, foes: Container[str], events: Sequence[Event]
) -> Iterator[Piece]:
    for piece in pieces:
        art, who = piece.art, piece.key.who
        if isinstance(art, TimberPlate) and art.trackers and who in foes:
            health = health_word(any(each.left < each.most for each in art.trackers))
            detail = f"{view.board[who].archetype.title()} · {health.lower()}"
            art = replace(art, detail=detail, trackers=(), abilities=())
        yield replace(piece, art=art)
