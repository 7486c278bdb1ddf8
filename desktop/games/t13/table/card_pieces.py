"""The playing cards: the pool in view, the deck and the discards."""

from collections.abc import Iterator
from dataclasses import replace

from desktop.games.t13.art import captions
from desktop.games.t13.table.display_state import DisplayState
from desktop.games.t13.table.keys import POOL
from desktop.games.t13.table.lane_pieces import Lane
from desktop.games.t13.table.layout import Layout
from desktop.games.t13.table.tray_pieces import places_in_tray
from desktop.table.arrangements import fan
from desktop.table.art import CARD, Area, CardBack, Legend, Tray
from desktop.table.frame import Piece
from desktop.table.keys import DECK, DISCARDS, PieceKey, card_key
from desktop.table.playing_cards import PlayingFace
from desktop.table.tracks import Token
from engines.core.pack import CARDS, Suit
from engines.core.phrases import figured, possessive
from engines.games.t13.rules import state
from engines.games.t13.rules.names import level_name
from engines.games.t13.rules.state import View, pool_of
from engines.games.t13.rules.strikes import STAKES_SHIFT, class_of, pips_of

_TRUMPS = {
    Suit.SPADES: "A Spade makes any type of wound.",
    Suit.CLUBS: "A Club defends against any suit.",
    Suit.HEARTS: "A Heart heals any suit.",
    Suit.DIAMONDS: "A prepared Diamond takes the suit of the cards played with it.",
    None: "A Joker is of every suit.",
}
_PILE_SCALE = 0.66
_POOL_SCALE = 0.94


def pile_pieces(view: View, layout: Layout) -> Iterator[Piece]:
    discards, gap = view.faces(state.DISCARDS), Tray(CARD)
    piles = (
        (DECK, layout.deck, CardBack(3, game="t13") if view.deck_size else gap, view.deck_size,
         "The deck. Drawing one card is a Half Action. The Round ends when it runs out."),
        (DISCARDS, layout.discards, PlayingFace(discards[-1]) if discards else gap, len(discards),
         "The discards"),
    )  # fmt: skip
    for key, at, art, count, tip in piles:
        yield Piece(key, art, at, _PILE_SCALE, tip=tip)
        yield Piece(key.part("count"), Legend(f"{key.kind.title()} · {count}"), at.moved(dy=62))


def pool_pieces(display: DisplayState, layout: Layout, lane: Lane | None) -> Iterator[Piece]:
    view, who, region = display.view, display.holder, layout.pool
    yield Piece(POOL, Area(region.size), region.centre, zone="Pool")
    if who is None:
        return
    pile = view.pile(pool_of(who))
    holder = view.board[who]
    token, tip = Token(captions.portrait_of(holder.sheet)), f"{possessive(holder.name)} pool"
    yield Piece(PieceKey("holder"), token, layout.holder, tip=tip)
    yield Piece(PieceKey("holder-name"), Legend(holder.name, widest=92), layout.holder.moved(dy=36))
    if not pile.size:
        yield Piece(PieceKey("empty"), Legend("No cards in hand"), region.centre)
    cards = sorted(zip(pile.handles, pile.faces, strict=True), key=lambda card: pips_of(card[1]))
    held = [handle for handle, _ in cards if handle not in display.laid]
    spots = fan(len(held), region.centre.moved(dy=2), region.width, CARD.width * _POOL_SCALE, 3)
    points, scale = lane.laid_places() if lane else places_in_tray(layout, len(display.laid))
    for order, (handle, face) in enumerate(cards):
        level, pips = (
            class_of(pips_of(face)) + STAKES_SHIFT[view.board.setting.stakes],
            figured(pips_of(face), "Pip"),
        )
        tip = f"{CARDS[face].name}: {pips}. {level_name(level)}.\n{_TRUMPS[CARDS[face].suit]}"
        is_marked = handle in display.marked
        lot = "Discard" if is_marked else "Pays the cost" if handle in display.paying else ""
        art = PlayingFace(
            face, lot or (level_name(level) if level >= 0 else pips), is_dim=bool(lot)
        )
        piece = Piece(
            card_key(handle), art, region.centre, layer=10 + order / 10, tip=tip,
            comes_from=layout.deck, goes_to=layout.discards,
        )  # fmt: skip
        if handle in held:
            at, angle = spots[held.index(handle)]
            if handle != held[-1]:
                art = replace(art, uncovered=round((spots[1][0].x - spots[0][0].x) / _POOL_SCALE))
            at = at.moved(dy=-10 if is_marked else 0)
            yield replace(piece, art=art, at=at, angle=angle, scale=_POOL_SCALE)
        else:
            art = replace(art, is_small=scale < 0.62)
            yield replace(piece, art=art, at=points[display.laid.index(handle)], scale=scale)
