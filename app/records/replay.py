"""Tells a finished game again, as a replay and as a story."""

from itertools import pairwise

from app.engine.contract import Json, Result, Step, plain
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
    setting, game = _setting(room, None), room.game_entry.game

    def work_out(entries: list[LogRow]) -> Json:
        seen, end = _as_anyone_saw_it(entries)
        result = Result(**end["result"])
        show = plain({"finale": game.finale(seen, result)})
        return {"end": {**setting, **end}, "story": game.story(seen, result), **show}

    return await from_whole_log(store, room, work_out)


async def finale(store: Store, room: Room) -> Json:
    """Its words are still phrases, so that it can be sent in any language."""

    def work_out(entries: list[LogRow]) -> Json:
        seen, end = _as_anyone_saw_it(entries)
        return {"finale": room.game_entry.game.finale(seen, Result(**end["result"]))}

    return await from_whole_log(store, room, work_out)


def _as_anyone_saw_it(entries: list[LogRow]) -> tuple[list[Step], Json]:
    """Gives the steps, and the last position."""
    steps = list(steps_of(entries))
    return [Step(events, shown["view"]) for events, shown in steps], steps[-1][1]
