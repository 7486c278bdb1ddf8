"""Every duration, in milliseconds at the usual pace."""

TRAVEL = 320
FLIP = 420
TUMBLE = 700
HOVER = 90
STAGGER = 45
AI_PAUSE = 90
WATCHED_AI_PAUSE = 260
ENTRANCE = 900
BEAT = 1000
WATCHED_RESULT = 2200

# These do not follow the pace setting.
FRAME = 16
REPLAYED_MOVE = 650
STILL_MOVE = 1000
"""Between the moves of a game that is watched with motion off."""
LOUPE_DELAY = 550
TOAST = 6000
KEY_BOUNCE = 40
"""X11 repeats a held key as a release and a press, and Qt does not always see through it."""
PRESS_GUARD = 400
"""A new curtain or question ignores presses for this long: they were meant for the last one."""


def paced(duration: float, pace: float) -> int:
    return round(duration / pace) if pace else 0
