"""A check gives findings, and is left behind if it hangs."""

import threading
from collections.abc import Callable
from concurrent.futures import Future
from functools import partial
from typing import Literal, NamedTuple, TypeVar

T = TypeVar("T")

MOST_SECONDS = 60.0
"""A small machine that is busy can spend half of this on loading a check's code."""

IF_BUSY = "If this machine is busy, try again."
IF_HUNG = f"{IF_BUSY} Otherwise look for a drive or a network that has hung."


class Finding(NamedTuple):
    verdict: Literal["ok", "warn", "FAIL"]
    said: str
    advice: str = ""


ok, warn, fail = partial(Finding, "ok"), partial(Finding, "warn"), partial(Finding, "FAIL")


def in_time(job: Callable[[], T]) -> T:
    """Raises TimeoutError if need be. A name's look-up or a dead network drive cannot be interrupted."""
    outcome = Future[T]()

    def run() -> None:
        try:
            outcome.set_result(job())
        except Exception as error:
            outcome.set_exception(error)

    threading.Thread(target=run, daemon=True).start()
    return outcome.result(MOST_SECONDS)
