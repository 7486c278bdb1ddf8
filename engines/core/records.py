"""The border between typed values and JSON."""

import unicodedata
from collections.abc import Generator, Mapping
from functools import cached_property
from typing import Annotated, Any, Generic, Self, TypeAlias, TypeVar

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    StringConstraints,
    TypeAdapter,
    ValidationError,
    ValidatorFunctionWrapHandler,
    WrapValidator,
)
from pydantic_core import to_json

T = TypeVar("T")

Json: TypeAlias = Any
"""Whatever `json.loads` may return."""


class Record(BaseModel):
    """Validated, immutable content. An unknown key is an error, so that a typo is never lost."""

    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)

    def but(self, **changes: object) -> Self:
        """A changed copy, validated afresh."""
        return self.model_validate(dict(self) | changes)

    def __iter__(self) -> Generator[tuple[str, Any], None, None]:
        """Pydantic's would yield each `cached_property` too, as if it were a field."""
        return ((name, getattr(self, name)) for name in type(self).model_fields)

    def model_copy(self, *, update: Mapping[str, Any] | None = None, deep: bool = False) -> Self:
        """Pydantic's would keep each `cached_property`, though the update may outdate it."""
        copy = super().model_copy(update=update, deep=deep)
        for name in vars(copy).keys() - type(self).model_fields.keys():
            del vars(copy)[name]
        return copy

    def if_valid(self, **changes: object) -> Self | None:
        """As `but`, for asking whether a change is allowed."""
        try:
            return self.but(**changes)
        except ValidationError:
            return None


def range_of(model: type[Record], field: str) -> range:
    """The values that a field with `ge` and `le` may have."""
    limits = model.model_fields[field].metadata
    low, high = (next(getattr(x, end) for x in limits if hasattr(x, end)) for end in ("ge", "le"))
    return range(low, high + 1)


def _composed(text: str) -> str:
    """macOS stores an accent apart from its letter."""
    return unicodedata.normalize("NFC", text)


def _on_one_line(text: str) -> str:
    return _composed(" ".join(text.split()))


def _folded(value: object) -> object:
    if not isinstance(value, str):
        return value
    return unicodedata.normalize("NFKC", value).strip().lower().removesuffix(".")


AnyCase = BeforeValidator(_folded)
"""For keywords, which people type in any case."""

NAME_LENGTH = 40
PROSE_LENGTH = 4000
Name = Annotated[
    str,
    StringConstraints(strip_whitespace=True, min_length=1, max_length=NAME_LENGTH),
    AfterValidator(_on_one_line),
]
Prose = Annotated[
    str,
    StringConstraints(strip_whitespace=True, max_length=PROSE_LENGTH),
    AfterValidator(_composed),
]


def interned(most: int = 32) -> WrapValidator:
    """For a large record that recurs in every state of a match: it is validated only once."""
    known: dict[bytes, object] = {}

    def validate(data: object, handler: ValidatorFunctionWrapHandler) -> object:
        text = to_json(data)
        if (record := known.get(text)) is None:
            if len(known) >= most:
                known.clear()
            record = known[text] = handler(data)
        return record

    return WrapValidator(validate)


class Codec(Generic[T]):
    """Turns one type into JSON and back. Its validator is built on first use."""

    def __init__(self, annotation: object) -> None:
        self._annotation: Any = annotation

    @cached_property
    def adapter(self) -> TypeAdapter[T]:
        return TypeAdapter(self._annotation)

    def dump(self, value: T) -> Json:
        return self.adapter.dump_python(value, mode="json")

    def load(self, data: Json) -> T:
        return self.adapter.validate_python(data)
