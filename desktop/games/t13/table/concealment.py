"""A foe in the players' window: no wounds, and only the Annexes and defences that it has used."""

from collections.abc import Container, Iterator, Sequence
from dataclasses import replace

from desktop.games.t13.art.panels import AnnexTile, CombatantPlate, Figure, Gate, LayerChip
from desktop.games.t13.table.keys import FIRST_LAYER_GATE, annex_key, layer_key
from desktop.table.art import Legend
from desktop.table.frame import Piece
from desktop.theme import colours
from engines.games.t13.rules.events import Drew, Event, Met, Struck
from engines.games.t13.rules.state import View
from engines.matches.concealment import health_word

_UNSEEN = "Not seen yet"


def conceal(
    pieces: Sequence[Piece], view: View, foes: Container[str], events: Sequence[Event]
) -> Iterator[Piece]:
    board = view.board
    seen = {
        annex_key(e.who, e.annex) for e in events if isinstance(e, Drew) and e.annex is not None
    }
    seen |= {layer_key(each.target, each.layer) for each in events if isinstance(each, Met)}
    target = next((each.target for each in reversed(events) if isinstance(each, Struck)), "")
    for piece in pieces:
        who, gate, art = piece.key.who, piece.key.number_of("gate"), piece.art
        if isinstance(art, Gate) and gate is not None and target in foes:
            layer = gate - FIRST_LAYER_GATE
            is_layer = target in board.fighters and 0 <= layer < len(board[target].damage)
            if is_layer and layer_key(target, layer) not in seen:
                art = replace(art, title="A defence", glyph="help", reason=_UNSEEN)
        elif who not in board.fighters or who not in foes or piece.key in seen:
            pass
        elif isinstance(art, CombatantPlate) and not art.is_out:
            health = Figure("heart", health_word(bool(board[who].wounds)), colours.HARM)
            held = [
                replace(each, text=each.text.partition("/")[0])
                for each in art.figures
                if each.glyph == "cards"
            ]
            art = replace(art, figures=(health, *held), ribbon="")
        elif isinstance(art, AnnexTile):
            art = AnnexTile(art.extent, "An Annex", (), _UNSEEN, 0)
        elif isinstance(art, LayerChip):
            art = Legend(_UNSEEN, widest=art.extent.width)
        elif piece.key.kind in ("wound", "unhurt"):
            continue
        yield replace(piece, art=art)
