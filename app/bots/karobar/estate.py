"""What one player's deeds should come to charge, once they have built what they can afford."""

from collections.abc import Container, Mapping
from dataclasses import dataclass, field

from app.bots.karobar.table import TOWER, Deed, Table

INCOME = 45
"""A turn, from Zero Meridian and the Dispatches, less the dues."""
CUSHION = 220
"""What its owner keeps back from building."""
CREDIT_USED = 0.25
"""Of the worth of a Circuit, what its owner will borrow to build on it."""
UPKEEP = 0.6
"""A building's cost each turn, in Port Levy and repairs."""
INTEREST = 0.07
"""A turn, between the two rates."""
SEIZURE = 1.5
"""The loss on each rupee that the bank must take in kind."""
FINANCE = 0.015
"""A turn, on money that has to be raised."""
CHANCE_OF_CIRCUIT = {(1, 0): 0.08, (0, 1): 0.05, (2, 0): 0.015, (1, 1): 0.015, (0, 2): 0.02}
"""Of getting the rest of a Circuit, or its price, by how many cities the bank and the rivals hold."""
TURNS_TO_COMPLETE = 3
FLYING = 2
"""A turn, what an airport is worth beyond its rent: fares, and flying free."""
UNDODGED = 0.3
"""Of landings on a built city, those that no Nudge avoids."""


@dataclass
class Estate:
    worth: float
    """Net worth, less what the building will cost to finance and keep up."""
    ready: float
    """What could be paid without selling a building."""
    rents: dict[int, float] = field(default_factory=dict)
    hope: float = 0.0
    """The rent to expect of each rival from Circuits that are not yet whole."""


def plan(
    table: Table, seat: int, own: Mapping[int, Deed], sold: Container[int], cash: float, turns: int
) -> Estate:
    """`sold` is the deeds that any player holds, and `turns` is how many the rivals have left."""
    balance = table.players[seat]["balance"]
    estate = Estate(cash - balance + sum(deed.worth for deed in own.values()), cash - balance)
    estate.worth -= balance * INTEREST * min(turns, table.amounts["loan_quarters"])
    whole, partial = [], []
    for spaces in dict.fromkeys(tuple(table.board[space]["set"]) for space in sorted(own)):
        held, is_city = [space for space in spaces if space in own], table.is_city(spaces[0])
        if is_city and len(held) == len(spaces):
            whole.append(spaces)
            continue
        if is_city:
            partial.append((spaces, len(spaces) - len(held)))
        for space in held:
            rent = table.rung_rent(space, 0 if is_city else len(held) - 1)
            if table.board[space]["kind"] == "airport":
                estate.worth += FLYING * turns
            if not own[space].mortgaged:
                estate.rents[space] = rent
                estate.ready += table.board[space]["mortgage"]
            elif turns > TURNS_TO_COMPLETE:
                estate.rents[space] = rent / 2
    if table.loan_is_called(seat):
        estate.worth += SEIZURE * min(0.0, estate.ready)
    budget = estate.ready - CUSHION + INCOME * turns / 2
    for cities in sorted(whole, key=lambda cities: -_yield(table, cities)):
        budget += CREDIT_USED * sum(own[city].worth for city in cities)
        spent = _build(table, estate, {city: own[city] for city in cities}, max(0.0, budget), turns)
        estate.worth -= max(0.0, spent - max(0.0, cash)) * FINANCE * min(turns, 10)
        estate.ready, budget, cash = estate.ready - spent, budget - spent, cash - spent
    for cities, missing in partial:
        at_bank = sum(city not in sold for city in cities)
        estate.hope += CHANCE_OF_CIRCUIT[at_bank, missing - at_bank] * _prize(table, cities, budget, turns)
    estate.ready += table.amounts["credit_base"] + INCOME * turns / 2
    return estate


def _yield(table: Table, cities: tuple[int, ...]) -> float:
    return table.rung_rent(cities[0], 1 + TOWER) / table.building_cost(cities[0])


def _rent_at(table: Table, city: int, height: float) -> float:
    below = min(int(height), TOWER - 1)
    low, high = table.board[city]["rents"][below + 1 : below + 3]
    return float(low + (height - below) * (high - low))


def _build(table: Table, estate: Estate, cities: Mapping[int, Deed], budget: float, turns: int) -> float:
    """Enters a whole Circuit's rents, and gives what is spent on it."""
    lifts = {city: table.board[city]["lift"] for city, deed in cities.items() if deed.mortgaged}
    if not turns or sum(lifts.values()) > budget:
        estate.rents |= {
            c: _rent_at(table, c, deed.buildings) for c, deed in cities.items() if c not in lifts
        }
        return 0.0
    standing, cost = sum(deed.buildings for deed in cities.values()), table.building_cost(next(iter(cities)))
    added = min(TOWER * len(cities) - standing, (budget - sum(lifts.values())) / cost)
    estate.rents |= {city: _rent_at(table, city, (standing + added) / len(cities)) for city in cities}
    estate.worth -= UPKEEP * turns * (standing + added)
    estate.worth -= sum(lift - table.board[city]["mortgage"] for city, lift in lifts.items())
    return float(sum(lifts.values()) + added * cost)


def _prize(table: Table, cities: tuple[int, ...], budget: float, turns: int) -> float:
    """The rent that one rival would pay on the Circuit, were it whole before long."""
    height = min(TOWER, max(1.0, budget / (table.building_cost(cities[0]) * len(cities))))
    a_turn = sum(_rent_at(table, city, height) * table.board[city]["landings_per_turn"] for city in cities)
    return float(a_turn * max(0, turns - TURNS_TO_COMPLETE) * UNDODGED)
