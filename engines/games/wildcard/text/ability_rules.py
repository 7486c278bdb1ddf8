"""What each of our foe abilities does in WildCard, in a sentence."""

from engines.games.wildcard.rules.foe_abilities import EXTRA_WOUNDS, POISON_TURNS, REGENERATION
from engines.party.foes import FoeAbility

_IN_REACH = "Of the heroes in reach, the AI attacks the one"

ABILITY_RULES = {
    FoeAbility.GRABS: "A hero whom it wounds in its own zone cannot move, or aim at another foe, "
    "until it takes a Wound or the two are parted.",
    FoeAbility.POISON: "A hero whom it wounds puts a new Wound on their discards after each of "
    f"their next {POISON_TURNS} actions, unless they are healed first.",
    FoeAbility.SECOND_ATTACK: "After a turn’s attacks, it strikes its first target again, for "
    f"{EXTRA_WOUNDS} Wound.",
    FoeAbility.AREA_ATTACK: "After a turn’s attacks, every other hero in its first target’s zone "
    f"takes {EXTRA_WOUNDS} Wound.",
    FoeAbility.REGENERATES: f"After each turn in which it plays a card, it heals {REGENERATION} "
    "Wound.",
    FoeAbility.FLEES_HURT: "It flees on owning more Wounds than half its standard cards.",
    FoeAbility.FLEES_LEADERLESS: "It flees once the last leader among the foes is out.",
    FoeAbility.PREFERS_WEAKEST: f"{_IN_REACH} whom the fewest Wounds would fell.",
    FoeAbility.PREFERS_STRONGEST: f"{_IN_REACH} whom it would take the most Wounds to fell.",
    FoeAbility.PREFERS_CASTERS: f"{_IN_REACH} with the most Lore cards.",
}
