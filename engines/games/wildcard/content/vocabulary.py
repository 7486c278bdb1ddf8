"""The game's fixed words."""

from enum import IntEnum, StrEnum

from engines.core.errors import FacedownError, unknown

FULL_HAND = 3
ROUND_IP = 10
WOUND = "wound"
"""The face of a Wound card."""


class Side(IntEnum):
    PARTY = 0
    DEALER = 1


class Emotion(StrEnum):
    SADNESS = "sadness"
    RAGE = "rage"
    ATTRACTION = "attraction"
    JOY = "joy"
    CURIOSITY = "curiosity"
    FEAR = "fear"


class Band(StrEnum):
    """Nearest first."""

    MELEE = "melee"
    CLOSE = "close"
    MEDIUM = "medium"
    FAR = "far"
    SIGHT = "sight"


BANDS = tuple(Band)


class Aim(StrEnum):
    """What a card is played on."""

    FOE = "foe"
    FRIEND = "friend"
    ZONE = "zone"


class Kind(StrEnum):
    """What an effect does."""

    WOUND = "wound"
    PUSH = "push"
    PULL = "pull"
    DELAY = "delay"
    CALM = "calm"
    GUARD = "guard"
    HEAL = "heal"
    HASTEN = "hasten"
    DRIVE = "drive"
    MOVE = "move"

    @property
    def aim(self) -> Aim:
        if self is Kind.MOVE:
            return Aim.ZONE
        return Aim.FRIEND if self in (Kind.GUARD, Kind.HEAL, Kind.HASTEN, Kind.DRIVE) else Aim.FOE

    @property
    def has_amount(self) -> bool:
        return self not in (Kind.CALM, Kind.DRIVE)


class Unit(StrEnum):
    SECOND = "second"
    MINUTE = "minute"
    HOUR = "hour"
    DAY = "day"


class Falling(StrEnum):
    """What becomes of one who falls."""

    UNCONSCIOUS = "unconscious"
    DEAD = "dead"
    DISGRACED = "disgraced"


def parse_emotion(word: str) -> Emotion:
    if word.lower() not in tuple(Emotion):
        raise FacedownError(unknown("emotion", word, Emotion))
    return Emotion(word.lower())
