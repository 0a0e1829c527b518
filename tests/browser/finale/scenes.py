"""The finale of whole games: the last screen on a TV, and the sheet on any other."""

from functools import cache

from tests.browser.scenes import LONG_NAMES, Scenes
from tests.browser.support.player import unhurried_client
from tests.engine.karmaka.table import A, B, Table
from tests.records.played import Played
from tests.support.client import Seat, ok
from tests.support.staging import stage

SCENES = Scenes("finale-")
scene = SCENES.add
ON_A_TV = {"finale-of-eight"}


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


@scene
def look_at_the_tv(viewer):
    """A phone holds the result back while a TV is in the room."""
    table = Table()
    table.set(A, hand="peek sowing")
    seats = stage(viewer.server, viewer.client, table.state, names=viewer.names[:2])
    ok(seats[A].act({"type": "play", "card": "peek", "way": "deed"}))
    tv = viewer.page.context.new_page()
    tv.goto(f"{viewer.server.url}/r/{seats[A].code}/tv")
    tv.locator(".table").wait_for()
    viewer.page.bring_to_front()
    viewer.enter(seats[A], ".table")
    ok(seats[B].act({"type": "resign"}))
    viewer.page.locator(".suspense").wait_for()
