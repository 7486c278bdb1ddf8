"""The arrows from each card on the tray to its target."""

from collections.abc import Iterator

from desktop.games.wildcard.table.display_state import DisplayState
from desktop.table.frame import Arrow, Piece, Point
from desktop.table.keys import PieceKey, card_key, plate_key
from desktop.theme import colours
from engines.games.wildcard.rules import events


def arrows_of(display: DisplayState, pieces: dict[PieceKey, Piece]) -> Iterator[Arrow]:
    """From each card on the tray to the plate of its target."""
    uses = [event for event in display.happenings if isinstance(event, events.Used)]
    for laid, use in zip(display.tray, uses, strict=False):
        if use.target:
            card, plate = pieces[card_key(laid.handle)], pieces[plate_key(use.target)]
            way = 1 if plate.at.y > card.at.y else -1
            start = card.at.moved(dy=way * card.size.height / 2)
            end = plate.at.moved(plate.size.width * 0.36, -way * plate.size.height / 2)
            if way > 0:
                start = card.at.moved(card.size.width / 2 * (1 if end.x > card.at.x else -1))
                bends = Point((start.x + end.x) / 2, start.y), Point(end.x, start.y)
            else:
                bends = start.moved(dy=-90), end.moved(dy=90)
            yield Arrow(start, *bends, end, colours.GOLD, is_dashed=bool(display.foreseen))
