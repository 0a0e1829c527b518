from random import Random

import pytest
from websockets.extensions.permessage_deflate import ClientPerMessageDeflateFactory

from app.serving.compression import SHORTEST_COMPRESSED
from tests.support.client import ok
from tests.support.toy import Hunch

WORDS = Random(0).randbytes(100).hex()
"""These take at least 100 bytes unless they can be found in an earlier message."""


@pytest.fixture
def seats(client):
    return client.table(2, Hunch.id)


def connect(client, seat, **offer):
    """The socket's `sizes` are those of its frames on the wire."""
    socket = client.socket(seat.code, extensions=[ClientPerMessageDeflateFactory(**offer)])
    socket.hello(token=seat.token)
    (agreed,) = socket.connection.protocol.extensions
    socket.sizes, decode = [], agreed.decode

    def measuring(frame, **limits):
        socket.sizes.append(len(frame.data))
        return decode(frame, **limits)

    agreed.decode = measuring
    return socket


def size_of_shout(socket, words):
    assert socket.act({"type": "shout", "words": words})["type"] == "ack"
    assert words in socket.frames[-2]
    return socket.sizes[-2]


def test_a_move_that_is_like_an_earlier_one_is_short(client, seats):
    socket = connect(client, seats[0])
    assert size_of_shout(socket, WORDS) > 100
    ok(seats[1].post("/chat", text="Well played"))
    assert size_of_shout(socket, WORDS) < 50


def test_a_client_can_ask_for_each_move_by_itself(client, seats):
    socket = connect(client, seats[0], server_no_context_takeover=True)
    assert min(size_of_shout(socket, WORDS) for _ in range(2)) > 100


@pytest.mark.parametrize("padding", ["", "🎲" * 90], ids=["short", "long"])
def test_no_length_tells_whether_the_chat_has_guessed_a_move(client, seats, padding):
    socket, before, after = connect(client, seats[0]), WORDS[:100], WORDS[100:]

    def size_of_chat(text):
        ok(seats[1].post("/chat", text=text + padding))
        socket.until("update")
        assert (len(socket.frames[-1].encode()) >= SHORTEST_COMPRESSED) == bool(padding)
        return socket.sizes[-1]

    size_of_shout(socket, before)
    # Against an earlier move, a right guess would be some 50 bytes shorter.
    assert size_of_chat(before) == pytest.approx(size_of_chat(after), abs=5)
    assert size_of_shout(socket, after) > 50


@pytest.mark.parametrize(
    "offer",
    [
        {},
        {"client_max_window_bits": None},
        {"server_max_window_bits": 9, "client_max_window_bits": 9},
        {"server_no_context_takeover": True, "client_no_context_takeover": True},
    ],
)
def test_every_mix_of_messages_arrives_whole_whatever_the_client_offers(client, seats, offer):
    socket, whims = connect(client, seats[0], **offer), Random(0)
    assert socket.connection.protocol.extensions[0].local_no_context_takeover
    for _ in range(60):
        size_of_shout(socket, WORDS[whims.randrange(100) :] * whims.choice([1, 1, 1, 30]))
        if whims.random() < 0.2:
            socket.send("sync")
            socket.until("snapshot")
            assert len(socket.frames[-1]) > SHORTEST_COMPRESSED
    assert socket.catch_up() == seats[0].snapshot()
