"""The words for how hard a scene is, and for how well a party plays."""

from engines.ai.agents import DEFAULT_LEVEL, SEARCHING_LEVEL
from engines.core.errors import FacedownError

NOVICE = "novice"
PARTY_LEVELS = {NOVICE: "New", DEFAULT_LEVEL: "Practised", SEARCHING_LEVEL: "Expert"}
"""By the AI level that stands for such players."""

_LEAST_SHARES = {
    "a formality": 0.95,
    "easy": 0.8,
    "a fair test": 0.65,
    "hard": 0.55,
    "a toss-up": 0.45,
    "very hard": 0.25,
    "nearly hopeless": 0,
}
TARGETS = {"easy": 0.87, "fair": 0.72, "hard": 0.6, "toss-up": 0.5, "very hard": 0.35}
"""The share of wins to aim at, for each difficulty that can be asked for by name."""


def difficulty_of(share: float) -> str:
    return next(words for words, least in _LEAST_SHARES.items() if share >= least)


def parse_target(text: str) -> float:
    """From "0.75", "75%" or "easy"."""
    typed = text.strip().lower()
    named = {name.replace("-", " "): share for name, share in TARGETS.items()}
    if share := named.get(typed.replace("-", " ")):
        return share
    try:
        share = float(typed.removesuffix("%")) / (100 if typed.endswith("%") else 1)
    except ValueError:
        share = -1
    if not 0 <= share <= 1:
        raise FacedownError(
            f"'{text}' is not a share from 0 to 1, such as 0.75 or 75%, "
            f"nor one of {', '.join(TARGETS)}"
        )
    return share
