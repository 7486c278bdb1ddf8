"""Differences between JSON documents.

A change is `[path, value]`, which sets, or `[path]`, which deletes a key. Unlike JSON Patch,
applying changes shares every untouched branch with the original. A match can thus keep the state
after each of its moves for the price of what the move changed.
"""

from collections.abc import Iterator
from typing import TypeAlias

from engines.core.records import Json

Change: TypeAlias = list[Json]


def difference(old: Json, new: Json) -> list[Change]:
    return list(_changes(old, new, []))


def patched(document: Json, changes: list[Change]) -> Json:
    for path, *value in changes:
        document = _with(document, path, value)
    return document


def _changes(old: Json, new: Json, path: list[str | int]) -> Iterator[Change]:
    if old == new:
        return
    if isinstance(old, dict) and isinstance(new, dict):
        yield from ([[*path, key]] for key in old if key not in new)
        for key, value in new.items():
            if key in old:
                yield from _changes(old[key], value, [*path, key])
            else:
                yield [[*path, key], value]
    elif isinstance(old, list) and isinstance(new, list) and _is_mostly_kept(old, new):
        for index, (before, after) in enumerate(zip(old, new, strict=True)):
            yield from _changes(before, after, [*path, index])
    else:
        yield [path, new]


def _is_mostly_kept(old: list[Json], new: list[Json]) -> bool:
    if len(old) != len(new):
        return False
    rewritten = sum(a != b and not isinstance(b, dict) for a, b in zip(old, new, strict=True))
    return rewritten * 8 <= len(new)


def _with(node: Json, path: list[str | int], value: list[Json]) -> Json:
    if not path:
        return value[0]
    key, *rest = path
    node = node.copy()
    if rest:
        node[key] = _with(node[key], rest, value)
    elif value:
        node[key] = value[0]
    else:
        del node[key]
    return node
