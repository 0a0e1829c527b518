"""A player who does as the API page says, whatever fails: connect again, and resend under the same id."""

import itertools
import json
import socket
import time
from collections import Counter
from contextlib import suppress

import httpx
from websockets.exceptions import WebSocketException

from tests.hosting.support.choices import any_legal
from tests.support.client import Client, Seat
from tests.support.servers import PATIENCE

STALL_SECONDS = 4 * PATIENCE
"""With no news for this long, a table counts as stuck."""
BROKEN = (httpx.TransportError, WebSocketException, OSError)
DROP_SHARE, RESEND_SHARE, SYNC_SHARE, HTTP_SHARE = 0.04, 0.1, 0.1, 0.3


class Away(Exception):
    """The server answered that its database is away."""


def persist(attempt, tally):
    """What `attempt` gives, once a server and its database are there."""
    give_up = time.monotonic() + STALL_SECONDS
    while True:
        try:
            return attempt()
        except (Away, *BROKEN) as failure:
            tally["answers of 503"] += isinstance(failure, Away)
            if time.monotonic() > give_up:
                raise
            time.sleep(0.1)


def body_of(response):
    """A success or a refusal, but never a fault."""
    if response.status_code == 503:
        raise Away
    assert response.status_code < 500, response.text
    return response.json()


class Persistent:
    def __init__(self, clients, code, token, rng, think):
        self.seats = [Seat(client, code, token) for client in clients]
        self.rng, self.think = rng, think
        self.acknowledged = []
        """Each is (what was sent, its `seq`)."""
        self.tally = Counter()
        self.socket = self._holder = None
        self._ids, self._heard_of = itertools.count(), 0

    def play(self):
        """To the end of the game. The socket is then still open, with the view as patched."""
        while not (now := persist(self._next_turn, self.tally))["result"]:
            time.sleep(self.think)
            sent = {"id": str(next(self._ids)), "action": any_legal(now, self.rng)}
            # Without `seen`, only the id stands between a resend and a second move.
            sent |= self.rng.choice([{}, {"seen": now["seq"]}])
            if "seq" in (answer := self._send(sent)):
                self.acknowledged.append((sent, answer["seq"]))
            else:
                assert answer["error"]["code"] not in ("server_error", "id_reused", "unauthorized"), answer
                self.tally["actions refused"] += 1
            if self.acknowledged and self.rng.random() < RESEND_SHARE:
                self._send_again(
                    *self.rng.choice([self.acknowledged[-1], self.rng.choice(self.acknowledged)])
                )

    def hang_up(self):
        if self._holder:
            self._holder.close()
        self.socket = self._holder = None

    def _send_again(self, sent, seq):
        self.tally["acknowledged actions resent"] += 1
        assert (answer := self._send(sent)).get("seq") == seq, f"{sent} was committed at {seq}, but: {answer}"

    def _send(self, sent):
        tries = itertools.count()

        def attempt():
            next(tries)
            if self.rng.random() < HTTP_SHARE:
                return body_of(self.rng.choice(self.seats).post("/actions", **sent))
            return self._on_socket(lambda: self._act(sent))

        answer = persist(attempt, self.tally)
        self.tally["actions resent for want of an answer"] += next(tries) > 1
        self._heard_of = max(self._heard_of, answer.get("seq", 0))
        return answer

    def _act(self, sent):
        self.socket.send("action", **sent)
        if self.rng.random() < DROP_SHARE:
            self.tally["sockets cut"] += 1
            self.socket.connection.socket.shutdown(socket.SHUT_RDWR)
            raise ConnectionResetError
        return self._until("ack", "error")

    def _next_turn(self):
        return self._on_socket(self._wait)

    def _wait(self):
        if self.rng.random() < SYNC_SHARE:
            self.socket.send("sync")
            self._until("snapshot", "error")
        quiet_since = time.monotonic()
        while not self._is_up_to_us(now := self.socket.snapshot):
            # No reconnecting here, which would hide an update that never came.
            with suppress(TimeoutError):
                self._until("update", "snapshot")
                quiet_since = time.monotonic()
            assert time.monotonic() < quiet_since + STALL_SECONDS, f"{now['code']} is stuck at {now['seq']}"
        return now

    def _is_up_to_us(self, now):
        return now["seq"] >= self._heard_of and (now["result"] or now["you"] in now["waiting_on"])

    def _until(self, *kinds):
        while True:
            patched, message = self.socket.snapshot, self.socket.receive()
            self.socket.frames.clear()
            if message["type"] == "snapshot" and patched and patched["seq"] == message["seq"]:
                assert patched == self.socket.snapshot, f"the patches went astray: {json.dumps(patched)}"
                self.tally["patched views compared"] += 1
            self._heard_of = max(self._heard_of, message.get("seq", 0))
            if message["type"] == "error" and message["error"]["code"] == "unavailable":
                raise Away
            if message["type"] in kinds:
                return message

    def _on_socket(self, job):
        try:
            if self.socket is None:
                self._connect()
            return job()
        except BROKEN:
            self.hang_up()
            raise

    def _connect(self):
        seat, heard_of = self.rng.choice(self.seats), self._heard_of
        # A client of its own, so that the sockets of a long run are not all kept until its end.
        self._holder = Client(seat.client.url)
        self.socket = self._holder.socket(seat.code)
        self.socket.send("hello", token=seat.token)
        try:
            first = self._until("snapshot", "error")
        except Away:
            self.hang_up()
            raise
        assert first.get("seq", 0) >= heard_of, f"told of change {heard_of}, and then given {first}"
        self.tally["sockets opened"] += 1
