"""The JSON Patch (RFC 6902) from one document to the next.

Libraries that do this look for moved values, which costs more than the whole rest of an action.
"""

from collections.abc import Iterable
from itertools import compress, count
from operator import eq, not_
from typing import Any

from msgspec.json import encode

from app.engine.contract import Json


def diff(old: Any, new: Any, path: str = "") -> list[Json]:
    """The document and the objects directly in it are never replaced whole, so two patches may share them."""
    return [] if old is new or _same(old, new) else _changes(old, new, path)


def _same(old: Any, new: Any) -> bool:
    # To Python, though not to JSON, 0 equals False and 1 equals True.
    return bool(old == new and encode(old) == encode(new))


def _changes(old: Any, new: Any, path: str) -> list[Json]:
    whole = [{"op": "replace", "path": path, "value": new}]
    if isinstance(new, dict) and isinstance(old, dict):
        parts = _changes_to_object(old, new, path)
        if path.count("/") < 2:
            return parts
    elif isinstance(new, list) and isinstance(old, list):
        parts = _changes_to_array(old, new, path)
    else:
        return whole
    return parts if len(parts) < 2 or len(encode(parts)) < len(encode(whole)) else whole


def _below(path: str, key: str) -> str:
    return f"{path}/{key.replace('~', '~0').replace('/', '~1')}"


def _differing(olds: list[Any], news: list[Any]) -> Iterable[int]:
    """As by `_same`, but in bulk, since nearly all of a view is unchanged."""
    equal = list(map(eq, olds, news))
    if encode(list(compress(olds, equal))) != encode(list(compress(news, equal))):
        equal = list(map(_same, olds, news))
    return compress(count(), map(not_, equal))


def _changes_to_object(old: Json, new: Json, path: str) -> list[Json]:
    parts: list[Json] = []
    if old.keys() != new.keys():
        parts += [{"op": "remove", "path": _below(path, key)} for key in old if key not in new]
    for key, value in new.items():
        if key not in old:
            parts.append({"op": "add", "path": _below(path, key), "value": value})
        elif old[key] is not value and not _same(old[key], value):
            parts += _changes(old[key], value, _below(path, key))
    return parts


def _changes_to_array(old: list[Any], new: list[Any], path: str) -> list[Json]:
    if len(old) == len(new):
        return [part for at in _differing(old, new) for part in _changes(old[at], new[at], f"{path}/{at}")]
    start, old_end, new_end = 0, len(old), len(new)
    while start < old_end and start < new_end and _same(old[start], new[start]):
        start += 1
    while start < old_end and start < new_end and _same(old[old_end - 1], new[new_end - 1]):
        old_end, new_end = old_end - 1, new_end - 1
    parts: list[Json] = [{"op": "remove", "path": f"{path}/{start}"}] * (old_end - start)
    return parts + [{"op": "add", "path": f"{path}/{at}", "value": new[at]} for at in range(start, new_end)]
