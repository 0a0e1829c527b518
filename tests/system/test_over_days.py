"""Three friends play every game to its end over weeks, on real servers that are killed now and then.

No two are ever there together, and nobody comes unless a notice calls them. A lost one would stop the game.
"""

import time
from contextlib import ExitStack
from itertools import cycle
from random import Random

import msgspec
import pytest
from sqlalchemy import select

from app import times
from app.bots.contract import Observation
from app.engine.contract import without_vary
from app.games import GAMES
from app.notices.causes import SETTLE_SECONDS
from app.records import verification
from app.rooms.model.deadline import DAY, HOUR
from app.store.tables import notices, rooms
from tests.support.client import NAMES, Client, Seat, ok
from tests.support.push import PushService
from tests.support.servers import PATIENCE
from tests.support.shared_clock import SharedClock

pytestmark = pytest.mark.slow

KILLED_AFTER, SLEPT_THROUGH = (4, 15), (2, 9, 16, 22)
"""These are numbers of rounds. In a round, each friend in turn follows the notices that they have."""
MOST_ROUNDS = 600
DATA = {game: entry.game.data() for game, entry in GAMES.items()}


class Friend:
    def __init__(self, browser, service):
        ok(browser.http.post("/api/browser"))
        self.browser, self.inbox = browser, service.subscribe(browser.http)
        self.heard, self.called_to = [], set()

    def read_notices(self):
        for notice in self.inbox.drain():
            self.heard.append(notice["title"])
            if notice["title"].endswith("your turn"):
                self.called_to.add(notice["path"].removeprefix("r/"))

    def visit(self, code):
        """Moves as far as they can, as a bot would, and gives the moves that the server acknowledged."""
        seat = Seat(self.browser, code)
        while ok(seat.get("/you"))["waits_for_you"]:
            seen = seat.snapshot()
            game, you = seen["game"], seen["you"]
            bot = GAMES[game].bots.stand_in or GAMES[game].bots.levels["normal"]
            action = without_vary(bot(Observation(you, True, seen["view"], seen["legal"], DATA[game])))
            yield ok(seat.act(action, seen=seen["seq"]))["seq"], (you, action)


class Weeks:
    def __init__(self, clock, servers, friends):
        self.clock, self.servers, self.friends = clock, servers, friends
        self.acknowledged, self.missed = {}, {}
        self._in_turn, self._chance = cycle(servers), Random(1)

    def open_table(self, game, bots):
        host, *guests = self.friends[: len(self.friends) - bots]
        opening = {"game": game, "name": NAMES[0], "bots": ["normal"] * bots}
        code = ok(host.browser.http.post("/api/rooms", json=opening))["code"]
        ok(Seat(host.browser, code).patch("", table={"clock": "daily"}))
        for guest, name in zip(guests, NAMES[1:], strict=False):
            ok(Seat(guest.browser, code).post("/seats", name=name))
        ok(Seat(host.browser, code).post("/start"))
        self.acknowledged[code] = {}

    def read(self, query):
        with self.clock.database.connect() as connection:
            return list(connection.scalars(query))

    def playing(self):
        return self.read(select(rooms.c.code).where(rooms.c.due_at.is_not(None)))

    def wait(self, seconds):
        """Lets time pass, and then the servers do all that has fallen due and send its notices."""
        self.clock.pass_time(seconds)
        give_up_at = time.monotonic() + PATIENCE
        while time.monotonic() < give_up_at:
            now = self.clock.now()
            if not self.read(select(rooms.c.code).where(rooms.c.due_at <= now)):
                unsent = (notices.c.kind != "deadline") | (notices.c.send_at <= now)
                if not (moments := self.read(select(notices.c.send_at).where(unsent))):
                    return
                if any(now < at <= now + SETTLE_SECONDS for at in moments):
                    self.clock.skip_ahead(SETTLE_SECONDS)
            time.sleep(0.015)
        pytest.fail("Something has stayed due.")

    def play_round(self):
        moves = self.count_moves()
        for friend in self.friends:
            friend.read_notices()
            if friend.called_to:
                friend.browser.http.base_url = next(self._in_turn).url
                while friend.called_to:
                    code = friend.called_to.pop()
                    self.acknowledged[code] |= friend.visit(code)
                self.wait(self._chance.uniform(2, 3) * HOUR)
        assert self.count_moves() > moves, "A game waits for someone who was never told."

    def count_moves(self):
        return sum(map(len, self.acknowledged.values()))

    def kill_a_server(self):
        """One friend has just moved, so the next one's notice is queued and has not been sent."""
        friend = next(friend for friend in self.friends if friend.read_notices() or friend.called_to)
        code = friend.called_to.pop()
        self.acknowledged[code] |= friend.visit(code)
        killed = next(self._in_turn)
        killed.kill()
        # With a second server up there is no outage, and so the time must be short of a deadline.
        if len(self.servers) > 1:
            self.wait(HOUR)
        else:
            self.clock.skip_ahead(2 * DAY)
        killed.start()
        # It has recorded any outage by the time that it answers.
        ok(friend.browser.http.get(f"{killed.url}/api/games"))
        self.wait(2 * times.GRACE_SECONDS)

    def sleep_through_a_deadline(self):
        for friend in self.friends:
            friend.read_notices()
            friend.called_to.clear()
        for code in self.playing():
            self.missed.setdefault(code, []).extend(
                self.read(select(rooms.c.seq).where(rooms.c.code == code))
            )
        # The first wait ends in time for a reminder.
        self.wait(20 * HOUR)
        self.wait(5 * HOUR)


