"""A bot for any Karavan game: python bot.py ROOM_LINK [NAME]

It needs `pip install httpx jsonpatch websockets`. Put your own thinking in `choose`.
"""

import json
import random
import secrets
import sys
import time
from typing import Any

import httpx
import jsonpatch
from websockets.exceptions import ConnectionClosed, InvalidHandshake
from websockets.sync.client import ClientConnection, connect

Json = dict[str, Any]


def choose(room: Json) -> Json:
    """Called when the table waits for this seat. The first legal action always moves play on."""
    action: Json = room["legal"][0] if random.random() < 0.5 else random.choice(room["legal"])
    return action


def play(socket: ClientConnection, token: str) -> Json:
    """Until the game ends. Gives its last snapshot."""
    socket.send(json.dumps({"type": "hello", "token": token}))
    room: Json = {}
    answered = True
    while not room.get("result"):
        message = json.loads(socket.recv())
        if message["type"] == "snapshot":
            room = message
        elif message["type"] == "update":
            room = jsonpatch.apply_patch(room, message["patch"])
        elif message["type"] in ("ack", "error"):
            answered = True
            # A refusal usually means that someone else moved first, so just choose again.
            time.sleep(message.get("error", {}).get("retry_after", 0))
        if answered and room and room["you"] in room["waiting_on"]:
            # With `seen`, a move that was made just before a reconnect is not made twice.
            move = {"type": "action", "id": secrets.token_hex(8), "action": choose(room), "seen": room["seq"]}
            socket.send(json.dumps(move))
            answered = False
    return room


def main(link: str, name: str = "Example bot") -> None:
    server, _, code = link.strip().rstrip("/").rpartition("/r/")
    if not server.startswith("http"):
        sys.exit("Give the room's link, such as http://192.168.1.20:8000/r/CDFHJK")
    seat = {"name": name, "entropy": secrets.token_hex(16)}
    joined = httpx.post(f"{server}/api/rooms/{code}/seats", json=seat).json()
    if "error" in joined:
        sys.exit(joined["error"]["message"])
    print(f"Seated as {name}. Waiting for the host to start.", flush=True)
    while True:
        try:
            with connect(f"ws{server.removeprefix('http')}/ws/{code}") as socket:
                room = play(socket, joined["token"])
            break
        except (ConnectionClosed, InvalidHandshake, OSError) as error:
            if isinstance(error, ConnectionClosed) and error.rcvd and error.rcvd.code >= 4400:
                sys.exit("This seat is no longer ours.")
            time.sleep(1)
    print("Won by", ", ".join(room["seats"][seat]["name"] for seat in room["result"]["winners"]))


if __name__ == "__main__":
    if len(sys.argv) not in (2, 3):
        sys.exit(__doc__)
    main(*sys.argv[1:])
