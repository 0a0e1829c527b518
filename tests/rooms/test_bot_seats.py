import asyncio
from dataclasses import replace
from types import SimpleNamespace

import pytest

from app.bots.contract import Roster
from app.rooms import bot_seats
from tests.rooms.toy_rooms import ASHA, Ear, rooms_on, started
from tests.support.toy import PICK, SHOUT, TOY, Hunch

BOT = 2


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

    monkeypatch.setattr(bot_seats, "time", SimpleNamespace(monotonic=lambda: 0))
    monkeypatch.setattr(bot_seats, "asyncio", SimpleNamespace(sleep=note, create_task=asyncio.create_task))
    ear = Ear(await started(rooms_on(database, bot_delay=bot_delay), bot=True))
    await ear.reaches(4)
    await ear.room.act(ASHA, "one", PICK)
    await ear.reaches(6)
    assert waits == expected
