import pytest

from app.store import tables
from tests.rooms.days.tables import days_server
from tests.support.staging import execute


@pytest.fixture(scope="module")
def kept_server(tmp_path_factory):
    with days_server(tmp_path_factory.mktemp("days")) as running:
        yield running


@pytest.fixture
def server(kept_server):
    """Days pass for every room on it, so those of the last test are never woken again."""
    execute(kept_server, tables.rooms.update().values(due_at=None))
    return kept_server
