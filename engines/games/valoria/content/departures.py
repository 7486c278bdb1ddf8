"""Where a scene may be played otherwise than the author wrote it. The rules page says why."""

from engines.core.records import Record


class Departures(Record):
    offers_only_to_turn: bool = True
    """Rerolls and the Bard's die are offered only where they could turn a lost roll."""
    plus_one_as_die: bool = False
    """+1 to defence or to initiative is a die, and not a success."""
    advantage_as_dice: bool = False
    """Advantage is two more dice, and not the better of two rolls."""
    place_on_every_roll: bool = False
    """A favoured place adds to attacks, defences and initiative as well as to checks."""


USUAL = Departures()
EVERY = Departures(**dict.fromkeys(Departures.model_fields, True))
NAMES = {
    "offers_only_to_turn": "Ask only to turn a roll",
    "plus_one_as_die": "+1 is a die",
    "advantage_as_dice": "Advantage is two dice",
    "place_on_every_roll": "Places help every roll",
}
