from tests.engine.karuba.table import A, B, C, D, Table


def test_whoever_resigns_passes_from_then_on():
    table = Table(3)
    table.lay(B, A2=13)
    table.act(B, "resign")
    before = table.island(B)
    assert (table.told("resigned"), before["resigned"]) == ([{"type": "resigned", "seat": B}], True)
    assert (table.waiting_on, table.legal(B)) == ([A, C], [])
    assert table.private(B) == {"choice": None, "routes": {}, "cuts": {}}
    assert (table.refused(B, None), table.refusal(B, "resign")) == ("out_of_game", "out_of_game")
    table.play_out()
    assert table.island(B) == before


def test_they_rank_last_whatever_their_score_and_among_themselves_as_usual():
    table = Table(4)
    for seat, crystals in {A: 9, B: 9, C: 12}.items():
        table.give(seat, crystal=crystals)
    table.lay(B, A1=1)
    for seat in (C, B, A):
        table.act(seat, "resign")
    assert (table.result, table.waiting_on) == (None, [D])
    table.play_out()
    assert (table.result.scores, table.result.places) == ([9, 9, 12, 0], [4, 3, 2, 1])


def test_a_pending_choice_is_dropped():
    table = Table()
    table.at_the_gate(A, "blue")
    table.choose(A, ("blue", "temple"))
    table.act(A, "resign")
    assert table.view()["chosen"] == []
    table.choose(B, None)
    assert (table.round, table.scores, table.view()["stacks"]["blue"]) == (2, [0, 0], [5, 3])


def test_the_round_resolves_when_the_last_to_choose_resigns():
    table = Table(tiles=[1])
    table.choose(A, "C3")
    table.act(B, "resign")
    assert (table.round, table.island(A)["tiles"], table.waiting_on) == (2, {"C3": 1}, [A])


def test_in_the_setup_their_picks_are_drawn_when_they_fall_due():
    table = Table(layout=None)
    table.act(B, "resign")
    assert (table.view()["layout"], table.waiting_on) == ({}, [A])
    table.pick(A, "blue", 20, 30)
    assert [(pick["seat"], pick["colour"]) for pick in table.told("picked")] == [(A, "blue"), (None, "brown")]
    table.send(A, table.legal(A)[0])
    assert (len(table.view()["layout"]), table.round, table.waiting_on) == (4, 1, [A])


def test_the_picker_who_resigns_has_that_pick_drawn_at_once():
    table = Table(3, layout=None)
    table.act(A, "resign")
    assert (list(table.view()["layout"]), table.waiting_on) == (["blue"], [B])


def test_once_all_have_resigned_the_remaining_rounds_pass_at_once():
    table = Table(round=10)
    table.give(B, crystal=1)
    for seat in (B, A):
        table.act(seat, "resign")
    assert (table.round, table.result.reason, table.result.places) == (36, "last_tile", [2, 1])


def test_a_solo_player_can_resign_even_before_the_first_pick():
    table = Table(1, layout=None)
    table.act(A, "resign")
    assert (len(table.view()["layout"]), table.result.scores) == (4, [0])
    assert table.refusal(A, "resign") == "game_over"
