"""What the app remembers about how its user likes to play."""

from typing import Literal

from pydantic import Field

from engines.core.records import Json, Record
from engines.core.seats import Seating


class Settings(Record):
    pace: float = Field(default=1.0, ge=0, le=3)
    """How fast things move. Zero turns motion off."""
    show_odds: bool = True
    volume: float = Field(default=0.7, ge=0, le=1)
    is_muted: bool = False
    party_level: Literal["novice", "adept", "master"] = "adept"
    """The AI level that stands for the GM's players in the workshop."""


class LastSetup(Record):
    encounter: Json
    seating: Seating
