"""A game's introduction: the invitation to it, its sheet, and the lobby while people read."""

from tests.browser.scenes import Scenes
from tests.support.client import ok

SCENES = Scenes("introduction-")
scene = SCENES.add
ON_A_TV = {"introduction-readers"}


def _as_a_newcomer(viewer, seat):
    viewer.page.goto(viewer.server.url)
    viewer.page.evaluate(
        "localStorage.karavan = JSON.stringify({ ...JSON.parse(localStorage.karavan), hints: {} })"
    )
    viewer.enter(seat, ".length span")


@scene
def readers(viewer):
    host = viewer.client.open_room(viewer.names[0], mode="classic")
    for name in viewer.names[1:3]:
        host.invite(name).connect(reading=True)
    _as_a_newcomer(viewer, host)
    viewer.page.locator(".introduction-page" if viewer.tv else ".newcomer").wait_for()


@scene
def started(viewer):
    host = viewer.client.open_room(viewer.names[0], game="karmaka")
    _as_a_newcomer(viewer, host.invite(viewer.names[1]))
    viewer.page.locator(".newcomer").click()
    viewer.page.locator(".pager").wait_for()
    ok(host.post("/start"))
    viewer.page.locator(".introduction .hint").wait_for()


@scene
def last_page(viewer):
    _as_a_newcomer(viewer, viewer.client.open_room(viewer.names[0], game="karuba"))
    viewer.page.locator(".newcomer").click()
    for _ in range(4):
        viewer.page.locator(".pager").click()
    viewer.page.locator(".page-turner a").wait_for()
