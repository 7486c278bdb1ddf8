"""A foe in the players' window: no wounds, defence or kit, and only abilities that it has used."""

from collections.abc import Container, Iterator, Sequence
from dataclasses import replace

from desktop.games.valoria.art.captions import kind_of
from desktop.games.valoria.art.figures import Figure
from desktop.games.valoria.table.keys import ABILITIES
from desktop.table.art import Legend
from desktop.table.frame import Piece
from desktop.table.plates import Plate
from engines.core.phrases import listed
from engines.games.valoria.rules.events import Act, Did, Event
from engines.games.valoria.rules.state import View
from engines.matches.concealment import health_word

_KIT = ("weapon", "item", "action", "deck", "ability")
"""The kinds of piece that show what a combatant carries and can do."""
_FROM_SHEETS = ("reach", "working")
"""The kinds of piece that are worked out from the sheet of a combatant."""


def conceal(
    pieces: Sequence[Piece], view: View, foes: Container[str], events: Sequence[Event]
) -> Iterator[Piece]:
    board = view.board
    plates = {p.key.who: p.art for p in pieces if isinstance(p.art, Plate)}
    shown = next((who for who, plate in plates.items() if plate.is_selected and who in foes), "")
    for piece in pieces:
        who = piece.key.who
        is_kit = piece.key.kind in _KIT or piece.key == ABILITIES.part("none")
        if piece.key.kind == "plate" and who in foes:
            hearts = plates[who].trackers[0]
            health = health_word(hearts.left < hearts.most).lower()
            detail = f"{kind_of(board[who].sheet)} · {health}"
            yield replace(piece, art=replace(plates[who], detail=detail, trackers=(), cards=None))
        elif isinstance(piece.art, Figure) and who in foes:
            yield replace(piece, art=replace(piece.art, hearts=None))
        elif (piece.key.kind in _FROM_SHEETS and who in foes) or (
            piece.key.kind == "plan" and any(each in foes for each in plates)
        ):
            continue
        elif not shown or not (is_kit or piece.is_face_down):
            yield piece
        if shown and piece.key == ABILITIES:
            used = _abilities_used(events, shown)
            text = f"Has used {listed(used)}" if used else "No ability seen yet"
            yield Piece(
                ABILITIES.part("seen"),
                Legend(text, widest=piece.size.width - 12),
                piece.at.moved(dy=8),
            )


def _abilities_used(events: Sequence[Event], who: str) -> list[str]:
    acts = (each for each in events if isinstance(each, Did) and each.who == who)
    return list(dict.fromkeys(each.what for each in acts if each.act is Act.ABILITY))
