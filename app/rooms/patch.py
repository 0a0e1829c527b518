"""The JSON Patch (RFC 6902) from one document to the next.

It works on their text. Nearly all of a view is unchanged, and comparing bytes is far quicker than comparing
objects, for which Python also takes 0 for false. Only the parts that differ are split any further.
"""

from msgspec import Raw, Struct, json

_OBJECT, _ARRAY = b"{["
_members = json.Decoder(dict[str, Raw]).decode
_items = json.Decoder(list[Raw]).decode
_OVERHEAD = len('{"op":"replace","path":"","value":},')


class Operation(Struct, omit_defaults=True, gc=False):
    op: str
    path: str
    value: Raw | None = None


def text_of(value: object) -> Raw:
    return Raw(json.encode(value))


def diff(old: Raw, new: Raw, path: str = "") -> list[Operation]:
    """The document and the objects directly in it are never replaced whole, so two patches may share them."""
    if old == new:
        return []
    kind = memoryview(new)[0]
    if kind not in (_OBJECT, _ARRAY) or kind != memoryview(old)[0]:
        return [Operation("replace", path, new)]
    if kind == _OBJECT:
        parts = _diff_objects(_members(old), _members(new), path)
        if path.count("/") < 2:
            return parts
    else:
        parts = _diff_arrays(_items(old), _items(new), path)
    if len(parts) > 1 and len(json.encode(parts)) > _OVERHEAD + len(path) + len(new):
        return [Operation("replace", path, new)]
    return parts


def _below(path: str, key: str) -> str:
    return f"{path}/{key.replace('~', '~0').replace('/', '~1')}"


def _diff_objects(old: dict[str, Raw], new: dict[str, Raw], path: str) -> list[Operation]:
    parts = []
    for key, value in new.items():
        before = old.pop(key, None)
        if before is None:
            parts.append(Operation("add", _below(path, key), value))
        elif before != value:
            parts += diff(before, value, _below(path, key))
    for key in old:
        parts.append(Operation("remove", _below(path, key)))
    return parts


def _diff_arrays(old: list[Raw], new: list[Raw], path: str) -> list[Operation]:
    parts = []
    if len(old) == len(new):
        for at, value in enumerate(new):
            if old[at] != value:
                parts += diff(old[at], value, f"{path}/{at}")
        return parts
    start, old_end, new_end = 0, len(old), len(new)
    while start < old_end and start < new_end and old[start] == new[start]:
        start += 1
    while start < old_end and start < new_end and old[old_end - 1] == new[new_end - 1]:
        old_end, new_end = old_end - 1, new_end - 1
    parts += [Operation("remove", f"{path}/{start}")] * (old_end - start)
    return parts + [Operation("add", f"{path}/{at}", new[at]) for at in range(start, new_end)]
