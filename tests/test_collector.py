import gc
import sys
import weakref

import pytest

from app import collector


class Ring:
    def __init__(self):
        self.next = self


@pytest.fixture
def blocks(monkeypatch):
    """The memory in use, for the test to set."""
    in_use = [1000]
    monkeypatch.setattr(sys, "getallocatedblocks", lambda: in_use[0])
    gc.disable()
    yield in_use
    gc.enable()


def test_garbage_is_looked_for_once_memory_has_grown_by_a_quarter_from_its_lowest(blocks):
    looking, garbage = collector.Collector(), weakref.ref(Ring())
    for blocks[0], is_collected in ((1250, False), (800, False), (1000, False), (1001, True)):
        looking.collect_if_grown()
        assert (garbage() is None) == is_collected, blocks


def test_memory_that_is_really_in_use_is_not_looked_through_again(blocks):
    looking, blocks[0] = collector.Collector(), 2000
    looking.collect_if_grown()
    garbage = weakref.ref(Ring())
    looking.collect_if_grown()
    assert garbage()
