import pytest

from tests.bots.karuba import GAME, NORMAL, at_random, averages
from tests.bots.matches import play, sight, win_share
from tests.engine.karuba.table import CELLS, A, B, Table, as_action
from tests.support.client import ok


def choice(table, seat=A):
    return NORMAL(sight(GAME, table.state, seat))


def test_alone_it_reaches_most_temples():
    solo = averages(seats=1, games=12)
    assert solo["score"] > 19
    assert solo["temples"] > 2.8


def test_it_beats_a_random_player():
    assert win_share(GAME, NORMAL, at_random, seats=2, games=4) == 1


def test_eight_bots_set_out_and_play_without_cutting_themselves_off_or_all_playing_alike():
    state, taken = play(GAME, [NORMAL] * 8, 0, {"setup": "chosen"})
    islands = GAME.view(state, None)["islands"]
    assert (taken["pick"], [island["cut_off"] for island in islands]) == (4, [[]] * 8)
    assert len({str(island["tiles"]) for island in islands}) >= 4


def test_it_does_nothing_unless_it_is_waited_on():
    table = Table()
    table.choose(A, None)
    assert (choice(table), choice(Table(layout=None), B)) == (None, None)


def test_it_lays_the_tile_that_a_way_lacks():
    table = Table(round=30, tiles=[28])
    table.lay(A, A2=1, B2=2, C1=17)
    table.stand(A, brown="temple", purple="temple", yellow="temple")
    assert choice(table) == as_action("C2", 30)


def test_it_stops_on_a_nugget_on_its_way():
    table = Table(round=20, tiles=[5])
    table.lay(A, A2=1, B2=14, C2=28, C1=17)
    table.stand(A, brown="temple", purple="temple", yellow="temple")
    assert choice(table) == as_action(("blue", "B2"), 20)


def test_it_spends_the_last_tile_on_the_best_artifact():
    table = Table(round=36)
    table.stand(B, blue="temple")
    table.at_the_gate(A, "blue", "brown")
    assert choice(table) == as_action(("brown", "temple"), 36)


@pytest.mark.parametrize("cells", [CELLS, ["A2", "A4", "B5", "E5"]], ids=["a full island", "all cut off"])
def test_it_has_an_answer_when_no_temple_can_be_reached(cells):
    table = Table()
    table.lay(A, **dict.fromkeys(cells, 27))
    assert len(table.island(A)["cut_off"]) == 4
    assert choice(table) in table.legal(A)


def test_one_person_can_play_a_whole_game_against_bots(client, caplog):
    host = client.open_room(game="karuba", setup="chosen")
    for _ in range(2):
        ok(host.post("/bots"))
    ok(host.post("/start"))
    socket = host.connect()
    while socket.snapshot["status"] == "playing":
        if A in socket.snapshot["waiting_on"]:
            assert socket.act(socket.snapshot["legal"][0])["type"] == "ack"
        else:
            socket.receive()
    assert A not in socket.snapshot["result"]["winners"]
    assert "A bot in room" not in caplog.text
