"""A view as the JSON that `facedown show` prints. Keys may be added here, but never removed."""

from engines.core.records import Json
from engines.games.locus.rules.board import Combat, Player
from engines.games.locus.rules.state import View, discards_of, hand_of, reserve_of, support_of


def report(view: View) -> Json:
    board = view.board
    return {
        "round": board.round,
        "phase": board.phase.value,
        "turn": board.active + 1,
        "players": [_player(view, each) for each in board.players],
        "combat": _combat(board.active_combat) if board.active_combat else None,
    }


def _player(view: View, player: Player) -> Json:
    index = player.index
    return {
        "name": player.name,
        "seat": player.seat,
        "locus": player.locus,
        "characters": [
            {"number": each.handle, "card": each.face, "health": each.health, "fixity": each.fixity}
            for each in player.characters
        ],
        "allies": [
            {"number": a.handle, "card": a.face, "retired": a.is_retired} for a in player.allies
        ],
        "equipment": [
            {"number": e.handle, "card": e.face, "holder": e.holder} for e in player.equipment
        ],
        "location": next(
            ({"number": each.handle, "card": each.face} for each in player.locations), None
        ),
        "hand": view.pile(hand_of(index)).report(),
        "support_deck": view.deck_size(support_of(index)),
        "character_deck": view.deck_size(reserve_of(index)),
        "discards": list(view.pile(discards_of(index)).faces),
    }


def _combat(combat: Combat) -> Json:
    attacker, defender = (
        {"character": f.character, "allies": list(f.allies), "dice": list(f.dice), "added": f.added}
        for f in combat.fighters
    )
    played = [[attack.total, defence.total] for attack, defence in combat.played]
    return {"attacker": attacker, "defender": defender, "rounds": combat.rounds, "played": played}
