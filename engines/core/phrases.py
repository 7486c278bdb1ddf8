"""Small pieces of English for logs and prompts."""

import itertools
import re
import unicodedata
from collections.abc import Iterable, Sequence
from functools import lru_cache

_NUMBERS = "no one two three four five six seven eight nine ten eleven twelve".split(" ")  # noqa: SIM905


def counted(count: int, noun: str, plural: str = "") -> str:
    """As in "no cards", "one card", "20 cards"."""
    number = _NUMBERS[count] if count < len(_NUMBERS) else str(count)
    return f"{number} {_noun_for(count, noun, plural)}"


def figured(count: int, noun: str, plural: str = "") -> str:
    """For working and captions, as in "1 die", "2 dice", "1,000 games"."""
    return f"{count:,} {_noun_for(count, noun, plural)}"


def _noun_for(count: int, noun: str, plural: str) -> str:
    return noun if count == 1 else plural or noun + "s"


def listed(items: Iterable[str], conjunction: str = "and") -> str:
    *rest, last = items
    return f"{', '.join(rest)} {conjunction} {last}" if rest else last


def indefinite(noun: str) -> str:
    """As in "a Bard", "an Artist"."""
    return f"{'an' if noun[:1].lower() in 'aeiou' else 'a'} {noun}"


def possessive(name: str) -> str:
    return f"{name}’s"


def capitalised(text: str) -> str:
    """Unlike `str.capitalize`, it leaves the names inside alone."""
    return text[:1].upper() + text[1:]


@lru_cache(maxsize=4096)
def slug(name: str) -> str:
    """A word to call something by in moves: "Bridge Troll" is "bridge-troll"."""
    return "-".join(re.findall(r"\w+", re.sub("['’]", "", name.lower())))


def folded(text: str) -> str:
    """For searching: without case or accents, and with the signs that a keyboard has."""
    bare = re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFKD", text.casefold()))
    return bare.replace("’", "'").replace("−", "-")


def sort_key(name: str) -> list[str | int]:
    """For lists of names: 2 comes before 10, and case and accents do not count."""
    return [
        int(part) if at % 2 else part
        for at, part in enumerate(re.split(r"([0-9]{1,18})", folded(name)))
    ]


def numbered(names: Sequence[str]) -> list[str]:
    """Those that stand more than once get a number that no other has: "Wolf 1", "Wolf 2"."""
    taken, result = set(names), []
    for name in names:
        options = (f"{name} {number}" for number in itertools.count(1))
        unique = name if names.count(name) == 1 else next(o for o in options if o not in taken)
        taken.add(unique)
        result.append(unique)
    return result


def unnumbered(name: str) -> str:
    """Without the number that tells it from its namesakes."""
    return re.sub(r" \d+$", "", name)


def shortened(text: str, longest: int) -> str:
    return text if len(text) <= longest else text[: longest - 1] + "…"


def signed(amount: int) -> str:
    return f"− {-amount}" if amount < 0 else f"+ {amount}"


def as_sentences(*parts: str) -> str:
    """One after another, each with a full stop, for speech. Empty ones are left out."""
    return " ".join(each if each[-1] in ".!?…" else f"{each}." for each in parts if each)
