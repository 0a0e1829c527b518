import asyncio

from app.rooms.catalogue import catalogue
from app.rooms.changes import lobby, playing
from app.rooms.registry import Rooms
from app.rooms.sync.listener import Listener
from tests.support.toy import TOY

ASHA, BELA = 1, 2
STARTED = 3
"""The `seq` of a room from `started`."""


def rooms_on(database, entry=TOY, bot_delay=0):
    return Rooms(catalogue(entry), database.store, bot_delay)


async def started(rooms, bot=False):
    """A toy game between Asha and either Bela or a bot."""
    room, _ = await rooms.create(TOY.game.id, "Asha", {})
    await room.change(
        lambda draft: lobby.add_bot(draft, ASHA, "normal") if bot else lobby.join(draft, "Bela")
    )
    await room.change(lambda draft: playing.start(draft, ASHA, None))
    return room


class Ear(Listener):
    """Follows a room as a spectator, and notes what it is told and at which `seq`."""

    def __init__(self, room):
        self.room, self.heard, self._news = room, [], asyncio.Event()
        room.listeners.add(self)

    def on_update(self, update):
        self._note("update")

    def resync(self):
        self._note("resync")

    def _note(self, kind):
        self.heard.append((kind, self.room.snapshot(None)["seq"]))
        self._news.set()

    async def reaches(self, seq):
        while self.room.snapshot(None)["seq"] < seq:
            self._news.clear()
            await self._news.wait()
