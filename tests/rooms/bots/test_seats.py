import asyncio
import json
import multiprocessing
import os
import sys
import threading
from contextlib import closing
from copy import copy
from dataclasses import replace
from functools import partial
from types import SimpleNamespace

import pytest

from app.bots.contract import Observation, Roster
from app.limits.fair_share import Shares
from app.rooms.bots import seats
from app.rooms.bots.workers import BotWorkers
from app.rooms.changes import hosting, lobby, playing
from app.rooms.model.state import RoomState, Seat
from app.store.tables import log
from tests.rooms.toy_rooms import ASHA, Ear, rooms_on, started
from tests.support.servers import PATIENCE
from tests.support.toy import PICK, SHOUT, TOY, Hunch

BOT = 2
PAUSE, RESUME = hosting.SettingsChanges(paused=True), hosting.SettingsChanges(paused=False)


def with_bot(bot):
    return replace(TOY, bots=Roster({"normal": bot}, {}))


async def test_a_bot_is_shown_what_its_seat_sees(database):
    observations = []
    room = await started(rooms_on(database, with_bot(observations.append)), bot=True)
    seen = room.snapshot(BOT)
    await Ear(room).reaches(4)
    assert (observations[0].seat, observations[0].view, observations[0].legal) == (
        1,
        seen["view"],
        seen["legal"],
    )


