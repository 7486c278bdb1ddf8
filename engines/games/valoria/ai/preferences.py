"""Whom a foe prefers to attack. It guides the AI, and is no rule."""

from engines.games.valoria.rules.board import Combatant
from engines.party.foes import FoeAbility


def preferred(attacker: Combatant, targets: list[Combatant]) -> list[Combatant]:
    """All of them, if it has no preference among them."""
    abilities = attacker.sheet.foe_abilities
    if FoeAbility.PREFERS_WEAKEST in abilities:
        appeal = [-each.left for each in targets]
    elif FoeAbility.PREFERS_STRONGEST in abilities:
        appeal = [each.sheet.body for each in targets]
    elif FoeAbility.PREFERS_CASTERS in abilities:
        appeal = [each.sheet.is_caster for each in targets]
    else:
        return targets
    return [each for each, worth in zip(targets, appeal, strict=True) if worth == max(appeal)]
