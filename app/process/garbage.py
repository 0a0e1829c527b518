"""This module decides when a server looks for garbage that only Python's cycle collector can free.

Nothing else runs while it looks, and looking at all of a crowded server's objects takes a second. So the new
objects are looked at often, while they are few, and the old ones hardly ever. Rooms and sockets leave no
cycles behind, so there is little to find among the old.
"""

import gc
import sys
import threading
import time
from collections.abc import Callable

import psutil

NEW_SECONDS, MOST_NEW = 0.1, 5000
"""New objects are looked at this often, and whenever there are this many more than there were."""
OLD_SECONDS = 1.0
GROWTH, BYTES_EACH = 2, 64 * 1024
"""Memory may grow by this factor, and by this much for each socket or room, before everyone is stopped."""
REST = 1000
"""With no socket open nobody is stopped. Even so, it waits this many times as long as it last took."""
_NEVER = 2**31 - 1


def _resident_bytes() -> int:
    return psutil.Process().memory_info().rss


class GarbageCollector:
    def __init__(self, sockets: Callable[[], int], rooms: Callable[[], int]) -> None:
        """Each function counts those that are open."""
        self._sockets, self._rooms = sockets, rooms
        self._rested_at = 0.0
        self._note_size()

    def _note_size(self) -> None:
        self._blocks, self._bytes = sys.getallocatedblocks(), _resident_bytes()
        # The most since then, because memory is not given back when they go.
        self._most_open = 0

    def collect_old_if_due(self) -> None:
        sockets, now = self._sockets(), time.monotonic()
        self._most_open = max(self._most_open, sockets + self._rooms())
        has_swollen = _resident_bytes() > self._bytes * GROWTH + self._most_open * BYTES_EACH
        if has_swollen or (
            not sockets and now >= self._rested_at and sys.getallocatedblocks() > self._blocks
        ):
            gc.collect()
            self._note_size()
            self._rested_at = now + (time.monotonic() - now) * REST

    def take_over(self) -> None:
        """Collects for the whole process from now on. Call it once all that the process needs is loaded."""
        # All that is loaded by now stays for good, so it need not be looked at again.
        gc.freeze()
        gc.set_threshold(MOST_NEW, 0, _NEVER)
        threading.Thread(target=self._keep_looking, name="collector", daemon=True).start()

    def _keep_looking(self) -> None:
        while True:
            # Every move replaces a state with one of the same size, which Python's own count would miss.
            for _ in range(round(OLD_SECONDS / NEW_SECONDS)):
                time.sleep(NEW_SECONDS)
                gc.collect(1)
            self.collect_old_if_due()
