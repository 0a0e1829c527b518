"""A seat goes from device to device, and two people share one."""

from playwright.sync_api import expect

from tests.engine.karmaka import table as karmaka
from tests.engine.karobar import table as k
from tests.engine.karobar.table import A, B, C
from tests.support.client import ok
from tests.support.staging import cookie, stage


def ask_for_seat(player, name):
    player.field("Name at the table").fill(name)
    player.press("Ask the table")
    return player.page.locator(".claiming .room-code").text_content()


def answer_claim(player, number, verdict):
    """The one that shows this number."""
    for index in range(player.button("Answer").count()):
        player.button("Answer").nth(index).click()
        if player.page.locator(".claiming .room-code").text_content() == number:
            return player.press(verdict)
        player.press("Close")
    raise AssertionError(f"No request has the number {number}.")


def test_a_seat_moves_by_its_link_once_and_only_after_a_yes(gather, devices):
    devices.excuse_refusal(401, "/api/rooms/")
    devices.excuse_refusal(409, "/handover")
    seats, (laptop,) = gather(k.Table(2), [A])
    laptop.press("Menu", "Move my seat")
    link = f"/r/{laptop.field('Link to your seat').input_value().partition('/r/')[2]}"

    preview, phone = devices.open(), devices.open("phone")
    preview.page.goto(link)
    expect(preview.sheet).to_contain_text("Asha’s seat will be on this device")
    phone.page.goto(link)
    phone.press("Move it here")
    expect(phone.button("Roll")).to_be_enabled()
    assert "#" not in phone.page.url
    expect(laptop.sheet).to_contain_text("Your seat is on the other device now")
    expect(laptop.dock).to_contain_text("You are watching this game.")

    preview.press("Move it here")
    expect(preview.toast).to_contain_text("no longer opens a seat")
    assert seats[A].get().status_code == 401


def test_a_lost_seat_is_given_back_and_an_impostor_with_the_same_name_is_refused(server, gather, devices):
    devices.excuse_refusal(409, "/handover")
    seats, (bela, chand) = gather(k.Table(3), [B, C])
    server.pass_time(60)
    asha, impostor = (devices.open("phone").visit(seats[A].spectator()) for _ in range(2))
    for each in (asha, impostor):
        each.press("Lost your seat?")
    real, false = ask_for_seat(asha, "asha"), ask_for_seat(impostor, "Asha")
    expect(bela.button("Answer")).to_have_count(2)
    asha.page.reload()
    expect(asha.dock).to_contain_text(f"Your number is {real}.")

    answer_claim(bela, false, "Refuse")
    expect(impostor.sheet).to_contain_text("The table did not approve that request.")
    expect(bela.button("Answer")).to_have_count(1)
    answer_claim(bela, real, "Approve")
    expect(bela.dock).to_contain_text("You approved the request for Asha’s seat.")
    assert len(seats[B].snapshot()["claims"]) == 1
    chand.catch_up()
    answer_claim(chand, real, "Approve")
    expect(asha.button("Roll")).to_be_enabled()
    expect(impostor.dock).to_contain_text("You are watching this game.")
    assert seats[A].get().status_code == 401


def test_a_locked_room_turns_a_stranger_away_but_gives_a_seat_back(server, gather, devices):
    devices.excuse_refusal(409, "/handover")
    devices.excuse_refusal(403, "/api/rooms/")
    seats, (asha,) = gather(k.Table(2, first=B), [A])
    asha.press("Menu", "Table settings")
    asha.page.get_by_role("switch", name="Lock the room").click()
    asha.press("Close")
    asha.reads("The room is locked.")

    bela = devices.open("phone")
    bela.page.goto("/")
    bela.field("Room code").fill(seats[A].code.lower())
    bela.press("Join")
    expect(bela.page.get_by_role("heading", name="This room is locked")).to_be_visible()
    number = ask_for_seat(bela, "Bela")
    expect(asha.button("Answer")).to_be_visible()
    answer_claim(asha, number, "Approve")
    expect(asha.dock).to_contain_text("You approved")
    server.pass_time(60)
    expect(bela.button("Roll")).to_be_enabled()


