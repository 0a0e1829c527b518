"""The conversation on /ws/{code}."""

import asyncio
import itertools

from fastapi import APIRouter, WebSocket
from msgspec import Struct, field

from app.engine.contract import Json, Malformed, Refusal
from app.realtime.connection import Connection
from app.realtime.line import Line
from app.realtime.outbox import Outbox
from app.rooms import steward, wire
from app.rooms.door import Door
from app.rooms.identity import address_of, identify, is_own_page, tokens_sent
from app.rooms.names import clean_name
from app.rooms.registry import Rooms

router = APIRouter()

HELLO_SECONDS = 20

_numbers = itertools.count()


class Hello(Struct):
    token: str | None = None
    as_: str | int | None = field(default=None, name="as")
    presence: bool = False
    tv: bool = False
    name: str | None = None


@router.websocket("/ws/{code}")
async def room_socket(websocket: WebSocket, code: str) -> None:
    await websocket.accept()
    line = Line.take_from(websocket.scope)
    line.hand_to(Conversation(websocket, line, code).run)


@router.get("/ws/{code}", include_in_schema=False)
async def not_upgraded() -> None:
    """What a socket's request becomes when a proxy drops its `Upgrade` header."""
    raise Refusal(
        "websocket_needed", "The proxy in front of this server does not forward WebSockets. Tell its host."
    )


class Conversation:
    def __init__(self, websocket: WebSocket, line: Line, code: str) -> None:
        """It outlives the route, and keeps no more of the request than `hello` needs."""
        parts = websocket.app.state
        self._line = line
        self._code = code
        self._rooms: Rooms = parts.rooms
        self._door: Door = parts.door
        self._address = address_of(websocket.scope)
        self._cookies = websocket.cookies
        self._own_page = is_own_page(websocket.headers, websocket.scope["scheme"], parts.settings.public_url)
        self._number = next(_numbers)
        self._connection = Connection(Outbox(line))

    async def run(self) -> None:
        try:
            self._door.let_socket_in(self._address)
        except Refusal as refusal:
            # Accepted and then told, since a browser cannot read why a handshake failed.
            self._hang_up(refusal)
        else:
            await self._converse()
        await self._line.close(self._connection.close_code)

    async def _converse(self) -> None:
        patience = asyncio.get_running_loop().call_later(HELLO_SECONDS, self._tire_of_waiting)
        try:
            await self._listen()
        finally:
            patience.cancel()
            self._door.let_socket_out(self._address)
            self._connection.leave()

    def _hang_up(self, failure: Exception) -> None:
        self._connection.hang_up(self._door.refusal_for(self._address, failure))

    def _tire_of_waiting(self) -> None:
        if self._connection.room is None:
            self._hang_up(Refusal("hello_first", f"No `hello` came in {HELLO_SECONDS} seconds."))

    async def _listen(self) -> None:
        line, outbox = self._line, self._connection.outbox
        # What a client sent before it was hung up on is not answered either.
        while (frame := await line.receive())["type"] == "websocket.receive" and not outbox.is_closed:
            await self._answer(frame.get("text"))
            if line.has_more_to_read:
                # Buffered frames arrive without a wait, so give the other sockets their turn.
                await asyncio.sleep(0)

    async def _answer(self, text: str | None) -> None:
        try:
            self._door.count_frame(self._number)
        except Refusal as refusal:
            return self._hang_up(refusal)
        message: Json = {}
        try:
            if text is None:
                raise Malformed("bad_request", "Send JSON in text frames.")
            message = wire.read_json(text.encode())
            await self._dispatch(message)
        except Exception as failure:
            if message.get("type") == "hello" and not isinstance(failure, Malformed):
                self._hang_up(failure)
            else:
                sent_id = message["id"] if isinstance(message.get("id"), str) else None
                self._connection.refuse(self._door.refusal_for(self._address, failure), sent_id)

    async def _dispatch(self, message: Json) -> None:
        connection, room = self._connection, self._connection.room
        match message.get("type"):
            case "ping":
                connection.send({"type": "pong"})
            case "hello" if room is None:
                await self._greet(wire.shaped(message, Hello))
            case "hello":
                raise Malformed(
                    "bad_request", "This socket has said `hello` already. Open another to change seats."
                )
            case "sync" if room:
                self._door.count_request(self._address)
                await self._rooms.refresh(room)
                connection.resync()
            case "action" if room:
                request = wire.shaped(message, wire.ActionRequest)
                connection.acting = request.id
                try:
                    seq = await self._door.act(room, connection.caller, request)
                finally:
                    connection.acting = None
                connection.send({"type": "ack", "id": request.id, "seq": seq})
            case "sync" | "action":
                raise Malformed("hello_first", "Send `hello` first.")
            case _:
                raise Malformed("unknown_message", "A message's `type` is hello, sync, action or ping.")

    async def _greet(self, hello: Hello) -> None:
        connection, cookies = self._connection, self._cookies
        room = await self._door.find(self._address, self._code, tokens_sent(hello.token, cookies))
        caller = identify(room, hello.token, cookies, self._own_page, hello.as_)
        connection.wants_presence = hello.presence
        connection.enter(room, caller, clean_name(hello.name) if hello.name else None, hello.tv)
        # Someone who is back should not wait for the next sweep to have their seat.
        await steward.attend(room)
