"""A table's columns, which follow from its record: `traits[0].tags` is headed "Trait 1 tags".

A list of plain words may be one cell, and a part's own column, "Trait 1", holds its name.
"""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from typing import TypeAlias

from engines.core.imports import SpreadsheetFormat, bare_words
from engines.core.phrases import capitalised
from engines.core.records import Json, Record
from engines.files.shapes import Shape, shape_of, whole_number

Column: TypeAlias = tuple[str | int, ...]
"""The way to a value from its record. Here lists count from 1."""
Cell: TypeAlias = str | int

_SYNONYMS = {
    "armor": "armour",
    "color": "colour",
    "defense": "defence",
    "defenses": "defences",
    "description": "about",
    "icon": "glyph",
    "count": "copies",
    "qty": "copies",
    "quantity": "copies",
}
_TEXT = (
    *("text", "card text", "rules text", "rule text", "effect", "effect text", "description"),
    *("desc", "rules", "rule", "ability", "ability text", "body text", "details"),
)
_OTHER_HEADINGS = {
    "name": ("card name", "title", "card title", "card", "item name", "item", "names"),
    "text": _TEXT,
    "about": ("desc", "text"),
    "picture": (
        *("image", "art", "artwork", "illustration", "img", "card image", "card art"),
        *("image file", "picture file", "front image", "face image", "photo"),
    ),
    "back": ("card back", "back image", "back picture", "back art", "back file"),
    "copies": (
        *("duplication", "duplicates", "amount", "how many", "card count", "frequency"),
        *("number of copies", "num copies", "no of copies", "number of cards", "number in deck"),
    ),
}
"""By field, the likeliest first. Each stands in only where the field has no column of its own."""


