import pytest

from tests.browser.days.scenes import over_days
from tests.support.staging import stage


@pytest.fixture
def staged(server, client):
    """Stages a table that is played over days, and gives its seats."""
    return lambda table: over_days(stage(server, client, table.state))
