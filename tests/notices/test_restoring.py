"""A backup carries devices, their links and the server's keys, so that seats open and notices arrive."""

import pytest

from app.rooms.model.deadline import DAY, HOUR
from tests.clubs.support import back_up, restore
from tests.notices.test_kinds import RUNNING_OUT, TURN, told
from tests.support.client import Seat, ok, refusal
from tests.support.devices import table
from tests.support.servers import skip_ahead


@pytest.fixture
def empty(database_url):
    return database_url.replace("karavan.db", "empty.db")


def test_into_an_empty_database_whose_server_starts_days_later(server, push, serve, new_devices, empty):
    everyone = phone, laptop, lost, friend = new_devices(server, 4)
    laptop.link(phone)
    lost.link(phone)
    inbox, (bela, _) = push.subscribe(laptop.http), table(friend, lost)
    ok(phone.remove(lost))
    restore(back_up(server), empty)
    server.stop()
    skip_ahead(3 * DAY)
    new = serve(database_url=empty, push_hosts=push.host)
    for device in everyone:
        device.go_to(new)
    assert (phone.linked(), lost.tables()) == ({phone.id, laptop.id}, {})
    assert laptop.tables()[bela.code]["yours"] == [1]
    assert laptop.check_in()["push_keys"] == [inbox.push_key]
    ok(bela.post("/seats/1/ping"))
    assert told(new, inbox) == [TURN]
    new.pass_time(20 * HOUR)
    assert told(new, inbox) == [RUNNING_OUT]


def test_into_a_new_server_to_which_devices_have_come_already(server, push, serve, new_devices, empty):
    everyone = phone, laptop, desktop, lost, friend = new_devices(server, 5)
    for device in (laptop, desktop, lost):
        device.link(phone)
    kept, dead = push.subscribe(phone.http), push.subscribe(laptop.http)
    bela, _ = table(friend, phone)
    ok(phone.remove(lost))
    backup = back_up(server)
    server.stop()
    new = serve(database_url=empty, push_hosts=push.host)
    for device in everyone:
        device.go_to(new)
    tablet, finders = new_devices(new, 2)
    tablet.link(phone)
    finders.link(lost)
    renewed = push.subscribe(laptop.http)
    restore(backup, empty)
    ours = {phone.id, laptop.id, desktop.id, tablet.id}
    assert (desktop.linked(), tablet.seat_in(bela.code)) == (ours, 1)
    assert lost.tables() == finders.tables() == {}
    ok(bela.post("/seats/1/ping"))
    assert [told(new, inbox) for inbox in (kept, renewed, dead)] == [[TURN], [TURN], []]


@pytest.mark.parametrize("option", ["--replace", "--skip-existing"])
def test_over_its_own_database_it_undoes_no_removal_link_or_choice(
    push, serve, new_devices, database_url, option
):
    server = serve(database_url=database_url, push_hosts=push.host)
    phone, lost, friend, tablet = new_devices(server, 4)
    lost.link(phone)
    silenced, off = push.subscribe(lost.http), push.subscribe(friend.http)
    bela, _ = table(friend, lost)
    token, recovery, backup = lost.token_for(bela.code), lost.recovery_code(), back_up(server)
    ok(phone.remove(lost))
    tablet.link(phone)
    inbox = push.subscribe(tablet.http)
    ok(friend.http.delete("/api/device/notices"))
    server.stop()
    restore(backup, database_url, option)
    server.start()
    assert (phone.linked(), lost.tables()) == ({phone.id, tablet.id}, {})
    assert refusal(Seat(friend, bela.code, token).get()) == (401, "unauthorized")
    assert refusal(lost.at(bela.code).post("/recover", recovery=recovery)) == (404, "unknown_recovery")
    assert [device.seat_in(bela.code) for device in (friend, phone, tablet)] == [0, 1, 1]
    ok(bela.post("/seats/1/ping"))
    assert [told(server, each) for each in (inbox, silenced, off)] == [[TURN], [], []]
    assert friend.check_in()["endpoint"] is None
