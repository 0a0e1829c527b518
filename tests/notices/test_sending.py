"""How a notice gets to its service, whatever that service, the database or the server does."""

import asyncio
import logging
import re
import threading
from email.utils import formatdate

import pytest
from sqlalchemy import create_engine, func, select, text

from app import times
from app.notices import sender, services, wording
from app.notices.causes import SETTLE_SECONDS
from app.store.database import open_database
from app.store.tables import notices
from tests.notices.test_kinds import TURN, told
from tests.support.client import at_once, ok, refusal
from tests.support.devices import lobby, table
from tests.support.push import PushService
from tests.support.servers import PATIENCE, ServerProcess, skip_ahead
from tests.support.toy import PICK

PUSH, NTFY = "/api/device/notices/push", "/api/device/notices/ntfy"


def trial(device):
    ok(device.http.post("/api/device/notices/trial"))


def queued(server):
    engine = open_database(server.database_url)
    with engine.connect() as connection:
        count = connection.scalar(select(func.count()).select_from(notices))
    engine.dispose()
    return count


@pytest.fixture
def phone(server, new_devices):
    return new_devices(server, 1)[0]


@pytest.fixture
def inbox(push, phone, caplog):
    """A trial is on its way to it. Whatever happens, no log may say where it is."""
    caplog.set_level(logging.DEBUG)
    subscribed = push.subscribe(phone.http)
    trial(phone)
    yield subscribed
    assert not any(subscribed.path in caplog.handler.format(each) for each in caplog.get_records("call"))


def test_a_subscription_is_checked(server, push, phone, keep, tmp_path):
    good = push.new_inbox(phone.check_in()["push_keys"][0]).subscription
    unlisted = keep(PushService(tmp_path, tls=False))
    for change, code in [
        ({"endpoint": f"https://{unlisted.host}/a"}, "unknown_push_service"),
        ({"endpoint": f"http://{push.host}/a"}, "unknown_push_service"),
        ({"push_key": good["keys"]["p256dh"]}, "invalid_subscription"),
        ({"keys": good["keys"] | {"p256dh": "B" + "A" * 86}}, "invalid_subscription"),
        ({"keys": good["keys"] | {"auth": "नहीं"}}, "invalid_subscription"),
    ]:
        assert refusal(phone.http.put(PUSH, json=good | change)) == (400, code)
    assert refusal(phone.http.put(NTFY)) == (409, "no_ntfy")
    assert ok(phone.http.put(PUSH, json=good))["endpoint"] == good["endpoint"]


def test_a_browser_that_has_lost_its_cookies_is_not_told_of_its_old_seats(server, phone, inbox, new_devices):
    [anew] = new_devices(server, 1)
    ok(anew.http.put(PUSH, json=inbox.subscription))
    assert (told(server, inbox), phone.check_in()["endpoint"]) == ([], None)


def test_a_host_that_is_no_longer_listed_is_not_called(server, phone, inbox):
    del server.settings["push_hosts"]
    server.restart()
    phone.check_in()
    assert (told(server, inbox), inbox.requests, queued(server)) == ([], 0, 0)


@pytest.mark.parametrize(("status", "is_kept"), [(404, False), (410, False), (403, True), (307, True)])
def test_a_refusal_is_final_and_no_redirect_is_followed(server, push, phone, inbox, status, is_kept):
    inbox.answers = [(status, {"Location": f"{push.url}/elsewhere"})]
    server.send_notices()
    assert (push.paths, queued(server)) == ([inbox.path], 0)
    assert bool(phone.check_in()["endpoint"]) == is_kept


@pytest.mark.parametrize(
    ("status", "retry_after"),
    [(429, lambda: "900"), (503, lambda: formatdate(times.wall() + 900, usegmt=True))],
    ids=["seconds", "date"],
)
def test_retry_after_holds_back_all_that_is_for_that_device(
    server, phone, inbox, new_devices, status, retry_after
):
    inbox.answers = [(status, {"Retry-After": retry_after()})]
    server.send_notices()
    table(*new_devices(server, 1), phone)
    server.pass_time(800)
    assert (told(server, inbox), inbox.requests) == ([], 1)
    server.pass_time(100)
    assert sorted(told(server, inbox)) == [TURN, "Karavan"]


@pytest.mark.parametrize("headers", [{}, {"Retry-After": "0"}, {"Retry-After": "soon"}])
def test_each_wait_is_twice_the_last_and_at_last_it_gives_up(server, inbox, caplog, headers, monkeypatch):
    monkeypatch.setattr(sender, "MOST_FAILURES", 3)
    inbox.answers = [(500, headers)] * 9
    server.send_notices()
    for tries, wait in enumerate([30, 60, 120], 1):
        server.pass_time(wait / 2)
        assert (told(server, inbox), inbox.requests) == ([], tries)
        server.pass_time(wait / 2)
        assert (told(server, inbox), inbox.requests) == ([], tries + 1)
    assert (queued(server), server.sender.outcomes) == (0, {"failed": 4})
    assert re.search(r"given up: 127\.0\.0\.1:\d+ answered 500", caplog.text)


def test_a_service_that_does_not_answer_is_tried_again(server, push, inbox, monkeypatch, caplog):
    push.gate.clear()
    with monkeypatch.context() as patch:
        patch.setattr(services, "TIMEOUT_SECONDS", 0.1)
        assert told(server, inbox) == []
    assert "TimeoutError" in caplog.text
    push.gate.set()
    server.pass_time(30)
    assert "Karavan" in told(server, inbox)


def test_a_service_whose_certificate_is_unknown_is_sent_nothing(server, push, inbox, monkeypatch):
    monkeypatch.delenv("SSL_CERT_FILE")
    assert (told(server, inbox), push.paths, server.sender.outcomes) == ([], [], {"failed": 1})


