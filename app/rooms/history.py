"""What has happened in a room, read from the log as it was written and never worked out again."""

import asyncio
from collections.abc import Callable
from functools import partial

import msgspec

from app.engine.contract import Json, Refusal
from app.rooms.events import events_of
from app.rooms.room import Room
from app.store.rows import LogRow
from app.store.store import Store

PAGE = 200
"""Committed changes a page; each may hold several events, or none."""


async def events_page(store: Store, room: Room, player: int | None, after: int) -> Json:
    # Seats can move while the log is read, so read no further than the moment at which this one was found.
    seat, now = room.state.seat_of(player), room.seq
    entries = [entry for entry in await store.entries(room.code, after, PAGE + 1) if entry.seq <= now]
    events = [
        {**event.body, "seq": entry.seq}
        for entry in entries[:PAGE]
        for event in events_of(entry)
        if event.is_for(seat)
    ]
    return {"events": events, "next": entries[PAGE - 1].seq if len(entries) > PAGE else None}


async def from_whole_log(store: Store, room: Room, work_out: Callable[[list[LogRow]], Json]) -> Json:
    """The log holds the seed and every secret. It is long, so it is worked on off the event loop."""
    if room.state.status != "finished":
        raise Refusal("not_finished", "That would give secrets away, so it is kept until the game is over.")
    async with store.whole_logs:
        return await asyncio.to_thread(work_out, await store.entries(room.code))


async def record(store: Store, room: Room) -> Json:
    return await from_whole_log(store, room, partial(_record, shown=room.snapshot(None)))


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
            {"seq": entry.seq, **draw} for entry in entries for draw in msgspec.json.decode(entry.draws)
        ],
        "actions": [
            {"seq": entry.seq, "seat": entry.seat, "action": msgspec.Raw(entry.action)}
            for entry in entries
            if entry.action
        ],
    }
