"""The open table's things as pieces. A key's `number` is the thing that the piece is part of."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import product
from math import ceil, cos, hypot, log2, radians, sin

from desktop.table.art import CARD, CARD_RADIUS, CardBack, Edges, Pill
from desktop.table.frame import Art, Piece, Point, Size
from desktop.table.keys import PieceKey
from desktop.table.open.art import ChipArt, Halo, NoteArt, TrackerArt
from desktop.table.open.deck_source import FacePainter
from desktop.table.polyhedra import Polyhedron, name_of_die
from desktop.theme import colours
from engines.core.phrases import capitalised, counted, listed, shortened
from engines.open_table.packs import Face
from engines.open_table.state import Board
from engines.open_table.things import HIDDEN, Chip, Die, Note, Spot, Stack, Thing, Token, Tracker

TAG, HALO = "tag", "halo"
"""The kinds of piece that label a thing, and that mark it as selected."""
DEPTH = 1e9
"""All that rests on the table lies this far below what is carried over it."""

_DIE_SCALE = 1.15


def thing_key(number: int) -> PieceKey:
    return PieceKey("thing", number=number)


def pieces_of(
    table: Board, number: int, face_painter: FacePainter, *, is_selected: bool
) -> Iterator[Piece]:
    thing = table.things[number]
    if isinstance(thing, Stack):
        body, tag = _stack(table, number, thing, face_painter), _stack_tag(table, thing)
        if len(thing.cards) > 1:
            edges = Edges(min(6, ceil(log2(len(thing.cards)))))
            yield _beside(body, "edges", edges, -0.2)
    else:
        body = _token(number, thing)
        tag = Pill(thing.name, colours.TEXT) if isinstance(thing, Chip) and thing.name else None
    if is_selected:
        radius = 24 if isinstance(thing, Chip | Die) else CARD_RADIUS
        yield replace(_beside(body, HALO, Halo(body.size, radius), -0.4), target=None)
    yield body
    if tag:
        at = body.at.moved(dy=extent_of(thing).height / 2 + 13)
        tip = "Drag here to move the whole pile." if isinstance(thing, Stack) else body.tip
        yield replace(_beside(body, TAG, tag, 0.2), at=at, angle=0, tip=tip)


def described(face: Face) -> str:
    return f"{face.name}\n{face.text}".strip()


def extent_of(thing: Thing) -> Size:
    if not isinstance(thing, Stack):
        return _art_of(thing).size
    across, down = abs(cos(radians(thing.angle))), abs(sin(radians(thing.angle)))
    return Size(CARD.width * across + CARD.height * down, CARD.width * down + CARD.height * across)


def free_spot(table: Board, near: Spot, size: Size) -> Spot:
    """The nearest place where something of that size would touch nothing."""
    boxes = [(*thing.at, *extent_of(thing)) for thing in table.things.values()]
    across, down = (size.width + 30) / 2, (size.height + 44) / 2
    steps = ((x * across, y * down) for x, y in product(range(8, -9, -1), repeat=2))
    for step in sorted(steps, key=lambda step: hypot(step[0], 1.6 * step[1])):
        spot = near.moved(*step)
        if not any(
            abs(spot.x - x) < (size.width + width) / 2 + 24
            and abs(spot.y - y) < (size.height + height) / 2 + 36
            for x, y, width, height in boxes
        ):
            return spot
    return near


def _beside(body: Piece, kind: str, art: Art, rise: float) -> Piece:
    key, layer = PieceKey(kind, number=body.key.number), body.layer + rise
    return Piece(key, art, body.at, 1, body.angle, layer, target=body.target)


def _stack(table: Board, number: int, stack: Stack, face_painter: FacePainter) -> Piece:
    top, tip = stack.cards[-1], capitalised(table.title_of(stack))
    is_known = top != HIDDEN and (stack.is_up or stack.is_offering)
    face = face_painter.card(table.faces, top) if is_known else None
    if stack.is_up:
        tip = described(table.faces[top])
    elif is_known:
        tip += f": {shortened(listed(table.faces[card].name for card in stack.cards), 300)}"
    elif stack.name or stack.is_offering:
        tip += f": {counted(len(stack.cards), 'card')}, face down"
    return Piece(
        thing_key(number),
        face if face and stack.is_up else CardBack(),
        Point(*stack.at),
        angle=stack.angle,
        layer=stack.height - DEPTH,
        target=thing_key(number),
        tip=tip,
        loupe=face,
        is_face_down=not stack.is_up,
    )


def _stack_tag(table: Board, stack: Stack) -> Pill | None:
    count = len(stack.cards)
    if stack.is_offering and stack.seen_by:
        owner = shortened(table.name_of(stack.seen_by), 14)
        return Pill(owner + (f" · {count}" if count > 1 else ""), glyph="seal")
    if count == 1 and not stack.name:
        return None
    words = f"{shortened(stack.name, 18)} · {count}" if stack.name else str(count)
    return Pill(words, colours.TEXT, "eye" if stack.seen_by else "cursor-move")


def _token(number: int, token: Token) -> Piece:
    art, at = _art_of(token), Point(*token.at)
    piece = Piece(thing_key(number), art, at, layer=token.height - DEPTH, target=thing_key(number))
    match token:
        case Die():
            rolled = (token.faces[(number + n * 7) % len(token.faces)] for n in range(5))
            return replace(
                piece,
                key=piece.key.part(token.throws),
                scale=_DIE_SCALE,
                tip=f"A {name_of_die(token.sides)}, showing {token.numeral}. Double-click to roll.",
                comes_from=at.moved(90, -50),
                tumbles=tuple(_art_of(token.but(face=face)) for face in rolled),
            )
        case Chip():
            name = token.name or f"A {token.colour} counter"
            return replace(piece, tip=f"{name}: {token.value}. Press + or − to change it.")
        case Tracker():
            return replace(piece, tip=f"{token.name}: {token.value} of {token.full}")
        case Note():
            return replace(piece, tip=token.text)


def _art_of(token: Token) -> Art:
    match token:
        case Die():
            return Polyhedron(token.sides, token.numeral)
        case Chip():
            return ChipArt(token.value, token.colour)
        case Tracker():
            return TrackerArt(token.name, token.value, token.full, token.colour)
        case Note():
            return NoteArt(token.text, token.colour)
