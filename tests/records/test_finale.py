"""The finale: awards against a count of our own from the events, and turning points on staged races."""

from collections import Counter, defaultdict
from itertools import cycle

import pytest

from app.bots.matches import observation
from app.engine.awards import Contest, assign, tallied
from app.engine.contract import Result, plain
from app.engine.finale import Moment, Race, finale
from app.engine.karobar.content.board import BOARD
from app.games import GAMES
from tests.records.played import Played
from tests.support.client import ok

VARIANTS = {
    "karobar": [{"rules": "bazaar", "mode": "standard"}, {}],
    "karuba": [{}],
    "karmaka": [{}, {"sides": "teams"}, {"sides": "teams"}],
}


def seat_counts(game):
    return range(game.min_seats, game.max_seats + 1)


TABLES = [
    (game_id, seats, options)
    for game_id, variants in VARIANTS.items()
    for seats, options in zip(seat_counts(GAMES[game_id].game), cycle(variants))
]


def by_a_bot(game, state):
    seat = game.waiting_on(state)[0]
    level = "easy" if game.id == "karuba" else "normal"
    return seat, GAMES[game.id].bots.levels[level](observation(game, state, seat, seed=seat))


def best(pairs, pick=max):
    figures = defaultdict(list)
    for seat, figure in pairs:
        figures[seat].append(figure)
    return {seat: pick(own) for seat, own in figures.items()}


def karobar_counts(played):
    paid, rolls, auctions = played.told("payment"), played.told("rolled"), played.told("envelopes_opened")
    deals = [deal["sides"] for deal in played.story["deals"]]
    return {
        "deal": best((a["seat"], a["total"] - b["total"]) for pair in deals for a, b in (pair, pair[::-1])),
        "bid": best((bid["seat"], bid["amount"] or 0) for each in auctions for bid in each["bids"]),
        "bad_luck": {seat: -each["luck"] for seat, each in enumerate(played.story["luck"])},
        "good_luck": {seat: each["luck"] for seat, each in enumerate(played.story["luck"])},
        "rent": best((each["payee"], each["amount"]) for each in paid if each["reason"] == "rent"),
        "buildings": Counter(each["payer"] for each in paid if each["reason"] == "building"),
        "bargain": best((each["winner"], BOARD[each["space"]].price - each["price"]) for each in auctions),
        "deeds": Counter(each["taker"] for each in played.told("deed")),
        "doubles": Counter(each["seat"] for each in rolls if each["dice"][0] == each["dice"][1]),
        "pips": best(((each["seat"], sum(each["dice"])) for each in rolls), sum),
    }


def karuba_counts(played):
    moves, points, now, arrivals, top = played.told("moved"), Counter(), 0, [], {}
    for event in (event for step in played.steps for event in step.events):
        if event["type"] == "round":
            now = event["round"]
        elif event["type"] == "moved":
            points[event["seat"], now] += {None: 0, "crystal": 1, "nugget": 2}[event["treasure"]]
        elif event["type"] == "artifact":
            points[event["seat"], now] += event["value"] + event["crystals"]
            arrivals.append((event["seat"], now, top.setdefault(event["colour"], now) == now))
    return {
        "early": best(((seat, at) for seat, at, _ in arrivals), min),
        "nuggets": Counter(move["seat"] for move in moves if move["treasure"] == "nugget"),
        "crystals": Counter(move["seat"] for move in moves if move["treasure"] == "crystal"),
        "late": best(((seat, gain) for (seat, at), gain in points.items() if at > now - 5), sum),
        "firsts": Counter(seat for seat, _, is_first in arrivals if is_first),
        "steps": best(((move["seat"], len(move["route"])) for move in moves), sum),
        "tiles": Counter(each["seat"] for each in played.told("placed")),
        "temples": Counter(seat for seat, _, _ in arrivals),
        "round": best((seat, gain) for (seat, _), gain in points.items()),
    }


def karmaka_counts(played):
    teams = played.told("began")[0]["teams"]
    aimed = [each for each in played.told("targeted") if teams[each["seat"]] != teams[each["target"]]]

    def cards(source, to):
        ways = [(each["source"], each["to"], each["count"]) for each in played.told("moved")]
        return Counter(
            owners.pop()
            for start, end, count in ways
            for _ in range(count)
            if (start["zone"], end["zone"]) == (source, to)
            and len(owners := {start["seat"], end["seat"]} - {None}) == 1
        )

    return {
        "life": best((each["seat"], each["score"]) for each in played.told("died")),
        "mischief": Counter(each["seat"] for each in aimed),
        "targeted": Counter(each["target"] for each in aimed),
        "future": cards("hand", "future"),
        "rings": Counter(each["seat"] for each in played.told("ring")),
        "deeds": cards("hand", "deeds"),
        "offers": cards("centre", "future"),
        "abilities": cards("hand", "centre"),
    }


COUNTS = {"karobar": karobar_counts, "karuba": karuba_counts, "karmaka": karmaka_counts}


