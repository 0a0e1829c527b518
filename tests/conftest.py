import inspect
from contextlib import ExitStack

import pytest
from hypothesis import settings

pytest.register_assert_rewrite("tests.support")

from app.games import GAMES  # noqa: E402
from tests.support.client import Client  # noqa: E402
from tests.support.database import Database  # noqa: E402
from tests.support.devices import Device  # noqa: E402
from tests.support.postgres import Postgres  # noqa: E402
from tests.support.servers import ServerThread, run_apart  # noqa: E402
from tests.support.tools import ROOT, require_browser_tools  # noqa: E402
from tests.support.toy import TOY  # noqa: E402

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption("--quick", action="store_true", help="leave out the browser, postgres and slow tests")


def pytest_configure(config):
    if config.getoption("quick"):
        chosen = f" and ({config.option.markexpr})" if config.option.markexpr else ""
        config.option.markexpr = f"not (browser or postgres or slow){chosen}"


def pytest_itemcollected(item):
    """Marks a test by its folder, fixtures and parameters, so that nobody has to remember to."""
    if item.path.is_relative_to(ROOT / "tests" / "browser"):
        item.add_marker("browser")
    if item.path.is_relative_to(ROOT / "tests" / "hosting"):
        item.add_marker("slow")
    parameters = item.callspec.params if hasattr(item, "callspec") else {}
    if "postgres" in item.fixturenames or "postgresql" in map(parameters.get, ("database", "database_url")):
        item.add_marker("postgres")


@pytest.hookimpl(tryfirst=True)
def pytest_runtest_setup(item):
    if item.get_closest_marker("browser"):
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


@pytest.fixture
def keep():
    """Enters a context until the test ends."""
    with ExitStack() as stack:
        yield stack.enter_context


@pytest.fixture
def serve(keep, tmp_path):
    """Starts a server of the test's own."""
    return lambda **settings: keep(ServerThread(tmp_path, {**GAMES, TOY.game.id: TOY}, **settings))


@pytest.fixture
def new_devices(keep):
    """Gives browsers that have checked in at a server."""
    return lambda server, count: [keep(Device(server.url, f"Device {number}")) for number in range(count)]
