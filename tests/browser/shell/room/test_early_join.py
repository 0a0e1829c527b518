"""On a slow line, an invite asks for a name before the game's script has arrived."""

import pytest
from playwright.sync_api import expect

from tests.browser.support import checks
from tests.support.client import ok


@pytest.fixture
def invited(devices, client):
    """A newcomer at the early form, and the function that lets the rest of the page through."""
    host, guest, held = client.open_room(), devices.open("short-phone", fresh=True), []
    guest.page.add_init_script("""localStorage.karavan = '{"name": "Nani"}'""")
    guest.page.route("**/karobar/game.js", lambda route: held.append(route))
    guest.page.goto(f"/r/{host.code}", wait_until="commit")
    expect(guest.button("Take a seat")).to_be_in_viewport(ratio=1)
    guest.wait_until(lambda: held)

    def let_through():
        guest.page.unroute("**/karobar/game.js")
        expect(guest.page.locator(".seats")).to_be_visible()

    return guest, let_through


def test_the_lobby_takes_over_the_name_and_the_caret_in_the_same_place(invited):
    guest, let_through = invited
    name = guest.field("Your name")
    expect(name).to_have_value("Nani")
    name.fill("Bla")
    name.press("Home")
    name.press("ArrowRight")
    assert checks.faults_on_a_phone(guest.page) == []
    places = [name.bounding_box(), guest.button("Take a seat").bounding_box()]
    let_through()
    assert [name.bounding_box(), guest.button("Take a seat").bounding_box()] == places
    guest.page.keyboard.type("e")
    expect(name).to_have_value("Bela")


@pytest.mark.parametrize(("name", "outcome"), [("Bela", "BelaYou"), ("ASHA", "already has that name")])
def test_an_early_press_is_carried_out(devices, invited, name, outcome):
    devices.excuse_refusal(409, "/seats")
    guest, let_through = invited
    guest.field("Your name").fill(name)
    guest.press("Take a seat")
    expect(guest.page.get_by_text("Setting the table…")).to_be_visible()
    let_through()
    expect(guest.page.locator(".seating")).to_contain_text(outcome)


def test_only_a_page_that_will_ask_for_a_name_has_it(client):
    def has_form(code, **asked):
        return 'id="early-join"' in client.http.get(f"/r/{code}", **asked).text

    host = client.open_room()
    assert has_form(host.code)
    assert not has_form(f"{host.code}/tv")
    assert not has_form(host.code, headers={"Authorization": f"Bearer {host.token}"})
    assert not has_form(client.lobby(6)[0].code)
    for table in ({"locked": True}, {"clock": "daily"}):
        ok((other := client.open_room()).patch("", table=table))
        assert not has_form(other.code)
    ok((started := client.lobby(2)[0]).post("/start"))
    assert not has_form(started.code)
