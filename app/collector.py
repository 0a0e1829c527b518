"""When a server looks for garbage that only Python's cycle collector can free.

Left alone, Python looks whenever enough objects are new. Every move replaces its room's state and views, so
a crowded server would stop for a second again and again, and find nothing.
"""

import gc
import sys
import threading
import time

GROWTH = 1.25
"""In the number of objects. This much is looked into at once."""
REST = 1000
"""Any less may still hide large ones, and waits this many times as long as the last collection took."""
LOOK_SECONDS = 1.0
LAST_RESORT = 1_000_000
"""New objects after which Python looks by itself after all."""


class Collector:
    def __init__(self) -> None:
        self._fewest = sys.getallocatedblocks()
        """Since the last collection."""
        self._rested_at = 0.0

    def collect_if_grown(self) -> None:
        blocks, now = sys.getallocatedblocks(), time.monotonic()
        if blocks > self._fewest * (1 if now >= self._rested_at else GROWTH):
            gc.collect()
            self._fewest = sys.getallocatedblocks()
            self._rested_at = now + (time.monotonic() - now) * REST
        else:
            self._fewest = min(self._fewest, blocks)

    def take_over(self) -> None:
        """For the whole process, once it has loaded all that it needs."""
        # All that is loaded by now stays for good, so it need not be looked at again.
        gc.freeze()
        gc.set_threshold(LAST_RESORT)
        threading.Thread(target=self._keep_looking, name="collector", daemon=True).start()

    def _keep_looking(self) -> None:
        while True:
            time.sleep(LOOK_SECONDS)
            self.collect_if_grown()
