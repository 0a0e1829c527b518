"""Twelve evenings of one club, checked against figures that come from the rooms' own results alone."""

import random
from collections import Counter, defaultdict
from decimal import ROUND_HALF_UP, Decimal
from itertools import permutations

import pytest

from app.rooms.model.deadline import DAY
from tests.clubs.support import back_up, restore
from tests.support.client import NAMES, ok
from tests.support.clubs import resign, seat_at_table, start_club
from tests.support.servers import skip_ahead

GAMES = ("karobar", "karuba", "karmaka")
GUEST = "Zoya"
PLAYERS = (*NAMES, GUEST)


def play(club, devices, game, names, chance):
    """Gives each name's place. Most resign: in Karobar that ranks them, and in the others they tie."""
    host = club.seen_by(devices[names[0]])
    seats = seat_at_table(host, *((devices[name], name) for name in names[1:]), game=game)
    ok(seats[0].post("/start"))
    order = chance.sample(range(len(names)), len(names))
    resign(seats, *order[:-1])
    while (room := seats[order[-1]].snapshot())["status"] == "playing":
        ok(seats[order[-1]].act(room["legal"][0]))
    return dict(zip(names, room["result"]["places"], strict=True))


def earned(places, name):
    others = [place for other, place in places.items() if other != name]
    ahead = sum(place > places[name] for place in others) + Decimal(others.count(places[name])) / 2
    return (10 * ahead / len(others)).quantize(Decimal("0.1"), ROUND_HALF_UP)


def table_of(results):
    rows = defaultdict(lambda: [0, 0, 0])
    for places in results:
        for name, place in places.items():
            gains = (earned(places, name), 1, place == 1)
            rows[name] = [had + gain for had, gain in zip(rows[name], gains, strict=True)]
    return {name: (float(points), games, wins) for name, (points, games, wins) in rows.items()}


def as_shown(rows):
    return {PLAYERS[row["member"] - 1]: (row["points"], row["games"], row["wins"]) for row in rows}


@pytest.mark.slow
def test_a_season_of_twelve_evenings(serve, new_devices, tmp_path, postgres):
    server, chance, played = serve(), random.Random(19), []
    devices = dict(zip(PLAYERS, new_devices(server, 9), strict=True))
    club, *_ = start_club(*(devices[name] for name in NAMES))
    for evening in range(1, 13):
        here = chance.sample(NAMES, chance.randint(4, 7))
        here += [GUEST] if evening in (2, 3, 7, 11) else []
        for number, names in enumerate([here] if len(here) == 4 else [here[::2], here[1::2]]):
            game = GAMES[(evening + number) % 3]
            played.append((game, play(club, devices, game, names, chance)))
            print(f"Evening {evening}, {game}: {played[-1][1]}")
        assert club.standings()["games"] == len(played)
        if evening == 4:
            lost, [devices["Dev"]] = devices["Dev"], new_devices(server, 1)
            ok(club.seen_by(devices["Dev"]).post("/return", key=ok(club.post("/members/4/link"))["key"]))
            assert club.seen_by(lost).you() == []
        if evening == 6:
            server.restart()
        if evening == 8:
            assert club.standings()["guests"] == [{"name": GUEST, "games": 3}]
            club.seen_by(devices[GUEST]).join(GUEST)
        if evening == 9:
            backup, url = back_up(server), postgres.new_schema()
            server.stop()
            restore(backup, url)
            server = serve(database_url=url)
            for device in devices.values():
                device.go_to(server)
        skip_ahead(7 * DAY)

    standings, results = club.standings(), [places for _, places in played]
    print(*as_shown(standings["overall"]).items(), sep="\n")
    expected = table_of(results)
    assert as_shown(standings["overall"]) == expected
    assert {each["game"]: as_shown(each["standings"]) for each in standings["by_game"]} == {
        game: table_of(places for its, places in played if its == game) for game in GAMES
    }
    ahead = Counter((a, b) for places in results for a, b in permutations(places, 2) if places[a] < places[b])
    shown = Counter()
    for meeting in standings["head_to_head"]:
        one, other = (PLAYERS[member - 1] for member in meeting["members"])
        shown[one, other], shown[other, one] = meeting["ahead"]
    assert shown == ahead
    merits = {name: (points, wins) for name, (points, _, wins) in expected.items()}
    [closed] = ok(club.post("/seasons", season=1))["closed_seasons"]
    assert [PLAYERS[member - 1] for member in closed["champions"]] == [
        name for name in PLAYERS if merits[name] == max(merits.values())
    ]
    assert (as_shown(club.standings(season=1)["overall"]), club.points()) == (expected, {})
