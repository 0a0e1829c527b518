"""Ready-made offers, over HTTP."""

from tests.engine.karobar import table as k
from tests.engine.karobar.table import A, B, C, Table
from tests.support.client import Seat, ok
from tests.support.staging import stage


def shared_four_ways(server, client):
    table = Table()
    table.give(A, k.PORTO, k.KYOTO, k.EDINBURGH, k.JAIPUR, k.RIO, k.BARCELONA, k.CAPE_TOWN)
    table.give(B, k.KOCHI, k.MARRAKESH)
    table.give(C, k.NEW_ORLEANS, k.VALPARAISO)
    return stage(server, client, table.state)


def test_there_are_three_at_most_each_with_its_preview_and_ready_to_send(server, client):
    asha, *_ = shared_four_ways(server, client)
    drafts = ok(asha.get("/drafts"))["drafts"]
    assert len(drafts) == 3
    assert [ok(asha.post("/preview", action=each["action"])) for each in drafts] == [
        each["preview"] for each in drafts
    ]
    ok(asha.act(drafts[0]["action"]))
    assert drafts[0]["action"]["to"] not in [
        each["action"]["to"] for each in ok(asha.get("/drafts"))["drafts"]
    ]


def test_they_are_for_a_seat_in_a_game_that_is_on(server, client):
    asha, *_ = shared_four_ways(server, client)
    assert Seat(client, asha.code).get("/drafts").status_code == 401
    assert client.open_room().get("/drafts").json()["error"]["code"] == "not_started"


def test_a_game_without_deals_has_none(client):
    host = client.open_room(game="karuba")
    ok(host.post("/start"))
    assert ok(host.get("/drafts"))["drafts"] == []
