"""The route /ws/{code} reads a client's messages in order, and answers each."""

import asyncio
import itertools
from functools import partial

from fastapi import APIRouter, WebSocket
from msgspec import Struct, field
from starlette.routing import WebSocketRoute
from starlette.types import Message

from app.access import messages
from app.access.admission import Admission
from app.access.identity import address_of, credentials_of, identify, is_own_page
from app.access.language import language_of
from app.devices.person import NOBODY, person_in
from app.engine.contract import Json, Malformed, Refusal
from app.limits.fair_share import MESSAGES
from app.phrases import t
from app.realtime.connection import MESSAGE_TOO_BIG, Connection
from app.realtime.send_queue import SendQueue
from app.rooms.model.names import clean_name
from app.rooms.registry import Rooms
from app.rooms.upkeep import scheduler

router = APIRouter()

HELLO_SECONDS = 20
MOST_MESSAGE_BYTES = 1024 * 1024
SECONDS_TO_READ_A_BYTE = 5e-9
"""A message is inflated and decoded before any meter sees it."""

_numbers = itertools.count()


class Hello(Struct):
    token: str | None = None
    as_: str | int | None = field(default=None, name="as")
    presence: bool = False
    tv: bool = False
    name: str | None = None
    looking: bool = True
    reading: bool = False


class Looking(Struct):
    looking: bool


class Reading(Struct):
    reading: bool


async def room_socket(websocket: WebSocket) -> None:
    await websocket.accept()
    await SocketHandler(websocket, websocket.path_params["code"]).run()


ROUTE = WebSocketRoute("/ws/{code}", room_socket)
router.routes.append(ROUTE)


@router.get("/ws/{code}", include_in_schema=False)
async def not_upgraded() -> None:
    """Answers a socket's request whose `Upgrade` header was dropped by a proxy."""
    raise Refusal(
        "websocket_needed",
        # Translators: The host here is whoever runs the server.
        t("The proxy in front of this server does not forward WebSockets. Tell its host."),
    )


