"""Whoever resigns plays passively, cannot win and ranks last."""

import pytest

from tests.engine.karmaka.invariants import PACK, everywhere
from tests.engine.karmaka.table import APE, SNAKE, WOLF, A, B, C, D, Table, holding

SEVEN = "spite vengeance panic"


def test_their_turns_pass_while_they_may_and_then_lay_the_best_deed():
    table = holding("peek peek")
    table.set(B, hand="crisis voyage", deck="sowing denial", deeds="spite")
    table.set(C, deck=3)
    table.act(B, "resign")
    assert (table.told("resigned"), table.asked) == ([{"type": "resigned", "seat": B}], (A, "play"))
    table.play("peek", "deed")
    assert (table.told("passed"), table.asked) == ([{"type": "passed", "seat": B}], (C, "play"))
    table.answer(None)
    table.play("peek", "deed")
    assert table.cards(B, "deeds") == "spite crisis"


def test_they_can_still_be_targeted_and_refuse_every_offer():
    table = holding("crisis")
    table.set(C, deeds="peek spite")
    table.act(C, "resign")
    table.use("crisis", C)
    assert (table.ruins, table.asked) == ("spite crisis", (B, "play"))


@pytest.mark.parametrize(
    ("card", "answers", "seat"),
    [
        ("salvage", [], B),
        ("dwindle", [C], C),
        ("crisis", [C], C),
        ("vengeance", [], A),
        ("swindle", [C], A),
        ("destiny", [], A),
        ("roulette", [None], A),
        ("embody", ["mimic"], A),
    ],
)
def test_a_question_of_theirs_that_is_open_answers_itself(card, answers, seat):
    table = holding(card, deeds="mimic sowing")
    table.set(A, hand=[card, "peek"])
    table.set(C, hand="spite voyage", deeds="jubilee denial")
    table.use(card, *answers)
    assert table.waiting_on == [seat]
    table.act(seat, "resign")
    assert (table.waiting_on in ([A], [B], [C]), seat in table.waiting_on) == (True, False)
    assert (table.view()["lifted"], everywhere(table.state)) == (0, PACK)


def test_anothers_open_question_is_left_as_it_is():
    table = holding("destiny")
    table.use("destiny")
    before = table.question, table.legal(A)
    table.act(B, "resign")
    assert (table.question, table.legal(A)) == before


def test_they_spend_rings_and_climb():
    table = holding("", deeds="spite", rings=1)
    table.begin(A)
    table.act(A, "resign")
    assert (table.player(A)["rung"], table.player(A)["rings"]) == (SNAKE, 0)


@pytest.mark.parametrize("deeds", [SEVEN, "spite vengeance"])
def test_a_resigned_ape_stays_an_ape(deeds):
    table = holding("", rung=APE, deeds=deeds, rings=1)
    table.set(A, resigned=True)
    table.begin(A)
    assert (table.result, table.player(A)["rung"], table.player(A)["rings"]) == (None, APE, 2)


def test_an_ape_who_resigns_while_asked_about_rings_does_not_transcend():
    table = holding("", rung=APE, deeds="spite vengeance", rings=1)
    table.begin(A)
    table.act(A, "resign")
    assert (table.result, table.player(A)["rung"], table.asked) == (None, APE, (B, "play"))


def test_they_rank_last_whatever_their_rung():
    table = holding("peek", rung=APE, deeds=SEVEN)
    table.set(B, rung=APE)
    table.act(B, "resign")
    table.set(A, hand="")
    table.begin(A)
    assert table.result.places == [1, 3, 2]


def test_the_last_player_left_wins_even_in_the_middle_of_an_ability():
    table = holding("destiny", rung=WOLF)
    table.use("destiny")
    table.act(B, "resign")
    table.act(A, "resign")
    assert (table.result.winners, table.result.reason, table.result.places) == ([C], "last_left", [2, 3, 1])
    assert (table.waiting_on, table.question, everywhere(table.state)) == ([], None, PACK)


@pytest.mark.parametrize(
    ("seats", "leaving", "winners"), [(4, [B, D], [A, C]), (4, [C, B, D], [A]), (3, [A], [B, C])]
)
def test_the_last_team_left_wins(seats, leaving, winners):
    table = Table(seats, teams=True)
    table.set(A, hand="peek")
    for seat in leaving:
        assert table.result is None
        table.act(seat, "resign")
    assert (table.result.winners, table.result.reason) == (winners, "last_left")


def test_their_partner_can_still_win_alone():
    table = Table(4, teams=True)
    table.set(A, rung=APE, deeds=SEVEN, hand="peek")
    table.act(C, "resign")
    table.set(A, hand="")
    table.begin(A)
    assert (table.result.winners, table.result.places) == ([A], [1, 2, 4, 2])


def test_they_can_do_nothing_more():
    table = holding("peek")
    table.act(B, "resign")
    assert (table.legal(B), table.refusal(B, "resign"), table.refusal(B, "pass")) == (
        [],
        *["out_of_game"] * 2,
    )
