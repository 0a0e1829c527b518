"""Answers, counters, makes and withdraws offers."""

from collections.abc import Iterator
from itertools import chain
from math import inf, isfinite

from app.bots.karobar.levels.normal import Normal
from app.bots.karobar.trading import classic, manners, terms
from app.bots.karobar.trading.bargains import gatherings
from app.engine.contract import Json

WORTH_ASKING = 15
"""The bot troubles nobody with an offer that gains it less than this."""


def _judged(bot: Normal) -> Iterator[tuple[Json, float]]:
    """Yields each offer to the bot with its surplus.

    One that must wait for a roll to be settled is skipped.
    """
    for offer in bot.view["offers"]:
        if offer["receiver"] != bot.seat:
            continue
        if offer["why_not"] or not bot.trades:
            yield offer, -inf
        elif offer["sender"] in bot.view["private"]["may_trade"]:
            is_gift = bot.is_free and not any(offer["take"].values())
            yield offer, inf if is_gift else terms.receivers_surplus(bot.forecast, offer)


def _yes_or_no(offer: Json, surplus: float) -> Json:
    return {"type": "accept_offer" if surplus >= 0 else "decline_offer", "offer": offer["id"]}


def verdict(bot: Normal) -> Json | None:
    return next((_yes_or_no(offer, surplus) for offer, surplus in _judged(bot)), None)


def answer(bot: Normal) -> Json | None:
    for offer, surplus in _judged(bot):
        wants_more = isfinite(surplus) and (surplus < 0 or bot.haggles)
        counter = _counter(bot, offer, 0 if surplus < 0 else surplus + WORTH_ASKING) if wants_more else None
        return counter or _yes_or_no(offer, surplus)
    return None


def _counter(bot: Normal, offer: Json, at_least: float) -> Json | None:
    """Counters with the same goods at a price that suits both or, if the offer will not do, the bot alone."""
    if not bot.is_free or not manners.may_counter(bot, offer["sender"]):
        return None
    draft = {"sender": bot.seat, "receiver": offer["sender"], "give": offer["take"], "take": offer["give"]}
    surplus, found = terms.priced(bot.forecast, draft, bot.share_asked) or (0, None)
    if surplus < at_least or not (found := found or terms.asking(bot.forecast, draft)):
        return None
    return {"type": "counter", "offer": offer["id"], "give": found["give"], "take": found["take"]}


def regrets(bot: Normal, offer: Json) -> bool:
    """Says whether the bot would no longer agree to its own terms."""
    return bool(offer["why_not"]) or terms.surpluses(bot.forecast, offer)[0] < 0


def withdraw(bot: Normal) -> Json | None:
    """An offer stands no longer than the bot would make it, and never past the bot's own next move."""
    for offer in bot.view["offers"]:
        if offer["sender"] == bot.seat and (
            not bot.trades or (bot.observation.waited_on and bot.is_free) or regrets(bot, offer)
        ):
            return {"type": "withdraw_offer", "offer": offer["id"]}
    return None


def propose(bot: Normal) -> Json | None:
    if not bot.trades or bot.turns_left < 2 or not manners.may_propose(bot):
        return None
    drafts = [
        {"sender": bot.seat, "receiver": rival, "give": give, "take": take}
        for rival in manners.listeners(bot)
        for give, take in chain(
            bot.bargains(rival), gatherings(bot, rival) if classic.is_restless(bot) else ()
        )
    ]
    found = [each for draft in drafts if (each := terms.priced(bot.forecast, draft, bot.share_asked))]
    if not found:
        return None
    surplus, offer = max(found, key=lambda each: each[0])
    if surplus < WORTH_ASKING and not classic.is_restless(bot):
        return None
    return terms.as_action(offer)
