"""The screens of a game over days."""

from tests.browser.karobar.scenes import bazaar_game, stopped_at
from tests.browser.scenes import Scenes
from tests.engine.karobar import table as k
from tests.engine.karobar.table import A, D
from tests.support.client import ok

SCENES = Scenes("days-")
scene = SCENES.add
ON_A_TV = {"days-waiting"}


def over_days(seats):
    ok(seats[A].patch("", table={"clock": "daily"}))
    return seats


def go_away(seat, days):
    return ok(seat.request("PUT", "/you/away", {"days": days}))


def second_seat_to_roll():
    table = stopped_at(k.HOLD, bazaar_game())
    table.act(A, "end_turn")
    return table


@scene
def waiting(viewer):
    go_away(over_days(viewer.sit_at(second_seat_to_roll()))[D], 9)
    viewer.page.locator(".dock:has(.deadline) .elsewhere").wait_for(state="attached")


@scene
def ahead(viewer):
    over_days(viewer.sit_at(second_seat_to_roll()))
    viewer.press("Answer ahead")
    viewer.page.locator(".ahead").wait_for()
