from typing import NamedTuple

import pytest

from tests.afterwards.played import Played
from tests.browser.player import unhurried_client
from tests.support.client import ok

NAMES = ("Nani", "Wwwwwwwwwwwwwwwwwwwwwwww", "<b>Didi</b>", "بابا", "चाची", "Chhotu")


class Finished(NamedTuple):
    played: Played
    code: str
    record: dict


@pytest.fixture(scope="session")
def finished(server):
    """One game of each, with awkward names."""
    games = [Played("karobar", 6, 4), Played("karuba", 3, 1), Played("karmaka", 4, 2)]
    with unhurried_client(server.url) as client:
        hosts = [played.in_a_room(client, NAMES)[0] for played in games]
        return {
            played.game.id: Finished(played, host.code, ok(host.get("/record")))
            for played, host in zip(games, hosts, strict=True)
        }
