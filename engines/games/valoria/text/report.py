"""A view as the JSON that `facedown show` prints. Keys may be added here, but never removed."""

from engines.core.records import Json
from engines.games.valoria.rules.board import Combatant
from engines.games.valoria.rules.state import View, discards_of, hand_of


def report(view: View) -> Json:
    board, roll = view.board, view.board.roll
    return {
        "scene": board.setting.kind.value,
        "round": board.round,
        "order": list(board.order),
        "characters": [_character(view, each) for each in board.fighters.values()],
        "checks": [task.check.model_dump(mode="json") for task in board.tasks],
        "roll": roll and {"by": roll.who, "dice": list(roll.dice), "defence": list(roll.defence)},
    }


def _character(view: View, fighter: Combatant) -> Json:
    return {
        "id": fighter.id,
        "name": fighter.name,
        "side": fighter.side.name.lower(),
        "seat": fighter.seat,
        "space": fighter.space,
        "wounds": fighter.wounds,
        "maximum_wounds": fighter.limit,
        "grabbed_by": fighter.grabbed_by or None,
        "poison": fighter.poison,
        "has_fled": fighter.has_fled,
        "ward": fighter.ward,
        "abilities_used": list(fighter.used),
        "hand": view.pile(hand_of(fighter.id)).report(),
        "discards": list(view.pile(discards_of(fighter.id)).faces),
    }
