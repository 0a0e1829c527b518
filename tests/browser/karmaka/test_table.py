"""Karmaka through the page."""

import pytest
from playwright.sync_api import expect

from app.bots.contract import Observation
from app.bots.karmaka import normal
from tests.browser.karmaka.scenes import eventful_round
from tests.browser.support.chromium import LAN_NAME
from tests.browser.support.labels import label
from tests.browser.support.player import answer
from tests.engine.karmaka.table import APE, GAME, SNAKE, A, B, C, Table
from tests.support.client import NAMES, Seat, ok
from tests.support.staging import stage

CARDS = GAME.data()["cards"]
WAYS = {"deed": "Deed", "future": "Future Life", "ability": "Ability"}
BUTTONS = {"accept": "Accept", "refuse": "Refuse", "spend_rings": "Spend", "keep_rings": "Keep"}


def pick_up(player, card):
    """From the cards that are spread out if there are any, or else from the Hand."""
    cards = player.page.locator(".spread:has(button), .board-frame:not(:has(.spread button)) .hand")
    named = cards.get_by_role("button", name=player.named(CARDS[card]["name"]))
    if not named.and_(player.page.locator("[aria-pressed=true]")).count():
        named.first.click()


def decide(player, words):
    player.dock.get_by_role("button", name=player.named(words)).click()


def take(player, action):
    match action:
        case {"type": "play"}:
            pick_up(player, action["card"])
            decide(player, WAYS[action["way"]])
        case {"type": "pick_card"}:
            pick_up(player, action["card"])
            player.dock.get_by_role(
                "button", name=label(player.language, CARDS[action["card"]]["name"])
            ).click()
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


def bots_choice(seat):
    seen = seat.snapshot()
    return normal.choose(Observation(seen["you"], True, seen["view"], seen["legal"], GAME.data()))


def play_as_the_bot_would(player):
    take(player.catch_up(), bots_choice(player.seat))


def test_a_whole_team_game_with_one_player_on_a_phone(devices, server, client):
    """The two team up against programs. tests/browser/languages has a game of each alone."""
    phone = devices.open("small-phone", url=f"http://{LAN_NAME}:{server.port}")
    host = devices.open()
    players = [host, phone]
    host.page.goto("/?game=karmaka")
    expect(host.page.get_by_text("Eddy Boxerman and Dave Burke")).to_be_visible()
    host.field("Your name").fill(NAMES[0])
    host.press("Open a room")
    host.choose("Teams")
    code = host.page.url.rpartition("/")[2]
    phone.page.goto(f"/r/{code}")
    phone.take_a_seat(NAMES[1])
    expect(phone.page.get_by_role("radio", name="Moon")).to_be_visible()
    room = Seat(client, code)
    rivals = [room.invite(name) for name in NAMES[2:4]]
    expect(host.page.locator(".seat:not(.free)")).to_have_count(4)
    phone.press(f"Team up with {NAMES[0]}")
    expect(host.page.locator(".team").first.locator(".seat")).to_contain_text(list(NAMES[:2]))
    host.press("Start the game")

    for player in players:
        expect(player.table).to_be_visible()
        player.seat = Seat(client, code, player.token())
    people = {player.seat.snapshot()["you"]: player for player in players}
    programs = {rival.snapshot()["you"]: rival for rival in rivals}
    assert set(people) == {A, C}
    while waiting_on := room.snapshot()["waiting_on"]:
        if (seat := waiting_on[0]) in people:
            play_as_the_bot_would(people[seat])
        else:
            ok(programs[seat].act(bots_choice(programs[seat])))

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
    expect(asha.dock).to_contain_text("Vengeance: Ruin a rival's Exposed Deed. Its ability would do nothing.")
    expect(asha.dock.locator(".options").get_by_role("button")).to_have_text(
        [
            "Deed Makes 5, need 4D",
            "Future Life Next Hand: 1 cardF",
            "Ability No effect; a rival may keep itA",
        ]
    )
    pick_up(asha, "peek")
    expect(asha.dock).to_contain_text("Now: on Bela: see a card")
    expect(asha.button("Ability")).to_contain_text("Then a rival may keep it")


