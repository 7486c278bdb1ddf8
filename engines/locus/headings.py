"""The rules that refusals, log lines and tooltips point to: headings of the rules page."""

from enum import StrEnum


class Rule(StrEnum):
    DECKS = "Decks"
    SETTING_UP = "Setting up"
    CHARACTERS = "Characters"
    ELEMENTS = "Elements"
    ALIGNMENT = "Alignment and types"
    SURVEY = "Survey"
    DRAW = "Draw"
    ENFORCEMENT = "Enforcement"
    PAYING = "Paying"
    ALLIES = "Allies"
    ABILITIES = "Abilities"
    EQUIPMENT = "Equipment"
    LOCATIONS = "Locations"
    TWISTS = "Twists of Fate"
    COMBAT = "Combat"
    ASSIGNING = "Assigning allies"
    CRITICALS = "Criticals"
    DEFLECTING = "Deflecting"
    CONSOLIDATE = "Consolidate"
    DEATH = "Death"
    WINNING = "Winning"
    EFFECTS = "Effects"
    ODDS = "Combat odds"
