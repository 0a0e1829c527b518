import asyncio
from datetime import UTC, datetime, timedelta
from types import SimpleNamespace

import pytest
from msgspec.structs import replace

from app.store import health, writer
from app.store.cluster import peers
from app.store.rows import Conflict, Locked, LogRow, RoomRow, Unavailable
from tests.support.database import Database


def rows(code, seq, action_id=None, state="{}"):
    now = datetime.now(UTC)
    return (
        RoomRow(code, "toy", seq, 1, state, 1, None, now),
        LogRow(code, seq, now, 1, 1, 0, action_id, None, "[]", "[]", "{}"),
    )


async def together(store, *writes):
    """The type of how each write ended."""
    outcomes = await asyncio.gather(*(store.write(*write) for write in writes), return_exceptions=True)
    return [outcome and type(outcome) for outcome in outcomes]


async def test_all_that_waits_behind_one_commit_goes_into_the_next(database):
    store, codes = database.store, [f"ROOM{number}" for number in range(30)]
    async with database.holding(store.write(*rows("FIRST", 1))) as first:
        rest = asyncio.gather(*(store.write(*rows(code, 1)) for code in codes))
    await asyncio.gather(first, rest)
    assert database.commits == 2
    assert [(await store.room(code)).seq for code in codes] == [1] * 30


async def test_a_long_queue_goes_half_at_a_time_and_the_longest_waiting_first(database):
    writes = [database.store.write(*rows(f"ROOM{99 - number}", 1)) for number in range(60)]
    await writes[0]
    assert [write.done() for write in writes] == [True] * 30 + [False] * 30
    await asyncio.gather(*writes)
    assert database.commits == 2


@pytest.mark.parametrize(
    ("bad", "failure"),
    [
        (rows("BAD", 1), Conflict),
        (rows("BAD", 2), Conflict),
        (rows("BAD", 3, "used"), Conflict),
        (rows("BAD", 3, state="\ud800"), Unavailable),
    ],
    ids=["code taken", "seq taken", "id taken", "data refused"],
)
async def test_a_batch_fails_one_room_at_a_time(database, bad, failure):
    store = database.store
    await together(store, rows("BAD", 1), rows("OLD", 1))
    await store.write(*rows("BAD", 2, "used"))
    assert await together(store, rows("NEW", 1), bad, rows("OLD", 2)) == [None, failure, None]
    for code, seq in (("NEW", 1), ("BAD", 2), ("OLD", 2)):
        assert (await store.room(code)).seq == len(await store.entries(code)) == seq


async def test_a_lost_commit_leaves_its_whole_batch_in_doubt_and_is_not_tried_again(database):
    database.lose_next = "commit"
    assert await together(database.store, rows("ONE", 1), rows("TWO", 1)) == [Unavailable, Unavailable]
    assert (database.commits, await database.store.room("ONE")) == (0, None)
    assert await together(database.store, rows("ONE", 1)) == [None]


async def test_a_failure_is_logged_without_the_secrets_in_it(database, caplog):
    room, entry = rows("ONE", 1, state="the seed")
    assert await together(database.store, (replace(room, game_state=object()), entry)) == [Unavailable]
    assert "ONE" in caplog.text
    assert "the seed" not in caplog.text


async def test_a_commit_that_hangs_is_given_up_on_and_nothing_is_read_until_it_ends(database, monkeypatch):
    store = database.store
    monkeypatch.setattr(health, "STALL_SECONDS", 0.05)
    async with database.holding(store.write(*rows("ONE", 1))) as hanging:
        assert await together(store, rows("TWO", 1)) == [Unavailable]
        for refused in (hanging, store.room("ONE"), store.write(*rows("THREE", 1))):
            with pytest.raises(Unavailable):
                await refused
        monkeypatch.undo()
    await store.writer._draining
    assert [bool(await store.room(code)) for code in ("ONE", "TWO", "THREE")] == [True, False, False]


