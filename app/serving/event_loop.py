"""On Windows, asyncio's usual loop stops listening for good if a client hangs up as it is being accepted.

That is https://github.com/python/cpython/issues/93821. The selector loop goes on, but watches fewer sockets.
"""

import sys
from typing import NamedTuple


class EventLoop(NamedTuple):
    name: str
    """This is as uvicorn's `loop` takes it."""
    most_connections: int


ON_WINDOWS = EventLoop("asyncio:SelectorEventLoop", 400)
"""There `select` raises past 512 sockets, which would end the server. Sending notices can take 100."""
ELSEWHERE = EventLoop("auto", sys.maxsize)
CHOSEN = ON_WINDOWS if sys.platform == "win32" else ELSEWHERE