class Columns:
    def __init__(self, table: SpreadsheetFormat) -> None:
        self.table, self._shape = table, shape_of(table.row)
        every = list(_columns_of(self._shape, ()))
        self._order = {column: place for place, column in enumerate(every)}
        self._by_key: dict[str, Column] = {}
        for column in every:
            self._by_key.setdefault(_key(self.title(column)), self._holder_of(column))
            if self._has_a_head(column):
                self._by_key[_key(f"{self.title(column)} name")] = self._holder_of(column)
        for key, column in list(self._by_key.items()):
            self._by_key.setdefault(key.replace("#", ""), column)
        self.titles = [self.title(column) for column in every]
        called = [each for word in table.called for each in (word, f"{word} name")]
        self._stand_ins = {
            name: [_key(each) for each in (*others, *(called if name == "name" else []))]
            for name, others in _OTHER_HEADINGS.items()
            if name in self._shape.parts
        }

    def title(self, column: Column) -> str:
        if column[-1:] == ("name",) and self._has_a_head(column[:-1]):
            column = column[:-1]
        words: list[str] = []
        for at, step in enumerate(column):
            if isinstance(step, int):
                words[-1:] = [_singular(words[-1]), str(step)]
            elif at or len(column) == 1 or step not in self.table.bare:
                words.append(step.replace("_", " "))
        return capitalised(" ".join(words))

    def headed(self, heading: str) -> Column | None:
        """With its numbers left out, a heading means the first of each."""
        if not (key := _key(heading[:100])) or not (column := self._by_key.get(key)):
            return None
        numbers = iter(re.findall(r"\d+", bare_words(heading[:100])))
        return tuple(int(next(numbers, 1)) if isinstance(s, int) else s for s in column)

    def under(self, headings: Sequence[str]) -> list[Column | None]:
        """The column that each of a header's cells stands for."""
        columns = [self.headed(heading) if heading else None for heading in headings]
        keys = [_key(heading[:100]) for heading in headings]
        for name, others in self._stand_ins.items():
            spare = (at for key in others for at, each in enumerate(keys) if each == key)
            at = next((at for at in spare if not columns[at]), None)
            if at is not None and (name,) not in columns:
                columns[at] = (name,)
        return columns

    def shape_at(self, column: Column) -> Shape:
        shape = self._shape
        for step in column:
            shape = shape.each or shape.parts[str(step)]
        return shape

    def _has_a_head(self, column: Column) -> bool:
        """Whether this is a part whose own column holds its name."""
        is_bare = len(column) == 1 and column[0] in self.table.bare
        return bool(column) and not is_bare and self.shape_at(column).is_named

    def _holder_of(self, column: Column) -> Column:
        """A part's own column holds its first field, unless a few words can stand for it all."""
        shape = self.shape_at(column)
        is_whole = not shape.parts or shape.kind is dict or shape.kind in self.table.briefs
        return column if is_whole else (*column, next(iter(shape.parts)))

    # Reading

    def nested(self, cells: Mapping[Column, Json]) -> tuple[Json, dict[Column, Column]]:
        """A row as its record's data, and the column that each place in the data came from."""
        origins: dict[Column, Column] = {}
        steps: dict[Column, set[str | int]] = {}
        for column in cells:
            for depth, step in enumerate(column):
                steps.setdefault(column[:depth], set()).add(step)

        def build(shape: Shape, column: Column, place: Column) -> Json:
            origins[place], own = column, cells.get(column)
            below = sorted(steps.get(column, ()), key=lambda step: str(step).zfill(9))
            if each := shape.each:
                items = list(own or ())
                for step in below:
                    items.append(build(each, (*column, step), (*place, len(items))))
                return items
            if not below:
                return own
            parts = {s: build(shape.parts[str(s)], (*column, s), (*place, s)) for s in below}
            return ({"name": own} if isinstance(own, str) else own or {}) | parts

        return build(self._shape, (), ()) or {}, origins

    def value_of(self, column: Column, cell: str) -> Json:
        """None for a cell that says that there is nothing, such as a dash, or 0 for a skill."""
        shape, text = self.shape_at(column), str(Shape(str).value_of(cell))
        if shape.is_blank(text) and column != ("name",):
            return False if shape.kind is bool else None
        if column == ("copies",):
            return whole_number(text.strip("xX× ") or text)
        if column[0] in self.table.bare and self.shape_at(column[:-1]).kind is dict:
            return whole_number(text) or None
        if shape.kind is dict:
            scores = (word.rpartition(" ") for word in _split(text.replace(":", " "), ",;\n"))
            return {key.strip() or n: whole_number(n) if key else 1 for key, _, n in scores}
        if shape.each:
            return [self._part_of(shape.each, word) for word in _split(text, shape.each.separators)]
        return text if shape.parts else shape.value_of(cell)

    def _part_of(self, shape: Shape, words: str) -> Json:
        if shape.kind in self.table.briefs:
            return words
        if not shape.parts:
            return shape.value_of(words)
        first, part = next(iter(shape.parts.items()))
        return {first: self._part_of(part, words)}

    # Writing

    def laid_out(self, records: Iterable[Record]) -> list[Sequence[Cell]]:
        """The header and the rows. A part has a column only if some row has a use for it."""
        rows = [list(self._cells(each, self._shape, ())) for each in records]
        apart = {
            column[:depth]
            for row in rows
            for column, cell, _ in row
            for depth in range(len(column))
            if depth < len(column) - 1 or self._needs_own_cell(column, cell)
        }
        used: set[Column] = {
            (name,) for name, part in self._shape.parts.items() if name not in self.table.bare
            if not part.parts and (not part.each or not part.each.parts)
        }  # fmt: skip
        used -= apart
        filled: list[dict[Column, Cell]] = [{} for _ in rows]
        for row, cells in zip(rows, filled, strict=True):
            for column, cell, is_usual in row:
                if column[:-1] not in apart:
                    joint = self.shape_at(column).separators[0]
                    column = column[:-1]
                    cell = f"{cells[column]}{joint} {cell}" if column in cells else cell
                cells[column] = cell
                if not is_usual:
                    used.add(column)
        header = sorted(used, key=self._place_of)
        body = [[cells.get(column, "") for column in header] for cells in filled]
        return [[self.title(column) for column in header], *body]

    def _cells(
        self, value: Json, shape: Shape, column: Column, is_usual: bool = False
    ) -> Iterator[tuple[Column, Cell, bool]]:
        brief = self.table.briefs.get(shape.kind) if value is not None else None
        if words := brief and brief(value):
            yield column, words, False
        elif shape.each:
            for number, item in enumerate(value, 1):
                yield from self._cells(item, shape.each, (*column, number), is_usual)
        elif isinstance(value, dict):
            for key, item in value.items():
                yield from self._cells(item, shape.parts[key], (*column, str(key)))
        elif isinstance(value, Record):
            for name, field in type(value).model_fields.items():
                part = getattr(value, name)
                is_head = name == "name" and self._has_a_head(column)
                below = column if is_head else (*column, name)
                is_idle = part == field.default and (not part or isinstance(part, Record))
                yield from self._cells(part, shape.parts[name], below, is_usual or is_idle)
        elif isinstance(value, bool):
            yield column, "yes" if value else "no", is_usual
        elif value not in (None, ""):
            yield column, value if isinstance(value, int) else str(value), is_usual

    def _needs_own_cell(self, column: Column, cell: Cell) -> bool:
        separators = self.shape_at(column).separators
        return isinstance(column[-1], str) or any(each in str(cell) for each in separators)

    def _place_of(self, column: Column) -> list[tuple[int, Cell]]:
        first = tuple(1 if isinstance(step, int) else step for step in column)
        return [
            (self._order[first[: depth + 1]], step if isinstance(step, int) else 0)
            for depth, step in enumerate(column)
        ]


def _columns_of(shape: Shape, column: Column) -> Iterator[Column]:
    if column:
        yield column
    if shape.each:
        yield from _columns_of(shape.each, (*column, 1))
    for name, part in shape.parts.items():
        yield from _columns_of(part, (*column, name))


def _split(text: str, separators: str) -> list[str]:
    return [word.strip() for word in re.split(f"[{separators}]", text) if word.strip()]


@lru_cache(maxsize=4096)
def _key(heading: str) -> str:
    words = (_SYNONYMS.get(word, word) for word in bare_words(heading).split())
    return re.sub(r"\d+", "#", "".join(words))


def _singular(word: str) -> str:
    return re.sub(r"(?<=x)es$|s$", "", re.sub("ies$", "y", word))
