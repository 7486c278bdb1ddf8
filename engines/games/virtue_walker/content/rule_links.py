"""The rules that refusals, log lines and tooltips point to: headings of the rules page."""

from enum import StrEnum


class Rule(StrEnum):
    DECK = "The Vyozha deck"
    DOMAINS = "Domains"
    ARCHETYPES = "Archetypes"
    TRAITS = "Traits"
    MULLIGANS = "Mulligans"
    OFFERINGS = "Offerings"
    BONUSES = "Bonuses and penalties"
    PLACING = "Placing"
    REVISING = "Revising"
    REVEALING = "Revealing"
    HEROIC = "Heroic actions"
    ENGAGING = "Engaging"
    INJURY = "Injury"
    EXHAUSTION = "Exhaustion"
    HEALING = "Healing"
    DEBATES = "Debates"
    FOE_ABILITIES = "Foe abilities"
    ENDING = "Ending a scene"
    WORLD_HAND = "The world hand"
    REST = "Rest"
    RULINGS = "Rulings"
    ODDS = "Chance to beat"
