"""A dialect says how a server is asked for a table, how it is sent a move, and how its messages begin."""

import asyncio
import json
import secrets
from abc import ABC, abstractmethod
from contextlib import closing
from dataclasses import dataclass, replace
from http.client import HTTPConnection
from typing import Any

from msgspec.msgpack import encode

from app.engine.contract import Json
from app.rooms.model.draft import as_text
from bench.server.link import LOOPBACK, PATIENCE, Failed, Link
from bench.server.toy import SEATS
from bench.server.transcripts import Transcript


@dataclass(frozen=True)
class Booking:
    """A booking is a room in which a game has begun."""

    transcript: Transcript
    code: str
    tokens: list[str]
    seq: int = 0
    """This is the server's number for the position before the first move."""
    played: int = 0
    address: str | None = None
    """Its sockets say that they come from this address."""

    def after(self, moves: int) -> "Booking":
        return replace(self, played=self.played + moves)


def _post(http: HTTPConnection, path: str, body: Json, token: str | None = None) -> Any:
    return _request(http, "POST", path, body, token)


def _request(
    http: HTTPConnection, method: str, path: str, body: Json, token: str | None, address: str | None = None
) -> Any:
    headers = {"Content-Type": "application/json"} | ({"Authorization": f"Bearer {token}"} if token else {})
    headers |= {"X-Forwarded-For": address} if address else {}
    http.request(method, path, as_text(body).encode(), headers)
    response = http.getresponse()
    answer = response.read()
    if response.status >= 300:
        raise Failed(f"{method} {path} got {response.status}: {answer[:300]!r}")
    return json.loads(answer)


class Dialect(ABC):
    update: bytes | tuple[bytes, ...]
    """Gives the start of the message that gives a seat a move."""
    ack: bytes | None = None
    ending = b""
    """A game's last update holds these bytes."""

    def __init__(self, port: int) -> None:
        self.port = port

    async def book(self, transcript: Transcript) -> Booking:
        with closing(HTTPConnection(LOOPBACK, self.port, timeout=PATIENCE)) as http:
            return await asyncio.to_thread(self._book, http, transcript)

    @abstractmethod
    def _book(self, http: HTTPConnection, transcript: Transcript) -> Booking: ...

    @abstractmethod
    async def sit(self, booking: Booking, seat: int) -> Link:
        """Returns once the seat has the whole position."""

    @abstractmethod
    def move(self, booking: Booking, step: int, seat: int, action: Json) -> str | bytes: ...

    def on_other_message(self, link: Link, message: bytes) -> None:  # noqa: B027
        """Handles a message that is neither an update nor an acknowledgement."""


class Karavan(Dialect):
    """It says all that a browser says: it asks for presence, and names the position that it has seen."""

    update, ack, ending = b'{"type":"update"', b'{"type":"ack"', b'"finished"'

    def _book(self, http: HTTPConnection, transcript: Transcript) -> Booking:
        wanted = {"game": transcript.game, "options": transcript.options, "name": "Player 0"}
        host = _post(http, "/api/rooms", wanted)
        room = f"/api/rooms/{host['code']}"
        guests = [_post(http, f"{room}/seats", {"name": f"Player {seat}"}) for seat in range(1, SEATS)]
        begun = _post(http, f"{room}/start", {"entropy": transcript.entropy}, host["token"])
        return Booking(transcript, host["code"], [seat["token"] for seat in (host, *guests)], begun["seq"])

    async def ask(
        self, method: str, path: str, body: Json, token: str | None = None, address: str | None = None
    ) -> Any:
        with closing(HTTPConnection(LOOPBACK, self.port, timeout=PATIENCE)) as http:
            return await asyncio.to_thread(_request, http, method, path, body, token, address)

    async def sit(self, booking: Booking, seat: int) -> Link:
        forwarded = f"X-Forwarded-For: {booking.address}\r\n" if booking.address else ""
        link = await Link.open(self.port, f"/ws/{booking.code}", forwarded)
        link.send(as_text({"type": "hello", "token": booking.tokens[seat], "presence": True}))
        await link.expect(b'{"type":"snapshot"')
        return link

    def move(self, booking: Booking, step: int, seat: int, action: Json) -> str:
        return as_text({"type": "action", "id": _action_id(), "action": action, "seen": booking.seq + step})

    def on_other_message(self, link: Link, message: bytes) -> None:
        if message.startswith(b'{"type":"error"'):
            raise Failed(f"A move was refused: {message.decode()}")


def _action_id() -> str:
    return secrets.token_hex(12)


class FanOut(Dialect):
    update = b"{"

    def _book(self, http: HTTPConnection, transcript: Transcript) -> Booking:
        return Booking(transcript, secrets.token_hex(8), [])

    async def sit(self, booking: Booking, seat: int) -> Link:
        return await Link.open(self.port, f"/ws/{booking.code}")

    def move(self, booking: Booking, step: int, seat: int, action: Json) -> str:
        return as_text({"type": "action", "id": _action_id(), "action": action, "seen": step})


class BoardgameIo(Dialect):
    """Socket.IO: 2 is a ping and 3 its answer, 40 joins a namespace and 42 is an event in it."""

    update, ending = (b'42/toy,["update"', b'42/toy,["patch"'), b"gameover"

    def _book(self, http: HTTPConnection, transcript: Transcript) -> Booking:
        code = _post(http, "/games/toy/create", {"numPlayers": SEATS})["matchID"]
        players = [{"playerID": str(seat), "playerName": f"Player {seat}"} for seat in range(SEATS)]
        seats = [_post(http, f"/games/toy/{code}/join", player) for player in players]
        return Booking(transcript, code, [seat["playerCredentials"] for seat in seats])

    async def sit(self, booking: Booking, seat: int) -> Link:
        link = await Link.open(self.port, "/socket.io/?EIO=4&transport=websocket")
        await link.expect(b"0")
        link.send("40/toy,")
        await link.expect(b"40/toy,")
        link.send("42/toy," + as_text(["sync", booking.code, str(seat), booking.tokens[seat], SEATS]))
        await link.expect(b'42/toy,["matchData"')
        return link

    def move(self, booking: Booking, step: int, seat: int, action: Json) -> str:
        player = {"playerID": str(seat), "credentials": booking.tokens[seat]}
        move = {"type": "MAKE_MOVE", "payload": {"type": "claim", "args": [action["cell"]], **player}}
        return "42/toy," + as_text(["update", move, step, booking.code, str(seat)])

    def on_other_message(self, link: Link, message: bytes) -> None:
        if message == b"2":
            link.send("3")


class Colyseus(Dialect):
    """A message's first byte is its kind, and a move is MessagePack."""

    _JOIN, _MESSAGE, _STATE, update = b"\x0a", b"\x0d", b"\x0e", b"\x0f"

    def _book(self, http: HTTPConnection, transcript: Transcript) -> Booking:
        host = _post(http, "/matchmake/create/toy", {})
        room = host["room"]
        guests = [_post(http, f"/matchmake/joinById/{room['roomId']}", {}) for _ in range(1, SEATS)]
        sessions = [seat["sessionId"] for seat in (host, *guests)]
        return Booking(transcript, f"{room['processId']}/{room['roomId']}", sessions)

    async def sit(self, booking: Booking, seat: int) -> Link:
        link = await Link.open(self.port, f"/{booking.code}?sessionId={booking.tokens[seat]}")
        await link.expect(self._JOIN)
        link.send(self._JOIN)
        await link.expect(self._STATE)
        return link

    def move(self, booking: Booking, step: int, seat: int, action: Json) -> bytes:
        return self._MESSAGE + encode("claim") + encode(action["cell"])
