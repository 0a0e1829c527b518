"""The finale of whole games: the last screen on a TV, and the sheet on any other."""

from functools import cache

from tests.browser.scenes import LONG_NAMES, Scenes
from tests.browser.support.player import unhurried_client
from tests.records.played import Played
from tests.support.client import Seat

SCENES = Scenes("finale-")
scene = SCENES.add


@cache
def _ended(server, game_id, seats):
    """It is played once for each server."""
    with unhurried_client(server.url) as client:
        return Played(game_id, seats, 4).in_a_room(client, LONG_NAMES)[0]


def open_finale(viewer, game_id, seats):
    host = _ended(viewer.server, game_id, seats)
    viewer.enter(Seat(viewer.client, host.code, host.token), ".award-slip")
    if not viewer.tv:
        viewer.page.locator(".award-slip").click()
    viewer.page.locator(".race").wait_for()


@scene
def of_eight(viewer):
    open_finale(viewer, "karuba", 8)
