from types import SimpleNamespace

import pytest

from app.process import garbage


class Process:
    """One whose objects and time a test sets, and in which a collection takes a second."""

    def __init__(self, monkeypatch):
        self.blocks, self.now, self.collections = 1000, 0, 0
        self.resident = 100
        monkeypatch.setattr(garbage, "_resident_bytes", lambda: self.resident)
        monkeypatch.setattr(garbage, "sys", SimpleNamespace(getallocatedblocks=lambda: self.blocks))
        monkeypatch.setattr(garbage, "time", SimpleNamespace(monotonic=lambda: self.now))
        monkeypatch.setattr(garbage, "gc", self)
        self._collector = garbage.GarbageCollector()

    def collect(self):
        self.collections += 1
        self.now += 1

    def collects_at(self, blocks):
        self.blocks, before = blocks, self.collections
        self._collector.collect_if_grown()
        return self.collections > before


@pytest.fixture
def process(monkeypatch):
    process = Process(monkeypatch)
    assert process.collects_at(2000)
    return process


def test_growth_by_a_quarter_from_the_lowest_is_looked_into_at_once(process):
    assert [process.collects_at(blocks) for blocks in (2500, 800, 1000, 1001)] == [False, False, False, True]


def test_a_few_large_objects_are_looked_into_at_once_too(process):
    process.resident = 125
    assert not process.collects_at(2000)
    process.resident = 126
    assert [process.collects_at(2000), process.collects_at(2000)] == [True, False]


def test_less_growth_waits_until_collecting_is_a_small_share_of_the_time(process):
    process.now = garbage.REST - 1
    assert not process.collects_at(2001)
    process.now = garbage.REST
    assert process.collects_at(2001)


def test_a_server_that_has_not_grown_is_left_in_peace(process):
    process.now = 10 * garbage.REST
    assert not process.collects_at(2000)