def test_every_card_says_what_its_ability_would_do_now(seated):
    table = Table()
    table.set(A, hand=list(CARDS), deeds="recycle", future="peek denial")
    table.set(B, hand="voyage", deeds="crisis vengeance", deck="")
    table.set_ruins("destiny")
    table.set(A, deck="panic")
    asha, _ = seated(table)
    foreseen = {
        "transmigrate": "pick from Denial and Peek",
        "peek": "see a card",
        "destiny": "see 3 cards · save up to 2 cards",
        "stolen-dreams": "Its ability would do nothing.",
        "denial": "use a card",
        "swindle": "see a card · take a card",
        "thievery": "take Vengeance (score 5 → 2)",
        "another-day": "take a card",
        "recycle": "save Destiny",
        "salvage": "take Destiny",
        "longevity": "on Bela: Deck +2 on you: Deck +2",
        "sowing": "take 2 cards · save 2 cards",
        "voyage": "take 3 cards",
        "jubilee": "lay up to 2 cards (score 1 → 6)",
        "panic": "Its ability could only hurt your side. You would still play again.",
        "dwindle": "on Bela: ruin a card on you: ruin a card",
        "crisis": "ruin a card (score 5 → 3)",
        "roulette": "ruin up to 2 cards · take up to 3 cards",
        "hells-heart": "Its ability would do nothing.",
        "vengeance": "ruin Vengeance (score 5 → 2)",
        "spite": "ruin a card",
        "embody": "use Recycle · save Destiny",
        "mimic": "use Vengeance on Bela: ruin Vengeance (score 5 → 2)",
    }
    for card in sorted(CARDS):
        asha.page.keyboard.press("ArrowRight")
        expect(asha.dock.locator(".foresight")).to_contain_text(foreseen[card])


def test_a_player_sees_where_they_stand_and_what_a_rival_did_until_they_next_play(seated):
    table = Table(actor=B)
    table.set(A, hand="sowing", deck="peek", deeds="crisis roulette panic", rings=1, rung=SNAKE)
    table.set(B, hand="vengeance peek")
    asha, bela = seated(table, "small-phone")
    prospects, recap = asha.page.locator(".prospects"), asha.dock.locator(".recap")
    expect(prospects).to_contain_text("Climb 3 more rungs to win Enough to climb")
    expect(prospects).to_contain_text("You climb once Hand and Deck are empty: 2 cards")
    answer(bela, "play", card="vengeance", way="ability")
    done = "Bela used Vengeance on you. Panic went from your Deeds to the Ruins."
    expect(recap).to_have_text(done)
    expect(prospects).to_contain_text("Enough with 1 ring")
    expect(asha.page.locator(".veil, .board-frame [inert]")).to_have_count(0)
    decide(asha, "Accept")
    expect(asha.status).to_have_text("Your turn: play a card")
    asha.page.reload()
    expect(recap).to_have_text(done)
    take(asha, {"type": "play", "card": "sowing", "way": "deed"})
    expect(recap).to_have_count(0)
    answer(bela, "play", way="deed")
    expect(recap).to_have_text("Bela laid Peek as a Deed.")


def test_each_rivals_turn_is_told_and_one_who_is_about_to_win_stands_out(devices, server, client):
    table = eventful_round()
    table.set(A, hand="vengeance peek")
    first, bela, _, fourth = stage(server, client, table.state, events=table.history)
    asha = devices.open("short-phone").sit(first)
    lines, warning = asha.dock.locator(".recap > p"), asha.page.locator(".threat")
    expect(lines).to_contain_text(
        [
            "Bela used Hell's Heart on you.",
            f"Chand laid Denial as a Deed. {NAMES[3]} died and rose to be a Wolf.",
        ]
    )
    expect(warning).to_have_text("Bela wins next turn unless stopped!")
    for word, meaning in [
        ("About to win", "wins when the life ends"),
        ("Last breath", "this life ends next turn"),
    ]:
        asha.page.get_by_text(word).click()
        expect(asha.page.get_by_role("dialog")).to_contain_text(meaning)
        asha.page.keyboard.press("Escape")
        expect(asha.page.get_by_role("dialog")).to_have_count(0)
    take(asha, {"type": "play", "card": "vengeance", "way": "ability"})
    decide(asha, "Bela")
    expect(warning).to_have_count(0)
    answer(bela, "refuse")
    answer(fourth, "pass")
    expect(lines).to_have_text(
        "Bela refused Vengeance. Bela died and gained a ring. Chand died and rose to be an Ape. "
        f"{NAMES[3]} passed."
    )


