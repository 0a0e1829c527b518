"""Only the first signal to stop reaches uvicorn, since on a second Ctrl+C it would not save the clocks."""

import signal
import threading
from collections.abc import Callable
from types import FrameType

from starlette.types import ASGIApp, Receive, Scope, Send

_STOP_SIGNALS = [each for each in signal.Signals if each.name in ("SIGINT", "SIGTERM", "SIGBREAK")]


class FirstSignalOnly:
    """This middleware wraps the server's signal handlers, which are in place once the lifespan starts."""

    def __init__(self, app: ASGIApp, on_signal: Callable[[], None]) -> None:
        self._app, self._on_signal = app, on_signal
        self._is_stopping = False

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan" and threading.current_thread() is threading.main_thread():
            for number in _STOP_SIGNALS:
                if callable(handler := signal.getsignal(number)):
                    signal.signal(number, self._once(handler))
        await self._app(scope, receive, send)

    def _once(self, handler: Callable[[int, FrameType | None], object]) -> Callable[..., None]:
        def handle(number: int, frame: FrameType | None) -> None:
            if not self._is_stopping:
                self._is_stopping = True
                self._on_signal()
                handler(number, frame)

        return handle
