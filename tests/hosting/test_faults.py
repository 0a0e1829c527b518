"""The short fault test. scripts/fault-test is the long one."""

import pytest

from app.games import GAMES
from tests.hosting.support.faults import storm


@pytest.mark.parametrize(("database", "servers", "restarts"), [("sqlite", 1, 0), ("postgresql", 2, 1)])
def test_nothing_is_lost_or_done_twice_whatever_fails(tmp_path, database, servers, restarts):
    with storm(database, servers, tmp_path, seed=0) as brewing:
        tally = brewing.run(kills=3, restarts=restarts)
    assert all(tally[f"games of {game}"] for game in GAMES)
    assert tally["actions resent for want of an answer"] > 0
    assert tally["acknowledged actions resent"] > 0
    assert all(tally[what] for what in ("moves made at a deadline", "notices", "club results"))
