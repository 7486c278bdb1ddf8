"""What is wrong with a file, and where."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from engines.core.errors import FacedownError
from engines.core.records import Record

MOST_PROBLEMS = 50
"""Of one file. A reader need not look for many more."""
_MOST_IN_SHORT = 5

R = TypeVar("R", bound=Record)


@dataclass(frozen=True, slots=True)
class Problem:
    where: str
    message: str

    def __str__(self) -> str:
        return f"{self.where}: {self.message}" if self.where else self.message


class BadFile(FacedownError):
    """A file that cannot be read, with all that is wrong with it."""

    def __init__(self, path: Path, *problems: Problem) -> None:
        if len(problems) > MOST_PROBLEMS:
            problems = (*problems[:MOST_PROBLEMS], Problem("", "There are more: mend these first."))
        joint = "\n  " if len(problems) > 1 else " "
        super().__init__(joint.join([f"{path}:", *map(str, problems)]))
        self.path, self.problems = path, problems


def in_short(error: FacedownError) -> str:
    """For a notice, which has no room for a long list."""
    if not isinstance(error, BadFile) or len(error.problems) <= _MOST_IN_SHORT:
        return str(error)
    rest = Problem("", "There is more, which 'facedown check' lists.")
    return str(BadFile(error.path, *error.problems[:_MOST_IN_SHORT], rest))


def problems_in(error: ValidationError, prefix: str = "") -> list[Problem]:
    return [Problem(_place(prefix, at), message) for at, message in complaints(error)]


def complaints(error: ValidationError) -> list[tuple[tuple[int | str, ...], str]]:
    """A list that is short only because its items were refused is no fault of its own."""
    errors = error.errors(include_url=False)[: MOST_PROBLEMS + 1]
    above = {each["loc"][:depth] for each in errors for depth in range(len(each["loc"]))}
    return [
        (each["loc"], _message(each))
        for each in errors
        if each["type"] != "too_short" or each["loc"] not in above
    ]


def validated(record: R) -> R:
    """Check an edited copy as if it had been read from a file."""
    try:
        return type(record).model_validate(record.model_dump())
    except ValidationError as error:
        raise FacedownError(problems_in(error)[0].message) from None


@contextmanager
def blaming(path: Path, where: str = "") -> Iterator[None]:
    """Turn a failed validation or look-up into a `BadFile`."""
    try:
        yield
    except ValidationError as error:
        raise BadFile(path, *problems_in(error, where)) from None
    except FacedownError as error:
        raise BadFile(path, Problem(where, str(error))) from None


def _place(prefix: str, location: tuple[int | str, ...]) -> str:
    steps = (f"[{step}]" if isinstance(step, int) else f".{step}" for step in location)
    return (prefix + "".join(steps)).lstrip(".")


def _message(error: ErrorDetails) -> str:
    match error["type"]:
        case "value_error":
            return error["msg"].removeprefix("Value error, ")
        case "missing":
            return "This is missing."
        case "extra_forbidden":
            return "This key is not known. Check its spelling."
        case "tuple_type":
            return "This should be a list."
        case "model_type" | "dict_type":
            return "This should be an object, in { }."
        case "too_long":
            return f"At most {error['ctx']['max_length']} are allowed."
        case "too_short":
            return f"This needs at least {error['ctx']['min_length']}."
        case "string_too_short":
            return "This cannot be empty."
        case "string_too_long":
            return f"This may have {error['ctx']['max_length']:,} characters at most."
    given = error["input"]
    found = (
        f", not {given!r}" if isinstance(given, str | int | float) and len(str(given)) < 60 else ""
    )
    if error["type"] in ("int_parsing", "int_from_float", "int_type"):
        return f"This should be a whole number{found}."
    return f"{error['msg'].replace('Input', 'This')}{found}."
