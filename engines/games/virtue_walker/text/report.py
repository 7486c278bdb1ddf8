"""A view as the JSON that `facedown show` prints. Keys may be added here, but never removed."""

from engines.core.records import Json
from engines.games.virtue_walker.content.encounter import WORLD
from engines.games.virtue_walker.rules.board import Combatant
from engines.games.virtue_walker.rules.holdings import lying_offering, offering_size
from engines.games.virtue_walker.rules.state import DISCARDS, View, hand_of


def report(view: View) -> Json:
    return {
        "scene": view.board.setting.kind.value,
        "round": view.board.round,
        "characters": [_character(view, each) for each in view.board.combatants],
        "world_hand": view.pile(hand_of(WORLD)).report(),
        "draw_pile": view.draw_pile_size,
        "discards": list(view.pile(DISCARDS).faces),
    }


def _character(view: View, combatant: Combatant) -> Json:
    engagement = combatant.engagement
    return {
        "id": combatant.id,
        "name": combatant.name,
        "side": combatant.side.name.lower(),
        "seat": combatant.seat,
        "archetype": combatant.archetype.value,
        "level": combatant.sheet.level,
        "status": combatant.fate.value,
        "injury": combatant.injury,
        "social_injury": combatant.social_injury,
        "exhaustion": combatant.exhaustion,
        "grabbed_by": combatant.held_by or None,
        "poisoned": combatant.is_poisoned,
        "mulligans": combatant.mulligans,
        "engagement": engagement and {"aim": engagement.aim.value, "target": engagement.target},
        "hand": view.pile(hand_of(combatant.id)).report(),
        "offering": _offering(view, combatant) if combatant.has_placed else None,
    }


def _offering(view: View, combatant: Combatant) -> Json:
    if view.sees(combatant.id):
        lying = lying_offering(view, combatant.id)
        cards = [str(pick) for pick in lying.picks]
        return {
            "count": len(cards),
            "cards": cards,
            "traits": [*combatant.trait_names(lying.claims)],
        }
    count = None if combatant.is_sealed else offering_size(view, combatant.id)
    return {"count": count, "cards": None, "traits": [*combatant.trait_names(combatant.claims)]}
