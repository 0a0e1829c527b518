"""Reads what has happened in a room from its log, as it was written. Nothing is worked out again."""

from collections.abc import Callable
from functools import partial
from typing import Any

import msgspec

from app.engine.contract import Json, Refusal
from app.limits.metering import off_loop
from app.phrases import t
from app.rooms.model.errors import deleted_room, reading
from app.rooms.model.events import events_of
from app.rooms.room import Room
from app.store.rows import LogRow
from app.store.store import Store

PAGE = 200
"""A page has this many committed changes. Each may hold several events, or none."""


async def events_page(store: Store, room: Room, player: int | None, after: int) -> Json:
    # Seats can move while the log is read, so read no further than the moment at which this one was found.
    seat, now = room.state.seat_of(player), room.seq
    with reading(room.code):
        entries = [entry for entry in await store.entries(room.code, after, PAGE + 1) if entry.seq <= now]
    events = [
        {**event.body, "seq": entry.seq}
        for entry in entries[:PAGE]
        for event in events_of(entry)
        if event.is_for(seat)
    ]
    return {"events": events, "next": entries[PAGE - 1].seq if len(entries) > PAGE else None}


async def from_whole_log(store: Store, room: Room, work_out: Callable[[list[LogRow]], Json]) -> Json:
    """Works on a finished game's log, which holds every secret. It is long, so this is off the loop."""
    if room.state.status != "finished":
        raise Refusal(
            "not_finished", t("That would give secrets away, so it is kept until the game is over.")
        )
    async with store.whole_logs:
        with reading(room.code):
            last, entries = room.seq, await store.entries(room.code)
            if missing := set(range(1, last + 1)) - {entry.seq for entry in entries}:
                if await store.room(room.code) is None:
                    raise deleted_room()
                raise LookupError(f"change {min(missing)} is missing from its log")
            return await off_loop(work_out, entries)


async def record(store: Store, room: Room) -> Json:
    return await from_whole_log(store, room, partial(_record, shown=room.snapshot(None)))


def _read(entry: LogRow, text: str, shape: Any) -> Any:
    with reading(entry.room, entry.seq):
        return msgspec.json.decode(text, type=shape)


def _record(entries: list[LogRow], shown: Json) -> Json:
    return {
        **{
            key: shown[key]
            for key in ("code", "game", "options", "seats", "commitment", "seed", "entropy", "result")
        },
        "rules_versions": sorted(
            {entry.rules_version for entry in entries if entry.action or entry.draws != "[]"}
        ),
        "draws": [
            {"seq": entry.seq, **draw} for entry in entries for draw in _read(entry, entry.draws, list[Json])
        ],
        "actions": [
            {"seq": entry.seq, "seat": entry.seat, "action": _read(entry, entry.action, Json)}
            for entry in entries
            if entry.action
        ],
    }
