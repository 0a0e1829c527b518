"""permessage-deflate for long messages alone.

The usual way keeps a compressor for each socket, which doubles its memory, and spends it on every `ack` too.
"""

import zlib
from collections.abc import Sequence

from websockets.extensions import Extension
from websockets.extensions.permessage_deflate import ServerPerMessageDeflateFactory
from websockets.frames import Frame
from websockets.typing import ExtensionParameter

SHORTEST_COMPRESSED = 600


class _LongMessagesOnly(Extension):
    def __init__(self, deflate: Extension) -> None:
        self.name, self._deflate = deflate.name, deflate

    def decode(self, frame: Frame, *, max_size: int | None = None) -> Frame:
        return self._deflate.decode(frame, max_size=max_size)

    def encode(self, frame: Frame) -> Frame:
        # uvicorn sends each message as one frame, so frames can be judged one by one.
        return frame if len(frame.data) < SHORTEST_COMPRESSED else self._deflate.encode(frame)


class _Factory(ServerPerMessageDeflateFactory):
    def process_request_params(  # type: ignore[override]
        self, params: Sequence[ExtensionParameter], accepted_extensions: Sequence[Extension]
    ) -> tuple[list[ExtensionParameter], Extension]:
        agreed, deflate = super().process_request_params(params, accepted_extensions)
        return agreed, _LongMessagesOnly(deflate)


# With no context kept, one message's length says nothing of what another held.
DEFLATE = _Factory(
    server_no_context_takeover=True,
    client_no_context_takeover=True,
    server_max_window_bits=11,
    compress_settings={"level": zlib.Z_BEST_SPEED, "memLevel": 3},
)
