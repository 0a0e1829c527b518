"""Decides what to do with money before ending a turn: meet a loan, build, or keep cash ready."""

from math import ceil, inf
from typing import NamedTuple

from app.bots.karobar.levels.normal import Normal
from app.bots.karobar.model.estate import INCOME, UPKEEP
from app.bots.karobar.model.situation import TOWER
from app.engine.contract import Json

READY_CASH = 0.007
"""A rupee in hand earns this in bargains for each rival's turn, a little more than a lone city does."""
INCOME_ONCE_BUILT = 1.5 * INCOME
SLACK = 100
"""This much cash is kept between lifting a mortgage and needing one, so that neither is undone next turn."""


def manage(bot: Normal) -> Json | None:
    if bot.loan_is_called(bot.seat):
        return _meet_loan(bot)
    if step := _raise_for_lot(bot):
        return step
    if site := _best_site(bot):
        return _develop(bot, site)
    if bot.lot_budget:
        return None
    spare = bot.cash - max(bot.reserve(), bot.purse())
    return _repay(bot, spare) or _fill_purse(bot) or _lift(bot, spare - SLACK)


def spare_mortgages(bot: Normal, earning_under: float = inf) -> list[Json]:
    """Lists mortgages on deeds outside a whole Circuit.

    Those that give up least rent for their money come first.
    """
    spare = [
        each
        for each in bot.legal("mortgage")
        if not bot.in_circuit(each["space"]) and _yield(bot, each["space"]) < earning_under
    ]
    return sorted(spare, key=lambda each: _yield(bot, each["space"]))


def _yield(bot: Normal, space: int) -> float:
    """Returns the rent that the deed earns in a turn, for each rupee that its mortgage would raise."""
    printed = bot.board[space]
    return float(bot.rent(space) * printed["landings_per_turn"] * len(bot.rivals) / printed["mortgage"])


def _rate(bot: Normal) -> float:
    low = bot.view["private"]["bank"]["low_rate"]
    return float(bot.amounts["low_interest_percent" if low else "interest_percent"] / 100)


def _meet_loan(bot: Normal) -> Json | None:
    """Raises the balance by any means, since all are better than the bank's prices for what it seizes."""
    if bot.cash >= bot.me["balance"]:
        return _repay(bot, bot.cash)
    return next(iter(spare_mortgages(bot) or bot.legal("sell_building") or bot.legal("mortgage")), None)


def _raise_for_lot(bot: Normal) -> Json | None:
    """Raises money for the next Lot. This is the last turn on which it can, before the Quarter opens."""
    short, step = bot.lot_budget - bot.cash, bot.amounts["loan_step"]
    if short <= 0 or not bot.raises_for_lot:
        return None
    circuit = bot.board[bot.view["lot"]]["set"]
    if mortgages := [each for each in spare_mortgages(bot) if each["space"] not in circuit]:
        return mortgages[0]
    draw = ceil(short / step) * step
    can_borrow = not bot.me["balance"] and draw <= bot.view["private"]["bank"]["largest_draw"]
    return {"type": "borrow", "amount": draw} if can_borrow else None


def _kept(bot: Normal) -> float:
    return max(bot.reserve(), bot.lot_budget)


class Site(NamedTuple):
    """A site is a city to build on, with what each rupee spent there returns in a turn."""

    soon: float
    later: float
    city: int


def _site(bot: Normal, city: int) -> Site:
    """The Tower is what pays, so each building on the way to it is credited with an equal part."""
    rise = (bot.rung_rent(city, 1 + TOWER) - bot.rent(city)) / (TOWER - bot.deeds[city].buildings)
    soon, later = ((rise * each - UPKEEP) / bot.building_cost(city) for each in bot.paid_landings(city))
    return Site(soon, later, city)


def _best_site(bot: Normal) -> Site | None:
    """Buildings count in full at the Bell, so they are worth having while any rival has a roll to come."""
    if not any(map(bot.turns_of, bot.rivals)):
        return None
    sites = [
        _site(bot, city)
        for city in bot.deeds_of(bot.seat)
        if bot.in_circuit(city)
        and bot.deeds[city].buildings == min(bot.deeds[each].buildings for each in bot.board[city]["set"])
        and bot.deeds[city].buildings < TOWER
    ]
    best = max(sites, default=None)
    return best if best and best.soon > bot.least_return() else None


def _develop(bot: Normal, site: Site) -> Json | None:
    """Takes the next step toward a building there, if the money for that step can be found."""
    mortgaged = [city for city in bot.board[site.city]["set"] if bot.deeds[city].mortgaged]
    kind, space = ("lift_mortgage", mortgaged[0]) if mortgaged else ("build", site.city)
    short = bot.view["private"]["deeds"][str(space)][kind]["amount"] + _kept(bot) - bot.cash
    if short <= 0:
        return bot.may(kind, space=space)
    mortgages, step = spare_mortgages(bot, max(site.soon, site.later)), bot.amounts["loan_step"]
    means = sum(bot.board[each["space"]]["mortgage"] for each in mortgages) + _affordable_draw(bot, site)
    if not bot.raises_money or short > means:
        return None
    return mortgages[0] if mortgages else {"type": "borrow", "amount": ceil(short / step) * step}


def _affordable_draw(bot: Normal, site: Site) -> int:
    """Returns what can be borrowed and repaid in time, or nothing unless the building beats interest."""
    amounts, rate, quarter = bot.amounts, _rate(bot), bot.view["quarter"]
    profit = site.soon - rate + (site.later - rate) * max(0, bot.turns_left - 1)
    if site.soon < rate or profit < amounts["loan_fee_percent"] / 100:
        return 0
    most = bot.view["private"]["bank"]["largest_draw"]
    term = bot.me["due"] - quarter if bot.me["due"] else amounts["loan_quarters"]
    if term <= bot.turns_left:
        most = min(most, INCOME_ONCE_BUILT * (term - 1) / (1 + rate) ** term - bot.me["balance"])
    return int(max(0, most) // amounts["loan_step"] * amounts["loan_step"])


def _repay(bot: Normal, spare: float) -> Json | None:
    amount = int(min(bot.me["balance"], spare))
    return {"type": "repay", "amount": amount} if amount > 0 and bot.may("repay") else None


def _fill_purse(bot: Normal) -> Json | None:
    """A mortgage costs no net worth, and no money can be raised in the middle of an auction."""
    if not bot.raises_money or not bot.turns_left:
        return None
    bargains = READY_CASH * len(bot.rivals) if bot.cash < bot.purse() else 0
    earns = max(bargains, _rate(bot) if bot.me["balance"] else 0)
    return next(iter(spare_mortgages(bot, earns)), None)


def _lift(bot: Normal, spare: float) -> Json | None:
    """Lifts a mortgage with idle cash, where the rent to come is well over the fee."""
    for lift in sorted(bot.legal("lift_mortgage"), key=lambda each: -_yield(bot, each["space"])):
        space, printed = lift["space"], bot.board[lift["space"]]
        pays = bot.takings(space, bot.rent(space)) > 1.5 * (printed["lift"] - printed["mortgage"])
        if pays and printed["lift"] <= spare and not bot.me["balance"]:
            return lift
    return None
