import asyncio
import gc

import pytest

from app.engine.contract import Refusal
from app.records import history
from app.rooms import registry
from app.rooms.changes import lobby, playing
from app.store.rows import Unavailable
from tests.rooms.toy_rooms import ASHA, BELA, STARTED, Ear, rooms_on, started
from tests.support.toy import PICK, SHOUT


async def test_nobody_hears_of_an_action_until_it_is_committed(database):
    room = await started(rooms_on(database))
    ear, before = Ear(room), room.snapshot(ASHA)
    async with database.holding(room.act(ASHA, "one", PICK)) as acting:
        assert (ear.heard, room.snapshot(ASHA), acting.done()) == ([], before, False)
        assert (await history.events_page(database.store, room, ASHA, STARTED))["events"] == []
    assert (await acting, ear.heard) == (4, [("update", 4)])


async def test_a_client_that_hangs_up_mid_commit_does_not_stop_the_others_hearing(database):
    room = await started(rooms_on(database))
    ear = Ear(room)
    async with database.holding(room.act(ASHA, "one", PICK)) as acting:
        acting.cancel()
    await asyncio.wait([acting])
    assert (acting.cancelled(), ear.heard) == (True, [("update", 4)])
    await room.act(BELA, "one", PICK)
    assert ear.heard == [("update", 4), ("update", 5)]


async def test_a_refusal_that_nobody_waits_for_any_more_is_not_logged(database, caplog):
    room = await started(rooms_on(database))
    async with database.holding(room.act(ASHA, "one", PICK)):
        again = asyncio.create_task(room.act(ASHA, "two", PICK))
        await asyncio.sleep(0)
        again.cancel()
    del again
    await room.act(BELA, "one", SHOUT)
    gc.collect()
    assert caplog.text == ""


async def test_a_refused_action_leaves_no_trace(database):
    room = await started(rooms_on(database))
    await room.act(ASHA, "one", PICK)
    ear, commits = Ear(room), database.commits
    with pytest.raises(Refusal, match="already"):
        await room.act(ASHA, "two", PICK)
    assert (ear.heard, database.commits) == ([], commits)


async def test_rooms_that_act_together_share_a_commit(database):
    rooms = rooms_on(database)
    tables = await asyncio.gather(*(started(rooms) for _ in range(20)))
    commits = database.commits
    assert await asyncio.gather(*(room.act(ASHA, "one", PICK) for room in tables)) == [4] * 20
    assert database.commits == commits + 1


@pytest.mark.parametrize("lost", ["commit", "answer"])
async def test_a_resend_after_an_unknown_outcome_counts_once(database, lost):
    room = await started(rooms_on(database))
    ear, database.lose_next = Ear(room), lost
    with pytest.raises(Unavailable):
        await room.act(ASHA, "one", SHOUT)
    assert await room.act(ASHA, "one", SHOUT) == 4
    assert (ear.heard, room.snapshot(None)["view"]["shouts"]) == ([("update", 4)], 1)


async def test_a_room_in_doubt_shows_nothing_until_the_database_is_back(database):
    rooms = rooms_on(database)
    room, database.lose_next = await started(rooms), "answer"
    with pytest.raises(Unavailable):
        await room.act(ASHA, "one", SHOUT)
    database.away = True
    with pytest.raises(Unavailable):
        await rooms.get(room.code)
    database.away = False
    assert (await rooms.get(room.code)).snapshot(None)["seq"] == 4


async def test_a_second_writer_catches_up_and_tries_again(database):
    first = await started(rooms_on(database))
    second = await rooms_on(database).get(first.code)
    ear = Ear(second)
    assert await first.act(ASHA, "one", PICK) == 4
    assert await second.act(BELA, "one", PICK) == 5
    assert (ear.heard, second.snapshot(None)["view"]["rounds"]) == ([("update", 4), ("update", 5)], 1)


async def test_a_second_writer_does_not_repeat_the_first_ones_action(database):
    first = await started(rooms_on(database))
    second = await rooms_on(database).get(first.code)
    assert await asyncio.gather(first.act(ASHA, "one", SHOUT), second.act(ASHA, "one", SHOUT)) == [4, 4]
    assert len(await database.store.entries(first.code)) == 4


async def test_a_code_that_is_taken_is_not_given_out_again(database, monkeypatch):
    rooms = rooms_on(database)
    first = await started(rooms)
    monkeypatch.setattr(registry, "new_code", iter([first.code, "CDFHJK"]).__next__)
    second, _ = await rooms.create("hunch", "Chand", {})
    assert (second.code, (await database.store.room(first.code)).seq) == ("CDFHJK", STARTED)


async def test_history_asked_for_in_the_lobby_holds_no_secret_of_whoever_moves_into_that_seat(database):
    room, _ = await rooms_on(database).create("hunch", "Asha", {})
    for name in ("Bela", "Chand"):
        await room.change(lambda draft, name=name: lobby.join(draft, name))

    class SlowStore:
        async def entries(self, *query):
            await room.change(lambda draft: lobby.remove_seat(draft, ASHA, 1, None))
            await room.change(lambda draft: playing.start(draft, ASHA, None))
            await room.act(3, "one", PICK)
            return await database.store.entries(*query)

    page = await history.events_page(SlowStore(), room, BELA, 0)
    assert "picked" not in [event["type"] for event in page["events"]]


async def test_a_listener_that_fails_costs_the_others_nothing(database, caplog):
    room = await started(rooms_on(database))
    ears = [Ear(room) for _ in range(4)]
    for broken in ears[::2]:
        broken.on_update = lambda _: 1 / 0
    assert await room.act(ASHA, "one", PICK) == 4
    assert [ear.heard for ear in ears[1::2]] == [[("update", 4)]] * 2
    assert "ZeroDivisionError" in caplog.text
