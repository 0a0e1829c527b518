"""Sending to a crowd is charged to its cause, and holds nobody else up."""

import asyncio
from types import SimpleNamespace

from app.limits.metering import Meter
from app.realtime.send_queue import SECONDS_TO_SEND, SendQueue


def queues(count, sent, turns=None):
    async def send(message):
        sent.append(message["text"])

    made = [SendQueue(SimpleNamespace(send=send), on_close=lambda: None) for _ in range(count)]
    for queue in made:
        queue.turns = turns
    return made


def test_whoever_causes_a_message_is_charged_for_sending_it():
    charged = []

    async def tell_everyone():
        for queue in queues(150, []):
            queue.put(b"news")

    asyncio.run(Meter(charged.append).run(tell_everyone()))
    assert charged.count(SECONDS_TO_SEND) == 150


def test_a_player_is_not_sent_to_after_a_whole_crowd():
    sent = []

    async def tell_everyone():
        for queue in queues(150, sent, asyncio.Semaphore(4)):
            queue.put(b"spectator")
        await asyncio.sleep(0)
        queues(1, sent)[0].put(b"player")
        for _ in range(200):
            await asyncio.sleep(0)

    asyncio.run(tell_everyone())
    assert (len(sent), sent.index("player") <= 8) == (151, True)
