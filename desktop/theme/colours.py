"""The palette."""

from PySide6.QtGui import QColor

from engines.core.log import Effect, Tone

NIGHT = "#0e1315"
PANEL = "#151b1d"
RAISED = "#20282b"
HOVER = "#2a3538"
EDGE = "#334043"
FELT = "#22574b"
FELT_EDGE = "#0e2a25"
PLATE = "#121519"
TEXT = "#eee8da"
MUTED = "#a3b0ad"
FAINT = "#5f6e6c"
GOLD = "#d9b565"
GOLD_BRIGHT = "#ecca7e"
GOLD_DIM = "#352f20"
INK = "#1c1a14"
PARCHMENT = "#f6eedc"
HARM = "#f07370"
RELIEF = "#63c9a2"
GOOD, BAD = "#7fdcb4", "#ff9a92"
"""For the viewer's side. Either is legible as text, and under dark text."""
FOCUS = "#4fb8ff"
RULING = "#cdb8f5"
CHART = "#6aa5d6"
ENERGY = "#f2c94c"

OF_TONE = {
    Tone.PLAIN: TEXT,
    Tone.QUIET: MUTED,
    Tone.HEADING: GOLD,
    Tone.STORY: TEXT,
    Tone.HARM: "#f5a9a3",
    Tone.RELIEF: RELIEF,
    Tone.RULING: RULING,
    Tone.ASIDE: TEXT,
}


def of_effect(effect: Effect, own_side: int) -> str:
    if effect.on is None or effect.on.side is None:
        return TEXT
    return GOOD if (effect.on.side == own_side) == effect.impact.is_welcome else BAD


def tint(colour: str, opacity: float = 1.0) -> QColor:
    result = QColor(colour)
    result.setAlphaF(opacity)
    return result
