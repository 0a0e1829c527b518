"""A client that knows only the public interface.

asha, bela = client.table(2)
socket = bela.connect()
asha.act({"type": "roll"})
assert socket.catch_up() == bela.snapshot()
"""

import json
import uuid
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from http.cookiejar import CookieJar, DefaultCookiePolicy
from threading import Barrier

import httpx
import jsonpatch
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from tests.support.servers import PATIENCE

NAMES = ("Asha", "Bela", "Chand", "Dev", "Esha", "Farid", "Gita", "Hari")


def ok(response):
    """The body of an answer that must be a success."""
    assert response.is_success, response.text
    return response.json()


def refusal(response):
    """The status and code of an answer that must be the protocol's error."""
    assert response.is_error, response.text
    error = response.json()["error"]
    assert error["message"].endswith(".")
    return response.status_code, error["code"]


def at_once(*calls):
    """What each call returns, with all of them let go together."""
    gate = Barrier(len(calls))

    def when_all_are_ready(call):
        gate.wait(PATIENCE)
        return call()

    with ThreadPoolExecutor(len(calls)) as threads:
        return list(threads.map(when_all_are_ready, calls))


def play_out(seats, choose=lambda snapshot: snapshot["legal"][0]):
    """Play a room that has no bots to its end, and give the last snapshot."""
    while waiting_on := (snapshot := seats[0].snapshot())["waiting_on"]:
        seat = seats[waiting_on[0]]
        ok(seat.act(choose(snapshot if seat is seats[0] else seat.snapshot())))
    return snapshot


class Client(ExitStack):
    """A program, or with `cookies` a browser. Leaving `with` closes its sockets too."""

    def __init__(self, url, cookies=False):
        super().__init__()
        self.url = url
        jar = CookieJar(None if cookies else DefaultCookiePolicy(allowed_domains=[]))
        self.http = self.enter_context(
            httpx.Client(base_url=url, cookies=jar, timeout=PATIENCE, trust_env=False, verify=False)
        )

    def open_room(self, name=NAMES[0], game="karobar", **options):
        opened = ok(self.http.post("/api/rooms", json={"game": game, "name": name, "options": options}))
        return Seat(self, opened["code"], opened["token"])

    def lobby(self, count, game="karobar", **options):
        """Its seats, the host first."""
        host = self.open_room(game=game, **options)
        return [host, *map(host.invite, NAMES[1:count])]

    def table(self, count, game="karobar", **options):
        """The seats of a game that has just started."""
        seats = self.lobby(count, game, **options)
        ok(seats[0].post("/start"))
        return seats

    def socket(self, code, **options):
        """One that has not said hello. It carries this client's cookies."""
        cookies = "; ".join(f"{name}={value}" for name, value in self.http.cookies.items())
        options = {"max_queue": None, "additional_headers": {"Cookie": cookies} if cookies else {}} | options
        address = f"ws{self.url.removeprefix('http')}/ws/{code}"
        opening = connect(address, proxy=None, open_timeout=PATIENCE, close_timeout=0.1, **options)
        return Socket(self.enter_context(opening))


class Seat:
    """Someone at a room. With no token it is a spectator, or whoever the client's cookies say."""

    def __init__(self, client, code, token=None):
        self.client, self.code, self.token = client, code, token

    def request(self, method, path="", body=None, headers=None, **options):
        headers = ({"Authorization": f"Bearer {self.token}"} if self.token else {}) | (headers or {})
        address = f"/api/rooms/{self.code}{path}"
        return self.client.http.request(method, address, json=body, headers=headers, **options)

    def get(self, path="", **params):
        return self.request("GET", path, params=params)

    def post(self, path, **body):
        return self.request("POST", path, body)

    def patch(self, path, **body):
        return self.request("PATCH", path, body)

    def delete(self, path, **params):
        return self.request("DELETE", path, params=params)

    def snapshot(self):
        return ok(self.get())

    def events(self):
        events, after = [], 0
        while after is not None:
            page = ok(self.get("/events", after=after))
            events, after = events + page["events"], page["next"]
        return events

    def told(self, kind):
        return [event for event in self.events() if event["type"] == kind]

    def act(self, action, **extra):
        """Under a new id, unless one is given."""
        return self.post("/actions", **{"id": uuid.uuid4().hex, "action": action} | extra)

    def invite(self, name, **extra):
        """Someone else, who joins this room."""
        return Seat(self.client, self.code, ok(self.spectator().post("/seats", name=name, **extra))["token"])

    def spectator(self):
        return Seat(self.client, self.code)

    def connect(self, **hello):
        socket = self.client.socket(self.code)
        socket.hello(token=self.token, **hello)
        return socket


class Socket:
    """Keeps `snapshot` up to date from what it receives, as a browser does, and every frame in `frames`."""

    def __init__(self, connection):
        self.connection = connection
        self.snapshot = self.presence = None
        self.frames = []

    def send(self, kind, **fields):
        self.connection.send(json.dumps({"type": kind, **fields}))

    def receive(self):
        self.frames.append(self.connection.recv(PATIENCE))
        message = json.loads(self.frames[-1])
        if message["type"] == "snapshot":
            self.snapshot = {key: value for key, value in message.items() if key != "type"}
        elif message["type"] == "presence":
            self.presence = message
        elif message["type"] == "update":
            assert message["seq"] == self.snapshot["seq"] + 1, "updates come in order, with no gap"
            self.snapshot = jsonpatch.apply_patch(self.snapshot, message["patch"])
        return message

    def until(self, *kinds):
        """The next message of one of these types."""
        while (message := self.receive())["type"] not in kinds:
            pass
        return message

    def hello(self, **fields):
        self.send("hello", **fields)
        return self.until("snapshot", "error")

    def act(self, action, **extra):
        """The ack or the error."""
        self.send("action", **{"id": uuid.uuid4().hex, "action": action} | extra)
        return self.until("ack", "error")

    def catch_up(self):
        """The snapshot after all that has been committed so far: a pong comes behind it."""
        self.send("ping")
        self.until("pong")
        return self.snapshot

    def play_passively(self):
        """While bots play the other seats. Gives the last snapshot."""
        while self.snapshot["status"] == "playing":
            if self.snapshot["you"] in self.snapshot["waiting_on"]:
                assert self.act(self.snapshot["legal"][0])["type"] == "ack"
            else:
                self.receive()
        return self.snapshot

    def close_code(self):
        """Read on until the server hangs up. None if it sent no close frame."""
        try:
            self.until()
        except ConnectionClosed as closed:
            return closed.rcvd and closed.rcvd.code
