"""The story, replay and fair-play pages, staged as the table's scenes are."""

from functools import cache, partial
from typing import NamedTuple

from app.games import GAMES
from tests.browser.scenes import Scenes
from tests.browser.support.player import unhurried_client
from tests.records.played import Played
from tests.support.client import ok

NAMES = ("Nani", "Wwwwwwwwwwwwwwwwwwwwwwww", "<b>Didi</b>", "بابا", "चाची", "Chhotu")
UNFOLD = "document.querySelectorAll('details').forEach((each) => { each.open = true; })"
SEATS_AND_SEEDS = {"karobar": (6, 4), "karuba": (3, 1), "karmaka": (4, 2)}
PAGES = {"story": "story", "replay": "replay?step=40&seat=1", "fair": "fair"}

SCENES = Scenes("after-")
scene = SCENES.add


class Finished(NamedTuple):
    played: Played
    code: str
    record: dict


@cache
def finished_game(server, game_id):
    """With awkward names. It is played once for each server."""
    played = Played(game_id, *SEATS_AND_SEEDS[game_id])
    with unhurried_client(server.url) as client:
        host = played.in_a_room(client, NAMES)[0]
        return Finished(played, host.code, ok(host.get("/record")))


def _open(viewer, code, path):
    viewer.page.goto(f"{viewer.server.url}/r/{code}/{path}")
    viewer.page.locator("h1").wait_for(state="attached")
    viewer.page.evaluate(UNFOLD)


def _after(game_id, path, viewer):
    _open(viewer, finished_game(viewer.server, game_id).code, path)


SCENES.update(
    {f"after-{game}-{name}": partial(_after, game, path) for game in GAMES for name, path in PAGES.items()}
)


@scene
def replay_menu(viewer):
    _after("karuba", "replay?step=9999", viewer)
    viewer.press("Menu")
    viewer.page.locator("dialog .links").wait_for()


@scene
def sealed(viewer):
    _open(viewer, viewer.client.open_room(game="karmaka").invite("Bela", entropy="ab" * 64).code, "fair")