async def test_a_commit_that_ended_while_the_server_was_busy_is_not_blamed_on_the_database(
    database, monkeypatch
):
    store = database.store
    monkeypatch.setattr(writer, "health", SimpleNamespace(STALL_SECONDS=0))
    written = store.write(*rows("ONE", 1))
    asyncio.get_running_loop().call_soon(lambda: store.writer._thread.submit(int).result())
    await written
    assert store.health.failures == 0


async def test_an_outage_is_logged_once_and_so_is_its_end(database, caplog):
    database.away = True
    for _ in range(3):
        await together(database.store, rows("ONE", 1))
    database.away = False
    await database.store.write(*rows("ONE", 1))
    assert caplog.messages == [
        "The database is failing: the database is away",
        "The database takes writes again",
    ]


async def test_a_server_that_freezes_in_mid_commit_does_not_keep_the_room_from_another(postgres, monkeypatch):
    url = postgres.new_schema()
    other = Database(url)
    await other.store.write(*rows("ONE", 1))
    monkeypatch.setattr(peers, "LIFE_SECONDS", 0.5)
    frozen = Database(url)
    async with frozen.holding(frozen.store.write(*rows("ONE", 2, "lost"))) as hanging:
        await other.store.write(*rows("ONE", 2, "kept"))
    with pytest.raises(Unavailable):
        await hanging
    assert (await other.store.entries("ONE"))[-1].action_id == "kept"
    await asyncio.gather(frozen.store.close(), other.store.close())


async def test_rows_come_back_as_they_were_written(database):
    on_the_second = datetime(2026, 1, 2, 3, 4, 5, tzinfo=UTC)
    awkward = '{"name":"Ravi\\u0000 \\"%s\\" ? \'रवि\' 🎲"}\n'
    for seq, moment in enumerate((on_the_second, on_the_second.replace(microsecond=120)), 1):
        room, entry = rows("ONE", seq, f"{seq} \\ %", awkward)
        room, entry = replace(room, changed_at=moment, idle_seconds=0.25), replace(entry, at=moment)
        await database.store.write(room, entry)
        stored, (logged,) = await database.store.room("ONE"), await database.store.entries("ONE", seq - 1)
        assert (replace(stored, changed_at=moment), replace(logged, at=moment)) == (room, entry)
        for read in (stored.changed_at, logged.at):
            assert read.replace(tzinfo=read.tzinfo or UTC) == moment
        assert await database.store.unchanged_since(moment) == []
        assert await database.store.unchanged_since(moment + timedelta(microseconds=1)) == ["ONE"]


async def test_a_loop_that_is_torn_down_is_not_kept_waiting_by_a_write(database):
    async with database.holding(database.store.write(*rows("ONE", 1))) as under_way:
        behind = database.store.write(*rows("TWO", 1))
        database.store.writer._draining.cancel()
        outcomes = await asyncio.gather(under_way, behind, return_exceptions=True)
    assert list(map(type, outcomes)) == [Unavailable, Unavailable]


async def test_only_the_rooms_that_a_frozen_server_holds_wait_for_it(postgres, monkeypatch):
    url = postgres.new_schema()
    healthy, frozen = Database(url), Database(url)
    store = healthy.store
    await together(store, rows("HELD", 1), rows("FREE", 1))
    async with frozen.holding(frozen.store.write(*rows("HELD", 2))) as hanging:
        held = store.write(*rows("HELD", 2))
        for seq in range(2, 6):
            await store.write(*rows("FREE", seq))
        await store.note_idle([("HELD", 1, 7), ("FREE", 5, 7)])
        await store.check()
        assert not held.done()
        monkeypatch.setattr(writer, "health", SimpleNamespace(STALL_SECONDS=0.5))
        with pytest.raises(Locked):
            await held
    await hanging
    assert ((await store.room("FREE")).idle_seconds, store.health.failures) == (7, 0)
    await asyncio.gather(frozen.store.close(), store.close())
