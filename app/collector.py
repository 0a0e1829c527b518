"""When a server looks for garbage that only Python's cycle collector can free.

Left alone, Python looks whenever enough objects are new. Every move replaces its room's state and views, so
a crowded server would stop for a second again and again, and find nothing. Garbage shows as growth.
"""

import gc
import sys
import threading
import time

GROWTH = 1.25
LOOK_SECONDS = 1.0
LAST_RESORT = 1_000_000
"""New objects after which Python looks by itself after all."""


class Collector:
    def __init__(self) -> None:
        self._least = sys.getallocatedblocks()
        """Since the last collection."""

    def collect_if_grown(self) -> None:
        blocks = sys.getallocatedblocks()
        if blocks > self._least * GROWTH:
            gc.collect()
            self._least = sys.getallocatedblocks()
        else:
            self._least = min(self._least, blocks)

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
