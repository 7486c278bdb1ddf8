"""Putting a scorer's questions to the answers given so far.

An entry is worked out from its start whenever an answer changes. So a scorer is written as plain
code that asks and acts, and the sheet is whatever it came to before it had to stop.
"""

import re
from collections import Counter
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Generic, TypeVar
from zlib import crc32

from engines.core.chance import Chance
from engines.core.errors import FacedownError
from engines.core.phrases import counted, numbered, slug
from engines.scoring.card_names import Found, find_one, find_several
from engines.scoring.sheet import Field, FieldKind, Heading, Unanswered

T = TypeVar("T")
_Event = TypeVar("_Event")

LONGEST_ANSWER = 120
_CARD_HINT = "The start of its name"


@dataclass(frozen=True, slots=True)
class Assistance:
    """For a sheet that is being filled in on screen. A finished entry never depends on it."""

    foes_chance: Chance | None = None
    """With one, Facedown rolls for the foes and proposes their turns."""


class ScoreForm(Generic[_Event]):
    def __init__(self, answers: Mapping[str, str], assistance: Assistance | None = None) -> None:
        self._answers, self._assistance = answers, assistance
        self._foes_chance = assistance.foes_chance if assistance else None
        self._section = self._last_typed = ""
        self._keys: Counter[str] = Counter()
        self.items: list[Heading | Field | list[_Event]] = []
        self.without_faces: set[str] = set()
        """Those for whom a roll has been given as one number."""

    @property
    def events(self) -> list[_Event]:
        return [event for item in self.items if isinstance(item, list) for event in item]

    @property
    def plays_foes(self) -> bool:
        return self._foes_chance is not None

    def section(self, title: str, subject: str = "") -> None:
        """The keys of the fields that follow begin with `subject`."""
        self._section = subject
        self.items.append(Heading(title))

    def one(self, title: str, options: Mapping[T, str], usual: T | None = None) -> T:
        """An answer that is no longer among the options gives way to the usual, or the first."""
        key, (values, labels) = self._key(title), _worded(options)
        if (word := self._answers.get(key, "")) not in values:
            word = next((w for w, value in values.items() if value == usual), next(iter(values)))
        self.items.append(Field(key, title, FieldKind.ONE, word, labels))
        return values[word]

    def pick(self, title: str, options: Mapping[T, str]) -> T:
        """One card, typed or chosen. None is the usual, so nothing further is asked until then."""
        blank = Field(self._key(title), title, FieldKind.ONE, "", hint=_CARD_HINT)
        picked = self._by_name(blank, options, find_one, least=1)
        self.wait()
        return picked[0]

    def cards(self, title: str, options: Mapping[T, str], least: int = 0) -> tuple[T, ...]:
        """As `several`, for cards, which may be typed as well as chosen."""
        if not options:
            return ()
        blank = Field(self._key(title), title, FieldKind.SEVERAL, "", hint=_CARD_HINT)
        return self._by_name(blank, options, find_several, least)

    def several(
        self, title: str, options: Mapping[T, str], usual: Collection[T] = (), least: int = 0
    ) -> tuple[T, ...]:
        """In the order in which they were chosen."""
        if not options:
            return ()
        key, (values, labels) = self._key(title), _worded(options)
        words = [word for word, value in values.items() if value in usual]
        if key in self._answers:
            words = [word for word in dict.fromkeys(self._answers[key].split()) if word in values]
        field = Field(key, title, FieldKind.SEVERAL, " ".join(words), labels)
        is_suggestion = least > 0 and key not in self._answers
        self.items.append(
            replace(field, is_wanting=len(words) < least, is_suggestion=is_suggestion)
        )
        return tuple(values[word] for word in words)

    def typed(
        self,
        title: str,
        hint: str,
        read: Callable[[str], T],
        note: Callable[[T], str] = lambda _: "",
        *,
        is_optional: bool = False,
        roll: Callable[[Chance], str] | None = None,
    ) -> T | None:
        """None until it can be read. `read` and `note` raise `FacedownError` to say why not.

        `roll` makes a foe's answer. Its dice hang on the field's key, and on no other answer.
        """
        key = self._last_typed = self._key(title)
        chance = self._foes_chance
        rolled = roll(chance.branch(crc32(key.encode()))) if roll and chance else ""
        text = " ".join(re.sub("[,;|=+]", " ", self._answers.get(key, "")[:LONGEST_ANSWER]).split())
        text, value, words, fault = text or rolled, None, "", ""
        try:
            if text:
                words = note(value := read(text))
        except FacedownError as error:
            value, fault = None, str(error)
        is_wanting = value is None and bool(text or not is_optional)
        self.items.append(
            Field(key, title, FieldKind.TYPED, text, {}, hint, words, fault, is_wanting, rolled)
        )
        return value

    def clarify(
        self, title: str, options: Mapping[T, str], as_written: T | None = None
    ) -> T | None:
        """Ask more of the line just typed. None until it is answered.

        `as_written` is the answer in a move's text that gives none. On screen it is always asked.
        """
        key = f"{self._last_typed}-{slug(title)}"
        if as_written is not None and self._assistance is None and key not in self._answers:
            return as_written
        hint = " or ".join(label[0].lower() for label in options.values())
        blank = Field(key, title, FieldKind.ONE, "", hint=hint)
        return next(iter(self._by_name(blank, options, find_one, least=1)), None)

    def confirm(self, title: str) -> bool:
        """A question about the line just typed."""
        return bool(self.clarify(title, {True: "Yes", False: "No"}))

    def wait(self) -> None:
        """Go no further until all that has been asked is answered."""
        wanting = [each for each in self.items if isinstance(each, Field) and each.is_wanting]
        if wanting:
            raise Unanswered(f"Still to fill in: {counted(len(wanting), 'line')}.")

    def tell(self, events: Sequence[_Event]) -> None:
        """What has happened counts only if it rests on no answer that is missing."""
        self.wait()
        self.items.append(list(events))

    def _by_name(
        self,
        blank: Field,
        options: Mapping[T, str],
        find: Callable[[str, Mapping[str, str]], Found],
        least: int,
    ) -> tuple[T, ...]:
        values, labels = _worded(options)
        text = self._answers.get(blank.key, "").replace(",", " ").strip()
        words, fault, candidates = find(text, {word: options[values[word]] for word in values})
        field = replace(
            blank,
            value=" ".join(words),
            options=labels,
            fault=fault,
            is_wanting=bool(fault) or len(words) < least,
            typed="" if text.split() == list(words) else text,
            candidates=candidates,
        )
        self.items.append(field)
        return tuple(values[word] for word in words)

    def _key(self, title: str) -> str:
        key = slug(f"{self._section} {title}") or "field"
        self._keys[key] += 1
        return key if self._keys[key] == 1 else f"{key}.{self._keys[key]}"


def _worded(options: Mapping[T, str]) -> tuple[dict[str, T], dict[str, str]]:
    """Each option's value, and its label, by a word made from the label."""
    values: dict[str, T] = {}
    labels = numbered(list(options.values()))
    for value, label in zip(options, labels, strict=True):
        word = slug(label.partition(" · ")[0]) or "option"
        while word in values:
            word += "+"
        values[word] = value
    return values, dict(zip(values, labels, strict=True))
