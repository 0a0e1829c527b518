"""Karmaka through the page."""

import pytest
from playwright.sync_api import expect

from app.bots.contract import Sight
from app.bots.karmaka import normal
from tests.browser.chromium import LAN_NAME
from tests.browser.player import answer, starting
from tests.engine.karmaka.table import APE, GAME, SNAKE, A, B, C, Table
from tests.support.client import NAMES, Seat

CARDS = GAME.data()["cards"]
WAYS = {"deed": "Deed", "future": "Future Life", "ability": "Ability"}
BUTTONS = {"accept": "Accept", "refuse": "Refuse", "spend_rings": "Spend", "keep_rings": "Keep them"}


def pick_up(player, card):
    """From the cards that are spread out if there are any, or else from the Hand."""
    cards = player.page.locator(".spread:has(button), .board-frame:not(:has(.spread button)) .hand")
    named = cards.get_by_role("button", name=f"{CARDS[card]['name']},")
    if not named.and_(player.page.locator("[aria-pressed=true]")).count():
        named.first.click()


def decide(player, label):
    player.dock.get_by_role("button", name=starting(label)).click()


def take(player, action):
    match action:
        case {"type": "play"}:
            pick_up(player, action["card"])
            decide(player, WAYS[action["way"]])
        case {"type": "pick_card"}:
            pick_up(player, action["card"])
            player.dock.get_by_role("button", name=CARDS[action["card"]]["name"]).click()
        case {"type": "pick_player", "seat": seat}:
            seen = player.seat.snapshot()
            decide(player, "Yourself" if seat == seen["you"] else seen["seats"][seat]["name"])
        case {"type": "pick_number", "number": number}:
            decide(player, str(number or "None"))
        case {"type": "pass"}:
            player.page.keyboard.press("p")
        case _:
            decide(player, BUTTONS[action["type"]])
    player.expect_no_refusal()


@pytest.mark.parametrize(("people", "sides"), [(2, "Each alone"), (4, "Teams")])
def test_a_whole_game_with_one_player_on_a_phone(devices, server, client, people, sides):
    phone = devices.open("small-phone", url=f"http://{LAN_NAME}:{server.port}")
    host, *guests = players = [*(devices.open() for _ in range(people - 1)), phone]
    host.page.goto("/?game=karmaka")
    expect(host.page.get_by_text("Eddy Boxerman and Dave Burke")).to_be_visible()
    host.field("Your name").fill(NAMES[0])
    host.press("Open a room")
    host.choose(sides)
    code = host.page.url.rpartition("/")[2]
    for guest, name in zip(guests, NAMES[1:], strict=False):
        guest.page.goto(f"/r/{code}")
        guest.take_a_seat(name)
        expect(guest.page.get_by_role("radio", name="Moon")).to_be_visible()
    expect(host.page.locator(".seat:not(.free)")).to_have_count(people)
    host.press("Start the game")

    room = Seat(client, code)
    for player in players:
        expect(player.table).to_be_visible()
        player.seat = Seat(client, code, player.token())
    while waiting_on := room.snapshot()["waiting_on"]:
        player = players[waiting_on[0]].catch_up()
        seen = player.seat.snapshot()
        take(player, normal.choose(Sight(seen["you"], True, seen["view"], seen["legal"], GAME.data())))

    result = room.snapshot()["result"]
    assert result["reason"] == "transcendence"
    for player in players:
        winners = player.page.get_by_role("region", name="The result").locator(".won")
        expect(winners).to_have_count(len(result["winners"]))


def test_a_hand_card_offers_its_three_uses_and_their_outcomes(seated):
    table = Table()
    table.set(A, hand="vengeance peek", deeds="crisis")
    table.set(B, hand="sowing")
    asha, _ = seated(table, "small-phone")
    asha.expect_dark("Pass", "Your Deck is empty, so you must play")
    pick_up(asha, "vengeance")
    expect(asha.dock).to_contain_text("Vengeance: Ruin a rival's Exposed Deed.")
    expect(asha.dock.get_by_role("button")).to_have_text(
        ["Deed Score 5 of 4D", "Future Life Save itF", "Ability No rival has a DeedA"]
    )
    pick_up(asha, "peek")
    expect(asha.button("Ability")).to_contain_text("A rival may keep it")


def test_an_ability_with_nothing_to_pick_from_says_so(seated):
    table = Table()
    table.set(A, hand="salvage embody transmigrate denial")
    asha, _ = seated(table, "small-phone")
    for card, outcome in {
        "salvage": "The Ruins are empty",
        "embody": "You have no Deeds",
        "transmigrate": "You have saved none",
        "denial": "A rival may keep it",
    }.items():
        pick_up(asha, card)
        expect(asha.button("Ability")).to_contain_text(outcome)


