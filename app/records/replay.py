"""Tells a finished game again, as a replay and as a story."""

from itertools import pairwise

from app.engine.contract import Json, Result, Step
from app.records.history import from_whole_log
from app.records.steps import steps_of
from app.rooms.room import Room
from app.rooms.sync.patch import diff
from app.store.rows import LogRow
from app.store.store import Store


def _setting(room: Room, seat: int | None) -> Json:
    """Gives what stays the same at every step. A seat goes by the name that it had at the end."""
    shown = room.snapshot(None)
    kept = {key: shown[key] for key in ("code", "game", "options", "seats", "commitment")}
    return {**kept, "you": seat, "legal": []}


async def replay(store: Store, room: Room, seat: int | None) -> Json:
    if seat is not None:
        room.state.seat_at(seat)  # Refuses one that is not there.
    setting = _setting(room, seat)

    def work_out(entries: list[LogRow]) -> Json:
        steps = list(steps_of(entries, seat))
        (opening, first), later = steps[0], pairwise(steps)
        moves = [{"events": events, "patch": diff(before, after)} for (_, before), (events, after) in later]
        return {"start": {**setting, **first}, "steps": [{"events": opening, "patch": []}, *moves]}

    return await from_whole_log(store, room, work_out)


async def story(store: Store, room: Room) -> Json:
    setting = _setting(room, None)

    def work_out(entries: list[LogRow]) -> Json:
        steps = list(steps_of(entries))
        end = {**setting, **steps[-1][1]}
        seen = [Step(events, shown["view"]) for events, shown in steps]
        return {"end": end, "story": room.game_entry.game.story(seen, Result(**end["result"]))}

    return await from_whole_log(store, room, work_out)
