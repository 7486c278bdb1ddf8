"""Small pieces of English for logs and prompts."""

from collections.abc import Iterable

_NUMBERS = "no one two three four five six seven eight nine ten eleven twelve".split(" ")  # noqa: SIM905


def counted(count: int, noun: str, plural: str = "") -> str:
    """As in "no cards", "one card", "20 cards"."""
    number = _NUMBERS[count] if count < len(_NUMBERS) else str(count)
    return f"{number} {noun if count == 1 else plural or noun + 's'}"


def listed(items: Iterable[str], conjunction: str = "and") -> str:
    *rest, last = items
    return f"{', '.join(rest)} {conjunction} {last}" if rest else last


def possessive(name: str) -> str:
    return f"{name}’s"


def signed(amount: int) -> str:
    return f"− {-amount}" if amount < 0 else f"+ {amount}"