class SocketHandler:
    """Serves one socket, from its handshake to its close."""

    def __init__(self, websocket: WebSocket, code: str) -> None:
        self._websocket, self._code = websocket, code
        self._rooms: Rooms = websocket.app.state.rooms
        self._admission: Admission = websocket.app.state.admission
        self._address = address_of(websocket.scope)
        self._number = next(_numbers)
        self._receiving: asyncio.Timeout | None = None
        send_queue = SendQueue(websocket, on_close=self._stop_receiving)
        self._connection = Connection(send_queue, language_of(websocket))

    async def run(self) -> None:
        try:
            self._admission.let_socket_in(self._address)
        except Refusal as refusal:
            # Accepted and then told, since a browser cannot read why a handshake failed.
            self._close_with_error(refusal)
        else:
            await self._serve()
        await self._connection.send_queue.finish(self._connection.close_code)

    async def _serve(self) -> None:
        hello_deadline = asyncio.get_running_loop().call_later(HELLO_SECONDS, self._require_hello)
        try:
            async with asyncio.timeout(None) as stopping:
                while received := await self._receive(stopping):
                    await self._handle(received)
                    # Buffered messages arrive without a wait, so give the other sockets their turn.
                    await asyncio.sleep(0)
        except TimeoutError:
            # It expires when the socket is closed while it waits for a message.
            if not stopping.expired():
                raise
        finally:
            hello_deadline.cancel()
            self._connection.send_queue.close()
            self._admission.let_socket_out(self._address)
            self._connection.leave()

    def _close_with_error(self, failure: Exception) -> None:
        self._connection.close_with_error(self._admission.refusal_for(self._address, failure))

    def _require_hello(self) -> None:
        if self._connection.room is None:
            self._close_with_error(
                Refusal("hello_first", t("No `hello` came in {seconds} seconds.", seconds=HELLO_SECONDS))
            )

    async def _receive(self, stopping: asyncio.Timeout) -> Message | None:
        """Gives the next message, or None once either side has closed. What is unread then stays unread."""
        send_queue = self._connection.send_queue
        if send_queue.is_closed:
            return None
        self._receiving = stopping
        try:
            received = await self._websocket.receive()
        finally:
            self._receiving = None
        return received if received["type"] == "websocket.receive" and not send_queue.is_closed else None

    def _stop_receiving(self) -> None:
        """Ends a wait for the next message. A message that is being answered is left to finish."""
        if self._receiving:
            self._receiving.reschedule(0)

    async def _handle(self, received: Message) -> None:
        text = None if received.get("text") is None else received.pop("text").encode()
        size = len(text or received.get("bytes") or b"")
        queue = self._admission.work_queue(MESSAGES, self._address)
        queue.charge(size * SECONDS_TO_READ_A_BYTE)
        if size > MOST_MESSAGE_BYTES:
            self._connection.close(MESSAGE_TOO_BIG)
        else:
            # It may wait long for its turn, and this much is enough to refuse it.
            text = text and text[: messages.MAX_BYTES + 1]
            await queue.run(partial(self._answer, text))

    async def _answer(self, text: bytes | None) -> None:
        try:
            self._admission.count_frame(self._number)
        except Refusal as refusal:
            return self._close_with_error(refusal)
        message: Json = {}
        try:
            if text is None:
                raise Malformed("bad_request", t("Send JSON in text frames."))
            message = messages.read_json(text)
            await self._dispatch(message)
        except Exception as failure:
            if message.get("type") == "hello" and not isinstance(failure, Malformed):
                self._close_with_error(failure)
            else:
                sent_id = message["id"] if isinstance(message.get("id"), str) else None
                self._connection.send_error(self._admission.refusal_for(self._address, failure), sent_id)

    async def _dispatch(self, message: Json) -> None:
        connection, room = self._connection, self._connection.room
        match message.get("type"):
            case "ping":
                connection.send({"type": "pong"})
            case "hello" if room is None:
                await self._join_room(messages.shaped(message, Hello))
            case "hello":
                raise Malformed(
                    "bad_request", t("This socket has said `hello` already. Open another to change seats.")
                )
            case "sync" if room:
                self._admission.count_request(self._address)
                await self._rooms.refresh(room)
                connection.resync()
            case "action" if room:
                request = messages.read_action(message)
                seq = await self._admission.act(room, connection.caller, request)
                connection.send({"type": "ack", "id": request.id, "seq": seq})
            case "looking" if room:
                connection.set_looking(messages.shaped(message, Looking).looking)
            case "reading" if room:
                # It is metered as a request is, since the whole table is told.
                self._admission.count_request(self._address)
                connection.set_reading(messages.shaped(message, Reading).reading)
            case "sync" | "action" | "looking" | "reading":
                raise Malformed("hello_first", t("Send `hello` first."))
            case _:
                # Translators: This is for programmers. `type` and the six values stay in English.
                raise Malformed(
                    "unknown_message",
                    t("A message's `type` is hello, sync, action, looking, reading or ping."),
                )

    async def _join_room(self, hello: Hello) -> None:
        connection, websocket = self._connection, self._websocket
        cookies, public_url = websocket.cookies, websocket.app.state.settings.public_url
        own_page = is_own_page(websocket.headers, websocket.scope["scheme"], public_url)
        person = NOBODY if hello.token else await person_in(self._rooms.store, cookies)
        room = await self._admission.find(
            self._address, self._code, credentials_of(hello.token, cookies, person)
        )
        caller = identify(room, hello.token, cookies, person, own_page, hello.as_)
        connection.wants_presence = hello.presence
        name = clean_name(hello.name) if hello.name else None
        connection.enter(room, caller, name, hello.tv, hello.looking, hello.reading)
        # Someone who is back should not wait for the next sweep to have their seat.
        await scheduler.run_due(room)
