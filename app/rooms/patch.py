"""The JSON Patch (RFC 6902) from one document to the next.

Libraries that do this look for moved values, which costs more than the whole rest of an action.
"""

from typing import Any

from msgspec.json import encode

from app.engine.contract import Json


def diff(old: Any, new: Any, path: str = "") -> list[Json]:
    """Objects are always patched key by key, never replaced whole, so two patches may share a parent."""
    if _same(old, new):
        return []
    if isinstance(old, dict) and isinstance(new, dict):
        return _diff_objects(old, new, path)
    if isinstance(old, list) and isinstance(new, list):
        operations = _diff_arrays(old, new, path)
        if len(operations) <= len(new):
            return operations
    return [{"op": "replace", "path": path, "value": new}]


def _same(old: Any, new: Any) -> bool:
    # To Python, though not to JSON, 0 equals False and 1 equals True.
    return old is new or (old == new and encode(old) == encode(new))


def _below(path: str, key: str) -> str:
    return f"{path}/{key.replace('~', '~0').replace('/', '~1')}"


def _diff_objects(old: Json, new: Json, path: str) -> list[Json]:
    operations: list[Json] = [{"op": "remove", "path": _below(path, key)} for key in old if key not in new]
    for key, value in new.items():
        if key not in old:
            operations.append({"op": "add", "path": _below(path, key), "value": value})
        elif not _same(old[key], value):
            operations += diff(old[key], value, _below(path, key))
    return operations


def _diff_arrays(old: list[Any], new: list[Any], path: str) -> list[Json]:
    start, old_end, new_end = 0, len(old), len(new)
    while start < min(old_end, new_end) and _same(old[start], new[start]):
        start += 1
    while start < min(old_end, new_end) and _same(old[old_end - 1], new[new_end - 1]):
        old_end, new_end = old_end - 1, new_end - 1
    if old_end == new_end:
        return [step for at in range(start, new_end) for step in diff(old[at], new[at], f"{path}/{at}")]
    removals: list[Json] = [{"op": "remove", "path": f"{path}/{start}"}] * (old_end - start)
    return removals + [
        {"op": "add", "path": f"{path}/{at}", "value": new[at]} for at in range(start, new_end)
    ]
