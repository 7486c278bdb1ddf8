"""A foe in the players' window: only the cards that it has played, and no count of Wounds."""

from collections.abc import Container, Iterator, Sequence
from dataclasses import replace

from desktop.games.wildcard.art.panels import CreaturePlate
from desktop.games.wildcard.table.draft import HAND
from desktop.table.frame import Piece
from engines.games.wildcard.rules.arithmetic import Stack

_FROM_ITS_DECK = ("health", "draw", "no-draw", "draw-count")


def conceal(pieces: Sequence[Piece], foes: Container[str]) -> Iterator[Piece]:
    owners = (each.key.removeprefix("owner:") for each in pieces if each.key.startswith("owner:"))
    are_its_cards_out = any(who in foes for who in owners)
    for piece in pieces:
        art = piece.art
        if isinstance(art, CreaturePlate) and piece.key.removeprefix("plate:") in foes:
            hand = Stack(art.hand.standard)
            yield replace(piece, art=replace(art, health=None, hand=hand, is_concealed=True))
        elif not are_its_cards_out or not (piece.key in _FROM_ITS_DECK or piece.target == HAND):
            yield piece
