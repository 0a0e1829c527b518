"""What a player is told, when, and in what words."""

import json
from datetime import UTC, datetime
from zoneinfo import ZoneInfo

import pytest
from babel.dates import format_skeleton

from app import times
from app.rooms.model.deadline import DAY, HOUR
from app.translations.languages import Languages
from tests.support.client import ok, play_out, refusal
from tests.support.devices import lobby, table
from tests.support.servers import skip_ahead
from tests.support.toy import PICK, SHOUT
from tests.translations import samples

TURN, RUNNING_OUT = "Hunch: your turn", "Hunch: your time is running out"
OFFER = {"type": "offer", "to": 1, "give": {"cash": 10}, "take": {}}


def told(server, inbox):
    server.send_notices()
    return [message["title"] for message in inbox.drain()]


def deadline_of(device, code):
    return device.tables()[code]["deadline"]


def utc_time(from_now):
    return f"{datetime.fromtimestamp(times.wall() + from_now, UTC):%H:%M}"


def test_a_game_is_told_from_its_lobby_to_its_end_and_no_secret_with_it(server, push, new_devices):
    phone, laptop, friend, stranger = new_devices(server, 4)
    laptop.link(phone)
    inbox, other = push.subscribe(phone.http), push.subscribe(laptop.http)
    heard = []

    def expect(title):
        server.send_notices()
        [message], [also] = inbox.drain(), other.drain()
        assert message["title"] == also["title"] == title
        heard.append(message)

    asha, bela = lobby(phone, friend)
    expect("Hunch: Bela has joined your table")
    ok(asha.post("/start"))
    expect(TURN)
    server.pass_time(19 * HOUR)
    assert told(server, inbox) == []
    server.pass_time(HOUR)
    expect(RUNNING_OUT)
    claim = ok(stranger.at(asha.code).post("/claims", name="Asha"))
    expect("Hunch: someone is asking for your seat")
    ok(bela.post("/seats/1/host"))
    expect("Hunch: another player is asking to host")
    won = 0 in play_out([asha, bela])["result"]["winners"]
    expect("Hunch: you won" if won else "Hunch: the game is over")
    ok(asha.post("/rematch", game="karuba"))
    assert not any("joined" in title for title in told(server, inbox))

    code = asha.code
    assert {message["path"] for message in heard} == {f"r/{code}"}
    assert [message["tag"] for message in heard] == [code] * 3 + [f"{code}-claim", f"{code}-host", code]
    names = {(message["tag"], message["headers"]["topic"]) for message in heard}
    assert len(names) == len({topic for _, topic in names}) == 3
    assert [int(message["headers"]["ttl"]) for message in heard[:3]] == pytest.approx(
        [DAY, DAY, 4 * HOUR], abs=120
    )
    assert {*heard[0]} == {"title", "body", "path", "tag", "lang", "dir", "headers", "claims"}
    secrets = [*phone.http.cookies.values(), claim["key"], phone.id, ok(asha.get("/record"))["seed"]]
    assert [secret for secret in secrets if len(secret) > 1 and secret in json.dumps(heard)] == []
    in_the_open = json.dumps([[message["headers"], message["claims"]] for message in heard])
    assert not any(word in in_the_open for word in (code, "Bela", "Hunch"))


def test_an_offer_is_told_at_any_pace_without_its_terms(server, push, new_devices):
    phone, friend = new_devices(server, 2)
    inbox, maker = push.subscribe(friend.http), push.subscribe(phone.http)
    asha, _ = table(phone, friend, game="karobar", clock="off")
    told(server, inbox), maker.drain()
    ok(asha.act(OFFER))
    server.send_notices()
    [message] = inbox.drain()
    assert (message["title"], message["body"]) == ("Karobar: you have an offer", "With Asha")
    assert maker.drain() == []


