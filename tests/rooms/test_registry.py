"""Rooms leave memory when idle, and are read back as they were stored."""

import asyncio
import gc
import json
import weakref
from dataclasses import replace

import pytest

from app.engine.contract import Refusal
from app.records.steps import steps_of
from tests.rooms.toy_rooms import ASHA, BELA, Ear, rooms_on, started
from tests.support.toy import PICK, SHOUT, TOY, Hunch


async def test_an_idle_room_leaves_memory_and_comes_back_the_same(database):
    rooms = rooms_on(database)
    room = await started(rooms)
    await room.act(ASHA, "one", PICK)
    code, before, alive = room.code, room.snapshot(ASHA), weakref.ref(room.attendance)
    del room
    rooms.let_go()
    gc.collect()
    assert alive(), "it was used a moment ago"
    rooms.let_go(idle_seconds=0)
    assert not alive(), "it should not need the cycle collector"
    room = await rooms.get(code)
    assert (room.snapshot(ASHA), await room.act(ASHA, "one", PICK)) == (before, 4)


async def test_a_room_that_someone_follows_keeps_its_bots(database):
    rooms = rooms_on(database)
    ear = Ear(await started(rooms, bot=True))
    rooms.let_go(idle_seconds=0)
    await ear.reaches(4)
    assert ear.room.snapshot(None)["waiting_on"] == [0]


async def test_a_request_that_outlasts_the_idle_time_acts_on_the_room_that_others_see(database):
    rooms = rooms_on(database)
    held_by_a_slow_request = await started(rooms)
    rooms.let_go(idle_seconds=0)
    ear = Ear(await rooms.get(held_by_a_slow_request.code))
    await held_by_a_slow_request.act(ASHA, "one", PICK)
    assert ear.heard == [("update", 4)]


async def test_requests_that_load_a_room_together_get_the_same_one(database):
    code = (await started(rooms_on(database))).code
    rooms = rooms_on(database)
    one, other = await asyncio.gather(rooms.get(code), rooms.get(code))
    assert one is other


class NextRelease(Hunch):
    rules_version = state_format = 2

    def upgrade(self, saved, state_format):
        return saved.replace(b'"shouts":0', b'"shouts":100')


async def test_a_game_in_progress_survives_a_release_that_changes_the_rules(database):
    old = await started(rooms_on(database))
    await old.act(ASHA, "one", PICK)
    log = await database.store.entries(old.code)
    new = await rooms_on(database, replace(TOY, game=NextRelease())).get(old.code)
    await new.act(BELA, "one", PICK)
    assert (new.snapshot(None)["view"]["shouts"], (await database.store.room(old.code)).game_format) == (
        100,
        2,
    )
    *earlier, latest = await database.store.entries(old.code)
    assert (earlier, latest.rules_version) == (log, 2)


class WiderView(Hunch):
    view_format = 2

    def public_view(self, state):
        return {**super().public_view(state), "tally": {"shouts": state.shouts, "padding": "x" * 80}}


async def test_a_game_in_progress_is_replayed_whole_after_a_release_that_changes_its_view(database):
    old = await started(rooms_on(database))
    new = await rooms_on(database, replace(TOY, game=WiderView())).get(old.code)
    for action_id in ("one", "two"):
        await new.act(ASHA, action_id, SHOUT)
    log = await database.store.entries(old.code)
    assert [json.loads(entry.patches)["version"] for entry in log] == ["1.1.1.1"] * 3 + ["1.1.1.2"] * 2
    assert list(steps_of(log, seat=0))[-1][1]["view"] == new.snapshot(ASHA)["view"]


async def test_a_room_from_a_later_release_is_refused_and_left_alone(database):
    new = await started(rooms_on(database, replace(TOY, game=NextRelease())))
    with pytest.raises(Refusal) as refused:
        await rooms_on(database).get(new.code)
    assert (refused.value.code, (await database.store.room(new.code)).game_format) == ("unreadable_room", 2)