def checked_finale(played):
    show = plain(played.game.finale(played.steps, played.result))
    race, point, seats = show["race"], show["turning_point"], range(played.seats)
    assert len(race["scores"]) == len(race["steps"]) == len(race["times"]) > point["at"] > 0
    assert (race["steps"][0], race["steps"][-1]) == (0, len(played.steps) - 1)
    assert race["steps"][point["at"] - 1] <= point["step"] <= race["steps"][point["at"]]
    rung = 10 if played.game.id == "karmaka" else 1
    assert [score // rung for score in race["scores"][-1]] == played.result.scores

    counts = COUNTS[played.game.id](played)
    assert [award["seat"] for award in show["awards"]] == list(seats)
    leaders = {}
    for kind, figures in counts.items():
        scored = {seat: figures[seat] for seat in seats if figures.get(seat, 0) > 0}
        top = (min if kind == "early" else max)(scored.values(), default=None)
        leaders[kind] = [seat for seat in scored if scored[seat] == top]
    for seat, award in enumerate(show["awards"]):
        kind = award["kind"]
        if kind == "company":
            assert all(figures.get(seat, 0) <= 0 for figures in counts.values())
            continue
        assert award["figure"] == counts[kind][seat]
        assert str(award["figure"]) in award["text"].replace(",", "")
        assert award["is_best"] or [seat] not in leaders.values() or played.seats == 1
        if award["is_best"]:
            assert sorted([seat, *award["shared_with"]]) == leaders[kind]
        assert ("(shared)" in award["title"]) == bool(award["shared_with"])
    return show


@pytest.mark.slow
@pytest.mark.parametrize(("game_id", "seats", "options"), TABLES)
def test_every_seat_has_a_true_award_of_its_own(game_id, seats, options):
    show = checked_finale(Played(game_id, seats, seats, by_a_bot, **options))
    assert len({award["title"] for award in show["awards"]}) == seats
    assert len({tuple(scores) for scores in show["race"]["scores"]}) > 5, "the race moves"


@pytest.mark.parametrize(("game_id", "seats", "options"), TABLES)
def test_a_game_that_is_resigned_at_once_has_a_finale(game_id, seats, options):
    quitters = cycle(range(seats))

    def resign(game, state):
        """Bazaar opens with an auction, during which nobody can resign."""
        seat = game.waiting_on(state)[0]
        passive = game.passive(state, seat)
        is_bidding = game.id == "karobar" and passive["type"] == "pass"
        return (seat, passive) if is_bidding else (next(quitters), {"type": "resign"})

    played = Played(game_id, seats, 0, resign, **options)
    point = checked_finale(played)["turning_point"]
    assert point["kind"] == ("resignation" if game_id != "karuba" else "tie" if seats > 1 else "finish")


def turning_point(scores, winners, resigned=None, sides=None, moments=()):
    seats = len(scores[0])
    steps = [10 * at for at in range(len(scores))]
    race = Race("", scores, steps, [], [], [], sides or list(range(seats)))
    return finale(race, Result(winners, scores[-1], "", []), resigned or {}, moments, []).turning_point


@pytest.mark.parametrize(
    ("scores", "winners", "more", "expected"),
    [
        ([[0, 0], [2, 1], [2, 3], [4, 3], [9, 3]], [0], {}, ("lead", 3, [0])),
        ([[0, 0], [2, 1], [7, 2], [8, 6]], [0], {}, ("pulled_away", 2, [0])),
        ([[0, 0], [2, 1], [3, 3]], [0, 1], {}, ("tie", 2, [0, 1])),
        ([[0, 0], [2, 1], [3, 3]], [1], {}, ("finish", 2, [1])),
        ([[0], [1], [6], [7]], [0], {}, ("surge", 2, [0])),
        ([[0, 0], [1, 5], [2, 5], [3, 5]], [0], {"resigned": {1: 14}}, ("resignation", 2, [1])),
        ([[0, 0], [5, 1], [6, 0]], [0], {"resigned": {1: 20}}, ("pulled_away", 1, [0])),
        ([[0, 0, 0], [1, 2, 0], [1, 2, 3]], [0, 2], {"sides": [0, 1, 0]}, ("lead", 2, [0, 2])),
    ],
)
def test_every_way_to_end_has_its_turning_point(scores, winners, more, expected):
    point = turning_point(scores, winners, **more)
    assert (point.kind, point.at, point.seats) == expected


def test_the_turning_point_tells_the_winners_weightiest_moment_just_then():
    moments = [
        Moment(0, 9, "early", 10),
        Moment(0, 1, "small", 12),
        Moment(0, 2, "it", 15),
        Moment(1, 9, "rival's", 16),
    ]
    point = turning_point([[0, 0], [1, 2], [4, 2]], [0], moments=moments)
    assert (point.text, point.step) == ("it", 15)
    assert turning_point([[0, 0, 0], [1, 2, 3], [4, 2, 3]], [0]).text == "From place 3 to first"


def test_a_shared_lead_goes_to_whoever_has_no_other_and_a_level_table_has_no_leader():
    def contest(kind, *figures):
        return Contest(kind, f"Most {kind}", f"Some {kind}", tallied(figures, str))

    awards = assign([contest("a", 5, 5, 1, 0), contest("b", 3, 1, 1, 0), contest("c", 2, 2, 2, 2)], 4)
    assert [award.title for award in awards] == ["Most b", "Most a (shared)", "Some b", "Some c"]


def test_the_route_gives_the_storys_finale_in_each_language(client):
    played = Played("karobar", 2, choose=by_a_bot)
    stranger = played.in_a_room(client)[0].spectator()
    expected = plain(played.game.finale(played.steps, played.result))
    assert ok(stranger.get("/finale")) == {"finale": expected}
    in_hindi = stranger.get("/finale", lang="hi")
    assert in_hindi.headers["Content-Language"] == "hi"
    race = ok(in_hindi)["finale"]["race"]
    assert race["scores"] == expected["race"]["scores"]
    assert race["label"] != expected["race"]["label"]
    assert ok(stranger.get("/story", lang="hi"))["finale"] == expected
