import asyncio
import json
import os
import threading
from dataclasses import replace
from functools import partial
from types import SimpleNamespace

import pytest

from app.bots.contract import Roster
from app.rooms import bot_seats, hosting, lobby, playing
from tests.rooms.toy_rooms import ASHA, Ear, rooms_on, started
from tests.support.servers import PATIENCE
from tests.support.toy import PICK, SHOUT, TOY, Hunch

BOT = 2
PAUSE, RESUME = hosting.TableChanges(paused=True), hosting.TableChanges(paused=False)


def with_bot(bot):
    return replace(TOY, bots=Roster({"normal": bot}, {}))


async def test_a_bot_is_shown_what_its_seat_sees(database):
    sights = []
    room = await started(rooms_on(database, with_bot(sights.append)), bot=True)
    seen = room.snapshot(BOT)
    await Ear(room).reaches(4)
    assert (sights[0].seat, sights[0].view, sights[0].legal) == (1, seen["view"], seen["legal"])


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
    monkeypatch.setattr(bot_seats, "RETRY_SECONDS", 0)
    # Shouting is never refused, so only the server can keep it from happening twice.
    title = with_bot(lambda sight: PICK if sight.view["shouts"] else SHOUT)
    room = await started(rooms_on(database, title), bot=True)
    database.lose_next = lost
    await Ear(room).reaches(5)
    assert (room.snapshot(None)["view"]["shouts"], room.snapshot(None)["waiting_on"]) == (1, [0])


@pytest.mark.parametrize(("bot_delay", "expected"), [(None, [0.7, 2.7]), (5, [5, 5])])
async def test_a_bot_waits_for_the_table_to_show_what_happened(database, monkeypatch, bot_delay, expected):
    waits = []

    async def note(seconds):
        waits.append(seconds)

    monkeypatch.setattr(bot_seats, "times", SimpleNamespace(steady=lambda: 0))
    monkeypatch.setattr(bot_seats, "asyncio", SimpleNamespace(sleep=note, create_task=asyncio.create_task))
    ear = Ear(await started(rooms_on(database, bot_delay=bot_delay), bot=True))
    await ear.reaches(4)
    await ear.room.act(ASHA, "one", PICK)
    await ear.reaches(6)
    assert waits == expected


async def test_a_bot_remembers_across_a_restart_what_its_seat_was_told_and_nothing_else(database):
    first = await started(rooms_on(database), bot=True)
    await Ear(first).reaches(4)
    await first.change(partial(hosting.set_table, player=ASHA, changes=PAUSE, attendance=first.attendance))
    await first.act(ASHA, "one", PICK)
    sights = []
    room = await rooms_on(database, with_bot(sights.append)).get(first.code)
    await room.change(partial(hosting.set_table, player=ASHA, changes=RESUME, attendance=room.attendance))
    await Ear(room).reaches(8)
    began, picked, rolled = sights[0].history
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


async def test_a_search_runs_in_another_process(database):
    roster = Roster({"normal": _names_its_process}, {}, searching=frozenset({"normal"}))
    rooms = rooms_on(database, replace(TOY, bots=roster))
    room = await started(rooms, bot=True)
    await Ear(room).reaches(4)
    rooms.thinkers.close()
    assert int(json.loads((await database.store.entries(room.code))[3].action)["words"]) != os.getpid()


async def test_a_patient_bot_holds_its_move_back_and_thinks_again_when_the_table_changes(
    database, monkeypatch
):
    monkeypatch.setattr(bot_seats, "THINKING_SECONDS", 0)
    holding = asyncio.Event()

    def patience(sight, _):
        holding.set()
        return 0 if sight.view["shouts"] else 1000

    title = replace(TOY, bots=replace(TOY.bots, patience=patience))
    ear = Ear(await started(rooms_on(database, title, bot_delay=None), bot=True))
    await holding.wait()
    assert await ear.room.act(ASHA, "one", SHOUT) == 4
    await ear.reaches(5)
    assert ear.room.snapshot(None)["waiting_on"] == [0]


@pytest.mark.parametrize(
    ("out_of_turn", "expected"), [(SHOUT, ["shout", "pick"]), ({"type": "no"}, ["pick"])]
)
async def test_a_bot_acts_out_of_turn_first_but_cannot_hold_the_rest_up(
    database, monkeypatch, out_of_turn, expected
):
    monkeypatch.setattr(bot_seats, "RETRY_SECONDS", 0)
    monkeypatch.setattr(Hunch, "legal", lambda *_: [PICK])
    monkeypatch.setattr(Hunch, "waiting_on", lambda _, state: [0] if 0 not in state.picks else [1])

    def bot(sight):
        return PICK if sight.waited_on else None if sight.view["shouts"] else out_of_turn

    room, _ = await rooms_on(database, with_bot(bot)).create("hunch", None, {}, ["normal"] * 2)
    await room.change(lambda draft: playing.start(draft, None, None))
    await Ear(room).reaches(2 + len(expected))
    entries = await database.store.entries(room.code, 2, len(expected))
    assert [json.loads(entry.action)["type"] for entry in entries] == expected