def test_a_notice_that_cannot_be_worded_is_given_up_too(server, inbox, monkeypatch):
    monkeypatch.setattr(sender, "MOST_FAILURES", 0)
    monkeypatch.setattr(wording, "trial", lambda _: 1 / 0)
    assert (told(server, inbox), queued(server)) == ([], 0)


def test_ntfy_gets_an_unguessable_topic_and_a_link_to_the_table(
    serve, push, keep, tmp_path, new_devices, caplog
):
    caplog.set_level(logging.DEBUG)
    ntfy = keep(PushService(tmp_path, tls=False))
    server = serve(ntfy_url=f"{ntfy.url}/", public_url="http://games.example")
    phone, friend = new_devices(server, 2)
    phone.check_in(quiet={"start": "00:00", "end": "00:00"})
    topic = ok(phone.http.put(NTFY, json={"topic": "mine", "ntfy_url": push.url}))["topic"]
    assert re.fullmatch("karavan-[0-9a-f]{24}", topic)
    assert topic == ok(phone.http.put(NTFY))["topic"] != ok(friend.http.put(NTFY))["topic"]
    ok(friend.http.delete("/api/device/notices"))
    bela, _ = table(friend, phone)
    server.send_notices()
    ok(bela.post("/seats/1/ping"))
    server.send_notices()
    first = ntfy.published.get_nowait()
    assert first == ntfy.published.get_nowait()
    assert re.fullmatch("[-_A-Za-z0-9]{1,64}", first.pop("sequence_id"))
    assert first.pop("message").endswith("With Asha")
    assert first == {"topic": topic, "title": TURN, "click": f"http://games.example/r/{bela.code}"}

    ntfy.gate.clear()
    trial(phone)
    threading.Thread(target=lambda: ntfy.reached.wait(PATIENCE) and ntfy.gate.set()).start()
    server.send_notices()
    assert "the ntfy server gave" in caplog.text
    assert (topic in caplog.text, push.paths) == (False, [])


def test_a_notice_that_is_read_before_its_room_has_changed_still_holds(server, push, new_devices):
    phone, friend = new_devices(server, 2)
    inbox, (bela, _) = push.subscribe(phone.http), lobby(friend, phone)
    sending = set()

    async def start_sending():
        skip_ahead(SETTLE_SECONDS)
        sending.update(await server.sender.start_due())
        # This runs out, unless the notice is wrongly judged by the lobby and dropped.
        await asyncio.wait(sending, timeout=0.5)

    server.before_rooms_swap_in(start_sending)
    ok(bela.post("/start"))
    server.run(asyncio.wait(sending))
    assert told(server, inbox) == [TURN]


@pytest.mark.parametrize("broken", ["log", "notices"])
def test_a_notice_is_committed_with_its_cause_or_neither_is(server, push, new_devices, broken):
    phone, friend = new_devices(server, 2)
    inbox, (bela, _) = push.subscribe(phone.http), lobby(friend, phone)
    engine = create_engine(server.database_url)
    with engine.begin() as connection:
        failing = f"CREATE TRIGGER full BEFORE INSERT ON {broken} BEGIN INSERT INTO missing VALUES (1); END"
        connection.execute(text(failing))
    assert refusal(bela.post("/start")) == (503, "unavailable")
    with engine.begin() as connection:
        connection.execute(text("DROP TRIGGER full"))
    engine.dispose()
    assert (bela.snapshot()["status"], queued(server)) == ("lobby", 0)
    ok(bela.post("/start"))
    assert told(server, inbox) == [TURN]


def test_a_service_that_hangs_holds_up_no_move_and_a_kill_loses_nothing(
    push, serve, keep, tmp_path, new_devices
):
    doomed = keep(ServerProcess(tmp_path, push_hosts=push.host, log_level="debug"))
    phone, friend = new_devices(doomed, 2)
    inbox = push.subscribe(phone.http)
    push.gate.clear()
    bela, _ = table(friend, phone, game="karuba", clock="off")
    assert push.reached.wait(PATIENCE)
    ok(bela.act(bela.snapshot()["legal"][0]))
    doomed.kill()
    assert (len(push.paths), "A notice" in doomed.errors) == (1, False), "it was still waiting for an answer"
    push.gate.set()
    skip_ahead(sender.TAKEN_SECONDS)
    server = serve(push_hosts=push.host)
    phone.go_to(server)
    phone.check_in()
    assert (told(server, inbox), queued(server)) == (["Karuba: your turn"], 0)


def test_two_servers_send_each_notice_once_and_none_to_who_looks_at_either(
    postgres, push, serve, new_devices
):
    url = postgres.new_database()
    servers = [serve(database_url=url, push_hosts=push.host) for _ in range(2)]
    [friend], [phone] = [new_devices(server, 1) for server in servers]
    inbox = push.subscribe(phone.http)
    codes = [table(friend, phone)[0].code for _ in range(8)]
    at_once(*(server.send_notices for server in servers))
    assert sorted(message["tag"] for message in inbox.drain()) == sorted(codes)

    bela, asha = friend.at(codes[0]), phone.at(codes[0])
    watching = bela.connect(presence=True)
    looking = asha.connect()
    assert looking.act(PICK)["type"] == "ack"
    while len(watching.until("presence")["online"]) < 2:
        pass
    ok(bela.act(PICK))
    assert told(servers[0], inbox) == []
    looking.connection.close()
    while len(watching.until("presence")["online"]) > 1:
        pass
    ok(bela.post("/seats/1/ping"))
    assert told(servers[0], inbox) == [TURN]
