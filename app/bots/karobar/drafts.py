"""Drafts ready-made offers that complete a Circuit for a person, and give the rival a reason to agree."""

from bisect import bisect_left
from collections.abc import Iterator
from dataclasses import replace
from itertools import chain
from typing import NamedTuple

from app.bots.contract import Observation, Proposal
from app.bots.karobar.levels.normal import Normal
from app.bots.karobar.trading import terms
from app.bots.karobar.trading.bargains import Bargains, purchases, swaps, with_an_odd_city
from app.engine.contract import Json

LEAST_PREMIUM = 1.25
"""A rival who gets no Circuit is offered at least this much of the worth of what they give up."""
EVEN = 40
"""Prices go in steps, so an even deal can show a loss of up to about this."""


class Priced(NamedTuple):
    suits_rival: bool
    gain: float
    """The gain is the player's, not the rival's."""
    offer: Json


def drafts(observation: Observation) -> list[Proposal]:
    """Those that a sensible rival would accept come first, and then those that gain the player most."""
    # Without the private view, nothing secret can shape an offer that everyone will see.
    player = Normal(replace(observation, view=observation.view | {"private": None}))
    if player.seat not in player.playing:
        return []
    found = chain.from_iterable(_priced(player, rival) for rival in player.rivals)
    best: dict[tuple[int, ...], Priced] = {}
    for each in sorted(found, key=lambda each: (each.suits_rival, each.gain), reverse=True):
        best.setdefault(tuple(each.offer["take"]["deeds"]), each)
    return [Proposal(terms.as_action(each.offer), not each.suits_rival) for each in best.values()]


def _bargains(player: Normal, rival: int) -> Bargains:
    every = chain(swaps(player, rival), purchases(player, rival), with_an_odd_city(player, rival))
    return ((give, take) for give, take in every if player.is_city(take["deeds"][0]))


def _priced(player: Normal, rival: int) -> Iterator[Priced]:
    for give, take in _bargains(player, rival):
        draft = {"sender": player.seat, "receiver": rival, "give": give, "take": take}
        offers = [offer for offer in _at_every_price(player, draft) if _has_a_reason(player, offer)]
        if offers and (found := _fairest(player, offers)):
            yield found


def _at_every_price(player: Normal, draft: Json) -> Iterator[Json]:
    """Yields the offer at every price, the cheapest for the sender first.

    Past `most`, any would be Lopsided.
    """
    step, goods = terms.PRICE_STEP, (terms.book_worth(player, draft[side]) for side in ("give", "take"))
    most = player.amounts["lopsided_ratio"] * max(goods)
    asked, paid = (min(most, player.players[draft[who]]["cash"]) for who in ("receiver", "sender"))
    prices = range(-(asked // step * step), paid + 1, step)
    return (terms.at_price(draft, price) for price in prices)


def _has_a_reason(player: Normal, offer: Json) -> bool:
    """Says whether the rival gets a Circuit too, or a premium, on terms that are not Lopsided."""
    given, taken = (terms.book_worth(player, offer[side]) for side in ("give", "take"))
    gets_circuit = any(
        set(player.missing(offer["receiver"], space)) <= set(offer["give"]["deeds"])
        for space in offer["give"]["deeds"]
    )
    return (gets_circuit or given >= LEAST_PREMIUM * taken) and terms.is_presentable(player, offer)


def _fairest(player: Normal, offers: list[Json]) -> Priced | None:
    """Returns the cheapest offer that suits the rival as well as the player, or the dearest bearable."""
    forecast = player.forecast

    def gain(offer: Json) -> float:
        return forecast.gain(forecast.now.dealt(offer))

    def is_fair(offer: Json) -> bool:
        return terms.receivers_surplus(forecast, offer) >= max(0, terms.surpluses(forecast, offer)[0])

    bearable = offers[: bisect_left(offers, True, key=lambda offer: gain(offer) < -EVEN)]
    if not bearable:
        return None
    offer = bearable[min(bisect_left(bearable, True, key=is_fair), len(bearable) - 1)]
    return Priced(terms.receivers_surplus(forecast, offer) >= 0, gain(offer), offer)
