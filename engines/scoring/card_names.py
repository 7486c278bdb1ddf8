"""Finding cards from the start of their names, as in "fireb" or "st2 shoot fear"."""

import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from engines.core.phrases import folded, listed, shortened

_MOST_LISTED = 3


class Found(NamedTuple):
    """Cards go by their words among a field's options."""

    cards: tuple[str, ...]
    fault: str = ""
    """Why the rest of the text names no one card."""
    candidates: tuple[str, ...] = ()
    """Those that the rest might name."""


def find_one(text: str, labels: Mapping[str, str]) -> Found:
    return _found([text] if text.strip() else [], labels)


def find_several(text: str, labels: Mapping[str, str]) -> Found:
    """A word that begins no card's name tells more of the card before it."""
    names: list[str] = []
    for word in text.split():
        if names and names[-1] not in labels and _goes_on(names[-1], word, labels):
            names[-1] += f" {word}"
        else:
            names.append(word)
    return _found(names, labels)


def _goes_on(name: str, word: str, labels: Mapping[str, str]) -> bool:
    cards = [_parts(label) for label in labels.values()]
    if word in labels:
        return False
    if any(_begins(card, _parts(f"{name} {word}")) for card in cards):
        return True
    return not any(_begins(card, _parts(word)[:1]) for card in cards)


def _found(names: Sequence[str], labels: Mapping[str, str]) -> Found:
    """Cards with the same label are copies, so any of them will do."""
    cards: list[str] = []
    for name in names:
        matches = [name] if name in labels else _matching(_parts(name), labels)
        free = [word for word in matches if word not in cards]
        kinds = list(dict.fromkeys(labels[word] for word in free))
        if len(kinds) == 1:
            cards.append(free[0])
        elif not kinds and name not in cards:
            fault = f"There is no {'further ' if matches else ''}“{shortened(name, 24)}” here."
            return Found(tuple(cards), fault)
        elif kinds:
            which = f"“{name}” fits {len(kinds)}: type more."
            if len(kinds) <= _MOST_LISTED:
                which = f"Which: {listed((f'“{shortened(e, 32)}”' for e in kinds), 'or')}?"
            return Found(tuple(cards), which, tuple(free))
    return Found(tuple(cards))


def _matching(typed: Sequence[str], labels: Mapping[str, str]) -> list[str]:
    """A whole name comes first, then words in a row from its start, and then words left out."""
    cards = {word: _parts(label) for word, label in labels.items()} if typed else {}
    fitting = [word for word, card in cards.items() if _holds(card, typed)]
    starting = [word for word in fitting if _begins(cards[word], typed[:1])]
    in_a_row = [word for word in starting if _begins(cards[word], typed)]
    whole = [word for word in in_a_row if cards[word] == typed]
    return whole or in_a_row or starting or fitting


def _parts(text: str) -> list[str]:
    return re.findall(r"[^\W\d_]+|\d+", folded(text).replace("'", ""))


def _fits(part: str, typed: str) -> bool:
    return part == typed if typed.isdecimal() else part.startswith(typed)


def _begins(card: Sequence[str], typed: Sequence[str]) -> bool:
    return len(typed) <= len(card) and all(map(_fits, card, typed))


def _holds(card: Sequence[str], typed: Sequence[str]) -> bool:
    """In order, though some of the card's words may be left out."""
    rest = iter(card)
    return all(any(_fits(part, each) for part in rest) for each in typed)
