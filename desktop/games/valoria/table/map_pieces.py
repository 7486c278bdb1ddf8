"""The map: its spaces, the figures that stand on it, and how far an action reaches."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple, TypeAlias

from desktop.games.valoria.art.captions import portrait_of
from desktop.games.valoria.art.figures import FIGURE, Figure
from desktop.games.valoria.art.terrain import MILESTONE, MapSpace, ReachRibbon, Terrain, terrain_of
from desktop.games.valoria.table.combatant_pieces import combatant_tip, hearts_of
from desktop.games.valoria.table.display_state import DisplayState
from desktop.games.valoria.table.keys import GHOST, badge_key, space_key
from desktop.games.valoria.table.layout import (
    FIGURE_CELL,
    LARGEST_FIGURE,
    RIBBON,
    UNDER_FIGURES,
    Layout,
    crowds_of,
)
from desktop.table.arrangements import Region, packed
from desktop.table.art import Area
from desktop.table.frame import Interaction, Piece, Point, Size
from desktop.table.keys import PieceKey, token_key
from engines.games.valoria.content.vocabulary import Side
from engines.games.valoria.rules.board import Combatant

_BADGES = 54
"""The height of what has landed on a figure, with its danger above that."""
PARTY_SHARE = 0.36
"""Of the map's width, where there is no fight and a story takes the rest."""


class Stand(NamedTuple):
    who: Combatant
    at: Point
    scale: float


Stands: TypeAlias = dict[PieceKey, Stand]


def map_pieces(display: DisplayState, layout: Layout, stands: Stands) -> Iterator[Piece]:
    board, field = display.board, layout.field
    terrain = Terrain(field.size, terrain_of(board.setting.tags))
    yield Piece(PieceKey("terrain"), terrain, field.centre, layer=-3, zone="Map")
    if display.has_spaces:
        for number, place in layout.spaces.items():
            key, art = space_key(number), MapSpace(place.size, number, number in display.lit)
            yield Piece(key, art, place.centre, layer=-1, target=key, zone=f"Space {number}")
        yield from _reach(display, layout)
    for key, stand in stands.items():
        yield _figure(display, key, stand)
    for who in board.fighters:
        plate = layout.plates[who]
        at = plate.centre.moved(dy=plate.height / 2 - 2)
        if found := stands.get(token_key(who)):
            at = _badge_place(found, stands, field)
        yield Piece(badge_key(who), Area(Size(1, 4)), at)


def _badge_place(stand: Stand, stands: Stands, field: Region) -> Point:
    """Over its head if there is room, and otherwise across its chest."""
    height, (x, y) = FIGURE.height * stand.scale, stand.at
    is_under_another = any(
        abs(each.at.x - x) < FIGURE.width * stand.scale and each.at.y < y
        for each in stands.values()
    )
    if is_under_another or y - height / 2 - field.top < _BADGES:
        return stand.at.moved(dy=height / 4 - 13)
    return stand.at.moved(dy=-height / 2 - 14)


def _figure(display: DisplayState, key: PieceKey, stand: Stand) -> Piece:
    board, (who, at, scale) = display.board, stand
    conditions = {"Grabbed": who.grabbed_by, "Poisoned": who.poison, "Stunned": who.is_stunned}
    art = Figure(
        portrait_of(who.sheet),
        who.side is Side.FOES,
        hearts_of(who),
        who.name.removeprefix(who.sheet.name).strip(),
        who.id == display.active,
        is_down=not who.is_up,
        is_target=bool(display.aim and display.aim[1] == who.id != display.aim[0]),
        conditions=tuple(word for word, is_on in conditions.items() if is_on and key != GHOST),
    )
    if key == GHOST:
        ghost = replace(art, hearts=None, is_ghost=True, is_active=False, is_target=False)
        return Piece(key, ghost, at, scale, layer=4, is_proposal=True)
    interaction, tip = display.interactions.get(key, Interaction.CLICK), combatant_tip(board, who)
    piece = Piece(key, art, at, scale, layer=5, interaction=interaction, target=key, tip=tip)
    return replace(piece, acts_on_click=not display.has_spaces)


def _reach(display: DisplayState, layout: Layout) -> Iterator[Piece]:
    if (reach := display.reach) is None:
        return
    covered = [at for n, at in layout.spaces.items() if abs(n - reach.start) <= reach.spaces]
    left, right = covered[0].left, covered[-1].left + covered[-1].width
    art = ReachRibbon(Size(right - left, RIBBON), f"{reach.name} reaches {reach.spaces}")
    y = covered[0].top + covered[0].height - MILESTONE - RIBBON / 2 - 2
    key = PieceKey("reach", display.active)
    yield Piece(key, art, Point((left + right) / 2, y), is_proposal=True)


def stands_of(display: DisplayState, layout: Layout) -> Stands:
    board = display.board
    if not display.has_spaces:
        party = [(token_key(each.id), each) for each in board.on_side(Side.PARTY)]
        beside = layout.field._replace(width=layout.field.width * PARTY_SHARE)
        return _crowd(party, beside.inset(14, 14, 6, 14), LARGEST_FIGURE)
    stands: Stands = {}
    for space, crowd in crowds_of(display).items():
        stands |= _crowd(
            crowd, layout.spaces[space].inset(bottom=UNDER_FIGURES), layout.figure_scale
        )
    return stands


def _crowd(crowd: list[tuple[PieceKey, Combatant]], region: Region, largest: float) -> Stands:
    places, scale = packed(len(crowd), region, FIGURE_CELL, largest)
    # Rounded down, so that a figure's picture is not drawn afresh for every small change of room.
    scale = int(scale * 20) / 20 or scale
    return {key: Stand(who, at, scale) for (key, who), at in zip(crowd, places, strict=True)}
