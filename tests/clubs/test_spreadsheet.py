import csv
import io

import pytest

from app.clubs.spreadsheet import as_text_cell
from tests.support.client import ok
from tests.support.clubs import win


@pytest.mark.parametrize(
    "name",
    [
        *("=1+1", "+91", "-a", "@SUM(1)", "＝1", "#N/A", "TRUE", "'a"),
        *("007", "1e5", "3/4", ".5", "(1)", "₹1,200", "May 5", "१२"),
    ],
)
def test_a_name_that_would_not_stay_text_gets_an_apostrophe(name):
    assert as_text_cell(name) == f"'{name}"


def test_other_names_are_left_alone_but_where_a_semicolon_could_start_a_formula():
    plain = ["Asha", "चाँद", "عائشہ", "May", "Player 2", "Trueman", "a=b", "a;b", "🎲"]
    assert list(map(as_text_cell, plain)) == plain
    assert as_text_cell("a;=1+1") == "a;'=1+1"


def test_the_download_has_a_row_for_each_seat(three, client):
    asha, bela, _ = three
    ok(asha.patch("/members/1", name="=1+1"))
    ok(asha.patch("/members/2", name='چاند, "B"'))
    for _ in range(2):
        win(asha, (bela.device, "Bela"), (client, "ज़ोया"))
    ok(asha.put("/games/2/strike"))
    answer = asha.get("/results.csv")
    assert answer.headers["Content-Type"] == "text/csv; charset=utf-8"
    assert answer.content.startswith(b"\xef\xbb\xbfnumber,")
    rows = list(csv.DictReader(io.StringIO(answer.content.decode("utf-8-sig"))))
    assert [
        [row[key] for key in ("number", "name", "role", "place", "points", "note")] for row in rows[:4]
    ] == [
        ["1", "'=1+1", "member", "1", "10", ""],
        ["1", 'چاند, "B"', "member", "2", "2.5", ""],
        ["1", "ज़ोया", "guest", "2", "2.5", ""],
        ["2", "'=1+1", "member", "1", "", "struck"],
    ]
    assert len(rows) == 6
