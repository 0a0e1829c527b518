"""The limit: FastAPI on uvicorn with no compression, passing each message on to its room unread."""

import contextlib
import gc
import os

from fastapi import FastAPI, WebSocket, WebSocketDisconnect

from app.server import listen, web_server
from app.settings import Settings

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
    app.state.settings = Settings()
    gc.freeze()
    server = web_server(app)
    # Karavan's own protocol would have ASGI's `send` compress every message.
    server.config.ws = "websockets-sansio"
    server.run([listen("127.0.0.1", int(os.environ["PORT"]))])