def test_each_device_is_told_in_its_own_language_and_time(server, push, new_devices, tmp_path):
    samples.write(tmp_path, "ur", samples.entry("{game}: your turn", "{game}: آپ کی باری"))
    server.languages = Languages(tmp_path)
    server.restart()
    phone, laptop, friend = new_devices(server, 3)
    laptop.link(phone)
    phone.http.headers["Accept-Language"] = "ur-PK"
    zones = {"Asia/Karachi": phone, "America/Toronto": laptop}
    inboxes = [push.subscribe(device.http, time_zone=zone) for zone, device in zones.items()]
    _, seat = table(friend, phone)
    server.send_notices()
    [urdu], [english] = [inbox.drain() for inbox in inboxes]
    assert (urdu["title"], urdu["lang"], urdu["dir"]) == ("\u2068Hunch\u2069: آپ کی باری", "ur", "rtl")
    assert (english["title"], english["lang"], english["dir"]) == (TURN, "en", "ltr")
    there, here = [datetime.fromtimestamp(deadline_of(phone, seat.code), ZoneInfo(zone)) for zone in zones]
    assert f"{there.hour % 12 or 12}:{there:%M}" in urdu["body"]
    when = f"{here:%a} {here.hour % 12 or 12}:{here:%M %p}"
    assert english["body"].split() == f"Move by {when}. With Asha".split()

    ok(seat.request("PUT", "/you/away", {"days": 9}))
    ok(friend.at(seat.code).post("/seats/1/ping"))
    server.send_notices()
    far = datetime.fromtimestamp(deadline_of(phone, seat.code), here.tzinfo)
    assert format_skeleton("MMMEd", far, far.tzinfo, locale="en") in inboxes[1].next()["body"]


def test_nothing_is_told_that_is_over_by_then_or_that_the_player_did(server, push, new_devices):
    phone, friend = new_devices(server, 2)
    inbox = push.subscribe(phone.http)
    bela, asha = table(friend, phone)
    ok(asha.act(PICK))
    assert told(server, inbox) == []
    ok(bela.act(PICK))
    assert told(server, inbox) == [TURN]
    ok(asha.act(SHOUT))
    ok(bela.act(PICK))
    assert told(server, inbox) == []
    ok(asha.act(PICK))
    told(server, inbox)
    server.pass_time(21 * HOUR)
    assert told(server, inbox) == []


def test_a_ping_says_whether_it_can_reach_the_player_and_does_so_once_an_hour(server, push, new_devices):
    asha, bela = table(*new_devices(server, 2))
    inbox = push.subscribe(bela.client.http)
    assert not ok(bela.post("/seats/0/ping"))["has_notices"]
    for wait, expected in [(0, [TURN]), (60, []), (HOUR, [TURN])]:
        server.pass_time(wait)
        assert ok(asha.post("/seats/1/ping"))["has_notices"]
        assert told(server, inbox) == expected


@pytest.mark.parametrize("clock", ["off", "daily"])
def test_no_device_is_told_while_one_is_looking(server, push, new_devices, clock):
    phone, laptop, friend = new_devices(server, 3)
    laptop.link(phone)
    inbox = push.subscribe(phone.http)
    bela, asha = lobby(friend, phone, clock=clock)
    socket = laptop.at(asha.code).connect()
    ok(bela.post("/start"))
    assert told(server, inbox) == []
    assert socket.act(PICK)["type"] == "ack"
    socket.send("looking", looking=False)
    socket.catch_up()
    ok(bela.act(PICK))
    assert told(server, inbox) == [TURN]


def test_a_reminder_waits_until_its_player_stops_looking(server, push, new_devices):
    asha, _ = table(*new_devices(server, 2))
    inbox, socket = push.subscribe(asha.client.http), asha.connect()
    server.pass_time(20 * HOUR)
    assert told(server, inbox) == []
    socket.send("looking", looking=False)
    socket.catch_up()
    server.pass_time(600)
    assert told(server, inbox) == [RUNNING_OUT]


def test_a_running_deadline_is_told_to_the_device_that_the_seat_has_come_to(server, push, new_devices):
    phone, friend, linked, moved_to = new_devices(server, 4)
    left, *inboxes = [push.subscribe(device.http) for device in (friend, linked, moved_to)]
    _, bela = table(phone, friend)
    phone.link(linked)
    ok(moved_to.at(bela.code).post("/handover", key=ok(bela.post("/move"))["key"]))
    server.pass_time(20 * HOUR)
    assert [told(server, inbox) for inbox in (left, *inboxes)] == [[], [RUNNING_OUT], [RUNNING_OUT]]


