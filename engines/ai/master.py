"""The `master` AI: it tries the game's candidates on deals sampled from its own view."""

from __future__ import annotations

from typing import TYPE_CHECKING

from engines.ai.search import Estimate, Trials
from engines.core.chance import Chance
from engines.matches.match import Opaque

if TYPE_CHECKING:
    from engines.game import AnyGame

_FIRST_LOOK = 4
_HOPELESS = -1.0
_CONVINCING = 0.7
"""Both are in standard errors of a lead over the first candidate, which is adept's choice."""


def master(game: AnyGame, view: Opaque, chance: Chance) -> Opaque:
    moves = game.candidates(view)
    if len(moves) == 1:
        return moves[0]
    trials = Trials(game, view, moves, chance)
    budget = trials.evaluator.budget // trials.evaluator.decisions_in_phase(view)
    rivals = list(range(1, len(moves)))
    leads: dict[int, Estimate] = {}
    while rivals and trials.steps < budget:
        trials.deal([0, *rivals])
        if len(trials.scores[0]) >= _FIRST_LOOK:
            leads = {n: Estimate.of_lead(trials.scores[n], trials.scores[0]) for n in rivals}
            rivals = [n for n in rivals if leads[n].mean > _HOPELESS * leads[n].error]
    margins = {n: leads[n].mean - _CONVINCING * leads[n].error for n in rivals if n in leads}
    best = max(margins, key=margins.__getitem__, default=0)
    return moves[best if margins.get(best, 0) > 0 else 0]
