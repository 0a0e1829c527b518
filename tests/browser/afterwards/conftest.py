import pytest

from app.games import GAMES
from tests.browser.afterwards.scenes import finished_game


@pytest.fixture(scope="session")
def finished(server):
    return {game_id: finished_game(server, game_id) for game_id in GAMES}
