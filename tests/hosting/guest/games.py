"""Games that are played over the socket, under the server's usual limits."""

import time

from tests.hosting.guest.machine import wait_for
from tests.support.client import Client, Seat, Socket, ok


def _connect(seat: Seat) -> Socket:
    """Tries again as a page does, since an emulated database can be too slow for a moment."""

    def attempt() -> Socket | None:
        socket = seat.connect()
        if socket.snapshot:
            return socket
        assert '"unavailable"' in socket.frames[-1], socket.frames[-1]
        print("The server said that its database was unavailable. Trying again.", flush=True)
        return None

    return wait_for("the database", attempt, seconds=120)


class Game:
    """Two players at Karuba, who come back with their tokens to whichever server has the room."""

    def __init__(self, client: Client, password: str | None = None) -> None:
        room = {"game": "karuba", "name": "Asha"} | ({"password": password} if password else {})
        opened = ok(client.http.post("/api/rooms", json=room))
        first = Seat(client, opened["code"], opened["token"])
        self.code, self.tokens = first.code, [first.token, first.invite("Bela").token]
        ok(first.post("/start"))
        self.last = first.snapshot()

    def play(self, client: Client, moves: int = 6) -> None:
        """Goes on from exactly where it was left, for this many moves or to the end."""
        sockets = [_connect(Seat(client, self.code, token)) for token in self.tokens]
        for key in ("seq", "status", "waiting_on", "commitment"):
            assert sockets[0].snapshot[key] == self.last[key], f"The room's {key} is not as it was left."
        # A later release may show more.
        assert self.last["view"].items() <= sockets[0].snapshot["view"].items(), "The board has changed."
        while moves and self.last["waiting_on"]:
            socket = sockets[self.last["waiting_on"][0]]
            answer = socket.act(socket.catch_up()["legal"][0])
            if answer["type"] == "ack":
                moves -= 1
            else:
                assert "retry_after" in answer["error"], answer
                time.sleep(answer["error"]["retry_after"])
            self.last = sockets[0].catch_up()

    def finish(self, client: Client) -> None:
        self.play(client, moves=1000)
        assert self.last["status"] == "finished"
        assert ok(Seat(client, self.code).get("/record"))["result"] == self.last["result"]


def begun(client: Client, password: str | None = None) -> Game:
    game = Game(client, password)
    game.play(client)
    return game


def start_bots(client: Client) -> str:
    """Gives the code of a table at which only bots sit."""
    code: str = ok(client.http.post("/api/rooms", json={"game": "karobar", "bots": ["easy", "easy"]}))["code"]
    ok(Seat(client, code).post("/start"))
    return code


def see_bots_move(client: Client, code: str) -> None:
    """And pause them, since the guest has little time to spare."""
    _connect(Seat(client, code)).until("update")
    ok(Seat(client, code).patch("", table={"paused": True}))
