"""Tests what Karmaka answers for a player, and what a player may answer ahead."""

import pytest

from app.engine.contract import Refusal
from tests.engine.karmaka.table import GAME, A, B, C, Table, holding

DAYS = GAME.over_days


@pytest.mark.parametrize(("deeds", "is_answered"), [("peek peek", True), ("peek spite", False)])
def test_a_crisis_has_an_only_answer_among_deeds_that_are_alike(deeds, is_answered):
    table = holding("crisis")
    table.set(C, deeds=deeds)
    table.use("crisis", C)
    assert DAYS.only_answer(table.state, C) == (table.legal(C)[0] if is_answered else None)


def test_a_hand_of_like_cards_is_still_asked():
    table = holding("dwindle")
    table.set(C, hand="peek peek")
    table.use("dwindle", C)
    assert (len(table.legal(C)), DAYS.only_answer(table.state, C)) == (1, None)


@pytest.mark.parametrize("answer", ["accept", "refuse"])
def test_an_offer_is_answered_card_by_card(answer):
    table = holding("voyage")
    standing = DAYS.read_standing(table.state, B, {"offers": {"voyage": answer}, "spend_rings": False})
    assert standing == {"offers": {"voyage": answer}}
    table.use("voyage")
    assert DAYS.standing_answer(table.state, B, standing) == table.legal(B, answer)[0]
    assert DAYS.standing_answer(table.state, B, {"offers": {"peek": answer}}) is None
    assert DAYS.standing_answer(table.state, C, standing) is None


def test_rings_are_spent_only_for_a_player_who_has_said_so():
    table = Table()
    table.set(A, deeds="spite", rings=1)
    table.begin(A)
    assert DAYS.standing_answer(table.state, A, {}) is None
    table.send(A, DAYS.standing_answer(table.state, A, {"spend_rings": True}))
    assert (table.player(A)["rung"], table.player(A)["rings"]) == (1, 0)


@pytest.mark.parametrize(
    "sent",
    [{"offers": {"joker": "accept"}}, {"offers": {"peek": "ask"}}, {"spend_rings": 1}, {"rings": True}],
)
def test_bad_standing_answers_are_refused(sent):
    with pytest.raises(Refusal) as refused:
        DAYS.read_standing(Table().state, A, sent)
    assert refused.value.code == "invalid_standing"
