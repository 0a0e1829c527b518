import pytest

from app.games import GAMES
from tests.records.played import Played
from tests.support.client import Client, ok


def chatter(seats, number):
    if number % 25 == 0:
        ok(seats[number % len(seats)].post("/chat", text="Only between us"))


@pytest.fixture(scope="session")
def finished(server):
    """By game: one that was played to its end with chat before, during and after, and its seats."""
    with Client(server.url) as client:
        games = {game_id: Played(game_id, 3, number=3) for game_id in GAMES}
        rooms = {
            game_id: (played, played.in_a_room(client, meanwhile=chatter))
            for game_id, played in games.items()
        }
        for _, seats in rooms.values():
            chatter(seats, 0)
        yield rooms
