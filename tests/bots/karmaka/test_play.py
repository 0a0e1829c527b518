from functools import partial

import pytest

from app.bots.karmaka import ROSTER, hard, training
from app.bots.karmaka.evaluation import TRAINED
from app.bots.matches import Match, observation
from tests.engine.karmaka.table import APE, GAME, A, B, C, D, Table, holding
from tests.support.client import ok

planners = pytest.mark.parametrize("level", ["normal", "hard"])
HURRIED = partial(hard.choose, heats=training.HURRIED)


def choice(level, table, seed=0):
    return ROSTER.levels[level](observation(GAME, table.state, table.asked[0], seed=seed))


def finish_turn(level, table):
    while table.view()["actor"] == A and table.asked[1] != "offer":
        table.answer(choice(level, table))


def collector(seen):
    """It never passes or uses an ability: each card is a Deed until the score is met, and then is saved."""
    own = seen.view["players"][seen.seat]
    way = "deed" if own["score"] < own["needed"] else "future"
    return next((action for action in seen.legal if action.get("way") == way), seen.legal[0])


def wins(bot, rival, games):
    matches = (Match(GAME, [rival, bot] if seed % 2 else [bot, rival], seed).play() for seed in range(games))
    return sum(match.state.winning_team == seed % 2 for seed, match in enumerate(matches))


def test_even_easy_beats_a_random_player():
    assert wins(ROSTER.levels["easy"], ROSTER.levels["random"], games=8) >= 7


@pytest.mark.parametrize("bot", [ROSTER.levels["normal"], HURRIED], ids=["normal", "hard"])
def test_it_beats_a_player_who_only_collects(bot):
    assert wins(bot, collector, games=6) >= 5


@pytest.mark.parametrize(("seats", "sides"), [(3, "teams"), (4, "teams"), (3, "single"), (4, "single")])
def test_a_mixed_table_uses_abilities_and_finishes_in_few_lives(seats, sides):
    bots = [HURRIED, ROSTER.levels["normal"], ROSTER.levels["easy"], HURRIED][:seats]
    match = Match(GAME, bots, 0, {"sides": sides}).play()
    assert GAME.result(match.state).reason == "transcendence"
    assert max(player.life for player in match.state.players) < 10
    assert sum(event.get("to", {}).get("zone") == "centre" for event in match.seats[A].history) > 5
    assert not any(bot_seat.refused for bot_seat in match.seats)


def test_normal_scores_one_colour_and_saves_another():
    table = holding("spite jubilee salvage", deeds="crisis")
    for _ in range(3):
        table.to_play(A)
        table.set(B, deck=2)
        finish_turn("normal", table)
    assert table.cards(A, "deeds") == "crisis spite"
    assert sorted(table.private(A)["future"]) == ["jubilee", "salvage"]


@planners
def test_km15_it_does_not_hand_over_a_strong_card_for_nothing(level):
    assert choice(level, holding("vengeance", deeds="voyage jubilee"))["way"] != "ability"


@planners
@pytest.mark.parametrize("card", ["vengeance", "thievery", "crisis"])
def test_it_stops_a_rival_who_is_about_to_transcend(level, card):
    table = holding(card, deeds="panic peek")
    table.set(B, deeds="voyage salvage")
    table.set(C, rung=APE, deeds="jubilee sowing sowing", deck="")
    finish_turn(level, table)
    assert table.player(C)["score"] < 7


@planners
def test_km48_it_gives_up_the_deed_that_it_needs_least(level):
    table = holding("crisis")
    table.set(C, deeds="spite peek vengeance")
    table.use("crisis", C)
    assert choice(level, table)["card"] == "peek"


@pytest.mark.parametrize(
    ("future", "answer"), [("crisis", "accept"), ("voyage jubilee " * 2 + "sowing " * 2, "refuse")]
)
def test_normal_accepts_only_a_card_that_helps_its_next_life(future, answer):
    table = Table()
    table.set(A, hand="vengeance")
    table.set(B, future=future)
    table.use("vengeance")
    assert choice("normal", table)["type"] == answer


@pytest.mark.parametrize("level", ["easy", "normal", "hard"])
def test_km27_it_spends_rings(level):
    table = holding("", deeds="spite", rings=1)
    table.begin(A)
    assert choice(level, table)["type"] == "spend_rings"


@pytest.mark.parametrize(("teams", "helps"), [(True, True), (False, False)])
def test_km62_hard_helps_a_partner_and_not_a_rival(teams, helps):
    table = Table(4, teams=teams)
    table.set(A, hand="longevity", deeds="spite crisis")
    table.set(C, rung=APE, deeds="voyage jubilee", deck="")
    table.set(B, deck=4)
    table.set(D, deck=4)
    table.use("longevity")
    assert (choice("hard", table)["seat"] == C) == helps


def test_km9_hard_puts_off_the_death_that_would_win_a_rival_the_game():
    table = Table()
    table.set(A, hand="longevity", deck="vengeance", rung=APE)
    table.set(B, rung=APE, deeds="jubilee sowing sowing", deck="")
    finish_turn("hard", table)
    assert table.player(B)["deck"] == 2


@pytest.mark.slow
def test_training_finds_that_higher_rungs_are_better_and_knows_no_trait_that_the_weights_lack():
    learnt = training.learn([14, 1])
    assert learnt["rung 0"] < learnt["rung 1"] < learnt["rung 2"] < learnt["rung 3"]
    assert learnt.keys() == TRAINED.weights.keys()


def advice(table):
    return ROSTER.advise(observation(GAME, table.state, table.asked[0])).reason


def test_advice_names_the_move_and_gives_the_reason():
    table = holding("spite", deeds="panic")
    assert advice(table) == "Lay Spite as a Deed: that makes your score 4, and you need 4 to climb."
    table = holding("crisis", deeds="voyage jubilee")
    table.set(C, rung=APE, deeds="spite vengeance panic", deck="")
    assert advice(table) == "Use Crisis: a rival loses one of their Deeds."
    table.use("crisis")
    assert advice(table) == "Pick the rival who plays just before you: Crisis helps you most there."
    table.answer(C)
    assert advice(table) == "Give up Panic: you will miss it least."


def test_one_person_can_play_a_whole_game_against_bots(client, caplog):
    host = client.open_room(game="karmaka")
    ok(host.post("/bots"))
    ok(host.post("/start"))
    end = host.connect().play_passively()
    assert end["result"]["reason"] == "transcendence"
    assert "A bot in room" not in caplog.text
