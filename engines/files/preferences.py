"""What the app remembers about how its user likes to play."""

from typing import Literal

from pydantic import Field

from engines.core.records import Json, Name, Record
from engines.core.seats import Seating


class Settings(Record):
    pace: float = Field(default=1.0, ge=0, le=3)
    """How fast things move. Zero turns motion off."""
    show_odds: bool = True
    text_scale: float = Field(default=1.0, ge=1, le=1.5)
    """How much larger than usual all text is."""
    shows_whole_table: bool = False
    """With larger text, the table still fits the window, where it would grow and scroll."""
    volume: float = Field(default=0.7, ge=0, le=1)
    is_muted: bool = False
    party_level: Literal["novice", "adept", "master"] = "adept"
    """The AI level that stands for the GM's players in the workshop."""
    plays_foes: bool = True
    """While keeping score, Facedown rolls for the foes and proposes their turns."""


class SavedRoll(Record):
    name: Name
    notation: str = Field(max_length=400)

    @property
    def text(self) -> str:
        """As it is typed in the dice tray."""
        return f"{self.notation} # {self.name}"


class SavedRolls(Record):
    rolls: tuple[SavedRoll, ...] = ()


class LastSetup(Record):
    encounter: Json
    seating: Seating
