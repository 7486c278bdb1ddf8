"""The cards in sight: one creature's hand and piles, and whatever lies on the tray."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from desktop.games.wildcard.art.captions import contents_of
from desktop.games.wildcard.art.cards import WOUND_TIP, CardFace, WoundCard, describe_card
from desktop.games.wildcard.art.panels import HealthPanel, Tally
from desktop.games.wildcard.table.display_state import DisplayState, health_of
from desktop.games.wildcard.table.keys import DRAW_PILE, HEALTH
from desktop.games.wildcard.table.layout import HAND_SCALE, PILE_SCALE, Layout
from desktop.table.arrangements import Region, Spot, fan, line
from desktop.table.art import CARD, Area, CardBack, Legend, Pill, Tray
from desktop.table.frame import Interaction, Piece, Point, Size
from desktop.table.keys import DISCARDS, HAND, TRAY, PieceKey, card_key
from desktop.theme import colours
from engines.core.cards import Handle
from engines.core.phrases import counted, possessive
from engines.games.wildcard.content.vocabulary import WOUND, Aim
from engines.games.wildcard.rules.board import Board
from engines.games.wildcard.rules.flow import fate_of
from engines.games.wildcard.rules.legality import targets_of

_TRAY_SCALE = 0.86
_TALLY = 84
_CLEAR = 0.94
"""The share of a card's room that a fan leaves in sight."""
_SLIVER = 6
_PILE = Size(CARD.width * PILE_SCALE + 8, CARD.height * PILE_SCALE + 8)
_HEALTH_TIP = (
    "A creature falls when its hand holds three or more Wounds and no standard card. The number, "
    "like the hearts on its plate, is how many more Wounds would fell it as its hand now is. "
    "With crowding, each Wound beyond those that its deck bears knocks a standard card out."
)


def _card(board: Board, owner: str, handle: Handle, face: str, at: Point, scale: float) -> Piece:
    """With no face, it lies face down."""
    key, creature = card_key(handle), board[owner]
    if not face:
        return Piece(key, CardBack(game="wildcard"), at, scale, is_face_down=True)
    if face == WOUND:
        return Piece(key, WoundCard(), at, scale, tip=WOUND_TIP, loupe=WoundCard())
    card = creature.deck.printed[face]
    is_allowed = board.setting.allows(card)
    is_driven = is_allowed and card.emotion is creature.driven
    art = CardFace(card, is_driven, board.setting.bands, is_barred=not is_allowed)
    return Piece(key, art, at, scale, tip=describe_card(art), loupe=art)


def _hand_spots(cards: int, wounds: int, region: Region) -> list[Spot]:
    """In a crowded hand the Wounds, which are all alike, close up before any other card does."""
    width = CARD.width * HAND_SCALE * 1.08
    if not (cards and wounds) or (cards + wounds) * width * _CLEAR <= region.width:
        return fan(cards + wounds, region.centre, region.width, width, 4)
    clear = min(cards * width * _CLEAR, region.width - width - _SLIVER * min(wounds - 1, 8))
    left, right = region._replace(width=clear), region.inset(left=clear)
    step = CARD.width * HAND_SCALE
    places = line(cards, left.centre, left.width, step, 2)
    return [Spot(at) for at in places + line(wounds, right.centre, right.width, step, 2)]


def hand_pieces(display: DisplayState, layout: Layout) -> Iterator[Piece]:
    who = display.selected
    hand, pain, _, _ = display.view.holdings[who]
    on_tray = {each.handle for each in display.tray}
    faces = (hand.faces or ("",) * hand.size) + pain.faces
    held = [
        each
        for each in zip(hand.handles + pain.handles, faces, strict=True)
        if each[0] not in on_tray
    ]
    region, is_live = layout.hand, bool(display.invitation) and who == display.actor
    yield Piece(HAND, Area(region.size), region.centre, layer=-3, target=HAND, zone="Hand")
    wounds = sum(face == WOUND for _, face in held)
    spots = _hand_spots(len(held) - wounds, wounds, region.inset(8, 0, 8, 4))
    for index, ((handle, face), spot) in enumerate(zip(held, spots, strict=True)):
        yield replace(
            _card(display.board, who, handle, face, spot.at, HAND_SCALE),
            angle=spot.angle,
            layer=20 + index / 100,
            interaction=Interaction.DRAG if is_live else Interaction.NONE,
            target=HAND,
            comes_from=layout.plates[who].centre if face == WOUND else layout.draw_pile,
            goes_to=layout.plates[who].centre,
            delay=index,
        )
        if is_live and (why := _obstacle(display, face)):
            note, key = Pill(why, colours.MUTED), card_key(handle).part("obstacle")
            yield Piece(key, note, spot.at.moved(dy=-36), layer=21 + index / 100, target=HAND)


