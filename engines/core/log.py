"""A line of the log."""

from dataclasses import dataclass
from enum import StrEnum


class Tone(StrEnum):
    PLAIN = "plain"
    QUIET = "quiet"
    HEADING = "heading"
    STORY = "story"
    HARM = "harm"
    RELIEF = "relief"
    RULING = "ruling"


@dataclass(frozen=True, slots=True)
class LogLine:
    text: str
    rule: str = ""
    tone: Tone = Tone.PLAIN
    from_sheet: tuple[str, str] | None = None
    """A creature's id, and the part of the text that only its sheet could tell."""
