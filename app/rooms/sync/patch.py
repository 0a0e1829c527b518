"""Works out the JSON Patch (RFC 6902) from one document to the next.

A document is made of JSON's own types and of Structs that write every field.
A part that both share costs nothing to compare.
"""

from itertools import compress, count
from operator import ne
from typing import Any

from msgspec import Struct, json, msgpack
from msgspec.structs import astuple

from app.engine.contract import Json

_OVERHEAD = len('{"op":"replace","path":"","value":},')
_FEW = 4
"""If fewer than one member in so many has changed, the whole is not even measured."""
_ABSENT = object()

# Python takes 0 for false and 1 for true, so parts that it finds equal are also compared as bytes.
# Structs are spared that, since each of their fields has one type.
_packed = msgpack.encode


def diff(old: Any, new: Any, path: str = "") -> list[Json]:
    """The document and the objects directly in it are never replaced whole, so two patches may share them."""
    patch: list[Json] = []
    if old is not new and (isinstance(new, Struct) or old != new or _packed(old) != _packed(new)):
        _add_changes(patch, old, new, path)
    return patch


def _add_changes(patch: list[Json], old: Any, new: Any, path: str) -> None:
    kind = type(new)
    if kind is type(old) and (kind is dict or kind is list or isinstance(new, Struct)):
        first = len(patch)
        if kind is dict:
            _add_members(patch, old, new, path)
        elif kind is not list:
            _add_fields(patch, old, new, path)
        elif len(old) == len(new):
            _add_places(patch, old, new, path)
        else:
            _add_splice(patch, old, new, path)
        if len(patch) < first + 2 or not _is_shorter_whole(patch[first:], new, path):
            return
        del patch[first:]
    patch.append({"op": "replace", "path": path, "value": new})


def _is_shorter_whole(changes: list[Json], new: Any, path: str) -> bool:
    if not isinstance(new, list) and path.count("/") < 2:
        return False
    if not isinstance(new, Struct) and len(changes) * _FEW < len(new):
        return False
    return len(json.encode(changes)) > _OVERHEAD + len(path) + len(json.encode(new))


def _below(path: str, key: str | int) -> str:
    return f"{path}/{str(key).replace('~', '~0').replace('/', '~1')}"


def _add_members(patch: list[Json], old: Json, new: Json, path: str) -> None:
    kept = len(new)
    for key, value in new.items():
        before = old.get(key, _ABSENT)
        if before is value:
            continue
        if before is _ABSENT:
            kept -= 1
            patch.append({"op": "add", "path": _below(path, key), "value": value})
        elif before != value or _packed(before) != _packed(value):
            _add_changes(patch, before, value, _below(path, key))
    if kept < len(old):
        patch += [{"op": "remove", "path": _below(path, key)} for key in old if key not in new]


def _add_fields(patch: list[Json], old: Struct, new: Struct, path: str) -> None:
    names, before, after = new.__struct_encode_fields__, astuple(old), astuple(new)
    for at in compress(count(), map(ne, before, after)):
        _add_changes(patch, before[at], after[at], f"{path}/{names[at]}")


def _add_places(patch: list[Json], old: list[Any], new: list[Any], path: str) -> None:
    are_structs = new and isinstance(new[0], Struct)
    differ = map(ne, old, new) if are_structs else map(ne, map(_packed, old), map(_packed, new))
    for at in compress(count(), differ):
        _add_changes(patch, old[at], new[at], f"{path}/{at}")


def _add_splice(patch: list[Json], old: list[Any], new: list[Any], path: str) -> None:
    start, old_end, new_end = 0, len(old), len(new)
    while start < old_end and start < new_end and _packed(old[start]) == _packed(new[start]):
        start += 1
    while start < old_end and start < new_end and _packed(old[old_end - 1]) == _packed(new[new_end - 1]):
        old_end, new_end = old_end - 1, new_end - 1
    if new_end - start == len(new):
        patch.append({"op": "replace", "path": path, "value": new})
        return
    patch += [{"op": "remove", "path": f"{path}/{start}"}] * (old_end - start)
    for at in range(start, new_end):
        patch.append({"op": "add", "path": f"{path}/{at}", "value": new[at]})
