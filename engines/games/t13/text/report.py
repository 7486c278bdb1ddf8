"""A view as the JSON that `facedown show` prints. Keys may be added here, but never removed."""

from engines.core.records import Json
from engines.games.t13.content.characters import TIERS
from engines.games.t13.rules.board import Combatant
from engines.games.t13.rules.moves import PARTY
from engines.games.t13.rules.names import level_name
from engines.games.t13.rules.state import DISCARDS, View, pool_of, prepared_by
from engines.games.t13.rules.strikes import Blow
from engines.games.t13.rules.wounds import Wound


def report(view: View) -> Json:
    board, attack = view.board, view.board.attack
    blows = [{"card": b.face, "pips": b.pips, **_harm(b)} for b in attack.blows] if attack else []
    return {
        "scene": board.setting.kind.value,
        "stakes": board.setting.stakes.value,
        "tone": board.tone,
        "range": board.range,
        "round": board.round,
        "phase": board.phase,
        "characters": [_character(view, each) for each in board.fighters.values()],
        "attack": {"by": attack.who, "on": attack.target, "blows": blows}
        if attack and attack.target
        else None,
        "deck": view.deck_size,
        "discards": list(view.faces(DISCARDS)),
    }


def _harm(harm: Wound | Blow) -> Json:
    return {
        "level": level_name(harm.level).lower() if harm.level >= 0 else None,
        "suit": harm.suit and harm.suit.value,
        "type": harm.type and harm.type.value,
    }


def _character(view: View, fighter: Combatant) -> Json:
    annexes = zip(fighter.sheet.annexes, fighter.rts, strict=True)
    layers = zip(fighter.sheet.layers, fighter.damage, strict=True)
    return {
        "id": fighter.id,
        "name": fighter.name,
        "side": "party" if fighter.side == PARTY else "foes",
        "seat": fighter.seat,
        "status": fighter.fate.value,
        "grt": fighter.grt,
        "pool": view.pile(pool_of(fighter.id)).report(),
        "pool_limit": fighter.limit,
        "prepared": list(view.faces(prepared_by(fighter.id))),
        "annexes": [
            {
                "name": annex.name,
                "tier": TIERS[fighter.tier(at)].value,
                "rt": rt,
                "locked": fighter.is_locked(at),
            }
            for at, (annex, rt) in enumerate(annexes)
        ],
        "defences": [
            {"name": layer.name, "wound": level_name(worst).lower() if worst >= 0 else None}
            for layer, worst in layers
        ],
        "wounds": [_harm(wound) for wound in fighter.wounds],
        "snares": [{"pips": each.pips, "needs": each.wants.value} for each in fighter.snares],
        "grabbed_by": fighter.grabbed_by or None,
        "poison": fighter.poison,
        "stages_passed": fighter.progress.stage,
        "held_levels": fighter.progress.levels,
    }
