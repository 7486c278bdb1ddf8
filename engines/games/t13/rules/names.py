"""What cards and wounds are called, in previews and everywhere else."""

from collections import Counter
from collections.abc import Iterable, Sequence

from engines.core.pack import CARDS, Suit
from engines.core.phrases import counted, listed
from engines.games.t13.content.attack_types import Level
from engines.games.t13.rules.strikes import Blow
from engines.games.t13.rules.wounds import Wound

SIGNS = {Suit.SPADES: "♠", Suit.HEARTS: "♥", Suit.DIAMONDS: "♦", Suit.CLUBS: "♣", None: "★"}


def card_name(face: str) -> str:
    card = CARDS[face]
    return f"{card.index}{SIGNS[card.suit]}" if card.suit else "Joker"


def card_names(faces: Iterable[str]) -> str:
    return " ".join(map(card_name, faces))


def level_name(level: int) -> str:
    return Level(level).name.title() if level >= 0 else "No wound"


def wound_name(wound: Wound) -> str:
    return f"{level_name(wound.level)} {SIGNS[wound.suit]}"


def tally(harms: Sequence[Wound] | Sequence[Blow]) -> str:
    """As in "Mortal, 3 × Flesh", the worst first."""
    return ", ".join(_by_level(harms, "")) or "no wound"


def in_words(wounds: Sequence[Wound] | Sequence[Blow]) -> str:
    """As in "a Mortal and 3 × Flesh"."""
    return listed(_by_level(wounds, "a ") or ["no wound"])


def in_brief(wounds: Sequence[Wound]) -> str:
    """For a badge, as in "2 × Mortal + 3 more"."""
    worst = max(each.level for each in wounds)
    named = [each for each in wounds if each.level == worst]
    more = len(wounds) - len(named)
    return f"{tally(named)} + {more} more" if more else in_words(named)


def _by_level(harms: Sequence[Wound] | Sequence[Blow], one: str) -> list[str]:
    counts = sorted(Counter(each.level for each in harms if each.level >= 0).items(), reverse=True)
    return [(f"{n} × " if n > 1 else one) + level_name(level) for level, n in counts]


def lowered_card(face: str, pips: int) -> str:
    """What a Distract has made of it."""
    return f"{card_name(face)} counts as {pips or 'nothing'}"


def recovery_cost(annex: str, rt: int, grt: int) -> str:
    """The price of a Full Action, with no jargon."""
    turns = f"You then lose {counted(grt, 'turn')}, and cannot defend meanwhile."
    rest = f"{annex} is ready again in {counted(rt, 'Phase')}." if rt else f"{annex} stays ready."
    return f"{turns if grt else 'You lose no turn.'} {rest}"
