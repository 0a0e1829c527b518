"""A newcomer learns each game on a phone, by tapping what is pointed at."""

import re

import pytest
from playwright.sync_api import expect

from app.games import LESSONS
from tests.browser.lessons.scenes import keep_moves
from tests.lessons.moves import moves_until
from tests.support.client import ok
from tests.support.servers import ServerThread

# In each game, a task and the taps of a legal move that it does not want.
WRONG = {
    "karobar": ("buy", [".options > :last-child"]),
    "karuba": ("walk", ["[data-square=E3]", ".options .primary"]),
    "karmaka": ("future", [".held[data-card=vengeance]", ".options > :first-child"]),
}


def expect_task(page, task):
    expect(page.locator(".dock .coach")).to_have_attribute("data-task", task)


def follow_the_ring(page, task):
    """It clicks, since two quick taps in one place are a double tap, which a button ignores."""
    front = page.locator("body, dialog[open]").last
    while page.locator(f"[data-task='{task}']").count():
        pointed = front.locator("[data-pointed]")
        expect(front.locator(".coach")).to_be_in_viewport(ratio=1)
        expect(pointed).to_be_in_viewport(ratio=0.9)
        control = pointed.element_handle()
        control.click()
        page.wait_for_function(
            """([tapped, task]) => {
              const pointed = document.querySelector("[data-pointed]");
              const now = document.querySelector("[data-task]")?.dataset.task;
              return now && (now !== task || (pointed && pointed !== tapped));
            }""",
            arg=[control, task],
        )


@pytest.mark.parametrize("game", LESSONS)
def test_a_lesson_is_played_to_its_end_and_leads_to_a_real_game(devices, game):
    devices.excuse_refusal(409, f"/api/lessons/{game}")
    asha = devices.open("short-phone", automatic=True, newcomer=True)
    page, (astray, wrong_taps) = asha.page, WRONG[game]
    page.goto(f"/?game={game}")
    page.get_by_role("link", name="Learn in five minutes").click()
    for task in LESSONS[game].tasks:
        expect_task(page, task.id)
        expect(page.get_by_role("log", name="Announcements")).to_contain_text(str(task.text))
        if task.id == astray:
            seq = asha.table.get_attribute("data-seq")
            for wrong in wrong_taps:
                page.locator(wrong).click()
            expect(page.locator(".coach .missed")).to_have_text(str(task.hint or task.ask))
            asha.expect_idle()
            page.reload()
            expect_task(page, task.id)
            expect(asha.table).to_have_attribute("data-seq", seq)
        follow_the_ring(page, task.id)
    expect(page.locator(".coach")).to_contain_text(str(LESSONS[game].closing))
    assert page.evaluate("Object.keys(JSON.parse(localStorage.karavan))") == ["animations"]
    asha.press("Play an easy bot")
    expect(page).to_have_url(re.compile(r"/r/\w+$"))
    expect(asha.table).to_have_attribute("data-seats", "2")


def test_a_lesson_outlasts_a_new_release_and_an_outage_and_leads_back_to_the_lobby(devices, server, client):
    devices.excuse_refusal(409, "/api/lessons/karuba")
    devices.excuse_outage()
    asha, host = devices.open("short-phone", fresh=True), client.lobby(2)[0]
    page, code = asha.page, host.code
    keep_moves(page, server.url, "karuba", [{"type": "no_longer_asked"}])
    page.goto(f"/learn/karuba?room={code}")
    expect_task(page, "goal")
    page.route("**/api/lessons/karuba", lambda route: route.abort(), times=1)
    asha.press("Go on")
    expect(page.locator(".coach .missed")).to_contain_text("The server cannot be reached")
    asha.press("Go on")
    expect_task(page, "lay")
    expect(page.get_by_role("link", name="Leave the lesson")).to_have_attribute(
        "href", f"{server.url}/r/{code}"
    )
    ok(host.post("/start"))
    asha.press("Back to the room")
    expect(page).to_have_url(f"/r/{code}")


def test_the_real_game_asks_for_the_servers_password(devices, tmp_path):
    with ServerThread(tmp_path, room_password="open sesame") as guarded:
        asha = devices.open("short-phone", url=guarded.url)
        keep_moves(asha.page, guarded.url, "karuba", moves_until("karuba"))
        asha.page.goto("/learn/karuba")
        asha.press("Play an easy bot")
        asha.page.get_by_label("This server’s password").fill("open sesame")
        asha.press("Open a room")
        expect(asha.page).to_have_url(re.compile(r"/r/\w+$"))
        asha.page.goto("about:blank")
