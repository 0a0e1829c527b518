"""Choosing a language. Nothing here reads a translation, so that a reworded one breaks no test."""

import pytest
from playwright.sync_api import expect

from tests.engine.karobar.table import A, B, Table
from tests.support.client import ok, play_out
from tests.support.staging import stage

NO_COOKIES = "Object.defineProperty(document, 'cookie', { get: () => '', set() {} })"


def expect_language(page, code):
    expect(page.locator("html")).to_have_attribute("lang", code)


def pick(page, code):
    """In the sheet that is in front, or else on the page."""
    page.locator("body, dialog[open]").last.locator(f"nav.languages a[hreflang={code}]").click()
    expect_language(page, code)


def test_a_newcomer_picks_a_language_in_the_lobby_and_loses_nothing(devices, client):
    code = client.open_room().code
    guest = devices.open("short-phone")
    page, name = guest.page, guest.page.locator(".seating .joining input")
    guest.follow_invite(f"{code}?from=chat")
    picker = page.get_by_role("navigation", name="Language")
    expect(picker.get_by_role("link")).to_have_text(["English", "हिन्दी", "اردو"])
    expect(picker.locator("[aria-current=true]")).to_have_text("English")
    expect(picker).to_be_in_viewport()
    assert picker.bounding_box()["y"] < name.bounding_box()["y"]
    name.fill("Nani")
    visited = page.evaluate("history.length")
    pick(page, "ur")
    expect(page.locator(".seats")).to_be_visible()
    expect(name).to_have_value("Nani")
    expect(page).to_have_url(f"{guest.url}/r/{code}?from=chat")
    assert page.evaluate("history.length") == visited
    expect(page.locator(".languages [aria-current=true]")).to_have_attribute("lang", "ur")
    letters = [letter.bounding_box()["x"] for letter in page.locator(".room-code span").all()]
    assert len(letters) == len(code)
    assert letters == sorted(letters)
    name.press("Enter")
    expect(page.locator(".seat .name").last).to_have_text("Nani")
    pick(page, "hi")
    page.goto("/")
    expect_language(page, "hi")


def test_a_latecomer_is_brought_back_to_the_join_sheet(devices, server, client):
    seats = stage(server, client, Table().state, bots=[B])
    guest = devices.open().visit(seats[A].spectator())
    guest.press("Join in")
    guest.field("Your name").fill("Nani")
    pick(guest.page, "hi")
    expect(guest.sheet.locator(".joining input").first).to_have_value("Nani")
    expect(guest.page).to_have_url(f"{guest.url}/r/{seats[A].code}")


def test_the_menu_changes_the_language_in_mid_game_and_keeps_a_half_written_message(seated):
    asha, *_ = seated(Table())
    asha.press("Chat")
    asha.field("Message").fill("Who has")
    asha.press("Close", "Menu")
    pick(asha.page, "ur")
    expect(asha.page.locator(".dock.yours")).to_be_visible()
    asha.page.locator(".tools .tool:has(use[href$='#chat'])").click()
    expect(asha.sheet.locator(".composer input")).to_have_value("Who has")


def test_a_seat_link_that_is_not_yet_answered_is_offered_again(devices, server, client):
    asha = client.open_room()
    fragment = ok(asha.post("/move"))["url"].partition("#")[2]
    page = devices.open().page
    page.goto(f"/r/{asha.code}#{fragment}")
    expect(page.locator("dialog.lasting")).to_contain_text("Asha")
    # A tap could come only just before the question, which covers the picker.
    page.locator(".languages a[hreflang=hi]").dispatch_event("click")
    expect_language(page, "hi")
    expect(page.locator("dialog.lasting")).to_contain_text("Asha")
    expect(page).to_have_url(f"{server.url}/r/{asha.code}")


def test_the_home_page_keeps_what_was_typed_and_chosen(devices):
    host = devices.open()
    page = host.page
    page.goto("/")
    host.choose("Karuba")
    host.field("Your name").fill("Nani")
    host.field("Room code").fill("ABC")
    pick(page, "hi")
    expect(page.locator("#open [name=typed]")).to_have_value("Nani")
    expect(page.locator("#join [name=typed]")).to_have_value("ABC")
    expect(page.locator(".lid[data-for=karuba]")).to_be_visible()
    expect(page).to_have_url(f"{host.url}/")


@pytest.mark.parametrize("path", ["/", "/rules/karuba"])
def test_a_language_in_a_link_is_taken_out_of_the_address(devices, server, path):
    page = devices.open().page
    page.goto(f"{path}?lang=hi&game=karuba#top")
    expect(page).to_have_url(f"{server.url}{path}?game=karuba#top")
    page.reload()
    expect_language(page, "hi")


def test_a_tv_keeps_its_own_language_through_a_rematch(devices, server, client):
    seats = client.table(2, "karuba")
    page = devices.open("tv").page
    page.goto(f"/r/{seats[A].code}/tv")
    pick(page, "ur")
    page.goto("/")
    expect_language(page, "en")
    play_out(seats)
    page.goto(f"/r/{seats[A].code}/tv")
    page.locator(".endings a").click()
    page.wait_for_url("**/replay?*")
    expect_language(page, "ur")
    page.goto(f"/r/{seats[A].code}/tv")
    code = ok(seats[A].post("/rematch"))["code"]
    expect(page).to_have_url(f"{server.url}/r/{code}/tv")
    expect(page.locator(".lobby .languages [aria-current=true]")).to_have_attribute("lang", "ur")


def test_without_cookies_the_choice_lasts_from_page_to_page(devices):
    page = devices.open(fresh=True).page
    page.add_init_script(NO_COOKIES)
    page.goto("/?lang=hi")
    page.context.clear_cookies()
    page.locator("a[href$='/rules/karobar']").click()
    expect(page.locator(".chapter").first).to_be_visible()
    expect_language(page, "hi")
