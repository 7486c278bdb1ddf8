"""The arrows from a card to its target."""

from collections.abc import Iterator, Mapping

from desktop.games.locus.table.display_state import DisplayState
from desktop.table.frame import Arrow, Piece, Point
from desktop.table.keys import PieceKey, card_key, plate_key
from desktop.theme import colours
from engines.core.cards import Handle


def arrows_of(display: DisplayState, pieces: Mapping[PieceKey, Piece]) -> Iterator[Arrow]:
    def top(handle: Handle) -> Point:
        piece = pieces[card_key(handle)]
        return piece.at.moved(dy=-piece.size.height / 2 - 2)

    def foot(handle: Handle) -> Point:
        piece = pieces.get(plate_key(str(handle))) or pieces[card_key(handle)]
        return piece.at.moved(dy=piece.size.height / 2 + 2)

    for source, target in display.aims:
        if foot(source).y < top(target).y:
            start, end, leaves, arrives = foot(source), top(target), 1, -1
        elif foot(target).y < top(source).y:
            start, end, leaves, arrives = top(source), foot(target), -1, 1
        else:
            start, end, leaves, arrives = foot(source), foot(target), 1, 1
        bend = max(70, abs(end.y - start.y) / 2) if leaves == arrives else abs(end.y - start.y) / 2
        yield Arrow(
            start, start.moved(dy=leaves * bend), end.moved(dy=arrives * bend), end, colours.HARM
        )
