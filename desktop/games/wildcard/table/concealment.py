"""A foe in the players' window: only the cards that it has played, and no count of Wounds."""

from collections.abc import Container, Iterator, Sequence
from dataclasses import replace

from desktop.games.wildcard.art.panels import CombatantPlate
from desktop.games.wildcard.table.keys import DRAW_PILE, HEALTH
from desktop.table.frame import Piece
from desktop.table.keys import HAND
from engines.games.wildcard.rules.arithmetic import Stack
from engines.games.wildcard.rules.events import Event
from engines.games.wildcard.rules.state import View

_FROM_ITS_DECK = (HEALTH.kind, DRAW_PILE.kind)


def conceal(
    pieces: Sequence[Piece], view: View, foes: Container[str], events: Sequence[Event]
) -> Iterator[Piece]:
    are_its_cards_out = any(each.key.kind == "owner" and each.key.who in foes for each in pieces)
    for piece in pieces:
        art = piece.art
        if isinstance(art, CombatantPlate) and piece.key.who in foes:
            hand = Stack(art.hand.standard)
            yield replace(
                piece, art=replace(art, health=None, hand=hand, abilities=(), is_concealed=True)
            )
        elif not are_its_cards_out or not (
            piece.key.kind in _FROM_ITS_DECK or piece.target == HAND
        ):
            yield piece
