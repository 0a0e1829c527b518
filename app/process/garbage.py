"""This module decides when a server looks for garbage that only Python's cycle collector can free.

Left alone, Python looks whenever enough objects are new. Every move replaces its room's state and views, so
a crowded server would stop for a second again and again, and find nothing.
"""

import gc
import sys
import threading
import time

import psutil

GROWTH = 1.25
"""Growth by this much, in the number of objects or in memory, is looked into at once."""
REST = 1000
"""Any less may still hide large ones, and waits this many times as long as the last collection took."""
LOOK_SECONDS = 1.0
LAST_RESORT = 1_000_000
"""After this many new objects, Python looks by itself after all."""


def _resident_bytes() -> int:
    return psutil.Process().memory_info().rss


class GarbageCollector:
    def __init__(self) -> None:
        # The least of each since the last collection.
        self._blocks, self._bytes = sys.getallocatedblocks(), _resident_bytes()
        self._rested_at = 0.0

    def collect_if_grown(self) -> None:
        blocks, resident, now = sys.getallocatedblocks(), _resident_bytes(), time.monotonic()
        has_more_objects = blocks > self._blocks * (1 if now >= self._rested_at else GROWTH)
        # A dropped socket's parser is only a few objects, but they can hold a whole message in a cycle.
        if has_more_objects or resident > self._bytes * GROWTH:
            gc.collect()
            self._blocks, self._bytes = sys.getallocatedblocks(), _resident_bytes()
            self._rested_at = now + (time.monotonic() - now) * REST
        else:
            self._blocks, self._bytes = min(self._blocks, blocks), min(self._bytes, resident)

    def take_over(self) -> None:
        """Collects for the whole process from now on. Call it once all that the process needs is loaded."""
        # All that is loaded by now stays for good, so it need not be looked at again.
        gc.freeze()
        gc.set_threshold(LAST_RESORT)
        threading.Thread(target=self._keep_looking, name="collector", daemon=True).start()

    def _keep_looking(self) -> None:
        while True:
            time.sleep(LOOK_SECONDS)
            self.collect_if_grown()
