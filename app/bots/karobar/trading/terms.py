"""Estimates what a deal is worth to each side, and the price at which both would shake hands."""

from collections.abc import Sequence
from math import inf

from app.bots.karobar.model.forecast import Forecast
from app.bots.karobar.model.holdings import Holdings
from app.bots.karobar.model.situation import Situation
from app.bots.karobar.trading import classic
from app.engine.contract import Json

MARGIN = 10
"""A deal that is only about even is not worth its risks."""
DOUBT = 0.2
"""The forecast may be wrong, so a deal must also gain this share of any net worth given up."""
ENVY = 0.25
"""A deal must also gain this share of what the other side gains."""
A_FREE_LANDING = 4
"""A deal must also gain this for each free landing that it grants, since the deed may yet be built on."""
EVEN = 30
"""This is the loss that still counts as even, in a Classic game that needs a deal."""
PRICE_STEP = 10
TRIES = 5


def side(deeds: Sequence[int] = (), nudges: int = 0, passages: Sequence[int] = ()) -> Json:
    """Builds one side of an offer, with one free landing on each space in `passages`."""
    free = [{"space": space, "landings": 1} for space in sorted(passages)]
    return {"cash": 0, "deeds": sorted(deeds), "nudges": nudges, "passes": 0, "passages": free}


def at_price(offer: Json, price: int) -> Json:
    """Returns the offer at that price, which the sender pays, or is paid if it is below zero."""
    return offer | {
        "give": offer["give"] | {"cash": max(0, price)},
        "take": offer["take"] | {"cash": max(0, -price)},
    }


def as_action(offer: Json) -> Json:
    return {"type": "offer", "to": offer["receiver"], "give": offer["give"], "take": offer["take"]}


def book_worth(situation: Situation, handed: Json) -> int:
    return int(handed["cash"] + sum(situation.deeds[space].worth for space in handed["deeds"]))


def _book_gain(situation: Situation, offer: Json) -> int:
    """Returns what the deal adds to its sender's net worth."""
    return book_worth(situation, offer["take"]) - book_worth(situation, offer["give"])


def surpluses(forecast: Forecast, offer: Json) -> tuple[float, float]:
    """Returns what the sender and the receiver each gain, beyond the least for which a deal is worth it."""
    situation, after = forecast.situation, forecast.now.dealt(offer)
    gains, book = forecast.gains(after), _book_gain(situation, offer)

    def surplus(seat: int, other: int, given_up: int, handed: Json) -> float:
        if classic.is_outgunned(situation, after, seat, other) or _risks_a_won_game(
            forecast, after, seat, other
        ):
            return -inf
        least = MARGIN + DOUBT * max(0, given_up) + ENVY * max(0, gains[other])
        least += A_FREE_LANDING * sum(passage["landings"] for passage in handed["passages"])
        if classic.is_restless(situation):
            # Other deals must gain what a deadlock-breaker may lose, so that no circle of deals pays.
            least = -EVEN if classic.breaks_deadlock(situation, offer) else least + EVEN
        return gains[seat] - least

    sender, receiver = offer["sender"], offer["receiver"]
    return surplus(sender, receiver, -book, offer["give"]), surplus(receiver, sender, book, offer["take"])


def receivers_surplus(forecast: Forecast, offer: Json) -> float:
    """Accepts an even deal that completes a Circuit if only two play, as then no deal gains both."""
    situation, surplus, after = forecast.situation, surpluses(forecast, offer)[1], forecast.now.dealt(offer)
    completes = after.toll(situation, offer["sender"]) > forecast.now.toll(situation, offer["sender"])
    is_duel = len(situation.playing) == 2 and situation.is_free and surplus > -inf
    return max(surplus, forecast.gains(after)[offer["receiver"]]) if is_duel and completes else surplus


def _risks_a_won_game(forecast: Forecast, after: Holdings, seat: int, other: int) -> bool:
    """In the last Quarter the leader gives nobody a Circuit, since even a good price can lose the game."""
    situation = forecast.situation
    leads = seat == max(situation.playing, key=lambda each: situation.players[each]["worth"])
    return bool(
        situation.view["final"]
        and leads
        and after.toll(situation, other) > forecast.now.toll(situation, other)
    )


def priced(forecast: Forecast, draft: Json, share: float) -> tuple[float, Json] | None:
    """Finds a price that suits both and leaves the sender about `share`.

    It returns the sender's surplus and the offer.
    """
    situation, found = forecast.situation, None
    theirs_to_pay, most = (
        situation.players[draft[who]]["cash"] // PRICE_STEP * PRICE_STEP for who in ("receiver", "sender")
    )
    least = -theirs_to_pay
    price: float = _book_gain(situation, at_price(draft, 0))
    # A rupee paid is lost to the payer, and counts again, in part, for being a rival's.
    slope = (1 + ENVY) * (1 + 1 / len(situation.rivals))
    for attempt in range(TRIES):
        cash = round(max(least, min(most, price)) / PRICE_STEP) * PRICE_STEP
        offer = at_price(draft, cash)
        ours, theirs = surpluses(forecast, offer)
        if ours + theirs < 0 and not attempt:
            break
        if min(ours, theirs) >= 0 and is_presentable(situation, offer):
            found = ours, offer
        excess = ours - share * (ours + theirs)
        least, most = (cash + PRICE_STEP, most) if excess > 0 else (least, cash - PRICE_STEP)
        if most < least or (found and 0 > excess > -2 * PRICE_STEP):
            break
        # Cash that was wanted for building is worth far more than its face, so a step can overshoot.
        price = cash + excess / slope
        if attempt and not least - PRICE_STEP <= price <= most + PRICE_STEP:
            price = (least + most) / 2
    return found


def asking(forecast: Forecast, draft: Json) -> Json | None:
    """Returns the offer at about the least that its sender would take, whatever the other may think of it."""
    situation, price = forecast.situation, draft["give"]["cash"] - draft["take"]["cash"]
    for _ in range(TRIES):
        offer = at_price(draft, price)
        ours = surpluses(forecast, offer)[0]
        if ours == -inf:
            break
        if ours >= 0:
            payable = -price <= situation.players[draft["receiver"]]["cash"]
            return offer if payable and is_presentable(situation, offer) else None
        price = int((price + ours) // PRICE_STEP - 1) * PRICE_STEP
    return None


def is_presentable(situation: Situation, offer: Json) -> bool:
    """Says whether the offer is not Lopsided (KB-47) and leaves nobody below zero (KB-46)."""
    given, taken = _stamped_value(situation, offer["give"]), _stamped_value(situation, offer["take"])
    book = _book_gain(situation, offer)
    loser = situation.players[offer["receiver" if book > 0 else "sender"]]
    even = 0 < max(given, taken) <= situation.amounts["lopsided_ratio"] * min(given, taken)
    return bool(even and abs(book) <= loser["worth"])


def _stamped_value(situation: Situation, handed: Json) -> int:
    passages = sum(
        each["landings"] * situation.rent(each["space"])
        for each in handed["passages"]
        if not situation.deeds[each["space"]].mortgaged
    )
    tokens = situation.amounts["token_value"] * (handed["nudges"] + handed["passes"])
    return int(book_worth(situation, handed) + tokens + passages)
