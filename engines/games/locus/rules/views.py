"""What each viewer may know of an event."""

from dataclasses import replace

from engines.games.locus.rules import events
from engines.games.locus.rules.events import Event
from engines.games.locus.rules.state import View
from engines.rulings.moves import Ruled

_PUBLIC = (
    events.Opened, events.TurnBegan, events.Entered, events.Did, events.Affected, events.Lost,
    events.Recovered, events.Assigned, events.Rolled, events.Added, events.RoundSettled,
    events.CombatDecided, events.Claimed, events.LocusFell, events.Ended, events.Ignored, Ruled,
)  # fmt: skip
"""An event that is not listed here is shown to nobody, so a new one is secret by default."""

_OUT_OF_HIDING = (events.Why.MILLED, events.Why.FORCED, events.Why.DROPPED, events.Why.LAPSED)
"""Why a card may leave a hand or a deck without its owner's choosing it."""


def visible_event(view: View, event: Event) -> Event | None:
    if isinstance(event, events.Drew):
        return event if view.sees(event.player) else replace(event, faces=())
    return event if isinstance(event, _PUBLIC) else None


def discloses(event: Event) -> bool:
    if isinstance(event, Ruled):
        return event.discloses
    if isinstance(event, events.Lost):
        return event.why in _OUT_OF_HIDING
    if isinstance(event, events.Entered):
        return not event.is_chosen
    return isinstance(event, events.Drew | events.Rolled)
