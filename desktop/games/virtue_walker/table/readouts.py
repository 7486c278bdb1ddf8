"""An offering's arithmetic, and how it stands against each linked foe."""

from collections.abc import Iterator

from desktop.table.frame import Gauge, Readout
from engines.core.percentages import percent
from engines.core.phrases import counted, possessive
from engines.games.virtue_walker.ai.adept_values import rivals_of, value_needed
from engines.games.virtue_walker.ai.odds import DEALS, Spread, chance_to_win, likely_values
from engines.games.virtue_walker.content.rule_links import Rule
from engines.games.virtue_walker.rules.board import Combatant
from engines.games.virtue_walker.rules.holdings import offering_size
from engines.games.virtue_walker.rules.moves import Offering
from engines.games.virtue_walker.rules.preview import calculate_offering
from engines.games.virtue_walker.rules.resolution import meets
from engines.games.virtue_walker.rules.state import View
from engines.games.virtue_walker.text.narration import number

_MOST_DEALS = 3 * DEALS
"""So that a crowd of foes is sized up about as fast as three."""


class Readouts:
    """For one view. What each foe may hold is estimated once."""

    def __init__(self, view: View, *, shows_odds: bool) -> None:
        self._view, self._shows_odds = view, shows_odds
        self._spreads: dict[str, Spread] = {}

    def of(self, offering: Offering) -> Readout:
        combatant = self._view.board[offering.who]
        calculation = calculate_offering(self._view, offering)
        value = calculation.value
        odds = tuple(self._odds(combatant, value))
        return Readout(
            heading=f"{possessive(combatant.name)} offering",
            figure="" if value is None else number(value),
            title=calculation.title,
            note=calculation.reason,
            steps=calculation.steps,
            gauge_heading="Chance to beat" if odds else "To reach",
            gauges=(*self._set_value(combatant, value), *odds),
        )

    def _set_value(self, combatant: Combatant, value: int | None) -> Iterator[Gauge]:
        if (needed := value_needed(self._view.board, combatant)) is not None:
            is_met = meets(value, needed)
            what, rule = (
                ("To heal", Rule.HEALING) if combatant.is_healing else ("Difficulty", Rule.HEROIC)
            )
            yield Gauge(
                f"{what}: {needed} or more", is_met, "Reached" if is_met else "Not yet", rule
            )

    def _odds(self, combatant: Combatant, value: int | None) -> Iterator[Gauge]:
        view = self._view
        rivals = rivals_of(view.board, combatant) if self._shows_odds else []
        foes = [each for each, _, _ in rivals]
        for foe in foes:
            # Estimated before any card is lifted, so that a drag never waits for it.
            if foe.id not in self._spreads:
                self._spreads[foe.id] = likely_values(
                    view, foe, min(DEALS, _MOST_DEALS // len(foes))
                )
            size = offering_size(view, foe.id)
            name = f"{foe.name}, {counted(size, 'card')}" if size else foe.name
            spread = self._spreads[foe.id]
            chance = None if value is None else chance_to_win(view, combatant, value, spread)
            if chance is None:
                yield Gauge(name, 0, "–", Rule.ODDS)
            else:
                # An estimate claims neither certainty nor more precision than it has.
                figure = f"~{min(95, max(5, round(chance * 20) * 5))}%"
                yield Gauge(
                    name, chance, percent(chance) if len(spread) == 1 else figure, Rule.ODDS
                )
