"""The sheets about devices and notices. A TV has none of them."""

from tests.browser.scenes import Scenes
from tests.support.client import Client, ok
from tests.support.staging import cookie

SCENES = Scenes()
scene = SCENES.add


def at_home_with_a_table(viewer):
    host = viewer.client.open_room(viewer.names[0])
    viewer.page.context.add_cookies([cookie(host, viewer.server.url)])
    with viewer.page.expect_response("**/api/device"):
        viewer.page.goto(viewer.server.url)


def _open(viewer, title):
    viewer.press(title)
    viewer.page.get_by_role("dialog", name=viewer.label(title)).wait_for()


@scene
def your_devices(viewer):
    at_home_with_a_table(viewer)
    with Client(viewer.server.url, True) as other:
        ok(other.http.put("/api/device", json={"label": "Android · Samsung Internet"}))
        code = ok(other.http.post("/api/device/link"))["code"]
    viewer.page.evaluate(
        "(code) => fetch('/api/device/link/accept', { method: 'POST', body: JSON.stringify({ code }) })", code
    )
    _open(viewer, "Your devices")


@scene
def add_a_device(viewer):
    at_home_with_a_table(viewer)
    _open(viewer, "Your devices")
    _open(viewer, "Add a device")
