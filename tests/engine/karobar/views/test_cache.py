"""Views that are reused from one action to the next say just what fresh ones would."""

from itertools import permutations

from app.engine.contract import plain
from app.engine.karobar.content.board import CIRCUITS
from app.engine.karobar.rules.core.worth import lift_cost
from app.engine.karobar.state import Deed
from tests.engine.karobar.table import GAME, JAIPUR, A, Table


def show(table, cash, before=None):
    table.state.players[A].cash = cash
    return GAME.show(GAME.load(GAME.save(table.state)), table.seats, before)


def test_the_works_on_offer_follow_the_cash_across_each_price():
    table, circuit = Table(), CIRCUITS["harbour-towns"]
    table.state.deeds = {city: Deed(A) for city in circuit.cities} | {JAIPUR: Deed(A, mortgaged=True)}
    edges = [price - short for price in (circuit.building_cost, lift_cost(JAIPUR)) for short in (1, 0)]
    offered = [{each["type"] for each in show(table, cash).seats[A].legal} for cash in edges]
    works = [kinds & {"build", "lift_mortgage"} for kinds in offered]
    assert works == [set(), {"build"}, {"build"}, {"build", "lift_mortgage"}]
    for was, now in permutations(edges, 2):
        reused = show(table, now, before=show(table, was)).seats[A]
        assert (reused.legal, plain(reused.view)) == (table.legal(A), table.private(A))
