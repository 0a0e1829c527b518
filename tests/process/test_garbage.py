from types import SimpleNamespace

import pytest

from app.process import garbage

START = 100_000_000


class Process:
    """One whose size, visitors and time a test sets, and in which a collection takes a second."""

    def __init__(self, monkeypatch):
        self.blocks, self.resident, self.sockets, self.rooms = 1000, START, 1, 0
        self.now = self.collections = 0
        monkeypatch.setattr(garbage, "_resident_bytes", lambda: self.resident)
        monkeypatch.setattr(garbage, "sys", SimpleNamespace(getallocatedblocks=lambda: self.blocks))
        monkeypatch.setattr(garbage, "time", SimpleNamespace(monotonic=lambda: self.now))
        monkeypatch.setattr(garbage, "gc", self)
        self._collector = garbage.GarbageCollector(lambda: self.sockets, lambda: self.rooms)

    def collect(self):
        self.collections += 1
        self.now += 1

    def collects_with(self, **changes):
        vars(self).update(changes)
        before = self.collections
        self._collector.collect_old_if_due()
        return self.collections > before


@pytest.fixture
def process(monkeypatch):
    return Process(monkeypatch)


def test_a_crowd_is_not_stopped_as_it_comes_nor_as_it_goes(process):
    assert not process.collects_with(sockets=10_000, rooms=2500, resident=6 * START, blocks=10**7)
    assert not process.collects_with(sockets=100, rooms=25, now=10 * garbage.REST)


def test_memory_that_no_crowd_explains_is_looked_into_at_once_and_only_once(process):
    assert not process.collects_with(resident=2 * START)
    assert process.collects_with(resident=2 * START + garbage.BYTES_EACH + 1)
    assert not process.collects_with()


def test_any_growth_is_looked_into_while_no_socket_is_open_for_a_small_share_of_the_time(process):
    assert process.collects_with(sockets=0, blocks=1001)
    assert not process.collects_with(blocks=1002, now=garbage.REST - 1)
    assert process.collects_with(now=garbage.REST)


def test_a_server_that_has_not_grown_is_left_in_peace(process):
    assert not process.collects_with(sockets=0, now=10 * garbage.REST)
