"""The middle of the table between attacks: a play and its cost, or else what each card wounds."""

from collections.abc import Iterator

from desktop.games.t13.art import captions
from desktop.games.t13.art.cards import WoundCard
from desktop.games.t13.art.panels import BaizeTray, Prose
from desktop.games.t13.table.display_state import DisplayState
from desktop.games.t13.table.layout import Layout, columns
from desktop.table.arrangements import Region, line
from desktop.table.art import CARD, Area, Legend
from desktop.table.frame import Art, Piece, Point
from desktop.table.keys import OUTLOOK, TRAY, PieceKey
from desktop.table.playing_cards import PlayingFace
from desktop.theme import colours
from desktop.theme.drawing import Type
from desktop.theme.fonts import Typeface
from engines.games.t13.content.encounter import Stakes
from engines.games.t13.rules.strikes import PRINTED, STAKES_SHIFT, class_of, pips_of

_CARDS_SHARE = 0.4
"""Of the tray's width. The words have the rest."""
_HEADLINE = Type(21, colours.GOLD_BRIGHT, 700, Typeface.DISPLAY)
_PIPS = "A card’s Pips are its number (J 11, Q 12, K 13, A 14, Joker 15), and decide its wound."


def tray_pieces(display: DisplayState, layout: Layout) -> Iterator[Piece]:
    region = layout.lane
    art: Art = BaizeTray(region.size, TRAY in display.drop_targets)
    yield Piece(TRAY, art, region.centre, zone="The middle of the table")
    if not display.tray_text:
        head = region._replace(height=22).inset(10, 4, 10, 0)
        yield Piece(PieceKey("pips"), Prose(head.size, _PIPS, Type(13.5)), head.centre, layer=1)
        yield from _wound_scale(display.view.board.setting.stakes, region.inset(10, 22, 10, 4))
        return
    has_cards = bool(display.laid or display.spotlight)
    words = region.inset(region.width * _CARDS_SHARE if has_cards else 20, 8, 20, 8)
    third = words._replace(height=words.height / 3)
    top = third if display.cost else words
    yield Piece(
        PieceKey("tray-text"), Prose(top.size, display.tray_text, _HEADLINE), top.centre, layer=1
    )
    if display.cost:
        yield Piece(OUTLOOK, Area(third.size), words.centre)
        art, at = Prose(third.size, display.cost, Type(16)), words.centre.moved(dy=third.height)
        yield Piece(PieceKey("cost"), art, at, layer=1, tip=captions.RECOVERY_TIP)
    points, scale = places_in_tray(layout, len(display.spotlight))
    source = layout.plates[display.actor].centre if display.actor else None
    for order, (face, point) in enumerate(zip(display.spotlight, points, strict=True)):
        key, card = PieceKey("shown", number=order), PlayingFace(face)
        yield Piece(key, card, point, scale, layer=10 + order, comes_from=source, delay=order)


def places_in_tray(layout: Layout, count: int) -> tuple[list[Point], float]:
    region = layout.lane._replace(width=layout.lane.width * _CARDS_SHARE)
    scale = min(1.15, (region.height - 24) / CARD.height)
    return line(count, region.centre, region.width - 30, CARD.width * scale, 8), scale


def _wound_scale(stakes: Stakes, region: Region) -> Iterator[Piece]:
    """Each wound that one card can give at these Stakes, with its Pips and what it does."""
    pips_by_level: dict[int, list[int]] = {}
    for each in sorted(set(map(pips_of, PRINTED))):
        if (level := class_of(each) + STAKES_SHIFT[stakes]) >= 0:
            pips_by_level.setdefault(level, []).append(each)
    places = columns(region, len(pips_by_level), 200, 6)
    for (level, pips), place in zip(pips_by_level.items(), places, strict=True):
        key, tip = PieceKey("scale", number=level), captions.WOUND_NOTES[level]
        span = f"{pips[0]}–{pips[-1]}" if len(pips) > 1 else str(pips[0])
        title = Legend(f"{span} Pips", Type(15, colours.GOLD_BRIGHT, 700))
        yield Piece(key.part("pips"), title, Point(place.centre.x, place.top + 12), layer=1)
        card = place.inset(top=26, bottom=38)
        scale = min(0.7, card.height / CARD.height)
        yield Piece(
            key, WoundCard(level, None, is_sample=True), card.centre, scale, layer=1, tip=tip
        )
        foot = place.inset(top=place.height - 36)
        effect = Prose(foot.size, captions.wound_gist(level, stakes), Type(13.5))
        yield Piece(key.part("effect"), effect, foot.centre, layer=1, tip=tip)
