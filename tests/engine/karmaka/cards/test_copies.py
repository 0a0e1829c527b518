"""Tests Denial, Embody and Mimic, alone and copying each other."""

import pytest

from tests.engine.karmaka.table import GAME, SPECTATOR, A, B, C, holding

PLAIN = [card for card in GAME.data()["cards"] if card not in ("denial", "embody", "mimic")]


def played_out(table):
    """Returns the questions up to the offer, each given its last answer, and the hidden zones then."""
    questions = []
    while table.asked[1] != "offer":
        questions.append(table.question | {"id": None})
        table.answer(table.legal(table.asked[0])[-1])
    hidden = [table.cards(seat, zone) for seat in (A, B, C) for zone in ("hand", "deck", "future")]
    return questions, hidden, table.state.played.grants_play


@pytest.mark.parametrize("card", PLAIN)
@pytest.mark.parametrize("copier", ["denial", "embody", "mimic"])
def test_km21_a_copy_does_what_the_card_itself_would(copier, card):
    def staged():
        table = holding([copier, card, "mimic", "embody"], future="embody embody")
        table.set(C, hand=4, future=3, deeds=2, deck=2)
        table.set_ruins(3)
        return table

    itself, copy = staged(), staged()
    itself.state.players[A].hand.remove(copier)
    itself.use(card)
    if copier == "denial":
        # The denied card would be among those that Recycle and Salvage can pick.
        itself.state.ruins.append(card)
        copy.use(copier, card)
    else:
        copy.state.players[A].hand.remove(card)
        copy.state.players[A if copier == "embody" else B].deeds.append(card)
        copy.use(copier, *([B] if copier == "mimic" else []))
    assert played_out(copy) == played_out(itself)


def test_km21_a_copied_deed_stays_and_only_the_centre_card_is_offered_once():
    table = holding("embody", deeds="spite")
    table.use("embody", C)
    table.accept()
    assert (table.cards(A, "deeds"), table.cards(C, "future"), table.asked) == (
        "spite",
        "embody",
        (B, "play"),
    )


def test_km21_a_copied_ability_may_move_the_very_deed_that_was_copied():
    table = holding("mimic")
    table.set(C, deeds="peek thievery")
    table.use("mimic", C, C)
    assert (table.cards(A, "hand"), table.cards(C, "deeds")) == ("thievery", "peek")


def test_km21_a_copied_extra_play_comes_after_the_offer():
    table = holding("embody", deeds="another-day")
    table.use("embody")
    assert (table.refuse_all(), table.ruins, table.asked) == ([B, C], "embody", (A, "play"))


def test_km22_copies_of_copies():
    table = holding("denial embody spite", deeds="mimic peek")
    table.set(C, deeds="destiny")
    table.stack("crisis voyage sowing")
    table.use("denial", "embody", "mimic", C)
    assert table.view()["abilities"] == ["denial", "embody", "mimic", "destiny"]
    assert table.told("copied") == [{"type": "copied", "seat": A, "card": "destiny"}]
    table.answer("voyage", "crisis")
    assert (table.cards(A, "future"), table.refuse_all(), table.ruins) == (
        "voyage crisis",
        [C],
        "embody denial",
    )


def test_km22_embody_cannot_pick_a_deed_again_but_may_pick_its_twin():
    table = holding("embody", deeds="embody spite embody")
    table.use("embody", ("embody", 2))
    assert [(action["card"], action["index"]) for action in table.legal(A)] == [("spite", 1), ("embody", 0)]
    assert table.refusal(A, "pick_card", card="embody", index=2) == "wrong_card"
    table.answer("embody")
    assert (table.view()["abilities"], table.asked) == (["embody"] * 3 + ["spite"], (A, "player"))


def test_km22_embody_with_no_deed_left_to_copy_does_nothing():
    table = holding("embody", deeds="embody")
    table.use("embody")
    assert (table.view()["abilities"], table.asked) == (["embody", "embody"], (B, "offer"))


def test_km22_mimic_does_nothing_with_an_exposed_deed_already_copied():
    table = holding("mimic")
    table.set(C, deeds="spite mimic")
    table.use("mimic", C, C)
    assert (table.view()["abilities"], table.asked) == (["mimic", "mimic"], (C, "offer"))


def test_km22_a_loop_through_two_players_deeds_ends():
    table = holding("embody", deeds="mimic")
    table.set(C, deeds="embody")
    table.use("embody", C)
    assert (table.view()["abilities"], table.asked) == (["embody", "mimic", "embody"], (C, "offer"))


def test_km22_the_record_is_cleared_for_the_next_card():
    table = holding("embody embody", deeds="voyage")
    for _ in range(2):
        table.use("embody")
        table.refuse_all()
    assert table.player(A)["hand"] == 6


def test_km36_denial_ruins_a_card_in_sight_of_all_and_runs_it_without_offering_it():
    table = holding("denial vengeance peek")
    table.set(C, deeds="spite")
    table.use("denial", "vengeance")
    assert (table.ruins, table.witnesses("vengeance")) == ("vengeance", [A, B, C, SPECTATOR])
    table.answer(C)
    table.accept()
    assert (table.ruins, table.cards(C, "future"), table.asked) == ("vengeance spite", "denial", (B, "play"))


def test_km36_the_denied_card_is_in_the_ruins_while_it_runs():
    table = holding("denial salvage")
    table.use("denial")
    assert (table.cards(A, "hand"), table.ruins) == ("salvage", "")


def test_km36_km49_the_denied_card_does_not_count_towards_roulettes_number():
    table = holding("denial roulette")
    table.use("denial")
    assert [action["number"] for action in table.legal(A)] == [0, 1]


def test_km53_embody_runs_any_own_deed():
    table = holding("embody", deeds="voyage peek")
    table.use("embody", "voyage")
    assert (table.player(A)["hand"], table.cards(A, "deeds")) == (3, "voyage peek")


@pytest.mark.parametrize("target", [B, C])
def test_km54_mimic_runs_the_exposed_deed_on_that_rival_or_another(target):
    table = holding("mimic")
    table.set(C, deeds="voyage hells-heart")
    table.set(target, future="peek")
    table.use("mimic", C, target)
    assert (table.ruins, table.cards(C, "deeds")) == ("peek", "voyage hells-heart")


@pytest.mark.parametrize(("card", "answers"), [("denial", []), ("embody", []), ("mimic", [B])])
def test_km36_km53_km54_with_nothing_to_copy_nothing_happens(card, answers):
    table = holding(card)
    table.use(card, *answers)
    assert (table.view()["abilities"], table.asked) == ([card], (B, "offer"))
