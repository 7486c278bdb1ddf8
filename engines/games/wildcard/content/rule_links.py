"""The rules that refusals, log lines and tooltips point to: headings of the rules page."""

from enum import StrEnum


class Rule(StrEnum):
    CARDS = "Cards"
    DRIVEN = "Being Driven"
    INITIATIVE = "Initiative"
    TIES = "Ties"
    TIME = "Time"
    TURN = "A turn"
    PASSING = "Passing"
    MOVING = "Moving"
    RANGE = "Range"
    PLAYING = "Playing cards"
    EFFECTS = "Effects"
    MULTITASKING = "Multitasking"
    CHECKS = "Skill checks"
    HELPING = "Helping"
    CHALLENGES = "Challenges"
    OUTSIDE = "Outside initiative"
    WOUNDS = "Wounds"
    PUSHING = "Pushing through"
    CROWDING = "Crowding"
    FALLING = "Falling"
    ENDING = "Ending a scene"
    REST = "Rest"
    RULINGS = "Rulings"
