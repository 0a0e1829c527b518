"""Change the secret, and every byte sent to those who may not know it stays the same."""

from tests.engine.karobar.table import HOLD, JAIPUR, A, B, C, D, Table
from tests.support.client import Client, ok
from tests.support.servers import ServerThread
from tests.support.staging import stage

CODE, SEED = "CDFHJK", "5e" * 32
PROBES = [
    {"type": "roll"},
    {"type": "bid", "auction": 2, "amount": 15},
    {"type": "bid", "auction": 2, "amount": 99990},
    {"type": "offer", "to": B, "take": {"cash": 1400}, "give": {"deeds": [JAIPUR]}},
    {"type": "borrow", "amount": 150},
    {"type": "pick_headline", "headline": "rate-hike"},
]
"""All refused. What a refusal says must not depend on the secret either."""


class Wiretap:
    """The same room each time, on a server of its own, with all that some seats and a spectator are sent."""

    def __init__(self, folder, table, tapped, **staging):
        self.server = ServerThread(folder)
        self.table, self.tapped, self.staging = table, tapped, staging

    def __enter__(self):
        self.server.start()
        self.client = Client(self.server.url)
        self.seats = stage(self.server, self.client, self.table.state, code=CODE, seed=SEED, **self.staging)
        self.watchers = [*(self.seats[seat] for seat in self.tapped), self.seats[A].spectator()]
        self.sockets = [watcher.connect() for watcher in self.watchers]
        return self

    def __exit__(self, *_):
        self.client.close()
        self.server.stop()

    def everything(self):
        sent = []
        for watcher, socket in zip(self.watchers, self.sockets, strict=True):
            answers = [watcher.get(path) for path in ("", "/events", "/record")]
            answers += [watcher.post("/preview", action=probe) for probe in PROBES]
            answers += [watcher.act(probe, id="probe") for probe in PROBES]
            sent += [(answer.status_code, answer.content) for answer in answers]
            sent += [header for answer in answers for header in answer.headers.raw if header[0] != b"date"]
            assert [socket.act(probe, id="probe")["type"] for probe in PROBES] == ["error"] * len(PROBES)
            socket.send("sync")
            socket.catch_up()
            sent += socket.frames + watcher.connect().frames
        return sent


def test_another_bid_or_a_pass(tmp_path):
    def auction(name, envelope):
        table = Table(4)
        table.auction(JAIPUR)
        with Wiretap(tmp_path / name, table, [A, C, D]) as room:
            ok(room.seats[B].act({"auction": 2, **envelope}, id=name))
            room.sockets[1].act({"type": "bid", "auction": 2, "amount": 100}, id="rival")
            room.sockets[0].act({"type": "pass", "auction": 2}, id="host")
            before = room.everything()
            ok(room.seats[D].act({"type": "pass", "auction": 2}))
            return before, room.sockets[-1].until("update")

    low, low_opened = auction("low", {"type": "bid", "amount": 10})
    high, high_opened = auction("high", {"type": "bid", "amount": 990})
    passed, passed_opened = auction("pass", {"type": "pass"})
    assert low == high == passed
    assert low_opened != high_opened != passed_opened


def test_another_order_of_the_decks(tmp_path):
    def turn(name, step):
        table = Table()
        for deck in (table.state.dispatches, table.state.headlines):
            deck.cards = deck.cards[::step]
        with Wiretap(tmp_path / name, table, [A, B, C], dice=[4, 6]) as room:
            ok(room.seats[A].act({"type": "roll"}))
            return room.everything()

    assert turn("forwards", 1) == turn("backwards", -1)


def test_other_front_pages_in_the_newsroom(tmp_path):
    def newsroom(name, pages):
        table = Table(3, first=C)
        table.go_bankrupt()
        table.stack_headlines(*pages)
        table.idle_turn()
        table.land_on(HOLD)
        with Wiretap(tmp_path / name, table, [A, B]) as room:
            ok(room.seats[B].act({"type": "end_turn"}))
            assert room.seats[C].snapshot()["view"]["private"]["front_pages"] == pages
            return room.everything()

    deck = Table().state.headlines.cards
    assert newsroom("one", deck[:2]) == newsroom("other", deck[2:4])
