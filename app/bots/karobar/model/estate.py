"""Estimates what one player's deeds should come to charge, once they have built what they can afford."""

from collections.abc import Container, Mapping
from dataclasses import dataclass, field

from app.bots.karobar.model.situation import TOWER, Deed, Situation

INCOME = 45
"""A player gains this much a turn from Zero Meridian and the Dispatches, less the dues."""
CUSHION = 220
"""An owner keeps this much back from building."""
CREDIT_USED = 0.25
"""An owner will borrow this share of a Circuit's worth to build on it."""
UPKEEP = 0.6
"""This is a building's cost each turn, in Port Levy and repairs."""
INTEREST = 0.07
"""This is the interest for a turn, taken between the two rates."""
SEIZURE = 1.5
"""This is the loss on each rupee that the bank must take in kind."""
FINANCE = 0.015
"""This is the cost, for a turn, of each rupee that has to be raised."""
CHANCE_OF_CIRCUIT = {(1, 0): 0.08, (0, 1): 0.05, (2, 0): 0.015, (1, 1): 0.015, (0, 2): 0.02}
"""This is the chance of completing a Circuit, or selling to one, by the cities that bank and rivals hold."""
TURNS_TO_COMPLETE = 3
FLYING = 2
"""An airport is worth this much a turn beyond its rent, in fares and in flying free."""
UNDODGED = 0.3
"""This is the share of landings on a built city that no Nudge avoids."""


@dataclass
class Estate:
    worth: float
    """This is net worth, less what the building will cost to finance and keep up."""
    ready: float
    """This is what could be paid without selling a building."""
    rents: dict[int, float] = field(default_factory=dict)
    hope: float = 0.0
    """This is the rent to expect of each rival from Circuits that are not yet whole."""


def plan(
    situation: Situation, seat: int, own: Mapping[int, Deed], sold: Container[int], cash: float, turns: int
) -> Estate:
    """Plans one player's building.

    `sold` is the deeds that any player holds, and `turns` is the rivals' turns left.
    """
    balance = situation.players[seat]["balance"]
    estate = Estate(cash - balance + sum(deed.worth for deed in own.values()), cash - balance)
    estate.worth -= balance * INTEREST * min(turns, situation.amounts["loan_quarters"])
    whole, partial = [], []
    for spaces in dict.fromkeys(tuple(situation.board[space]["set"]) for space in sorted(own)):
        held, is_city = [space for space in spaces if space in own], situation.is_city(spaces[0])
        if is_city and len(held) == len(spaces):
            whole.append(spaces)
            continue
        if is_city:
            partial.append((spaces, len(spaces) - len(held)))
        for space in held:
            rent = situation.rung_rent(space, 0 if is_city else len(held) - 1)
            if situation.board[space]["kind"] == "airport":
                estate.worth += FLYING * turns
            if not own[space].mortgaged:
                estate.rents[space] = rent
                estate.ready += situation.board[space]["mortgage"]
            elif turns > TURNS_TO_COMPLETE:
                estate.rents[space] = rent / 2
    if situation.loan_is_called(seat):
        estate.worth += SEIZURE * min(0.0, estate.ready)
    budget = estate.ready - CUSHION + INCOME * turns / 2
    for cities in sorted(whole, key=lambda cities: -_yield(situation, cities)):
        budget += CREDIT_USED * sum(own[city].worth for city in cities)
        spent = _build(situation, estate, {city: own[city] for city in cities}, max(0.0, budget), turns)
        estate.worth -= max(0.0, spent - max(0.0, cash)) * FINANCE * min(turns, 10)
        estate.ready, budget, cash = estate.ready - spent, budget - spent, cash - spent
    for cities, missing in partial:
        at_bank = sum(city not in sold for city in cities)
        estate.hope += CHANCE_OF_CIRCUIT[at_bank, missing - at_bank] * _prize(
            situation, cities, budget, turns
        )
    estate.ready += situation.amounts["credit_base"] + INCOME * turns / 2
    return estate


def _yield(situation: Situation, cities: tuple[int, ...]) -> float:
    return situation.rung_rent(cities[0], 1 + TOWER) / situation.building_cost(cities[0])


def _rent_at(situation: Situation, city: int, height: float) -> float:
    below = min(int(height), TOWER - 1)
    low, high = situation.board[city]["rents"][below + 1 : below + 3]
    return float(low + (height - below) * (high - low))


def _build(
    situation: Situation, estate: Estate, cities: Mapping[int, Deed], budget: float, turns: int
) -> float:
    """Enters a whole Circuit's rents in the estate, and returns what is spent on it."""
    lifts = {city: situation.board[city]["lift"] for city, deed in cities.items() if deed.mortgaged}
    if not turns or sum(lifts.values()) > budget:
        estate.rents |= {
            c: _rent_at(situation, c, deed.buildings) for c, deed in cities.items() if c not in lifts
        }
        return 0.0
    built, cost = sum(deed.buildings for deed in cities.values()), situation.building_cost(next(iter(cities)))
    added = min(TOWER * len(cities) - built, (budget - sum(lifts.values())) / cost)
    estate.rents |= {city: _rent_at(situation, city, (built + added) / len(cities)) for city in cities}
    estate.worth -= UPKEEP * turns * (built + added)
    estate.worth -= sum(lift - situation.board[city]["mortgage"] for city, lift in lifts.items())
    return float(sum(lifts.values()) + added * cost)


def _prize(situation: Situation, cities: tuple[int, ...], budget: float, turns: int) -> float:
    """Returns the rent that one rival would pay on the Circuit, were it whole before long."""
    height = min(TOWER, max(1.0, budget / (situation.building_cost(cities[0]) * len(cities))))
    a_turn = sum(
        _rent_at(situation, city, height) * situation.board[city]["landings_per_turn"] for city in cities
    )
    return float(a_turn * max(0, turns - TURNS_TO_COMPLETE) * UNDODGED)
