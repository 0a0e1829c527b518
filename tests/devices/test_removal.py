"""A device that is removed loses every way to its person's seats, and the others go on."""

from tests.support.client import Seat, at_once, ok, play_out, refusal
from tests.support.devices import lobby, table
from tests.support.toy import PICK

UNAUTHORIZED = (401, "unauthorized")


def test_its_tokens_sockets_codes_and_links_all_end(server, client, new_devices):
    phone, laptop, friend, finder = new_devices(server, 4)
    laptop.link(phone)
    earlier = table(phone, friend)
    play_out(earlier)
    asha, bela = table(phone, friend)
    codes = [asha.code, earlier[0].code, lobby(phone, friend)[0].code]
    tokens = {code: phone.token_for(code) for code in codes}
    tokens[ok(earlier[0].post("/rematch"))["code"]] = tokens[earlier[0].code]
    recovery, key, link = phone.recovery_code(), ok(asha.post("/move"))["key"], phone.offer()
    lost, kept, theirs = asha.connect(), laptop.at(asha.code).connect(), bela.connect()

    assert [each["id"] for each in ok(laptop.remove(phone))["devices"]] == [laptop.id]

    assert (lost.close_code(), kept.close_code(), asha.connect().close_code()) == (1013, 1013, 4401)
    for code, token in tokens.items():
        assert refusal(Seat(client, code, token).get()) == UNAUTHORIZED
        assert refusal(finder.at(code).post("/recover", recovery=recovery)) == (404, "unknown_recovery")
        assert laptop.seat_in(code) == 0
    assert refusal(finder.at(asha.code).post("/handover", key=key)) == (409, "dead_key")
    assert refusal(finder.accept(link)) == (409, "dead_link")
    assert refusal(phone.remove(laptop)) == (404, "unknown_device")
    # It is a new device now, and adopts nothing.
    assert (phone.linked() & {phone.id, laptop.id}, phone.tables()) == (set(), {})
    assert laptop.at(asha.code).connect().act(PICK)["type"] == theirs.act(PICK)["type"] == "ack"
    phone.link(laptop)
    assert phone.seat_in(asha.code) == 0


def test_a_recovery_code_that_both_have_ends_too(server, new_devices):
    lost, new, friend, finder = new_devices(server, 4)
    code, shared = table(lost, friend)[0].code, lost.recovery_code()
    ok(new.at(code).post("/recover", recovery=shared, own=True))
    new.link(lost)
    assert new.recovery_code() == shared
    ok(new.remove(lost))
    assert refusal(finder.at(code).post("/recover", recovery=shared)) == (404, "unknown_recovery")
    ok(finder.at(code).post("/recover", recovery=new.http.cookies["karavan_recovery"]))


def test_only_another_of_your_own_can_be_removed(server, new_devices):
    phone, laptop, stranger = new_devices(server, 3)
    laptop.link(phone)
    assert refusal(phone.remove(phone)) == refusal(stranger.remove(phone)) == (404, "unknown_device")
    ok(phone.remove(laptop))
    assert refusal(phone.remove(laptop)) == (404, "unknown_device")


def test_a_removal_on_one_server_counts_on_another(postgres, serve, new_devices):
    url = postgres.new_database()
    here, there = serve(database_url=url), serve(database_url=url)
    [laptop], [phone, friend] = new_devices(here, 1), new_devices(there, 2)
    laptop.link(phone)
    asha, _ = table(phone, friend)
    socket = asha.connect()
    ok(laptop.remove(phone))
    assert refusal(asha.act(PICK)) == UNAUTHORIZED
    assert socket.close_code() == 1013
    laptop.go_to(there)
    ok(laptop.at(asha.code).act(PICK))


def test_of_two_that_remove_each_other_one_remains(server, new_devices):
    phone, laptop, friend = new_devices(server, 3)
    laptop.link(phone)
    code = table(phone, friend)[0].code
    answers = at_once(lambda: phone.remove(laptop), lambda: laptop.remove(phone))
    kept = [code in device.tables() for device in (phone, laptop)]
    assert kept == [answer.is_success for answer in answers]
    assert sorted(kept) == [False, True]


def test_it_cannot_come_back_by_the_recovery_code_of_a_third_device(server, new_devices):
    lost, laptop, tablet, friend = new_devices(server, 4)
    old = table(tablet, friend)[0].code
    shared = tablet.recovery_code()
    ok(lost.at(old).post("/recover", recovery=shared, own=True))
    lost.link(tablet)
    laptop.link(tablet)
    ok(laptop.remove(lost))

    new = table(tablet, friend)[0].code
    assert tablet.recovery_code() == tablet.recovery_code() != shared
    for code in (old, new):
        assert refusal(lost.at(code).post("/recover", recovery=shared)) == (404, "unknown_recovery")


def test_a_seat_on_a_borrowed_phone_is_not_its_owners_to_share_or_to_end(server, new_devices):
    own, borrowed, their_laptop, their_old_phone, new = new_devices(server, 5)
    their_laptop.link(borrowed)
    their_old_phone.link(borrowed)
    code, recovery = table(own, borrowed)[0].code, own.recovery_code()
    ok(borrowed.at(code).post("/recover", recovery=recovery))
    borrowed.check_in()
    assert [device.tables()[code]["yours"] for device in (borrowed, their_laptop)] == [[0, 1], [1]]
    assert code not in own.tables()

    ok(borrowed.remove(their_old_phone))
    assert ok(new.at(code).post("/recover", recovery=recovery, own=True))["seats"][0]["seat"] == 0
