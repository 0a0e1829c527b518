"""A job is charged for the time that it has the event loop, and for its processor time off it."""

import asyncio
import time
import types
from collections.abc import Awaitable, Callable, Generator
from concurrent.futures import Executor
from contextvars import ContextVar
from typing import Any, TypeVar

T = TypeVar("T")

MOST_SECONDS_LOST = 0.02
"""One step may lose this long to other threads and programs. Any more is a pause of the whole server."""

Charge = Callable[[float], None]


class Meter:
    """Tells `charge` the seconds that one job uses, as it uses them."""

    def __init__(self, charge: Charge) -> None:
        self._charge: Charge | None = charge
        self._charged_at = 0.0
        self.threads = 0
        """This many are computing for the job now."""

    def charge(self, seconds: float) -> None:
        if self._charge:
            self._charged_at = time.monotonic()
            self._charge(seconds)

    def has_worked_within(self, seconds: float) -> bool:
        return bool(self.threads) or time.monotonic() - self._charged_at < seconds

    async def run(self, work: Awaitable[T]) -> T:
        """Awaits `work`, and counts its time on the event loop and what it uses through `off_loop`."""
        outer = _meter.set(self)
        try:
            return await _step_by_step(work, self.charge)
        finally:
            # A task that the job has started may go on for others.
            self._charge = None
            _meter.reset(outer)


_meter: ContextVar[Meter | None] = ContextVar("meter", default=None)


@types.coroutine
def _step_by_step(work: Awaitable[T], charge: Charge) -> Generator[Any, Any, T]:
    """Awaits `work`, and times each stretch for which it has the event loop."""
    steps, thrown = work.__await__(), None
    while True:
        began, used = time.perf_counter(), time.thread_time()
        try:
            awaited = steps.throw(thrown) if thrown else steps.send(None)
        except StopIteration as end:
            result: T = end.value
            return result
        finally:
            thrown = None
            # By the clock, since a server on a busy machine has far less than a core to share out.
            charge(min(time.perf_counter() - began, time.thread_time() - used + MOST_SECONDS_LOST))
        try:
            yield awaited
        except BaseException as error:
            thrown = error


def charge_for(seconds: float) -> None:
    """Charges whoever is being metered for time that they cause to be spent elsewhere."""
    if meter := _meter.get():
        meter.charge(seconds)


def _timed(job: Callable[..., T], *arguments: Any) -> tuple[T, float]:
    began = time.thread_time()
    try:
        return job(*arguments), time.thread_time() - began
    except Exception as error:
        # On the error, since only that comes back from another process.
        vars(error)["seconds_used"] = time.thread_time() - began
        raise


async def off_loop(job: Callable[..., T], *arguments: Any, executor: Executor | None = None) -> T:
    """Runs `job` on a thread or in `executor`, at the cost of whoever is being metered."""
    # The database's threads and the bots' processes are only waited for.
    meter = None if executor else _meter.get()
    if meter:
        meter.threads += 1
    try:
        result, seconds = await asyncio.get_running_loop().run_in_executor(executor, _timed, job, *arguments)
    except Exception as error:
        charge_for(vars(error).pop("seconds_used", 0))
        raise
    finally:
        if meter:
            meter.threads -= 1
    charge_for(seconds)
    return result
