"""What a record is made of, as far as a spreadsheet cares; and reading one cell."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass, field
from decimal import Decimal
from enum import StrEnum
from functools import cache
from types import NoneType, UnionType
from typing import Annotated, Any, Union, get_args, get_origin

from engines.core.errors import FacedownError
from engines.core.phrases import shortened, slug
from engines.core.records import Record
from engines.files.grids import Date, Failed

_FLAGS = dict.fromkeys(("yes", "y", "true", "1", "1.0", "x", "✓", "✔", "☑"), True) | dict.fromkeys(
    ("no", "n", "false", "0", "0.0", "✗", "✘", "☐"), False
)
_NUMBER = re.compile(r"[+-]?\d{1,12}([.,]\d{1,20})?(e[+-]?\d{1,2})?", re.IGNORECASE)
_THOUSANDS = re.compile(r"[+-]?\d{1,3}[.,]\d{3}")
_FAILED_FORMULA = re.compile(r"#(N/A|[A-Z/0]+[!?])|Err:\d+")
_DASHES = re.compile(r"[-–—−_]+")
_NOT_APPLICABLE = re.compile(r"n/a|n\.a\.?", re.IGNORECASE)
_NOTHING = ("na", "none", "nil", "null")
UNPRINTABLE = re.compile(r"\x1b\[[0-9;]*m|[\x00-\x08\x0e-\x1f\x7f\u200b\ufeff]")


@dataclass(frozen=True)
class Shape:
    """A record has `parts`, a list has `each`, and anything else fits one cell."""

    kind: Any
    parts: Mapping[str, Shape] = field(default_factory=dict)
    each: Shape | None = None

    @property
    def is_named(self) -> bool:
        return "name" in self.parts and self.kind.model_fields["name"].is_required()

    @property
    def separators(self) -> str:
        """Between several in one cell. A record with no name has commas of its own."""
        return ";\n" if self.parts and not self.is_named else ",;\n"

    def is_blank(self, cell: str) -> bool:
        """Whether it is written to say that there is nothing. Free text may well be "None"."""
        if not cell or _DASHES.fullmatch(cell) or _NOT_APPLICABLE.fullmatch(cell):
            return True
        is_a_value = self.kind is str or (
            issubclass(self.kind, StrEnum) and slug(cell) in [*self.kind]
        )
        return cell.lower() in _NOTHING and not is_a_value

    def value_of(self, cell: str) -> str | int | bool:
        if isinstance(cell, Date):
            raise FacedownError(
                f"The spreadsheet has made a date of this ({cell}). "
                "Format the cell as text or as a number, and type it again."
            )
        if isinstance(cell, Failed):
            raise FacedownError(str(cell))
        if _FAILED_FORMULA.fullmatch(cell):
            raise FacedownError(f"Its formula has failed ({cell}). Mend it, or type the value.")
        text = UNPRINTABLE.sub("", cell)
        if self.kind is int:
            return whole_number(text)
        if self.kind is bool:
            if text.lower() not in _FLAGS:
                raise FacedownError(f"This should be yes or no, not '{shortened(text, 40)}'.")
            return _FLAGS[text.lower()]
        if issubclass(self.kind, StrEnum):
            by_slug: dict[str, str] = {slug(each): each.value for each in self.kind}
            return by_slug.get(slug(text), slug(text) or text)
        return text


def whole_number(cell: str) -> int:
    text = unicodedata.normalize("NFKC", cell).replace("−", "-")
    if _THOUSANDS.fullmatch(text):
        raise FacedownError(
            f"'{cell}' may be thousands or a decimal. Write it with no point or comma."
        )
    if _NUMBER.fullmatch(text) and (number := Decimal(text.replace(",", "."))) == int(number):
        return int(number)
    raise FacedownError(f"This should be a whole number, not '{shortened(cell, 40)}'.")


@cache
def shape_of(model: type[Record]) -> Shape:
    fields = model.model_fields
    return Shape(model, {name: _shape(each.annotation) for name, each in fields.items()})


def _shape(annotation: Any) -> Shape:  # noqa: ANN401
    origin, arguments = get_origin(annotation), get_args(annotation)
    if origin in (Annotated, Union, UnionType):
        return _shape(next(each for each in arguments if each is not NoneType))
    if origin is tuple:
        return Shape(tuple, each=_shape(arguments[0]))
    if origin is dict:
        keys, values = map(_shape, arguments)
        return Shape(dict, {str(key): values for key in keys.kind})
    return shape_of(annotation) if issubclass(annotation, Record) else Shape(annotation)
