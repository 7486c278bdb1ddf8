"""What may befall a party between its fights. Each is a choice between two things."""

from functools import cache

import assets
from engines.core.records import Name, Prose, Record


class Option(Record):
    title: Name
    outcome: Prose
    """What the quest's story says of it."""
    rests: bool = False
    rewards: bool = False
    wounds: bool = False
    next_foes: float = 1

    @property
    def glyph(self) -> str:
        return "treasure-chest" if self.rewards else "campfire" if self.rests else "binoculars"

    @property
    def effects(self) -> str:
        effects = {
            "Every wound heals.": self.rests,
            "Choose a reward.": self.rewards,
            "Everyone takes a wound.": self.wounds,
            "The next foes are stronger.": self.next_foes > 1,
            "The next foes are weaker.": self.next_foes < 1,
        }
        return "\n".join(words for words, is_so in effects.items() if is_so)


class Event(Record):
    name: Name
    text: Prose
    options: tuple[Option, Option]


class Check(Record):
    name: Name
    text: Prose


class _Happenings(Record):
    events: tuple[Event, ...]
    checks: tuple[Check, ...]


@cache
def happenings() -> _Happenings:
    return _Happenings.model_validate_json(assets.read_text("quests.json"))
