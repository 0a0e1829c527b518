import pytest

from app.games import GAMES
from app.translations.languages import Languages
from tests.support.client import Client
from tests.support.servers import ServerThread
from tests.translations.samples import MARKED_TOY, write_sample


@pytest.fixture(scope="package")
def server(tmp_path_factory):
    """Has sample files for Hindi and Urdu, in place of the real ones."""
    folder = tmp_path_factory.mktemp("languages")
    for code in ("hi", "ur"):
        write_sample(folder, code)
    with ServerThread(folder, {**GAMES, "hunch": MARKED_TOY}, Languages(folder)) as running:
        yield running


@pytest.fixture
def browser(server):
    with Client(server.url, cookies=True) as client:
        client.http.headers["Accept"] = "text/html"
        client.http.follow_redirects = True
        yield client