def _obstacle(display: DisplayState, face: str) -> str:
    """Why a card cannot be played as its holder now stands. It can still be discarded."""
    board, actor = display.board, display.board[display.actor]
    card = actor.deck.printed.get(face)
    if not (card and display.may_move and board.setting.allows(card)) or board.multitasking:
        return ""
    if card.aim is Aim.ZONE:
        return "Grabbed" if actor.held_by else ""
    return "" if targets_of(board, actor, card, actor.zone) else "Out of reach"


def pile_pieces(display: DisplayState, layout: Layout) -> Iterator[Piece]:
    view, who = display.view, display.selected
    creature, (_, _, discards, undrawn) = view.board[who], view.holdings[who]
    tip = f"{possessive(creature.name)} deck: {contents_of(creature.deck)}."
    if undrawn:
        yield Piece(
            DRAW_PILE,
            CardBack(min(3, undrawn // 3), game="wildcard"),
            layout.draw_pile,
            PILE_SCALE,
            tip=tip,
        )
    else:
        yield Piece(DRAW_PILE.part("empty"), Tray(_PILE, "Empty"), layout.draw_pile, tip=tip)

    on_tray = {each.handle for each in display.tray}
    lying = [each for each in zip(*discards, strict=True) if each[0] not in on_tray]
    printed = creature.deck.printed
    names = Counter(printed[face].name if face in printed else "Wound" for _, face in lying)
    tip = f"Discards: {', '.join(f'{n} {name}' for name, n in names.items()) or 'none'}."
    tip += "\nDrop cards here to Pass, or a Wound to push through it."
    tray = Tray(_PILE, "Pass", "arrow-down-bold-outline")
    yield Piece(
        DISCARDS, tray, layout.discards, layer=-1, target=DISCARDS, tip=tip, zone="Discards"
    )
    for index, (handle, face) in enumerate(lying[-3:]):
        card = _card(view.board, who, handle, face, layout.discards, PILE_SCALE)
        yield replace(card, angle=handle % 3 * 3 - 3, layer=1 + index, target=DISCARDS, tip=tip)
    for key, text, at in (
        (DRAW_PILE.part("count"), f"Draw pile · {undrawn}", layout.draw_pile),
        (DISCARDS.part("count"), f"Discards · {len(lying)}", layout.discards),
    ):
        yield Piece(key, Legend(text), at.moved(dy=74))
    owner = Legend(f"{possessive(creature.name)} cards", widest=210)
    yield Piece(PieceKey("owner", who), owner, layout.draw_pile.moved(54, 93))


def health_piece(display: DisplayState, layout: Layout) -> Piece:
    view, who = display.view, display.selected
    creature, health = view.board[who], health_of(view, who)
    if health:
        headline = "more Wounds to fall" if health.left > 1 else "more Wound to fall"
    elif creature.is_standing:
        headline = "Stands while holding a card"
    else:
        headline = fate_of(view.board, creature).capitalize()
    remark = f"Owns {counted(creature.wounds, 'Wound')}"
    if creature.is_standing and (spare := creature.spare) is not None:
        remark = f"Loses cards after {spare} more" if spare else "Each knocks a card out"
    art = HealthPanel(layout.health.size, health, headline, remark, view.stacks(who))
    return Piece(HEALTH, art, layout.health.centre, tip=_HEALTH_TIP)


def tray_pieces(display: DisplayState, layout: Layout) -> Iterator[Piece]:
    board, region, check = display.board, layout.tray, display.check
    if check:
        corner = region._replace(width=_TALLY)
        skill = board.setting.skills[check.skill]
        tally = Tally(corner.size, check.points, check.target, check.emotion, skill)
        yield Piece(
            PieceKey("tally"), tally, corner.centre, tip="Points so far, and the Target Number."
        )
        region = region.inset(left=_TALLY + 6)
    words = "" if display.tray else display.invitation
    tray = Tray(region.size, words, is_open=bool(display.invitation))
    yield Piece(TRAY, tray, region.centre, layer=-1, target=TRAY, zone="Cards laid out")
    holding = display.view.holdings[display.actor or display.selected]
    places = line(len(display.tray), region.centre, region.width - 12, CARD.width * _TRAY_SCALE, 8)
    for index, (laid, at) in enumerate(zip(display.tray, places, strict=True)):
        home = layout.plates[laid.owner].centre
        is_loose = (
            bool(display.invitation) and laid.handle in holding.hand.handles + holding.pain.handles
        )
        yield replace(
            _card(board, laid.owner, laid.handle, laid.face, at.moved(dy=-5), _TRAY_SCALE),
            layer=10 + index / 100,
            interaction=Interaction.DRAG if is_loose else Interaction.NONE,
            target=TRAY,
            comes_from=home,
            goes_to=home,
        )
        if laid.note:
            note = Pill(laid.note, colours.GOLD, text_size=10.5)
            scale = min(1.0, (CARD.width * _TRAY_SCALE + 6) / note.size.width)
            yield Piece(
                PieceKey("note", number=laid.handle), note, at.moved(dy=62), scale, layer=12
            )