@pytest.mark.parametrize(
    "bot",
    [lambda _: 1 / 0, lambda _: None, lambda _: {"type": "cheat"}, lambda _: {"type": "pick", "number": 6}],
    ids=["it fails", "it does nothing", "it is refused", "the rules fail"],
)
async def test_a_bot_that_goes_wrong_takes_the_passive_action(database, monkeypatch, bot):
    monkeypatch.setattr(
        Hunch, "private_view", lambda _, state, seat: {"pick": 5 // (6 - state.picks.get(seat, 0))}
    )
    room = await started(rooms_on(database, with_bot(bot)), bot=True)
    await Ear(room).reaches(4)
    assert (await database.store.entries(room.code))[-1].action == '{"number":1,"type":"pick"}'


@pytest.mark.parametrize("lost", ["commit", "answer"])
async def test_a_bot_moves_once_after_an_unknown_outcome(database, monkeypatch, lost):
    monkeypatch.setattr(seats, "RETRY_SECONDS", 0)
    # Shouting is never refused, so only the server can keep it from happening twice.
    entry = with_bot(lambda observation: PICK if observation.view["shouts"] else SHOUT)
    room = await started(rooms_on(database, entry), bot=True)
    database.lose_next = lost
    await Ear(room).reaches(5)
    assert (room.snapshot(None)["view"]["shouts"], room.snapshot(None)["waiting_on"]) == (1, [0])


@pytest.mark.parametrize(("bot_delay", "expected"), [(None, [0.7, 2.7]), (5, [5, 5])])
async def test_a_bot_waits_for_the_table_to_show_what_happened(database, monkeypatch, bot_delay, expected):
    waits = []

    async def note(seconds):
        waits.append(seconds)

    monkeypatch.setattr(seats, "times", SimpleNamespace(steady=lambda: 0))
    monkeypatch.setattr(seats, "asyncio", SimpleNamespace(sleep=note, create_task=asyncio.create_task))
    ear = Ear(await started(rooms_on(database, bot_delay=bot_delay), bot=True))
    await ear.reaches(4)
    await ear.room.act(ASHA, "one", PICK)
    await ear.reaches(6)
    assert waits == expected


async def test_a_bot_remembers_across_a_restart_what_its_seat_was_told_and_nothing_else(database):
    first = await started(rooms_on(database), bot=True)
    await Ear(first).reaches(4)
    await first.change(
        partial(hosting.change_settings, player=ASHA, changes=PAUSE, attendance=first.attendance)
    )
    await first.act(ASHA, "one", PICK)
    observations = []
    room = await rooms_on(database, with_bot(observations.append)).get(first.code)
    await room.change(
        partial(hosting.change_settings, player=ASHA, changes=RESUME, attendance=room.attendance)
    )
    await Ear(room).reaches(8)
    began, picked, rolled = observations[0].history
    assert (began["type"], picked, rolled["type"]) == ("began", {"type": "picked", "number": 6}, "rolled")


async def test_the_room_goes_on_while_a_bot_thinks_and_a_seat_taken_back_is_not_played(database):
    thinking, done = threading.Event(), threading.Event()

    def slow(_):
        thinking.set()
        done.wait(PATIENCE)
        return {"type": "pick", "number": 6}

    room = await started(rooms_on(database, with_bot(slow)), bot=True)
    await asyncio.to_thread(thinking.wait, PATIENCE)
    await room.change(lambda draft: lobby.relieve_bot(draft, "Dev", 1))
    done.set()
    await asyncio.wait([task for task in asyncio.all_tasks() if "BotSeats" in repr(task.get_coro())])
    assert room.snapshot(None)["waiting_on"] == [0, 1]


def _names_its_process(_):
    return {"type": "shout", "words": str(os.getpid())}


@pytest.mark.slow
async def test_a_search_runs_in_another_process(database):
    roster = Roster({"normal": _names_its_process}, {}, searching=frozenset({"normal"}))
    rooms = rooms_on(database, replace(TOY, bots=roster))
    room = await started(rooms, bot=True)
    await Ear(room).reaches(4)
    rooms.bot_workers.close()
    assert int(json.loads((await database.store.entries(room.code))[3].action)["words"]) != os.getpid()


@pytest.mark.slow
@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux has a policy for spare time.")
@pytest.mark.parametrize("has_people", [True, False])
async def test_only_a_table_with_no_people_searches_in_spare_time(has_people):
    seat = Seat(1, "Asha", "red", level=None if has_people else "hard")
    room = SimpleNamespace(
        state=RoomState("", {}, seats=[seat]), asked_from="here", attendance=SimpleNamespace(visits=[])
    )
    observation = Observation(0, True, {}, [], {}, history=[{"type": "began"}])
    earlier = set(multiprocessing.active_children())
    with closing(BotWorkers(Shares())) as workers:
        assert await workers.think_in_turn(room, copy, observation, searching=True) == observation
        (worker,) = set(multiprocessing.active_children()) - earlier
        assert os.sched_getscheduler(worker.pid) == (os.SCHED_OTHER if has_people else os.SCHED_IDLE)


async def test_a_patient_bot_holds_its_move_back_and_thinks_again_when_the_table_changes(
    database, monkeypatch
):
    monkeypatch.setattr(seats, "THINKING_SECONDS", 0)
    holding = threading.Event()

    def patience(observation, _):
        holding.set()
        return 0 if observation.view["shouts"] else 1000

    entry = replace(TOY, bots=replace(TOY.bots, patience=patience))
    ear = Ear(await started(rooms_on(database, entry, bot_delay=None), bot=True))
    await asyncio.to_thread(holding.wait, PATIENCE)
    assert await ear.room.act(ASHA, "one", SHOUT) == 4
    await ear.reaches(5)
    assert ear.room.snapshot(None)["waiting_on"] == [0]


@pytest.mark.parametrize(
    ("out_of_turn", "expected"), [(SHOUT, ["shout", "pick"]), ({"type": "no"}, ["pick"])]
)
async def test_a_bot_acts_out_of_turn_first_but_cannot_hold_the_rest_up(
    database, monkeypatch, out_of_turn, expected
):
    monkeypatch.setattr(seats, "RETRY_SECONDS", 0)
    monkeypatch.setattr(Hunch, "legal", lambda *_: [PICK])
    monkeypatch.setattr(Hunch, "waiting_on", lambda _, state: [0] if 0 not in state.picks else [1])

    def bot(observation):
        return PICK if observation.waited_on else None if observation.view["shouts"] else out_of_turn

    room, _ = await rooms_on(database, with_bot(bot)).create("hunch", None, {}, ["normal"] * 2)
    await room.change(lambda draft: playing.start(draft, None, None))
    await Ear(room).reaches(2 + len(expected))
    entries = await database.store.entries(room.code, 2, len(expected))
    assert [json.loads(entry.action)["type"] for entry in entries] == expected


@pytest.mark.parametrize("answer", [lambda: 1 / 0, lambda: None, lambda: float("nan")])
async def test_patience_is_asked_off_the_loop_and_a_bot_moves_though_it_fails(database, monkeypatch, answer):
    monkeypatch.setattr(seats, "THINKING_SECONDS", 0)
    threads = []

    def patience(*_):
        threads.append(threading.current_thread())
        return answer()

    entry = replace(TOY, bots=replace(TOY.bots, patience=patience))
    await Ear(await started(rooms_on(database, entry, bot_delay=None), bot=True)).reaches(4)
    assert threads
    assert threading.current_thread() not in threads


async def test_a_higher_speed_shortens_the_pause_that_is_under_way_and_a_bots_patience(database, monkeypatch):
    waits, now = asyncio.Queue(), [0]

    async def note(seconds):
        waits.put_nowait(seconds)
        # The pause at normal speed lasts until it is called off.
        await asyncio.sleep(PATIENCE if seconds > 1 else 0)
        now[0] += seconds

    monkeypatch.setattr(seats, "times", SimpleNamespace(steady=lambda: now[0]))
    monkeypatch.setattr(seats, "asyncio", SimpleNamespace(sleep=note, create_task=asyncio.create_task))
    entry = replace(TOY, bots=replace(TOY.bots, pauses={"began": 9}, patience=lambda *_: 1))
    room = await started(rooms_on(database, entry, bot_delay=None), bot=True)
    assert await waits.get() == 9.7
    fastest = hosting.SettingsChanges(speed="fastest")
    await room.change(
        partial(hosting.change_settings, player=ASHA, changes=fastest, attendance=room.attendance)
    )
    await Ear(room).reaches(5)
    assert 0.097 <= now[0] <= 0.2


async def test_tables_that_nobody_is_at_think_one_at_a_time_and_hold_up_no_other(database):
    thinking, done = [], threading.Event()

    def bot(observation):
        if observation.seat == 0:  # Only at a table of bots alone.
            thinking.append(observation)
            done.wait(PATIENCE if len(thinking) == 1 else 0)
        return PICK

    rooms = rooms_on(database, with_bot(bot))
    try:
        for _ in range(10):
            room, _ = await rooms.create("hunch", None, {}, ["normal"] * 2)
            await room.change(lambda draft: playing.start(draft, None, None))
        await Ear(await started(rooms, bot=True)).reaches(4)
        assert len(thinking) == 1
        # The last in that line leaves it as soon as someone sits down there.
        await room.change(lambda draft: lobby.relieve_bot(draft, "Dev", 0))
        await Ear(room).reaches(4)
        assert room.snapshot(None)["waiting_on"] == [0]
    finally:
        done.set()


async def test_a_bot_plays_on_past_a_damaged_row_of_the_log(database, caplog):
    first = await started(rooms_on(database), bot=True)
    await Ear(first).reaches(4)
    await first.change(
        partial(hosting.change_settings, player=ASHA, changes=PAUSE, attendance=first.attendance)
    )
    await first.act(ASHA, "one", PICK)
    await database.store.writer.execute(log.update().where(log.c.seq == 3).values(events="[{"))
    room = await rooms_on(database).get(first.code)
    await room.change(
        partial(hosting.change_settings, player=ASHA, changes=RESUME, attendance=room.attendance)
    )
    await Ear(room).reaches(8)
    assert f"Room {room.code} cannot be read: change 3 in its log" in caplog.text