def test_km48_the_victim_of_a_crisis_is_told_whose_it_is(seated):
    table = Table(actor=B)
    table.set(A, hand="peek", deeds="peek spite")
    table.set(B, hand="crisis")
    table.use("crisis")
    asha, _ = seated(table, "small-phone")
    expect(asha.dock).to_contain_text("Bela aimed Crisis at you. Choose what to lose.")


def test_a_copied_ability_asks_one_question_at_a_time_by_keyboard(seated):
    table = Table(3)
    table.set(A, hand="embody", deeds="destiny sowing")
    table.stack("spite voyage jubilee")
    asha, *_ = seated(table)
    for keys, status in [
        (["ArrowRight", "a"], "Embody: pick a Deed to use"),
        (["ArrowRight", "c"], "Destiny: pick a card to save (2 to go)"),
        (["ArrowLeft", "Enter"], "Destiny: pick a card to save"),
        (["p"], "Destiny: put a card back; the last ends on top"),
        (["ArrowRight", "c"], "Bela to take or refuse Embody"),
    ]:
        for key in keys:
            asha.page.keyboard.press(key)
        asha.expect_idle()
        expect(asha.status).to_have_text(status)
    assert asha.seat.snapshot()["view"]["private"]["future"] == ["spite"]


def test_a_rival_is_picked_on_their_own_cards_and_then_decides(devices, seated):
    table = Table(3)
    table.set(A, hand="crisis")
    table.set(C, deeds="jubilee peek")
    table.use("crisis")
    asha, _, third = seated(table)
    expect(asha.dock.get_by_role("button")).to_contain_text(["Bela No Deeds", "Chand Exposed: Peek"])
    chand = devices.open("phone").sit(third)
    asha.page.locator(".life.lit").filter(has_text="Chand").click()
    expect(chand.status).to_have_text("Crisis: pick a card to ruin")
    take(chand, {"type": "pick_card", "card": "jubilee"})
    expect(chand.page.get_by_text("What goes around…")).to_be_visible()
    decide(chand, "Accept")
    asha.reads("Chand accepted Crisis.")


def test_the_log_remembers_what_each_player_saw_and_the_tv_sees_no_hand(devices, seated):
    table = Table(3)
    table.set(A, hand="peek sowing")
    table.set(B, hand="spite voyage")
    table.use("peek")
    asha, _, third = seated(table)
    decide(asha, "Bela")
    expect(asha.page.locator(".spread")).to_contain_text("Voyage")
    asha.press("Put their cards down")
    expect(asha.page.locator(".spread")).to_have_count(0)
    asha.page.reload()
    asha.reads("They were Spite and Voyage.")
    for other in (devices.open("phone").sit(third), asha.new_tab().visit(asha.seat, "/tv")):
        other.reads("2 cards")
        for secret in ("Spite", "Voyage", "Sowing"):
            assert secret not in other.page.content()


def test_a_card_stays_picked_up_through_a_rivals_turn(seated):
    table = Table(actor=B)
    table.set(A, hand="sowing spite")
    table.set(B, hand="peek")
    asha, bela = seated(table)
    pick_up(asha, "spite")
    answer(bela, "play", way="future")
    expect(asha.status).to_have_text("Your turn: play a card")
    decide(asha, "Deed")
    asha.reads("You laid Spite as a Deed.")


def test_rings_and_rebirth_are_a_moment_of_their_own(seated):
    table = Table()
    table.set(A, deeds="voyage recycle spite", future=3, rung=SNAKE, rings=2)
    table.begin(A)
    asha, _ = seated(table, animations="normal", clock=True)
    expect(asha.page.locator(".veil")).to_contain_text("4 of 5")
    asha.stop_time()
    answer(asha.seat, "spend_rings")
    asha.pass_time_until("rose to be a Wolf")
    expect(asha.page.get_by_text("Reborn as a Wolf")).to_be_visible()
    asha.resume_time()
    expect(asha.page.get_by_role("list", name="Your Hand: 3 cards")).to_be_visible()
    expect(asha.page.locator(".rung").filter(has_text="Wolf")).to_contain_text("You")


def test_resigning_asks_first_and_the_last_player_left_wins(seated):
    table = Table()
    table.set(A, hand="peek", rung=APE)
    asha, bela = seated(table)
    asha.press("Menu", "Resign")
    assert bela.told("resigned") == []
    asha.press("Resign")
    expect(asha.status).to_have_text("Bela wins!")
