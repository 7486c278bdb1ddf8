"""The record in a few words, for the home screen."""

from engines.coaching.lessons import Lesson
from engines.coaching.record import OPPONENTS
from engines.core.decision import Result
from engines.core.seats import Player
from engines.files.record import PlayerRecord


def name_of(step: Lesson | str) -> str:
    return step.name if isinstance(step, Lesson) else Player.of_level(step).name


def record_line(card: PlayerRecord, system: str) -> str:
    """As in "Novice 2–1 · Adept 0–1"."""
    tallies = {level: card.tally(system, level) for level in OPPONENTS}
    return " · ".join(
        f"{level.title()} {tally[Result.WIN]}–{tally[Result.LOSS]}"
        for level, tally in tallies.items()
        if tally
    )