def test_a_rival_on_the_last_rung_is_watched_from_one_deed_away(seated):
    table = Table(actor=B)
    table.set(A, hand="peek")
    table.set(B, hand="jubilee crisis panic", deck="sowing", deeds="vengeance", rung=APE, rings=2)
    asha, bela = seated(table, "short-phone")
    warning = asha.page.locator(".threat")
    expect(warning).to_have_text("Bela is 2 points from winning. Cards left: 4")
    answer(bela, "play", card="jubilee", way="ability")
    answer(bela, "pick_card", card="crisis")
    answer(bela, "pass")
    expect(asha.dock.locator(".others-did")).to_be_visible()
    decide(asha, "Refuse")
    expect(asha.dock.locator(".recap")).to_have_text("Bela used Jubilee. Bela laid Crisis as a Deed.")
    expect(warning).to_have_text("Bela can win after 2 more cards")
    expect(asha.page.locator(".others")).to_contain_text("Can win")


def test_a_lone_rival_has_both_turns_around_a_rebirth_told_and_whether_they_kept_the_card(seated):
    table = Table()
    table.set(A, hand="vengeance", deck="")
    table.set(B, hand="crisis panic", deck="", deeds="sowing")
    asha, bela = seated(table, "short-phone")
    take(asha, {"type": "play", "card": "vengeance", "way": "ability"})
    answer(bela, "accept")
    answer(bela, "play", card="crisis", way="deed")
    answer(bela, "play", card="panic", way="deed")
    expect(asha.dock.locator(".others-did")).to_have_text(
        "Bela accepted Vengeance. Bela laid Crisis as a Deed. Bela laid Panic as a Deed."
    )


def test_a_players_own_winning_score_is_good_news(seated):
    table = Table()
    table.set(A, hand="peek", deeds="vengeance crisis spite roulette", rung=APE)
    asha, _ = seated(table, "short-phone")
    expect(asha.page.locator(".goal")).to_have_text("Climb 1 more rung to win Enough to win")
    expect(asha.page.locator(".winning .fate")).to_have_count(0)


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
    expect(asha.table.get_by_text("Bela wins!")).to_have_count(1)


def test_a_copy_names_its_target_after_it_and_the_result_says_how_the_game_was_won(seated):
    table = Table()
    table.set(A, hand="embody", deeds="vengeance")
    table.set(B, hand="", deck="", deeds="vengeance crisis", rung=APE, rings=3)
    asha, bela = seated(table, "short-phone")
    pick_up(asha, "embody")
    expect(asha.dock).to_contain_text("Now: use Vengeance on Bela: ruin Crisis")
    asha.press("Deed")
    expect(asha.page.get_by_text("Life 1 has ended")).to_be_visible()
    answer(bela, "spend_rings")
    result = asha.page.get_by_role("region", name="The result")
    how = "Bela ended life 1 with a score of 5, needing 7. With the help of 2 Karmic Rings."
    expect(result).to_contain_text(how)
    asha.page.reload()
    expect(result).to_contain_text(how)


def picked_up(player):
    return player.page.locator(".held[aria-pressed=true]")


def test_a_card_picked_up_to_be_read_is_no_answer_to_a_rivals_dwindle(seated):
    table = Table(actor=B)
    table.set(A, hand="sowing spite")
    table.set(B, hand="dwindle")
    asha, bela = seated(table)
    pick_up(asha, "spite")
    expect(picked_up(asha)).to_have_count(1)
    answer(bela, "play", way="ability")
    ok(bela.act({"type": "pick_player", "seat": A}))
    expect(asha.dock).to_contain_text("Bela aimed Dwindle at you. Choose what to lose.")
    expect(picked_up(asha)).to_have_count(0)
    asha.expect_dark("Ruin", "Tap a card first")


