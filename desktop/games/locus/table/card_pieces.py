"""The cards that lie on no mat: the hand, the choice of a first character, and a card held up."""

from collections.abc import Iterator
from dataclasses import replace

from desktop.games.locus.art.captions import back_of, describe
from desktop.games.locus.art.cards import CardFace
from desktop.games.locus.table.display_state import DisplayState, Tag
from desktop.games.locus.table.keys import lead_key, tag_key
from desktop.games.locus.table.layout import HAND_SCALE, Mat
from desktop.table.arrangements import Region, line
from desktop.table.art import CARD, Area, Pill
from desktop.table.frame import Interaction, Piece, Point
from desktop.table.keys import HAND, PieceKey, card_key
from engines.core.phrases import possessive
from engines.games.locus.rules.events import Did
from engines.games.locus.rules.state import hand_of


def _row(count: int, region: Region) -> tuple[list[Point], float]:
    """Cards shrink and never overlap, since all of each must be read."""
    scale = min(HAND_SCALE, region.width / (max(1, count) * (CARD.width + 4)))
    return line(count, region.centre, region.width, CARD.width * scale, 4 * scale), scale


def hand_pieces(display: DisplayState, region: Region, mat: Mat) -> Iterator[Piece]:
    owner, cards = display.hand_owner, display.board.matchup.cards
    pile = display.view.pile(hand_of(owner))
    faces = dict(zip(pile.handles, pile.faces, strict=False))
    places, scale = _row(pile.size, region)
    yield Piece(HAND, Area(region.size), region.centre, layer=-2, target=HAND, zone="Hand")
    for index, (handle, at) in enumerate(zip(sorted(pile.handles), places, strict=True)):
        back = Piece(
            card_key(handle), back_of(display.board, owner), at, scale, layer=40, target=HAND
        )
        back = replace(back, comes_from=mat.pile(1), goes_to=mat.pile(2), delay=index / 2)
        if pile.is_hidden:
            yield replace(back, is_face_down=True)
            continue
        card, tag = cards[faces[handle]], display.tags.get(handle)
        yield replace(
            back,
            art=CardFace(card, handle in display.dim or tag is Tag.DISCARD),
            interaction=display.interactions.get(handle, Interaction.NONE),
            tip=describe(card),
            loupe=CardFace(card),
            acts_on_click=handle in display.clickable,
        )
        if tag:
            yield Piece(tag_key(handle), tag.value, at.moved(dy=-24 * scale), layer=45)
    if owner != display.nearest:
        whose = Pill(f"{possessive(display.board.players[owner].name)} hand")
        yield Piece(PieceKey("whose"), whose, Point(region.centre.x, region.top - 4), layer=46)


def lead_pieces(display: DisplayState, region: Region) -> Iterator[Piece]:
    encounter = display.board.matchup
    faces = encounter.faces[display.board.decider.index][0]
    places, scale = _row(len(faces), region)
    for face, at in zip(faces, places, strict=True):
        card = encounter.cards[face]
        yield Piece(
            lead_key(face), CardFace(card), at, scale, layer=40, interaction=Interaction.DRAG,
            tip=describe(card), loupe=CardFace(card),
        )  # fmt: skip
        if face == display.lead:
            yield Piece(
                PieceKey("lead"),
                Pill("Leads", glyph="crown"),
                Point(at.x, region.top - 2),
                layer=45,
            )


def spotlight_piece(display: DisplayState, did: Did, arena: Region, mat: Mat) -> Piece:
    card = display.board.matchup.cards[did.face]
    return Piece(
        card_key(did.handle), CardFace(card), arena.centre.moved(arena.width * 0.12), 1.6,
        layer=80, tip=describe(card), loupe=CardFace(card), comes_from=mat.banner.centre,
        goes_to=mat.pile(2),
    )  # fmt: skip