def test_a_latecomer_takes_over_from_a_bot(server, client, devices):
    seats = stage(server, client, k.Table(3).state, bots=[B, C])
    dev = devices.open("phone").visit(seats[A].spectator())
    dev.press("Join in")
    dev.choose("Indigo")
    dev.field("Your name").fill("Dev")
    dev.press("Take the seat")
    expect(dev.page.locator("[data-plate='2']")).to_contain_text("You Dev")
    expect(dev.button("Deals")).to_be_visible()


def test_two_players_bid_from_one_device_and_neither_finds_the_others_bid(server, client, devices):
    table = k.Table(2)
    table.auction(k.JAIPUR)
    seats = stage(server, client, table.state)
    phone = devices.open("phone", animations="normal")
    phone.page.context.add_cookies([cookie(seat, server.url) for seat in seats])
    phone.page.goto(f"/r/{seats[A].code}")
    phone.press("I am Asha")
    phone.dock.get_by_role("textbox").fill("370")
    phone.press("Seal")
    expect(phone.page.get_by_role("heading", name="Pass it to Bela")).to_be_visible()
    expect(phone.page.get_by_role("link", name="Home")).to_have_attribute("href", "/")
    assert "370" not in phone.page.locator("body").text_content()
    phone.press("I am Bela")
    expect(phone.dock.get_by_role("textbox")).to_have_value("")
    assert "370" not in phone.page.locator("body").text_content()
    phone.dock.get_by_role("textbox").fill("50")
    phone.press("Seal")
    expect(phone.page.get_by_role("heading", name="Pass it to Asha")).to_be_visible()
    assert seats[A].snapshot()["view"]["deeds"][str(k.JAIPUR)]["owner"] == A


def test_a_hand_is_never_on_a_shared_page_for_the_other_player(server, client, devices):
    table = karmaka.Table(2)
    table.set(A, hand="voyage spite", deck=0)
    table.set(B, hand="jubilee denial", deck=0)
    table.begin(A)
    seats = stage(server, client, table.state)
    phone = devices.open("phone")
    phone.page.context.add_cookies([cookie(seat, server.url) for seat in seats])
    phone.page.goto(f"/r/{seats[A].code}")
    body = phone.page.locator("body")
    expect(body).to_contain_text("Pass it to Asha")
    assert "Voyage" not in body.inner_html()
    phone.press("I am Asha")
    expect(body).to_contain_text("Voyage")
    ok(seats[A].act(next(each for each in seats[A].snapshot()["legal"] if each.get("way") == "future")))
    for hands_it_over in (
        lambda: expect(body).to_contain_text("Pass it to Bela"),
        lambda: phone.press("I am Bela"),
    ):
        hands_it_over()
        assert not any(card in body.inner_html() for card in ("Voyage", "Spite"))
    expect(body).to_contain_text("Jubilee")
    assert not any(card in body.inner_html() for card in ("Voyage", "Spite"))
    phone.press("Bela: hand the device over", "I am Asha")
    expect(phone.dock).to_contain_text("Bela is next, on this device.")
    assert "Jubilee" not in body.inner_html()

    devices.excuse_refusal(401, "/api/rooms/")
    ok(seats[A].spectator().post("/handover", key=ok(seats[A].post("/move"))["key"]))
    expect(phone.button("I am Asha")).to_have_count(0)
    expect(phone.button("I am Bela")).to_be_visible()
    assert "Jubilee" not in body.inner_html(), "Asha, whose seat has moved, may still be holding the phone"


def test_a_second_player_joins_on_the_same_device(client, devices):
    host = client.open_room(game="karuba")
    phone = devices.open("phone", animations="normal").enter_lobby(host)
    phone.press("Share this device")
    phone.field("Their name").fill("Bela")
    phone.press("Seat them")
    expect(phone.page.locator(".seat", has_text="Bela")).to_contain_text("On this device")
    phone.press("Start the game")
    expect(phone.page.get_by_role("heading", name="Pass it to")).to_be_visible()
