"""What a deal is worth to each side, and the price at which both would shake hands."""

from collections.abc import Sequence
from math import inf

from app.bots.karobar import classic
from app.bots.karobar.forecast import Forecast
from app.bots.karobar.position import Position
from app.bots.karobar.table import Table
from app.engine.contract import Json

MARGIN = 10
"""A deal that is only about even is not worth its risks."""
DOUBT = 0.2
"""The forecast may be wrong, so it must promise this much more of any net worth given up."""
ENVY = 0.25
"""And this much of what the other side gains."""
A_FREE_LANDING = 4
"""And this for each that it grants, since the deed may yet be built on."""
EVEN = 30
"""The loss that still counts as even, in a Classic game that needs a deal."""
PRICE_STEP = 10
TRIES = 5


def side(deeds: Sequence[int] = (), nudges: int = 0, passages: Sequence[int] = ()) -> Json:
    """`passages` is the spaces on which one landing is free."""
    free = [{"space": space, "landings": 1} for space in sorted(passages)]
    return {"cash": 0, "deeds": sorted(deeds), "nudges": nudges, "passes": 0, "passages": free}


def _at_price(offer: Json, price: int) -> Json:
    """The sender pays it, or is paid if it is below zero."""
    return offer | {
        "give": offer["give"] | {"cash": max(0, price)},
        "take": offer["take"] | {"cash": max(0, -price)},
    }


def _book(table: Table, handed: Json) -> int:
    return int(handed["cash"] + sum(table.deeds[space].worth for space in handed["deeds"]))


def _book_gain(table: Table, offer: Json) -> int:
    """What the deal adds to its sender's net worth."""
    return _book(table, offer["take"]) - _book(table, offer["give"])


def surpluses(forecast: Forecast, offer: Json) -> tuple[float, float]:
    """The sender's and the receiver's: what each gains beyond the least for which a deal is worth it."""
    table, after = forecast.table, forecast.now.dealt(offer)
    gains, book = forecast.gains(after), _book_gain(table, offer)

    def surplus(seat: int, other: int, given_up: int, handed: Json) -> float:
        if classic.is_outgunned(table, after, seat, other) or _risks_a_won_game(forecast, after, seat, other):
            return -inf
        least = MARGIN + DOUBT * max(0, given_up) + ENVY * max(0, gains[other])
        least += A_FREE_LANDING * sum(passage["landings"] for passage in handed["passages"])
        if classic.is_restless(table):
            # What is let go on one kind of deal is asked of every other, so that no round of deals pays.
            least = -EVEN if classic.breaks_deadlock(table, offer) else least + EVEN
        return gains[seat] - least

    sender, receiver = offer["sender"], offer["receiver"]
    return surplus(sender, receiver, -book, offer["give"]), surplus(receiver, sender, book, offer["take"])


def _risks_a_won_game(forecast: Forecast, after: Position, seat: int, other: int) -> bool:
    """In the last Quarter the leader arms nobody, since a price that is good on average can still lose."""
    table = forecast.table
    leads = seat == max(table.playing, key=lambda each: table.players[each]["worth"])
    return bool(table.view["final"] and leads and after.toll(table, other) > forecast.now.toll(table, other))


def priced(forecast: Forecast, draft: Json, share: float) -> tuple[float, Json] | None:
    """The sender's surplus and the offer, at a price that suits both and leaves the sender about `share`."""
    table, found = forecast.table, None
    theirs_to_pay, most = (
        table.players[draft[who]]["cash"] // PRICE_STEP * PRICE_STEP for who in ("receiver", "sender")
    )
    least = -theirs_to_pay
    price: float = _book_gain(table, _at_price(draft, 0))
    # A rupee paid is lost to the payer, and counts again, in part, for being a rival's.
    slope = (1 + ENVY) * (1 + 1 / len(table.rivals))
    for attempt in range(TRIES):
        cash = round(max(least, min(most, price)) / PRICE_STEP) * PRICE_STEP
        offer = _at_price(draft, cash)
        ours, theirs = surpluses(forecast, offer)
        if ours + theirs < 0 and not attempt:
            break
        if min(ours, theirs) >= 0 and _is_presentable(table, offer):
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
    """The offer at about the least that its sender would take, whatever the other may think of it."""
    table, price = forecast.table, draft["give"]["cash"] - draft["take"]["cash"]
    for _ in range(TRIES):
        offer = _at_price(draft, price)
        ours = surpluses(forecast, offer)[0]
        if ours == -inf:
            break
        if ours >= 0:
            payable = -price <= table.players[draft["receiver"]]["cash"]
            return offer if payable and _is_presentable(table, offer) else None
        price = int((price + ours) // PRICE_STEP - 1) * PRICE_STEP
    return None


def _is_presentable(table: Table, offer: Json) -> bool:
    """Not stamped Lopsided (KB-47), and leaving nobody below zero (KB-46)."""
    given, taken = _stamped_value(table, offer["give"]), _stamped_value(table, offer["take"])
    book = _book_gain(table, offer)
    loser = table.players[offer["receiver" if book > 0 else "sender"]]
    even = 0 < max(given, taken) <= table.amounts["lopsided_ratio"] * min(given, taken)
    return bool(even and abs(book) <= loser["worth"])


def _stamped_value(table: Table, handed: Json) -> int:
    passages = sum(
        each["landings"] * table.rent(each["space"])
        for each in handed["passages"]
        if not table.deeds[each["space"]].mortgaged
    )
    tokens = table.amounts["token_value"] * (handed["nudges"] + handed["passes"])
    return int(_book(table, handed) + tokens + passages)
