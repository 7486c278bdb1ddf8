"""The track of spaces in a fight, and the tokens on it."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace

from desktop.games.valoria.table.combatant_pieces import combatant_tip, token_of
from desktop.games.valoria.table.display_state import DisplayState
from desktop.games.valoria.table.keys import GHOST
from desktop.games.valoria.table.layout import Layout
from desktop.table.frame import Interaction, Piece, Point
from desktop.table.keys import PieceKey, token_key
from desktop.theme import colours
from engines.games.valoria.content.vocabulary import Side
from engines.games.valoria.rules.board import Combatant


def track_pieces(display: DisplayState, layout: Layout) -> Iterator[Piece]:
    board = display.board
    numbers = range(1, board.setting.length + 1)
    inks = [colours.GOLD if number in display.lit else "" for number in numbers]
    yield from layout.track.spaces([str(number) for number in numbers], inks)
    for key, (each, at, scale) in token_places(display, layout).items():
        art = token_of(board, each)
        if key == GHOST:
            ghost = replace(art, is_ghost=True, is_active=False)
            yield Piece(key, ghost, at, scale, layer=4, is_proposal=True)
        else:
            interaction = display.interactions.get(key, Interaction.CLICK)
            yield Piece(
                key,
                art,
                at,
                scale,
                layer=5,
                interaction=interaction,
                target=key,
                tip=combatant_tip(board, each),
            )


def token_places(
    display: DisplayState, layout: Layout
) -> dict[PieceKey, tuple[Combatant, Point, float]]:
    crowds: dict[int, list[tuple[PieceKey, Combatant]]] = defaultdict(list)
    board = display.board
    for each in (*board.standing(Side.FOES), *board.standing(Side.PARTY)):
        crowds[each.space].append((token_key(each.id), each))
    if display.ghost:
        crowds[display.ghost[1]].append((GHOST, board[display.ghost[0]]))
    stands: dict[PieceKey, tuple[Combatant, Point, float]] = {}
    for space, crowd in crowds.items():
        places, scale = layout.track.stands(space - 1, len(crowd))
        sides = {each.side for _, each in crowd}
        # Each side keeps to its own edge of the track, so that more than colour tells them apart.
        slack = max(0.0, min(at.y for at in places) - layout.field.top - 34 * scale)
        dy = slack * ((Side.PARTY in sides) - (Side.FOES in sides))
        for (key, each), at in zip(crowd, places, strict=True):
            stands[key] = each, at.moved(dy=dy), scale
    return stands