def made_by_the_clock(record, acknowledged, bots):
    """Plays the record again, and gives the `seq` of each move that only a missed deadline explains."""
    game, chance, late = GAMES[record.game].game, record.chance(), []
    state, _ = game.start(len(record.seats), record.options, chance)
    for move in record.actions:
        is_only_answer = move.action == without_vary(game.over_days.only_answer(state, move.seat) or {})
        if not (move.seq in acknowledged or move.seat in bots or is_only_answer):
            assert move.action == without_vary(game.passive(state, move.seat))
            late.append(move.seq)
        game.apply(state, move.seat, move.action, chance)
    return late


def check(weeks, code):
    watcher, acknowledged = Seat(weeks.friends[0].browser, code), weeks.acknowledged[code]
    record = msgspec.convert(ok(watcher.get("/record")), verification.Record)
    verification.check_draws(record)
    verification.check_play(record, GAMES[record.game].game)
    recorded = {move.seq: (move.seat, move.action) for move in record.actions}
    assert {seq: recorded.get(seq) for seq in acknowledged} == acknowledged

    bots = [seat["seat"] for seat in watcher.snapshot()["seats"] if seat["bot"]]
    late = made_by_the_clock(record, acknowledged, bots)
    assert late
    # Nobody who came when they were called was played for.
    for seq in late:
        slept_from = max(began for began in weeks.missed[code] if began < seq)
        assert not any(slept_from < made < seq for made in acknowledged), (record.game, seq)


def test_every_game_is_played_to_its_end(tmp_path, database_url, monkeypatch):
    is_shared, clock = database_url.startswith("postgresql"), SharedClock(tmp_path, database_url)
    with ExitStack() as stack:
        stack.callback(clock.database.dispose)
        service = stack.enter_context(PushService(tmp_path))
        monkeypatch.setenv("SSL_CERT_FILE", str(service.certificate))
        servers = [
            stack.enter_context(clock.server(tmp_path / name, push_hosts=service.host))
            for name in ("one", "other")[: 1 + is_shared]
        ]
        friends = [Friend(stack.enter_context(Client(servers[0].url, True)), service) for _ in range(3)]
        weeks = Weeks(clock, servers, friends)
        for game in GAMES:
            weeks.open_table(game, bots=int(is_shared))
        weeks.wait(HOUR)

        for number in range(MOST_ROUNDS):
            if not weeks.playing():
                break
            weeks.play_round()
            if number in KILLED_AFTER:
                weeks.kill_a_server()
            if number in SLEPT_THROUGH:
                weeks.sleep_through_a_deadline()

        assert clock.ahead > 7 * DAY
        for code in weeks.acknowledged:
            check(weeks, code)
        for friend in friends[: len(friends) - is_shared]:
            friend.read_notices()
            ended = [title.partition(":")[0] for title in friend.heard if title.endswith(("won", "is over"))]
            assert sorted(ended) == sorted(entry.game.title for entry in GAMES.values())
        assert any(title.endswith("running out") for friend in friends for title in friend.heard)
    assert [server.errors for server in servers] == [""] * len(servers)
