"""A game step by step, rebuilt from the patches and events in its log. No rule is run again."""

from collections.abc import Iterator, Sequence
from typing import Any

import msgspec
from msgspec import Struct

from app.engine.contract import Json
from app.rooms.events import ROOM_EVENTS, events_of
from app.store.rows import LogRow

_PUBLIC = ("status", "waiting_on", "view", "result")
_PRIVATE = ("you", "view")


class _Patches(Struct):
    public: list[Json] = []
    private: dict[int, list[Json]] = {}


def _applied(node: Any, keys: list[str], operation: Json) -> Any:
    """A copy that shares all but the way down to the change."""
    is_list = isinstance(node, list)
    copy, key = node.copy(), int(keys[0]) if is_list else keys[0]
    if len(keys) == 1 and operation["op"] == "add" and is_list:
        copy.insert(key, operation["value"])
    elif len(keys) == 1 and operation["op"] != "remove":
        copy[key] = operation["value"]
    elif not is_list and key not in node:
        pass  # A release that came in mid-game may patch a part of the view that no patch has added.
    elif len(keys) == 1:
        del copy[key]
    else:
        copy[key] = _applied(node[key], keys[1:], operation)
    return copy


def _patched(document: Json, patch: list[Json], kept: Sequence[str]) -> Json:
    for operation in patch:
        keys = [key.replace("~1", "/").replace("~0", "~") for key in operation["path"].split("/")[1:]]
        if keys[0] in kept:
            document = _applied(document, keys, operation)
    return document


def steps_of(entries: Sequence[LogRow], seat: int | None = None) -> Iterator[tuple[list[Json], Json]]:
    """The game's events and its part of the snapshot, as a seat had them: the start, then each move."""
    public: Json = {}
    private: dict[int, Json] = {}
    for entry in entries:
        patches, had_begun = msgspec.json.decode(entry.patches, type=_Patches), bool(public.get("view"))
        public = _patched(public, patches.public, _PUBLIC)
        if seat is not None:
            # Followed for every player, since a seat can pass from one to another.
            private = {
                player: _patched(private.get(player, {"view": {}}), patch, _PRIVATE)
                for player, patch in patches.private.items()
            }
        if entry.action or (public.get("view") and not had_begun):
            own: Json = next((each["view"] for each in private.values() if each.get("you") == seat), {})
            events = [
                event.body
                for event in events_of(entry)
                if event.is_for(seat) and event.body["type"] not in ROOM_EVENTS
            ]
            yield events, {**public, "view": {**public["view"], "private": own.get("private")}}
