"""Putting a scorer's questions to the answers given so far.

An entry is worked out from its start whenever an answer changes. So a scorer is written as plain
code that asks and acts, and the sheet is whatever it came to before it had to stop.
"""

import re
from collections import Counter
from collections.abc import Callable, Collection, Mapping, Sequence
from typing import Generic, TypeVar

from engines.core.errors import FacedownError
from engines.core.phrases import counted, numbered, slug
from engines.scoring.sheet import Field, FieldKind, Heading, Unanswered

T = TypeVar("T")
_Event = TypeVar("_Event")

LONGEST_ANSWER = 120


class ScoreForm(Generic[_Event]):
    def __init__(self, answers: Mapping[str, str]) -> None:
        self._answers = answers
        self._section = ""
        self._keys: Counter[str] = Counter()
        self.items: list[Heading | Field | list[_Event]] = []

    @property
    def events(self) -> list[_Event]:
        return [event for item in self.items if isinstance(item, list) for event in item]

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
        """As `one`, where no answer is the usual one. Nothing further is asked until it is made."""
        key, (values, labels) = self._key(title), _worded(options)
        word = word if (word := self._answers.get(key, "")) in values else ""
        self.items.append(Field(key, title, FieldKind.ONE, word, labels, is_wanting=not word))
        self.wait()
        return values[word]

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
        is_wanting = len(words) < least
        self.items.append(
            Field(key, title, FieldKind.SEVERAL, " ".join(words), labels, is_wanting=is_wanting)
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
    ) -> T | None:
        """None until it can be read. `read` and `note` raise `FacedownError` to say why not."""
        key = self._key(title)
        text = " ".join(re.sub("[,;|=+]", " ", self._answers.get(key, "")[:LONGEST_ANSWER]).split())
        value, words, fault = None, "", ""
        try:
            if text:
                words = note(value := read(text))
        except FacedownError as error:
            value, fault = None, str(error)
        is_wanting = value is None and bool(text or not is_optional)
        self.items.append(
            Field(key, title, FieldKind.TYPED, text, {}, hint, words, fault, is_wanting)
        )
        return value

    def wait(self) -> None:
        """Go no further until all that has been asked is answered."""
        wanting = [each for each in self.items if isinstance(each, Field) and each.is_wanting]
        if wanting:
            raise Unanswered(f"Still to fill in: {counted(len(wanting), 'line')}.")

    def tell(self, events: Sequence[_Event]) -> None:
        """What has happened counts only if it rests on no answer that is missing."""
        self.wait()
        self.items.append(list(events))

    def _key(self, title: str) -> str:
        key = slug(f"{self._section} {title}") or "field"
        self._keys[key] += 1
        return key if self._keys[key] == 1 else f"{key}.{self._keys[key]}"


def read_dice(text: str, count: int, sides: int) -> tuple[int, ...]:
    """Where no face has two digits, the spaces may be left out."""
    words = list(text.replace(" ", "")) if sides < 10 else text.split()
    faces = [str(face) for face in range(1, sides + 1)]
    if stray := next((word for word in words if word not in faces), None):
        raise FacedownError(f"These dice run from 1 to {sides}, so none shows “{stray}”.")
    if len(words) != count:
        raise FacedownError(f"This roll has {counted(count, 'die', 'dice')}, not {len(words)}.")
    return tuple(map(int, words))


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
