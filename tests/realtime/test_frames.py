"""Our frames, as the library's client reads them."""

import random

import pytest
from websockets.client import ClientProtocol
from websockets.extensions.permessage_deflate import PerMessageDeflate
from websockets.frames import Opcode
from websockets.protocol import State
from websockets.uri import parse_uri

from app.realtime.frames import SHORTEST_COMPRESSED, text_frame

EDGES = (0, 125, 126, SHORTEST_COMPRESSED - 1, SHORTEST_COMPRESSED, 65_535, 65_536, 200_000)


@pytest.mark.parametrize("window_bits", [None, 9, 11])
def test_a_message_of_any_length_arrives_whole(window_bits):
    client = ClientProtocol(parse_uri("ws://localhost"), state=State.OPEN)
    if window_bits:
        client.extensions = [PerMessageDeflate(True, True, window_bits, 15)]
    # It repeats from further back than the smaller window reaches.
    words = random.Random(0).randbytes(400).hex().encode() * 250
    for length in EDGES:
        client.receive_data(text_frame(words[:length], window_bits))
        (frame,) = client.events_received()
        assert (frame.opcode, frame.fin, bytes(frame.data)) == (Opcode.TEXT, True, words[:length])
