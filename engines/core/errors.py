"""Errors whose message is fit to show to a player."""

from collections.abc import Callable, Iterable, Mapping
from difflib import get_close_matches
from typing import TypeVar

_Position = TypeVar("_Position")
_Move = TypeVar("_Move")


class FacedownError(Exception):
    """Bad input of any kind. The message names the cause."""


class IllegalMove(FacedownError):
    """A move that the rules refuse. `rule` is a heading of the game's rules page."""

    def __init__(self, message: str, rule: str = "") -> None:
        super().__init__(message)
        self.rule = rule


def returning_refusal(
    check: Callable[[_Position, _Move], object],
) -> Callable[[_Position, _Move], IllegalMove | None]:
    """The same check, but it returns the refusal that it would raise, and None for a legal move."""

    def obstacle_to(position: _Position, move: _Move) -> IllegalMove | None:
        try:
            check(position, move)
        except IllegalMove as refusal:
            return refusal
        return None

    return obstacle_to


def not_a_move(text: str, forms: Mapping[str, str]) -> FacedownError:
    """`forms` says how each verb's move is written."""
    verb = "".join(text.lower().split()[:1])
    if verb in forms:
        return FacedownError(f"'{text}' is not a move. Write it as: {forms[verb]}")
    return FacedownError(f"'{text}' is not a move. A move starts with one of: {', '.join(forms)}.")


def unknown(what: str, name: str, known: Iterable[str]) -> str:
    """The sentence for a name that is not on a list, with the nearest that is."""
    choices = list(known)
    by_folded = {choice.casefold(): choice for choice in choices}
    if near := get_close_matches(name.casefold(), by_folded, n=1):
        advice = f" Did you mean '{by_folded[near[0]]}'?"
    elif 0 < len(choices) <= 12:
        advice = f" Choose from: {', '.join(choices)}."
    else:
        advice = ""
    return f"There is no {what} called '{name}'.{advice}"
