"""Tests the rulebook's worked examples, whose seats 1, 2 and 3 are A, B and C."""

from tests.engine.karuba.table import CELLS, A, B, C, Table


def test_example_1_setup():
    table = Table(3, layout=None)
    assert table.refusal(A, "pick", colour="blue", beach=20, jungle=20) == "too_close"
    table.pick(A, "blue", 20, 30)
    assert table.refusal(B, "pick", colour="brown", beach=70, jungle=30) == "spot_taken"
    assert table.refusal(B, "pick", colour="brown", beach=100, jungle=100) == "too_close"
    table.pick(B, "brown", 110, 80)
    table.pick(C, "purple", 10, 40)
    assert (table.waiting_on, {pick["colour"] for pick in table.legal(A)}) == ([A], {"yellow"})


def test_example_2_steps_and_treasure():
    table = Table()
    table.lay(A, A2=13, B2=14, C2=24, C1=17)
    for tile, cells in {7: {"A2", "B2", "C2", "C1"}, 5: {"A2", "B2", "C2"}, 1: {"A2", "B2"}}.items():
        table.stack(tile, 6)
        assert table.destinations(A, "blue") == cells
    table.play({A: ("blue", "B2")})
    assert (table.scores[A], table.island(A)["treasure"]) == (2, {"A2": "crystal"})
    assert table.destinations(A, "blue") == {"A2", "C2", "C1", "temple"}


def test_example_3_blocking():
    table = Table(tiles=[8])
    table.lay(A, A2=1, B2=7, C2=2, B1=19, B3=18, B4=35, B5=36)
    table.stand(A, blue="A2", brown="B2")
    assert {move["colour"] for move in table.legal(A, "move")} == {"brown"}
    assert table.destinations(A, "brown") == {"C2", "B3", "B4", "B5"}
    assert (len(table.legal(A, "pass")), len(table.legal(A, "place"))) == (1, 23)


def test_example_4_arriving_together():
    table = Table(3, round=15)
    for seat in (A, B, C):
        table.at_the_gate(seat, "purple")
    table.play({A: ("purple", "temple"), C: ("purple", "temple")})
    while table.round < 22:
        table.play()
    table.play({B: ("purple", "temple")})
    islands = table.view()["islands"]
    assert [island["artifacts"]["purple"] for island in islands] == [5, 2, 3]
    assert [island["collected"]["crystal"] for island in islands] == [0, 0, 2]


def test_example_5_hidden_choice():
    table = Table(tiles=[32])
    before = table.view(B)
    table.choose(A, "C3")
    assert table.view(B) == before | {"chosen": [A]}
    table.act(A, "withdraw", round=1)
    table.choose(B, None)
    assert table.round == 1
    table.choose(A, "D4")
    assert (table.island(A)["tiles"], table.island(A)["treasure"]) == ({"D4": 32}, {"D4": "nugget"})
    assert (table.island(B)["tiles"], table.scores) == ({}, [0, 0])
    assert table.refusal(A, "withdraw", round=1) == "stale"


def test_example_6_final_score():
    table = Table(round=36)
    table.stand(A, blue="temple", brown="temple")
    table.stand(B, blue="temple", purple="temple", yellow="temple")
    table.stand(A, purple="temple")
    table.give(A, nugget=1, crystal=2)
    table.give(B, crystal=4)
    table.lay(A, **dict(zip(CELLS, range(1, 20), strict=False)))
    table.lay(B, **dict(zip(CELLS, range(1, 22), strict=False)))
    table.play()
    assert [list(table.island(seat)["artifacts"].values()) for seat in (A, B)] == [[5, 5, 3], [3, 5, 5]]
    assert "nugget" in table.island(B)["treasure"].values()
    assert (table.result.scores, table.result.winners) == ([17, 17], [B])