def test_after_an_outage_the_reminder_is_of_the_new_deadline(server, push, new_devices):
    asha, _ = table(*new_devices(server, 2))
    inbox = push.subscribe(asha.client.http)
    server.stop()
    skip_ahead(22 * HOUR)
    server.start()
    asha.client.check_in()
    assert told(server, inbox) == []
    server.pass_time(20 * HOUR)
    assert told(server, inbox) == [RUNNING_OUT]


def test_quiet_hours_hold_back_all_but_a_trial_and_then_the_latest_is_sent(server, push, new_devices):
    phone, friend = new_devices(server, 2)
    inbox = push.subscribe(phone.http, quiet=(utc_time(-HOUR), utc_time(3 * HOUR)))
    bela, _ = table(friend, phone)
    ok(phone.http.post("/api/device/notices/trial"))
    assert told(server, inbox) == ["Karavan"]
    server.pass_time(2 * HOUR)
    ok(bela.post("/seats/1/ping"))
    assert told(server, inbox) == []
    server.pass_time(HOUR)
    assert told(server, inbox) == [TURN]


@pytest.mark.parametrize(
    "change", [{"time_zone": "Asia/Tokyo"}, {"quiet": {"start": "00:00", "end": "00:00"}}]
)
def test_what_is_held_back_goes_once_the_hour_is_quiet_no_more(server, push, new_devices, change):
    phone, friend = new_devices(server, 2)
    inbox = push.subscribe(phone.http, quiet=(utc_time(-HOUR), utc_time(3 * HOUR)))
    table(friend, phone)
    assert told(server, inbox) == []
    phone.check_in(**change)
    assert told(server, inbox) == [TURN]


def test_a_device_that_is_removed_or_turned_off_is_told_nothing_that_was_waiting(server, push, new_devices):
    phone, laptop, tablet, friend = new_devices(server, 4)
    laptop.link(phone)
    tablet.link(phone)
    inboxes = [push.subscribe(device.http) for device in (phone, laptop, tablet)]
    table(friend, phone)
    ok(laptop.remove(phone))
    assert ok(tablet.http.delete("/api/device/notices"))["endpoint"] is None
    assert refusal(tablet.http.post("/api/device/notices/trial")) == (409, "notices_off")
    assert [told(server, inbox) for inbox in inboxes] == [[], [TURN], []]


def test_claim_after_claim_sends_one_notice_an_hour_and_the_last_is_not_lost(server, push, new_devices):
    host, holder, stranger = new_devices(server, 3)
    asha, _ = table(host, holder)
    inbox, counts = push.subscribe(holder.http), []
    for _ in range(5):
        ok(stranger.at(asha.code).post("/claims", name="Bela"))
        server.send_notices()
        counts.append(len(inbox.drain()))
    server.pass_time(HOUR)
    server.send_notices()
    assert (counts, len(inbox.drain())) == ([1, 0, 0, 0, 0], 1)


def test_over_days_a_notice_waits_for_a_player_who_seemed_to_be_looking(server, push, new_devices):
    host, guest = new_devices(server, 2)
    asha, bela = table(host, guest)
    inbox, socket = push.subscribe(guest.http), bela.connect()
    ok(bela.act(PICK))
    ok(asha.act(PICK))
    server.send_notices()
    assert inbox.drain() == []

    socket.send("looking", looking=False)
    socket.catch_up()
    server.pass_time(HOUR)
    server.send_notices()
    assert [notice["title"] for notice in inbox.drain()] == [TURN]


def test_over_days_those_who_can_approve_a_claim_are_told_until_one_has(server, push, new_devices):
    host, holder, third, stranger = new_devices(server, 4)
    asha, _, chand = table(host, holder, third)
    inboxes = [push.subscribe(device.http) for device in (host, third)]
    ok(stranger.at(asha.code).post("/claims", name="Bela"))
    server.send_notices()
    asking = ["Hunch: someone is asking for a seat back"]
    assert [[notice["title"] for notice in inbox.drain()] for inbox in inboxes] == [asking, asking]

    claim = ok(stranger.at(asha.code).post("/claims", name="Bela"))
    ok(chand.post(f"/claims/{claim['id']}", approve=True))
    server.pass_time(HOUR)
    server.send_notices()
    assert [inbox.drain() for inbox in inboxes] == [[], []]
