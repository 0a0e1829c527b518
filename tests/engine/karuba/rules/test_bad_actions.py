import pytest
from hypothesis import given
from hypothesis import strategies as st

from app.engine.contract import Refusal
from tests.engine.karuba.table import GAME, A, B, Table


@pytest.mark.parametrize(
    "action",
    [
        {"type": "pass"},
        {"type": "pass", "round": "1"},
        {"type": "pass", "round": True},
        {"type": "pass", "round": 1.5},
        {"type": "pass", "round": -1},
        {"type": "pass", "round": 10**30},
        {"type": "place", "round": 1},
        {"type": "place", "round": 1, "cell": 7},
        {"type": "place", "round": 1, "cell": "A" * 1000},
        {"type": "move", "round": 1, "colour": "blue", "to": None},
        {"type": "move", "round": 1, "color": "blue", "to": "A2"},
        {"type": "pick", "colour": "blue", "beach": 20},
    ],
)
def test_an_action_that_is_not_well_formed(action):
    assert Table().refusal_of(A, action) == "invalid_action"


def test_another_games_action_and_a_preview():
    table = Table()
    assert table.refusal(A, "roll") == "unknown_action"
    with pytest.raises(Refusal) as refused:
        GAME.preview(table.state, A, {"type": "pass", "round": 1})
    assert refused.value.code == "no_preview"


@pytest.mark.parametrize(("beach", "jungle"), [(0, 50), (55, 50), (50, 120), (5, 6)])
def test_a_spot_that_does_not_exist(beach, jungle):
    assert Table(layout=None).refusal(A, "pick", colour="blue", beach=beach, jungle=jungle) == "no_such_spot"


def test_a_pick_that_names_an_earlier_one_is_stale():
    table = Table(1, layout=None)
    table.pick(A, "blue", 20, 30)
    assert table.refusal(A, "pick", pick=1, colour="brown", beach=70, jungle=80) == "stale"


@pytest.mark.parametrize("named", [0, 1])
def test_no_choice_can_be_made_during_the_setup(named):
    assert Table(layout=None).refusal(A, "place", round=named, cell="A1") == "not_now"


def test_cells_and_the_temple_may_be_typed_in_any_case():
    table = Table(tiles=[1])
    table.at_the_gate(B, "blue")
    table.play({A: " d4 ", B: ("blue", "TEMPLE")})
    assert (table.island(A)["tiles"], table.scores) == ({"D4": 1}, [0, 5])


@pytest.mark.parametrize(
    ("choice", "message"),
    [
        ("A2", "There is already a tile on A2."),
        ("Z9", "The island's cells run from A1 to F5."),
        (("blue", "temple"), "No free path takes the blue explorer to its temple in 1 to 3 steps."),
    ],
)
def test_a_refusal_says_what_is_wrong(choice, message):
    table = Table(tiles=[5])
    table.lay(A, A2=1)
    with pytest.raises(Refusal) as refused:
        table.choose(A, choice)
    assert refused.value.message == message


VALUES = st.none() | st.integers() | st.text(st.characters()) | st.sampled_from([1, 20, 30, "blue", "A2"])


@given(
    st.sampled_from(["pick", "place", "move", "withdraw"]),
    st.dictionaries(st.sampled_from(["round", "cell", "colour", "to", "beach", "jungle", "pick"]), VALUES),
)
def test_arbitrary_fields_are_refused_where_only_a_pass_is_legal(kind, fields):
    table = Table()
    table.lay(A, **dict.fromkeys(GAME.data()["cells"], 27))
    assert table.may(A) == {"pass"}
    assert table.refusal(A, kind, **fields)
