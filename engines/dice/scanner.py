"""The text of a roll, taken from the left a piece at a time."""

import re

from engines.dice.labels import NUMBER_WORDS
from engines.dice.rolls import Relation, Target

NUMBER = rf"(?:[0-9]+|(?:{'|'.join(NUMBER_WORDS)})\b(?!-[^\W\d]))"
END_OF_WORD = r"(?![^\W\d])"
RELATION = r"[<>] ?=?|= ?=?"


class Scanner:
    def __init__(self, text: str) -> None:
        self.rest = text

    def take(self, pattern: str) -> re.Match[str] | None:
        self.rest, before = self.rest.lstrip(), self.rest
        if not (found := self.take_joined(pattern)):
            self.rest = before
        return found

    def take_joined(self, pattern: str) -> re.Match[str] | None:
        """With no space before it."""
        if found := re.match(pattern, self.rest, re.IGNORECASE | re.UNICODE):
            self.rest = self.rest[found.end() :]
        return found

    def sees(self, pattern: str) -> bool:
        return bool(re.match(pattern, self.rest.lstrip(), re.IGNORECASE))

    def target(self) -> Target | None:
        found = self.take(rf"({RELATION}) ?(-? ?[0-9]+)")
        return target_of(found[1], found[2]) if found else None


def number_of(text: str) -> int:
    """In figures or in words."""
    word = text.casefold().translate({0x131: "i", 0x307: None})  # As `re` folds Turkish letters.
    return NUMBER_WORDS[word] if word in NUMBER_WORDS else int(text.replace(" ", ""))


def target_of(relation: str | None, number: str) -> Target:
    sign = (relation or "=").replace(" ", "").replace("==", "=")
    return Target(Relation(sign), number_of(number))
