"""Laying out the whole table: its pieces, its arrows, its status line and its phases."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from desktop.games.locus.art.captions import describe
from desktop.games.locus.art.cards import CardFace
from desktop.games.locus.table.combat_pieces import arena_pieces
from desktop.games.locus.table.display_state import DisplayState, Tag
from desktop.games.locus.table.keys import lead_key, tag_key, vitals_key
from desktop.games.locus.table.layout import HAND_SCALE, IDLE_ROOM, Layout, Mat
from desktop.games.locus.table.mat_pieces import MatPieces
from desktop.table.arrangements import Region, line
from desktop.table.art import CARD, Area, CardBack, Pill
from desktop.table.frame import Arrow, Frame, Interaction, Phase, Piece, Point, Size
from desktop.table.keys import HAND, PieceKey, card_key
from desktop.theme import colours
from engines.core.cards import Handle
from engines.core.phrases import possessive
from engines.games.locus.content.rule_links import Rule
from engines.games.locus.rules import board as facts
from engines.games.locus.rules.events import Did
from engines.games.locus.rules.state import hand_of

_PHASES = (
    Phase("Survey", Rule.SURVEY),
    Phase("Draw", Rule.DRAW),
    Phase("Enforcement", Rule.ENFORCEMENT),
    Phase("Combat", Rule.COMBAT),
    Phase("Consolidate", Rule.CONSOLIDATE),
)


def frame_of(display: DisplayState, size: Size) -> Frame:
    board = display.board
    if combat := board.active_combat:
        assigned = [ally for fighter in combat.fighters for ally in fighter.allies]
        display = replace(display, tags=dict.fromkeys(assigned, Tag.ASSIGNED) | display.tags)
    near, *others = board.clockwise_from(display.nearest)
    is_crowded = len(others) > 1 and any(len(each.characters) > 1 for each in others)
    is_idle = not (board.combat and board.combat.rounds)
    layout = Layout(size, len(others), IDLE_ROOM * (is_crowded and is_idle))
    mats = {near.index: MatPieces(display, near, layout.near, -1)}
    for player, region in zip(others, layout.far, strict=True):
        mats[player.index] = MatPieces(display, player, region, 1)
    everything = [
        *(_leads(display, layout.hand) if display.lead else ()),
        *_hand(display, layout.hand, mats[display.hand_owner].mat),
        *arena_pieces(display, layout.arena),
        *(piece for mat in mats.values() for piece in mat),
    ]
    pieces = {piece.key: piece for piece in everything}
    if did := display.spotlight:
        held_up = _spotlight(display, did, layout.arena, mats[did.player].mat)
        pieces[held_up.key] = held_up
    is_setting_up = board.phase is facts.Phase.SETTING_UP
    return Frame(
        pieces=tuple(pieces.values()),
        arrows=tuple(_arrows(display, pieces)),
        status="Setting up"
        if is_setting_up
        else f"{possessive(board.players[board.turn_owner].name)} turn {board.round}",
        phases=_PHASES,
        phase=board.phase.title(),
        foot=layout.hand.height,
    )


def _row(count: int, region: Region) -> tuple[list[Point], float]:
    """Cards shrink and never overlap, since all of each must be read."""
    scale = min(HAND_SCALE, region.width / (max(1, count) * (CARD.width + 4)))
    return line(count, region.centre, region.width, CARD.width * scale, 4 * scale), scale


def _hand(display: DisplayState, region: Region, mat: Mat) -> Iterator[Piece]:
    owner, cards = display.hand_owner, display.board.matchup.cards
    pile = display.view.pile(hand_of(owner))
    faces = dict(zip(pile.handles, pile.faces, strict=False))
    places, scale = _row(pile.size, region)
    yield Piece(HAND, Area(region.size), region.centre, layer=-2, target=HAND)
    for index, (handle, at) in enumerate(zip(sorted(pile.handles), places, strict=True)):
        back = Piece(card_key(handle), CardBack(), at, scale, layer=40, target=HAND)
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


def _leads(display: DisplayState, region: Region) -> Iterator[Piece]:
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


def _spotlight(display: DisplayState, did: Did, arena: Region, mat: Mat) -> Piece:
    card = display.board.matchup.cards[did.face]
    return Piece(
        card_key(did.handle), CardFace(card), arena.centre.moved(arena.width * 0.12), 1.6,
        layer=80, tip=describe(card), loupe=CardFace(card), comes_from=mat.banner.centre,
        goes_to=mat.pile(2),
    )  # fmt: skip


def _arrows(display: DisplayState, pieces: Mapping[PieceKey, Piece]) -> Iterator[Arrow]:
    def top(handle: Handle) -> Point:
        piece = pieces[card_key(handle)]
        return piece.at.moved(dy=-piece.size.height / 2 - 2)

    def foot(handle: Handle) -> Point:
        piece = pieces.get(vitals_key(handle)) or pieces[card_key(handle)]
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
