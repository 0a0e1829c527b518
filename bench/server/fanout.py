"""This server marks the upper limit: with no compression, it passes each message on to its room unread."""

import contextlib
import gc
import os

import uvicorn
from fastapi import FastAPI, WebSocket, WebSocketDisconnect

from app.server import listen

app = FastAPI()
rooms: dict[str, list[WebSocket]] = {}


@app.websocket("/ws/{code}")
async def fan_out(websocket: WebSocket, code: str) -> None:
    room = rooms.setdefault(code, [])
    room.append(websocket)
    await websocket.accept()
    with contextlib.suppress(WebSocketDisconnect):
        while True:
            message = await websocket.receive_text()
            for seat in room:
                await seat.send_text(message)
    rooms.pop(code, None)


if __name__ == "__main__":
    gc.freeze()
    config = uvicorn.Config(
        app,
        http="h11",
        ws="websockets-sansio",
        ws_per_message_deflate=False,
        proxy_headers=False,
        log_config=None,
        access_log=False,
    )
    server = uvicorn.Server(config)
    server.run([listen("127.0.0.1", int(os.environ["PORT"]))])
