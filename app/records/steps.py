"""Rebuilds a game step by step from the patches and events in its log. No rule is run again."""

import logging
from collections.abc import Iterator, Sequence
from typing import Any

import msgspec
from msgspec import Struct

from app.engine.contract import Json
from app.rooms.model.errors import reading
from app.rooms.model.events import ROOM_EVENTS, events_of
from app.store.rows import LogRow

logger = logging.getLogger(__name__)

_PUBLIC = ("status", "waiting_on", "view", "result")
_PRIVATE = ("you", "view")


class _Patches(Struct):
    public: list[Json] = []
    private: dict[int, list[Json]] = {}
    version: str | None = None


def _applied(node: Any, keys: list[str], operation: Json) -> Any:
    """Gives a copy that shares all but the way down to the change."""
    is_list = isinstance(node, list)
    copy, key = node.copy(), int(keys[0]) if is_list else keys[0]
    if len(keys) > 1:
        copy[key] = _applied(node[key], keys[1:], operation)
    elif operation["op"] == "remove":
        del copy[key]
    elif operation["op"] == "add" and is_list:
        copy.insert(key, operation["value"])
    else:
        copy[key] = operation["value"]
    return copy


def _patched(document: Json, patch: list[Json], kept: Sequence[str], misfits: list[str]) -> Json:
    """Adds to `misfits` the path of each operation on a part that is not there."""
    for operation in patch:
        keys = [key.replace("~1", "/").replace("~0", "~") for key in operation["path"].split("/")[1:]]
        if keys[0] in kept:
            try:
                document = _applied(document, keys, operation)
            except KeyError:
                misfits.append(operation["path"])
    return document


def _report(entry: LogRow, patches: _Patches, misfits: list[str]) -> None:
    """A versioned patch always fits, unless the log is damaged. An older one may span two releases' views."""
    if patches.version:
        raise LookupError(f"its patch of {misfits[0]} does not fit the view before it")
    logger.warning(
        "Room %s is replayed without a part of change %d, which does not fit the view before it: %s",
        entry.room,
        entry.seq,
        ", ".join(misfits),
    )


def steps_of(entries: Sequence[LogRow], seat: int | None = None) -> Iterator[tuple[list[Json], Json]]:
    """Yields the game's events and its part of the snapshot, as a seat had them, from the start."""
    public: Json = {}
    private: dict[int, Json] = {}
    for entry in entries:
        misfits: list[str] = []
        with reading(entry.room, entry.seq):
            patches, had_begun = msgspec.json.decode(entry.patches, type=_Patches), bool(public.get("view"))
            public = _patched(public, patches.public, _PUBLIC, misfits)
            if seat is not None:
                # Followed for every player, since a seat can pass from one to another.
                private = {
                    player: _patched(private.get(player, {"view": {}}), patch, _PRIVATE, misfits)
                    for player, patch in patches.private.items()
                }
            if misfits:
                _report(entry, patches, misfits)
        if entry.action or (public.get("view") and not had_begun):
            own: Json = next((each["view"] for each in private.values() if each.get("you") == seat), {})
            events = [
                event.body
                for event in events_of(entry)
                if event.is_for(seat) and event.body["type"] not in ROOM_EVENTS
            ]
            yield events, {**public, "view": {**public["view"], "private": own.get("private")}}
