import inspect

import pytest
from hypothesis import settings

pytest.register_assert_rewrite("tests.support")

from app.games import GAMES  # noqa: E402
from tests.support.client import Client  # noqa: E402
from tests.support.database import Database  # noqa: E402
from tests.support.postgres import Postgres  # noqa: E402
from tests.support.servers import ServerThread, run_apart  # noqa: E402
from tests.support.tools import ROOT, require_browser_tools  # noqa: E402
from tests.support.toy import TOY  # noqa: E402

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.hookimpl(tryfirst=True)
def pytest_runtest_setup(item):
    if item.path.is_relative_to(ROOT / "tests" / "browser"):
        require_browser_tools()


@pytest.hookimpl(tryfirst=True)
def pytest_pyfunc_call(pyfuncitem):
    """Runs `async def` tests."""
    test = pyfuncitem.obj
    if not inspect.iscoroutinefunction(test):
        return None
    run_apart(test(**{name: pyfuncitem.funcargs[name] for name in inspect.signature(test).parameters}))
    return True


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """Shared, so a test keeps to the rooms that it opens. It hosts the toy game too."""
    with ServerThread(tmp_path_factory.mktemp("server"), {**GAMES, TOY.game.id: TOY}) as running:
        yield running


@pytest.fixture
def client(server):
    with Client(server.url) as program:
        yield program


@pytest.fixture(scope="session")
def postgres():
    """Shared, so a test that stops PostgreSQL starts one of its own."""
    with Postgres() as running:
        yield running


@pytest.fixture(params=["sqlite", "postgresql"])
def database_url(request, tmp_path):
    """Of an empty database. A test that uses it runs on both kinds."""
    if request.param == "sqlite":
        return f"sqlite:///{tmp_path / 'karavan.db'}"
    return request.getfixturevalue("postgres").new_schema()


@pytest.fixture
def database(database_url):
    opened = Database(database_url)
    yield opened
    run_apart(opened.store.close())
