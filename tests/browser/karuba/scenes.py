"""Karuba's screens, in games that the bots have played so far."""

from itertools import count

from app.bots.contract import Observation
from app.bots.karuba import normal
from tests.browser.scenes import Scenes
from tests.engine.karuba.table import GAME, A, B, Table
from tests.support.client import ok

SCENES = Scenes("karuba-")
scene = SCENES.add


def played(seats, until, seed=1, **options):
    table = Table.started(seats, seed, **options)
    table.history = list(table.events)
    while not until(table) and not table.result:
        seat = table.waiting_on[-1]
        # With one whim, all would build the same island.
        observation = Observation(
            seat, True, table.view(seat), table.legal(seat), GAME.data(), whim=len(table.history)
        )
        action = normal.choose(observation)
        table.history += GAME.apply(table.state, seat, action, table.chance)
    return table


def late_game(seats=4, also=lambda table: True):
    """A is to choose, and some of the others already have."""

    def until(table):
        return table.round >= 22 and len(table.waiting_on) == (seats + 1) // 2 and also(table)

    return next(table for seed in count(1) if not (table := played(seats, until, seed)).result)


def tap(viewer, square):
    if not viewer.tv:
        viewer.page.locator(f"[data-square='{square}']").click()


@scene
def lobby(viewer):
    host = viewer.client.open_room(viewer.names[0], game="karuba")
    for name in viewer.names[1:7]:
        host.invite(name).connect()
    viewer.enter(host, ".seat")


@scene
def setup(viewer):
    viewer.sit_at(played(2, lambda table: len(table.view()["layout"]) == 2, setup="chosen"))
    if not viewer.tv:
        viewer.page.locator(".squares .lit").first.click()


@scene
def round_of_eight(viewer):
    viewer.sit_at(late_game(8))


@scene
def cutting_off(viewer):
    table = late_game(also=lambda table: table.private(A)["cuts"])
    viewer.sit_at(table)
    tap(viewer, next(iter(table.private(A)["cuts"])))


@scene
def walking(viewer):
    table = late_game(
        also=lambda table: any(len(table.destinations(A, colour)) > 2 for colour in GAME.data()["colours"])
    )
    viewer.sit_at(table)
    colour, routes = max(table.private(A)["routes"].items(), key=lambda each: len(each[1]))
    place, to = table.island(A)["explorers"][colour], "temple" if "temple" in routes else list(routes)[-1]
    tap(viewer, f"{colour} beach" if place == "beach" else place)
    tap(viewer, f"{colour} temple" if to == "temple" else to)


@scene
def chosen(viewer):
    table = played(2, lambda table: table.round == 9)
    ok(viewer.sit_at(table)[A].act(table.legal(A, "place")[3]))
    viewer.page.locator("[data-state=check]").wait_for()


@scene
def rival(viewer):
    viewer.sit_at(late_game())
    viewer.press(viewer.names[B])


@scene
def tray(viewer):
    viewer.sit_at(late_game())
    viewer.press("Tiles to come")


@scene
def scores(viewer):
    viewer.sit_at(played(8, lambda table: False))


@scene
def solo_challenge(viewer):
    viewer.sit_at(played(1, lambda table: False))
    viewer.press("Challenge a friend")
    if not viewer.tv:
        viewer.page.get_by_label(viewer.label("Challenge link")).wait_for()


@scene
def manual_page(viewer):
    viewer.page.goto(f"{viewer.server.url}/rules/karuba")
    viewer.page.locator(".chapter").first.wait_for()
