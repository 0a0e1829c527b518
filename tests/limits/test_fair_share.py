"""Time is pretended here. How long anything really takes is measured in bench/server/scale/neighbour.py."""

import asyncio
import threading
from itertools import count
from types import SimpleNamespace

import pytest

from app.limits import fair_share, metering
from app.limits.fair_share import Shares, WorkKind
from app.limits.metering import Meter, off_loop

KIND = WorkKind("test", burst=0.1)


@pytest.fixture
def clock(monkeypatch):
    now = SimpleNamespace(seconds=100.0)
    monkeypatch.setattr(fair_share, "time", SimpleNamespace(monotonic=lambda: now.seconds))
    return now


def test_an_address_rests_by_what_it_has_cost_and_no_other_does(clock):
    shares = Shares(0.25)
    queue = shares.of(KIND, "one")
    queue.charge(0.1)
    assert queue.rest == 0
    queue.charge(0.2)
    assert (queue.rest, shares.of(KIND, "other").rest) == (pytest.approx(0.7), 0)
    queue.charge(1000)
    assert queue.rest == pytest.approx(fair_share.LONGEST_REST)
    shares.forget_old()
    assert shares.of(KIND, "one") is queue
    clock.seconds += 3
    shares.forget_old()
    assert shares.of(KIND, "one") is not queue


async def test_a_long_line_at_one_address_is_not_in_front_of_another():
    shares, served = Shares(0.5), []

    def ask(address):
        async def work():
            served.append(address)

        return shares.of(KIND, address).run(work)

    await asyncio.gather(*(ask("one") for _ in range(100)), ask("other"))
    assert served.index("other") == 1


async def test_work_that_waits_or_is_called_off_does_not_hold_its_line_for_ever():
    queue = Shares(0.5).of(KIND._replace(hold=0.001), "one")
    stuck, dropped = (asyncio.create_task(queue.run(asyncio.Event().wait)) for _ in range(2))
    await asyncio.sleep(0)
    dropped.cancel()
    assert await queue.run(lambda: asyncio.sleep(0, "served")) == "served"
    stuck.cancel()
    await asyncio.wait([stuck, dropped])
    assert (stuck.cancelled(), dropped.cancelled()) == (True, True)


async def test_work_that_is_computing_keeps_its_line_beyond_the_hold(clock):
    queue, done, order = Shares(0.5).of(KIND._replace(hold=0.001), "one"), threading.Event(), []

    async def compute():
        await off_loop(done.wait, 30)
        order.append("computed")

    async def follow():
        order.append("followed")

    both = asyncio.gather(queue.run(compute), queue.run(follow))
    await asyncio.sleep(0.02)
    done.set()
    await both
    assert order == ["computed", "followed"]


async def test_the_next_job_also_rests_for_what_was_used_while_it_rested(clock, monkeypatch):
    queue, rests = Shares(0.5).of(KIND._replace(burst=0), "one"), []

    async def sleep(seconds):
        clock.seconds += seconds
        rests.append(seconds)
        if len(rests) == 1:
            queue.charge(0.5)

    monkeypatch.setattr(fair_share.asyncio, "sleep", sleep)
    queue.charge(0.25)
    await queue.run(lambda: off_loop(int))
    assert rests == [0.25, 1]


async def test_work_pays_for_its_steps_and_its_threads_but_not_for_what_outlives_it(monkeypatch):
    monkeypatch.setattr(
        metering,
        "time",
        SimpleNamespace(thread_time=count().__next__, perf_counter=count().__next__, monotonic=float),
    )
    charges, ended = [], asyncio.Event()

    async def later():
        await ended.wait()
        await off_loop(int)

    async def work():
        await asyncio.sleep(0)
        await off_loop(int)
        return asyncio.create_task(later())

    left_running = await Meter(charges.append).run(work())
    ended.set()
    await left_running
    assert len(charges) == 3 + 1


async def test_a_job_off_the_loop_is_charged_for_even_if_it_fails():
    charges = {"1": [], "no number": []}
    await Meter(charges["1"].append).run(off_loop(int, "1"))
    with pytest.raises(ValueError, match="no number"):
        await Meter(charges["no number"].append).run(off_loop(int, "no number"))
    assert len(charges["no number"]) == len(charges["1"])
