"""The first site is the one that a rival is about to reach."""

import pytest

from tests.engine.karobar.table import FESTIVAL, GAME, HARBOUR, HOLD, KOCHI, RIO, A, B, Table


@pytest.mark.parametrize(("rival_at", "best"), [(RIO - 7, RIO), (KOCHI + 33, KOCHI)])
def test_a_city_ahead_of_the_rival_comes_before_a_dearer_one_behind(rival_at, best):
    table = Table(2)
    table.give(A, *HARBOUR, *FESTIVAL)
    table.set(B, position=rival_at)
    table.land_on(HOLD)
    sites = GAME.private_view(table.state, A).sites
    assert sites[0] == best
    assert sorted(sites) == [*HARBOUR, *FESTIVAL]
    assert GAME.private_view(table.state, B).sites == []
