from statistics import fmean

import pytest

from app.bots.karuba import ROSTER
from app.bots.matches import Match, observation
from tests.engine.karuba.table import CELLS, GAME, A, B, Table, as_action
from tests.support.client import ok

planners = pytest.mark.parametrize("level", ["normal", "hard"])


def choice(level, table, seed=0):
    return ROSTER.levels[level](observation(GAME, table.state, A, seed=seed))


def played(levels, seed=0, **options):
    return Match(GAME, [ROSTER.levels[level] for level in levels], seed, options).play().state


def only_blue_is_out(round, tile, seats=2, **laid):
    table = Table(seats, round=round, tiles=[tile])
    table.lay(A, **laid)
    table.stand(A, brown="temple", purple="temple", yellow="temple")
    return table


@pytest.mark.slow
def test_each_level_outscores_the_one_below():
    games = [played(["random", "easy", "normal", "hard"], seed) for seed in range(4)]
    random, easy, normal, hard = (fmean(game.islands[seat].score for game in games) for seat in range(4))
    assert random + 8 < easy < normal < hard


@planners
@pytest.mark.slow
def test_alone_it_reaches_most_temples(level):
    islands = [played([level], seed).islands[A] for seed in range(4)]
    assert fmean(island.score for island in islands) > 19
    assert fmean(len(island.artifacts) for island in islands) > 2.8


@planners
@pytest.mark.slow
def test_five_bots_set_out_and_play_without_cutting_themselves_off_or_all_playing_alike(level):
    islands = GAME.view(played([level] * 5, setup="chosen"), None)["islands"]
    assert [island["cut_off"] for island in islands] == [[]] * 5
    assert len({str(island["tiles"]) for island in islands}) >= 4


@planners
def test_it_lays_the_tile_that_a_way_lacks(level):
    assert choice(level, only_blue_is_out(30, 28, A2=1, B2=2, C1=17)) == as_action("C2", 30)


@planners
def test_ku25_it_stops_on_a_nugget_on_its_way(level):
    table = only_blue_is_out(20, 5, A2=1, B2=14, C2=28, C1=17)
    assert choice(level, table) == as_action(("blue", "B2"), 20)


@planners
def test_it_spends_the_last_tile_on_the_best_artifact(level):
    table = Table(round=36)
    table.stand(B, blue="temple")
    table.at_the_gate(A, "blue", "brown")
    assert choice(level, table) == as_action(("brown", "temple"), 36)


@pytest.mark.parametrize("level", ["easy", "normal", "hard"])
@pytest.mark.parametrize("cells", [CELLS, ["A2", "A4", "B5", "E5"]], ids=["a full island", "all cut off"])
def test_it_has_an_answer_when_no_temple_can_be_reached(level, cells):
    table = Table()
    table.lay(A, **dict.fromkeys(cells, 27))
    assert len(table.island(A)["cut_off"]) == 4
    assert choice(level, table) in table.legal(A)


@pytest.mark.parametrize("contested", ["blue", "brown"])
def test_ku28_hard_enters_the_temple_that_a_rival_is_about_to_reach(contested):
    table = Table(round=15)
    table.at_the_gate(A, "blue", "brown")
    table.at_the_gate(B, contested)
    assert choice("hard", table) == as_action((contested, "temple"), 15)


@pytest.mark.parametrize(("rival_nuggets", "ends_it"), [(0, True), (11, False)])
def test_ku30_hard_ends_the_game_only_in_the_lead(rival_nuggets, ends_it):
    table = only_blue_is_out(25, 1, C2=34)
    table.at_the_gate(A, "blue")
    table.give(B, nugget=rival_nuggets)
    assert choice("hard", table) == as_action(("blue", "temple" if ends_it else "C2"), 25)


def test_ku20_hard_untangles_two_explorers_that_meet_head_on():
    table = Table(1, layout={"blue": (10, 60), "brown": (110, 10), "purple": (30, 90), "yellow": (50, 100)})
    table.state.round = 20
    table.lay(A, A1=7, B1=5, C1=1, D1=2, E1=19, F1=8, B2=17)
    table.lay(A, **dict.fromkeys(set(CELLS) - set(table.island(A)["tiles"]), 18))
    table.stand(A, blue="C1", brown="D1", purple="temple", yellow="temple")
    while not table.result:
        table.send(A, choice("hard", table))
    assert table.result.reason == "all_temples"


def test_easy_varies_but_never_wastes_a_tile_that_it_could_use():
    table = only_blue_is_out(20, 24, A2=1, B2=2)
    choices = [choice("easy", table, seed) for seed in range(40)]
    assert {each["type"] for each in choices} == {"place", "move"}


@pytest.mark.parametrize(
    ("tile", "laid", "reason"),
    [
        (28, {"A2": 1, "B2": 2, "C1": 17}, "Lay the tile on C2: it finishes the blue path."),
        (14, {"C2": 28}, "Lay the tile on A2: it fits the blue path, with a nugget to pick up."),
        (
            5,
            {"A2": 1, "B2": 14, "C2": 28, "C1": 17},
            "Move the blue explorer to B2: it picks up a nugget, worth 2 points.",
        ),
        (
            5,
            {"A2": 1, "B2": 2, "C2": 28, "C1": 17},
            "Move the blue explorer to C2: that brings it closer to its temple.",
        ),
    ],
)
def test_advice_names_the_move_and_gives_the_reason(tile, laid, reason):
    assert ROSTER.advise(observation(GAME, only_blue_is_out(20, tile, **laid).state, A)).reason == reason


def test_one_person_can_play_a_whole_game_against_bots(client, caplog):
    host = client.open_room(game="karuba", setup="chosen")
    for _ in range(2):
        ok(host.post("/bots"))
    ok(host.post("/start"))
    end = host.connect().play_passively()
    assert A not in end["result"]["winners"]
    assert "A bot in room" not in caplog.text
