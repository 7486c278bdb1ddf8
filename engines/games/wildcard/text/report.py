"""A view as the JSON that `facedown show` prints. Keys may be added here, but never removed."""

from engines.core.records import Json
from engines.games.wildcard.rules.board import Check, Combatant
from engines.games.wildcard.rules.flow import fate_of
from engines.games.wildcard.rules.state import View


def report(view: View) -> Json:
    board = view.board
    challenges = zip(board.setting.challenges, board.progress, strict=True)
    return {
        "in_initiative": board.in_initiative,
        "round": board.round,
        "elapsed": board.elapsed,
        "creatures": [_creature(view, each) for each in board.creatures.values()],
        "challenges": [
            {"name": each.name, "target": each.target, "status": progress.value}
            for each, progress in challenges
        ],
        "check": board.check and _check(board.check),
    }


def _creature(view: View, creature: Combatant) -> Json:
    holding = view.holdings[creature.id]
    return {
        "id": creature.id,
        "name": creature.name,
        "side": creature.side.name.lower(),
        "seat": creature.seat,
        "status": fate_of(view.board, creature),
        "ip": creature.ip,
        "zone": creature.zone,
        "driven": creature.driven and creature.driven.value,
        "guard": creature.guard,
        "wounds": creature.wounds,
        "wounds_in_hand": holding.pain.size,
        "hand": holding.hand.report(),
        "draw_pile": holding.draw_pile,
        "discards": list(holding.discards.faces),
    }


def _check(check: Check) -> Json:
    return {
        "who": check.who,
        "emotion": check.emotion.value,
        "skill": check.skill,
        "target": check.target,
        "points": check.points,
    }