def test_a_card_is_put_down_when_its_question_is_answered_from_elsewhere(seated):
    """As by a clock, a suggestion or another tab."""
    table = Table()
    table.set(A, hand="roulette sowing spite voyage")
    asha, _ = seated(table)
    for action, status in [
        ({"kind": "play", "card": "roulette", "way": "ability"}, "Roulette: pick a card to ruin (2 to go)"),
        ({"kind": "pick_card", "card": "sowing"}, "Roulette: pick a card to ruin"),
    ]:
        pick_up(asha, "spite")
        expect(picked_up(asha)).to_have_count(1)
        answer(asha.seat, **action)
        expect(asha.status).to_have_text(status)
        expect(picked_up(asha)).to_have_count(0)


def test_the_first_offer_says_what_the_card_does(seated):
    table = Table(actor=B)
    table.set(A, hand="peek")
    table.set(B, hand="vengeance")
    table.use("vengeance")
    asha, _ = seated(table, "small-phone")
    expect(asha.dock.get_by_text("Vengeance: Ruin a rival's Exposed Deed.")).to_be_visible()


@pytest.mark.parametrize("card", ["peek", "embody"])
def test_a_peek_with_the_last_card_stays_up_until_it_is_put_down(seated, card):
    table = Table()
    table.set(A, hand=card, deeds="peek")
    table.set(B, hand="spite voyage")
    asha, bela = seated(table)
    take(asha, {"type": "play", "card": card, "way": "ability"})
    expect(asha.page.locator(".veil")).to_contain_text("Bela’s Hand")
    answer(bela, "refuse")
    expect(asha.status).to_have_text("Bela to play a card")
    expect(asha.page.locator(".veil")).to_contain_text("What Bela held")
    expect(asha.page.locator(".spread li")).to_contain_text(["Spite", "Voyage"])
    asha.press("Put their cards down")
    expect(asha.page.locator(".veil")).to_have_count(0)


def test_a_second_peek_at_the_same_cards_shows_them_again(seated):
    table = Table()
    table.set(A, hand="peek peek")
    table.set(B, hand="spite")
    asha, bela = seated(table)
    for _peek in range(2):
        take(asha, {"type": "play", "card": "peek", "way": "ability"})
        expect(asha.page.locator(".spread")).to_contain_text("Spite")
        asha.press("Put their cards down")
        answer(bela, "refuse")
        asha.catch_up()


def test_a_team_game_shows_who_is_at_their_last_breath(seated):
    table = Table(4, teams=True)
    table.set(A, hand="peek")
    table.set(C, deck="")
    asha, *_ = seated(table, "small-phone")
    dying = asha.page.locator(".life").filter(has_text="Last breath")
    expect(dying).to_contain_text("Chand")
    for words in ("Partner", "Last breath"):
        expect(dying.get_by_text(words)).to_be_visible()


# Gives the names that overflow, or that break inside a word, on a card of each width.
UNFITTING = """async (names) => {
  const card = document.querySelector(".hand .card");
  const title = card.querySelector(".title");
  const words = document.createRange();
  const unfitting = [];
  for (const width of [77, 88, 99, 100]) {
    card.style.width = `${width}px`;
    for (const name of names) {
      title.textContent = name;
      title.getBoundingClientRect();
      await document.fonts.ready;
      words.selectNodeContents(title);
      const isBroken = words.getClientRects().length > name.split(" ").length;
      if (isBroken || title.scrollWidth > title.clientWidth) unfitting.push([width, name]);
    }
  }
  return unfitting;
}"""


def test_every_name_fits_across_a_small_card(seated):
    table = Table()
    table.set(A, hand="peek")
    asha, _ = seated(table, "small-phone")
    expect(asha.page.locator(".hand .card")).to_be_visible()
    assert asha.page.evaluate(UNFITTING, [card["name"] for card in CARDS.values()]) == []
