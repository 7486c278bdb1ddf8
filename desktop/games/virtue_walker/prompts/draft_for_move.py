"""Laying a whole move out in a draft, for a hint or a lesson."""

from dataclasses import replace

from desktop.games.virtue_walker.prompts.arranging import lifted
from desktop.games.virtue_walker.table.draft import Draft
from engines.games.virtue_walker.content.encounter import WORLD
from engines.games.virtue_walker.rules.moves import (
    Declare,
    Donate,
    Engage,
    Move,
    Mulligan,
    Place,
    Revise,
)


def draft_for_move(draft: Draft, move: Move) -> Draft:
    match move:
        case Engage(engagements):
            chosen = {**draft.engagements, **{each.who: each for each in engagements}}
            return replace(draft, selected=engagements[0].who, engagements=chosen)
        case Place(offerings) | Revise(offerings) if offerings:
            for pick in (pick for each in offerings for pick in each.picks):
                draft = lifted(draft, pick)
            laid = {**draft.offerings, **{each.who: each for each in offerings}}
            return replace(draft, selected=offerings[0].who, offerings=laid)
        case Mulligan(who, picks):
            for pick in picks:
                draft = lifted(draft, pick)
            selected = draft.selected if who == WORLD else who
            return replace(draft, selected=selected, throws={who: picks})
        case Declare(archetype):
            return replace(draft, archetype=archetype)
        case Donate(recipients):
            return replace(draft, gifts=recipients)
    return draft
