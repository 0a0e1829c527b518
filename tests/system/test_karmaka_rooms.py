"""Karmaka on a server: a crash in the middle of a copy, and what each player's history remembers."""

import pytest

from tests.engine.karmaka.table import A, B, C, as_action, holding
from tests.support.client import Client, ok, refusal
from tests.support.servers import ServerProcess
from tests.support.staging import stage

ACCEPT = {"type": "accept"}


def use(card):
    return {"type": "play", "card": card, "way": "ability"}


@pytest.mark.slow
def test_a_server_killed_within_embody_of_mimic_of_destiny_goes_on_exactly_there(tmp_path):
    table = holding("embody", deeds="mimic peek")
    table.set(C, deeds="destiny")
    table.stack("spite crisis voyage")
    with ServerProcess(tmp_path) as server, Client(server.url) as client:
        asha, bela, chand = stage(server, client, table.state)
        everyone = [asha, bela, chand, asha.spectator()]
        for number, answer in enumerate([use("embody"), "mimic", C, "crisis"]):
            last = ok(asha.act(as_action(answer), id=str(number)))
        before = [(each.snapshot(), each.events()) for each in everyone]

        server.kill()
        server.start()

        assert [(each.snapshot(), each.events()) for each in everyone] == before
        view = asha.connect().snapshot["view"]
        assert (view["abilities"], view["private"]["lifted"]) == (
            ["embody", "mimic", "destiny"],
            ["voyage", "spite"],
        )
        assert ok(asha.act(as_action("crisis"), id="3")) == last
        ok(asha.act(as_action("spite") | {"question": view["question"]["id"]}))
        assert refusal(bela.act(ACCEPT)) == (409, "not_your_turn")
        ok(chand.act(ACCEPT))
        futures = [seat.snapshot()["view"]["private"]["future"] for seat in (asha, bela, chand)]
        assert (futures, bela.snapshot()["waiting_on"]) == ([["crisis", "spite"], [], ["embody"]], [B])
    assert server.errors == ""


def test_each_history_keeps_what_that_player_was_allowed_to_see(server, client):
    table = holding("stolen-dreams")
    table.set(C, future="spite")
    seats = stage(server, client, table.state)
    for seat, answer in [(A, use("stolen-dreams")), (A, C), (C, ACCEPT)]:
        ok(seats[seat].act(as_action(answer)))
    histories = [each.events() for each in (*seats, seats[A].spectator())]
    assert ["spite" in str(history) for history in histories] == [True, False, True, False]
    for history in histories:
        accepted = [event for event in history if event.get("to") == {"zone": "future", "seat": C}]
        assert [event["cards"] for event in accepted] == [["stolen-dreams"]]


def test_a_bad_answer_is_refused_and_changes_nothing(server, client):
    asha, bela, _ = stage(server, client, holding("vengeance").state)
    assert refusal(asha.act(use("spite"))) == (409, "not_in_hand")
    ok(asha.act(use("vengeance")))
    before = asha.snapshot()
    assert refusal(asha.act(as_action(A))) == (409, "wrong_target")
    assert refusal(bela.act(as_action(C))) == (409, "not_your_turn")
    assert asha.snapshot() == before
