"""A club as one of its browsers sees it, and a quick way to give it a long history.

club = stage_club(server, phone, members=8, games=1000)
assert club.standings()["games"] == 1000
friend = club.seen_by(laptop).join("Zoya")
"""

import random

from app import times
from app.clubs.state import Member, SeatResult, load_club
from app.games import GAMES
from app.rooms.model.deadline import DAY, HOUR
from app.rooms.model.draft import as_text
from app.store import tables
from app.store.clubs import ClubRow
from app.store.database import open_database
from tests.support.client import NAMES, Seat, ok

SCORES = {"karobar": range(200, 9000, 10), "karuba": range(3, 28), "karmaka": range(4, 9)}


class Club:
    """`device` is any client with cookies."""

    def __init__(self, device, key):
        self.device, self.key = device, key

    def request(self, method, path="", body=None, **params):
        return self.device.http.request(method, f"/api/clubs/{self.key}{path}", json=body, params=params)

    def get(self, path="", **params):
        return self.request("GET", path, **params)

    def post(self, path, **body):
        return self.request("POST", path, body)

    def put(self, path, **body):
        return self.request("PUT", path, body)

    def patch(self, path, **body):
        return self.request("PATCH", path, body)

    def delete(self, path="", **params):
        return self.request("DELETE", path, **params)

    def shown(self):
        return ok(self.get())

    def standings(self, **params):
        return ok(self.get("/standings", **params))

    def games(self, **params):
        return ok(self.get("/games", **params))["games"]

    def points(self, **params):
        """By member, as the standings have them."""
        return {row["member"]: row["points"] for row in self.standings(**params)["overall"]}

    def you(self):
        return [each["id"] for each in self.shown()["you"]]

    def seen_by(self, device):
        return Club(device, self.key)

    def join(self, name, **extra):
        ok(self.post("/members", name=name, **extra))
        return self

    def open_table(self, **body):
        opened = ok(self.post("/tables", **body))
        return Seat(self.device, opened["code"], opened["token"])


def start_club(organiser, *others, name="Friday night", game=None):
    """The club as each of these devices sees it. They are its members, in the order of `NAMES`."""
    started = ok(organiser.http.post("/api/clubs", json={"name": name, "member": NAMES[0], "game": game}))
    club = Club(organiser, started["key"])
    return [club, *(club.seen_by(device).join(name) for device, name in zip(others, NAMES[1:], strict=False))]


def seat_at_table(host, *others, **body):
    """The seats of a new table in its lobby. Each of `others` is a device, and the name that it types."""
    first = host.open_table(**body)
    return [first, *(Seat(device, first.code).invite(name) for device, name in others)]


def resign(seats, *order):
    """These seats resign in turn. Karobar may first have something to settle."""
    for number in order:
        while (answer := seats[number].act({"type": "resign"})).is_error:
            assert answer.json()["error"]["code"] == "settling", answer.text
            waited_on = seats[seats[0].snapshot()["waiting_on"][0]]
            ok(waited_on.act(waited_on.snapshot()["legal"][0]))


def win(host, *others):
    """A game of Karmaka that the host wins, since the others resign and so tie. Gives its seats."""
    seats = seat_at_table(host, *others, game="karmaka")
    ok(seats[0].post("/start"))
    resign(seats, *range(1, len(seats)))
    return seats


def stage_club(server, organiser, members=8, games=100, names=NAMES, seed=1):
    """A new club whose games, three to a week up to now, are written behind the server's back.

    Only the organiser has a device, and the games have no rooms. Some have a guest or a bot.
    """
    [club], chance = start_club(organiser), random.Random(seed)
    database, is_it = open_database(server.database_url), tables.clubs.c.key == club.key
    with database.begin() as connection:
        connection.execute(tables.clubs.update().where(is_it).values(version=2, games=games))
        stored = load_club(ClubRow(*connection.execute(tables.clubs.select().where(is_it)).one()))
        state, called = stored.state, [*names, *(f"Player {n + 1}" for n in range(len(names), members))]
        state.members[0].name = called[0]
        state.members += [Member(number + 1, called[number]) for number in range(1, members)]
        ended = [times.wall() - ago // 3 * 7 * DAY - (ago % 3 + 1) * HOUR for ago in reversed(range(games))]
        state.started_at = min(ended, default=state.started_at)
        connection.execute(tables.clubs.update().where(is_it).values(state=as_text(state)))
        rows = [
            {"club": stored.id, "number": number, "season": 1, "finished_at": at, **_game(chance, members)}
            for number, at in enumerate(ended, 1)
        ]
        if rows:
            connection.execute(tables.club_games.insert(), rows)
    database.dispose()
    return club


def _game(chance, members):
    game = GAMES[chance.choice(list(SCORES))].game
    count = min(members, chance.randint(2, game.max_seats))
    players = [{"kind": "person", "member": each} for each in chance.sample(range(1, members + 1), count)]
    if count < game.max_seats and (count == 1 or chance.random() < 0.2):
        players.append(chance.choice([{"kind": "person", "name": "Zoya"}, {"kind": "bot", "name": "Bot"}]))
    scores = chance.choices(SCORES[game.id], k=len(players))
    seats = [
        SeatResult(place=1 + sum(other > score for other in scores), score=score, team=team, **player)
        for team, (player, score) in enumerate(zip(players, scores, strict=True))
    ]
    records = {
        kind: [score // 4 if game.id == "karobar" else score for score in scores]
        for kind in game.record_kinds
    }
    sealed = chance.randbytes(32).hex()
    return {"game": game.id, "seats": as_text(seats), "records": as_text(records), "commitment": sealed}
