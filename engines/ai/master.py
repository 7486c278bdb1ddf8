"""The `master` AI: it tries the game's candidates on deals sampled from its own view."""

from __future__ import annotations

from typing import TYPE_CHECKING

from engines.ai.search import Estimate, Playouts, evaluator_of
from engines.core.chance import Chance
from engines.matches.match import Opaque

if TYPE_CHECKING:
    from engines.game import AnyGame

_LEAST_DEALS = 4
_HOPELESS = -1.0
_CONVINCING = 0.7
"""Both are in standard errors of a lead over the first candidate, which is adept's choice."""


def master(game: AnyGame, view: Opaque, chance: Chance) -> Opaque:
    moves, evaluator = game.candidates(view), evaluator_of(game)
    playouts = Playouts(game, view, moves, chance)
    budget = evaluator.budget // evaluator.decisions_in_phase(view)
    leads: dict[int, Estimate] = {}
    while len(playouts.contenders) > 1 and playouts.steps < budget:
        playouts.deal()
        if playouts.deals >= _LEAST_DEALS:
            leads = {each: playouts.lead(each, 0) for each in playouts.contenders[1:]}
            leads = {at: lead for at, lead in leads.items() if lead.mean > _HOPELESS * lead.error}
            playouts.contenders = [0, *leads]
    margins = {at: lead.mean - _CONVINCING * lead.error for at, lead in leads.items()}
    best = max(margins, key=margins.__getitem__, default=0)
    return moves[best if margins.get(best, 0) > 0 else 0]
