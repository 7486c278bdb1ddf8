"""The one move of a game whose score is being kept: a sheet that has been filled in."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from engines.core.errors import FacedownError
from engines.rulings.moves import Ruling
from engines.rulings.notation import parse_ruling


@dataclass(frozen=True, slots=True)
class Entry:
    answers: Mapping[str, str] = field(default_factory=dict)
    """By the key of the field. A choice that is left out is the usual one."""
    ruling: Ruling | None = None
    """With one, the answers are only for the dice and cards that it calls for."""

    def __str__(self) -> str:
        answers = "; ".join(f"{key}={value}" for key, value in self.answers.items())
        if self.ruling is None:
            return f"enter {answers}".strip()
        return f"enter {answers} | {self.ruling}" if answers else str(self.ruling)


def parse_entry(text: str) -> Entry:
    if ruling := parse_ruling(text):
        return Entry(ruling=ruling)
    answers, bar, rest = text.partition("|")
    verb, answers = (*answers.split(maxsplit=1), "", "")[:2]
    pairs = [each.partition("=") for each in answers.split(";") if each.strip()]
    ruling = parse_ruling(rest)
    if verb.lower() != "enter" or not all(sign for _, sign, _ in pairs) or (bar and not ruling):
        raise FacedownError(
            f"'{text}' is not an entry. Write it as: enter FIELD=ANSWER; FIELD=ANSWER [| RULING]"
        )
    return Entry({key.strip().lower(): value.strip() for key, _, value in pairs}, ruling)
