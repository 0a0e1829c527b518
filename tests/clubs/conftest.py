import pytest

from app.clubs import records
from tests.support.clubs import start_club


@pytest.fixture
def three(server, new_devices):
    """A club as Asha, who organises it, Bela and Chand see it."""
    return start_club(*new_devices(server, 3))


@pytest.fixture
def quick_records(monkeypatch):
    """This holds for the servers that start after it."""
    monkeypatch.setattr(records, "LOOK_SECONDS", 0.02)
