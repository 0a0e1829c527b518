import pytest
from playwright.sync_api import expect

pytest.register_assert_rewrite("tests.browser.support.player")

from tests.browser.support.chromium import UNSEEN_AND_UNHEARD, chromium  # noqa: E402
from tests.browser.support.devices import Devices  # noqa: E402
from tests.browser.support.player import unhurried_client  # noqa: E402
from tests.support.servers import PATIENCE, ServerThread  # noqa: E402
from tests.support.staging import stage  # noqa: E402

expect.set_options(timeout=PATIENCE * 1000)


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """Without the toy game, which has no browser code."""
    with ServerThread(tmp_path_factory.mktemp("browser")) as running:
        yield running


@pytest.fixture
def client(server):
    with unhurried_client(server.url) as program:
        yield program


@pytest.fixture(scope="package")
def all_devices(server):
    """It ends with these tests, since Playwright keeps an event loop running, which would fail others."""
    with chromium(*UNSEEN_AND_UNHEARD) as browser:
        yield Devices(browser, server.url)


@pytest.fixture(autouse=True)
def devices(all_devices):
    yield all_devices
    all_devices.take_back()


@pytest.hookimpl(wrapper=True)
def pytest_runtest_call(item):
    """A page's errors fail the test itself, and are shown beside whatever else failed it."""
    complaints = item.funcargs["devices"].complaints
    try:
        outcome = yield
    except Exception as failure:
        failure.add_note(f"The pages' errors: {complaints()}")
        raise
    assert not complaints()
    return outcome


@pytest.fixture
def seated(devices, server, client):
    """Stages a table and opens the first seat's page. Gives that `Player`, and then the other seats."""

    def sit(table, screen="laptop", *, names=None, bots=(), dice=(), **device):
        first, *others = stage(server, client, table.state, names=names, bots=bots, dice=dice)
        return devices.open(screen, **device).sit(first), *others

    return sit
