"""What is printed on the sixteen Dispatches (KB-27) and the sixteen Headlines (KB-29)."""

from fractions import Fraction
from typing import Literal

from msgspec import Struct

from app.engine.karobar import amounts
from app.engine.karobar.amounts import rupees
from app.engine.karobar.board import CIRCUITS, MERIDIAN, MUMBAI

Effect = Literal[
    "receive", "pay", "gifts", "per_deed", "per_building", "pay_each",
    "fly", "nudge", "advance", "go_back", "customs_pass", "hold",
]  # fmt: skip


class Dispatch(Struct, frozen=True):
    title: str
    effect: Effect
    text: str
    number: int = 0
    """Rupees, or for a card that moves the piece, the space or the distance."""


class Headline(Struct, frozen=True):
    title: str
    touches: str | None = None
    """A Circuit's id (its rent), or `utilities`, `fares`, `flights`, `building` or `interest`."""
    factor: Fraction = Fraction(1)
    list_price_auctions: bool = False


def _id(title: str) -> str:
    return title.lower().replace(" ", "-")


def _money(title: str, effect: Effect, text: str) -> Dispatch:
    amount = amounts.DISPATCH_SUMS[_id(title)]
    return Dispatch(title, effect, text.format(rupees(amount)), amount)


_DISPATCHES = (
    _money("Export Order", "receive", "Receive {}."),
    _money("Dividend", "receive", "Receive {}."),
    _money("Tax Refund", "receive", "Receive {}."),
    _money("Wedding Gifts", "gifts", "Each other player pays you {}, or all their cash if less."),
    _money("Rent Review", "per_deed", "Receive {} for each deed you own."),
    _money("Legal Fees", "pay", "Pay {}."),
    _money("Excess Baggage", "pay", "Pay {}."),
    _money("Monsoon Repairs", "per_building", "Pay {} for each building you own."),
    _money("Diwali Sweets", "pay_each", "Pay each other player {}."),
    Dispatch("Free Flight", "fly", "Fly to an airport of your choice, with no fare."),
    Dispatch("Tailwind", "nudge", "Gain a Nudge."),
    Dispatch(
        "Homeward Bound",
        "advance",
        f"Go to Zero Meridian and receive {rupees(amounts.LANDING_ON_MERIDIAN)}.",
        MERIDIAN,
    ),
    Dispatch(
        "Frequent Flyer", "customs_pass", "Keep this as a Customs Pass, good for one way out of the Hold."
    ),
    Dispatch("Papers Not in Order", "hold", "Go to the Hold."),
    Dispatch("Missed Connection", "go_back", "Go back 3 spaces.", 3),
    Dispatch("Trade Fair", "advance", "Go forward to Mumbai.", MUMBAI),
)

_DOUBLE, _HALF = Fraction(2), Fraction(1, 2)

_HEADLINES = (
    Headline("Shipping Boom", "harbour-towns", _DOUBLE),
    Headline("Heritage Week", "heritage-cities", _DOUBLE),
    Headline("Endless Summer", "sunlit-coasts", _DOUBLE),
    Headline("Festival Season", "festival-cities", _DOUBLE),
    Headline("Tech IPO", "tech-hubs", _DOUBLE, list_price_auctions=True),
    Headline("World Summit", "grand-capitals", _DOUBLE),
    Headline("Storm Season", "sunlit-coasts", _HALF),
    Headline("Tariff War", "trade-capitals", _HALF),
    Headline("Market Jitters", "global-capitals", _HALF),
    Headline("Ash Cloud", "flights"),
    Headline("Fuel Spike", "fares", _DOUBLE),
    Headline("Cement Glut", "building", _HALF),
    Headline("Rate Hike", "interest", _DOUBLE),
    Headline("Heatwave", "utilities", _DOUBLE),
    Headline("Slow News Day"),
    Headline("All Quiet"),
)

DISPATCHES = {_id(card.title): card for card in _DISPATCHES}
HEADLINES = {_id(card.title): card for card in _HEADLINES}
CUSTOMS_PASS = "frequent-flyer"

SUBJECTS = {
    **{key: f"{circuit.name} rent" for key, circuit in CIRCUITS.items()},
    "utilities": "Utility rent",
    "fares": "Fares",
    "building": "Building cost",
    "interest": "Interest rates",
}
"""How a Headline's text names what its factor applies to."""
