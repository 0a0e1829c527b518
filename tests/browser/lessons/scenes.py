"""A lesson's screens: a task to read, a task in a sheet, a card's three uses, and the end."""

import json

from tests.browser.scenes import Scenes
from tests.lessons.moves import moves_until

SCENES = Scenes("lesson-")
scene = SCENES.add


def keep_moves(page, url, game, moves):
    """They are stored from another address, since a lesson stores its own as it is left."""
    page.goto(f"{url}/api/games")
    kept = [f"lesson lesson-{game}", json.dumps([["moves", moves]])]
    page.evaluate("([key, moves]) => sessionStorage.setItem(key, moves)", kept)


def _at(viewer, game, task=None):
    keep_moves(viewer.page, viewer.server.url, game, moves_until(game, task))
    viewer.page.goto(f"{viewer.server.url}/learn/{game}")
    viewer.page.locator(f"[data-task='{task or 'end'}']").wait_for()


@scene
def reading(viewer):
    _at(viewer, "karuba", "goal")


@scene
def bank(viewer):
    _at(viewer, "karobar", "loan")
    viewer.page.locator("[data-pointed]").click()
    viewer.page.locator("dialog [data-pointed]").wait_for()


@scene
def card(viewer):
    _at(viewer, "karmaka", "ability")
    viewer.page.locator("[data-pointed]").click()
    viewer.page.locator(".options [data-pointed]").wait_for()


@scene
def death(viewer):
    _at(viewer, "karmaka", "rings")


@scene
def end(viewer):
    _at(viewer, "karobar")
