import json

import jsonpatch
import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st
from msgspec import Struct

from app.engine.contract import plain
from app.rooms.sync import patch


def diff(old, new):
    return plain(patch.diff(old, new))


# Few enough values that two documents often have parts in common.
DOCUMENTS = st.recursive(
    st.sampled_from([None, True, False, 0, 1, 2, "", "a"]),
    lambda inner: (
        st.lists(inner, max_size=5)
        | st.dictionaries(st.sampled_from(["a", "b", "", "0", "~", "/", "~1"]), inner, max_size=4)
    ),
    max_leaves=12,
)


@settings(max_examples=600)
@given(DOCUMENTS, DOCUMENTS)
@example([{"a": 0}], [{"a": False}])
@example([1, 2, 1], [True, 1])
@pytest.mark.slow
def test_the_patch_turns_one_document_into_the_other(old, new):
    patched = jsonpatch.apply_patch({"view": old}, diff({"view": old}, {"view": new}))
    assert json.dumps(patched, sort_keys=True) == json.dumps({"view": new}, sort_keys=True)


def test_only_what_changed_is_sent():
    old = {"same": [1, 2], "players": [{"cash": 5, "at": 0}, {"cash": 9}], "offers": [1, 2, 3]}
    new = {"same": [1, 2], "players": [{"cash": 6, "at": 0}, {"cash": 9}], "offers": [1, 3]}
    assert diff(old, new) == [
        {"op": "replace", "path": "/players/0/cash", "value": 6},
        {"op": "remove", "path": "/offers/1"},
    ]


def test_a_part_is_replaced_whole_if_that_is_shorter_but_never_one_that_private_patches_share():
    old, new = ({"view": {"dice": [n, n], "question": {"id": n, "seat": n}}} for n in (1, 2))
    assert diff(old, new) == [
        {"op": "replace", "path": "/view/dice", "value": [2, 2]},
        {"op": "replace", "path": "/view/question", "value": {"id": 2, "seat": 2}},
    ]


def test_the_order_of_keys_is_no_change():
    assert diff([{"a": 1, "b": 2}], [{"b": 2, "a": 1}]) == []


class Purse(Struct):
    cash: int
    cards: list[str]
    bank: "Purse | None" = None


PURSES = st.recursive(
    st.none(),
    lambda bank: st.builds(Purse, st.integers(0, 2), st.lists(st.sampled_from("ab")), bank),
    max_leaves=3,
)


@given(st.lists(PURSES, max_size=3), st.lists(PURSES, max_size=3))
def test_structs_are_patched_as_the_objects_that_they_are_written_as(old, new):
    assert jsonpatch.apply_patch(plain({"view": old}), diff({"view": old}, {"view": new})) == plain(
        {"view": new}
    )


def test_a_view_that_is_a_struct_is_never_replaced_whole_either():
    assert diff({"view": Purse(1, [])}, {"view": Purse(2, ["a"])}) == [
        {"op": "replace", "path": "/view/cash", "value": 2},
        {"op": "replace", "path": "/view/cards", "value": ["a"]},
    ]


def test_tuples_and_number_keys_are_patched_as_json_has_them():
    assert diff({"dice": (1, 2), "bids": {0: 10}}, {"dice": (1, 3), "bids": {0: 20}}) == [
        {"op": "replace", "path": "/dice", "value": [1, 3]},
        {"op": "replace", "path": "/bids/0", "value": 20},
    ]
