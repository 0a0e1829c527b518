"""Defines what is printed on the sixteen Dispatches (KB-27) and the sixteen Headlines (KB-29)."""

from fractions import Fraction
from typing import Literal

from msgspec import Struct

from app.engine.karobar.content import amounts
from app.engine.karobar.content.amounts import rupees
from app.engine.karobar.content.board import MERIDIAN, MUMBAI
from app.phrases import Phrase, t

Effect = Literal[
    "receive", "pay", "gifts", "per_deed", "per_building", "pay_each",
    "fly", "nudge", "advance", "go_back", "customs_pass", "hold",
]  # fmt: skip


class Dispatch(Struct, frozen=True):
    title: Phrase
    effect: Effect
    text: Phrase
    number: int = 0
    """This is an amount in rupees or, for a card that moves the piece, the space or the distance."""


class Headline(Struct, frozen=True):
    title: Phrase
    touches: str | None = None
    """This is a Circuit's id (for its rent), or `utilities`, `fares`, `flights`, `building` or `interest`."""
    factor: Fraction = Fraction(1)
    list_price_auctions: bool = False


def _money(key: str, title: Phrase, effect: Effect) -> Dispatch:
    amount = rupees(amounts.DISPATCH_SUMS[key])
    texts = {
        "receive": t("Receive {amount}.", amount=amount),
        "gifts": t("Each other player pays you {amount}, or all their cash if less.", amount=amount),
        "per_deed": t("Receive {amount} for each deed you own.", amount=amount),
        "pay": t("Pay {amount}.", amount=amount),
        "per_building": t("Pay {amount} for each building you own.", amount=amount),
        "pay_each": t("Pay each other player {amount}.", amount=amount),
    }
    return Dispatch(title, effect, texts[effect], amounts.DISPATCH_SUMS[key])


DISPATCHES = {
    "export-order": _money("export-order", t("Export Order"), "receive"),
    "dividend": _money("dividend", t("Dividend"), "receive"),
    "tax-refund": _money("tax-refund", t("Tax Refund"), "receive"),
    "wedding-gifts": _money("wedding-gifts", t("Wedding Gifts"), "gifts"),
    "rent-review": _money("rent-review", t("Rent Review"), "per_deed"),
    "legal-fees": _money("legal-fees", t("Legal Fees"), "pay"),
    "excess-baggage": _money("excess-baggage", t("Excess Baggage"), "pay"),
    "monsoon-repairs": _money("monsoon-repairs", t("Monsoon Repairs"), "per_building"),
    "diwali-sweets": _money("diwali-sweets", t("Diwali Sweets"), "pay_each"),
    "free-flight": Dispatch(t("Free Flight"), "fly", t("Fly to an airport of your choice, with no fare.")),
    "tailwind": Dispatch(t("Tailwind"), "nudge", t("Gain a Nudge.")),
    "homeward-bound": Dispatch(
        t("Homeward Bound"),
        "advance",
        t("Go to Zero Meridian and receive {amount}.", amount=rupees(amounts.LANDING_ON_MERIDIAN)),
        MERIDIAN,
    ),
    "frequent-flyer": Dispatch(
        t("Frequent Flyer"),
        "customs_pass",
        t("Keep this as a Customs Pass, good for one way out of the Hold."),
    ),
    "papers-not-in-order": Dispatch(t("Papers Not in Order"), "hold", t("Go to the Hold.")),
    # Translators: A Dispatch: you have missed a connecting flight.
    "missed-connection": Dispatch(t("Missed Connection"), "go_back", t("Go back 3 spaces."), 3),
    # Translators: A Dispatch: an exhibition for traders.
    "trade-fair": Dispatch(t("Trade Fair"), "advance", t("Go forward to Mumbai."), MUMBAI),
}

_DOUBLE, _HALF = Fraction(2), Fraction(1, 2)

HEADLINES = {
    "shipping-boom": Headline(t("Shipping Boom"), "harbour-towns", _DOUBLE),
    "heritage-week": Headline(t("Heritage Week"), "heritage-cities", _DOUBLE),
    "endless-summer": Headline(t("Endless Summer"), "sunlit-coasts", _DOUBLE),
    "festival-season": Headline(t("Festival Season"), "festival-cities", _DOUBLE),
    # Translators: A Headline: a technology company first sells its shares.
    "tech-ipo": Headline(t("Tech IPO"), "tech-hubs", _DOUBLE, list_price_auctions=True),
    # Translators: A Headline: the world's leaders meet.
    "world-summit": Headline(t("World Summit"), "grand-capitals", _DOUBLE),
    "storm-season": Headline(t("Storm Season"), "sunlit-coasts", _HALF),
    "tariff-war": Headline(t("Tariff War"), "trade-capitals", _HALF),
    "market-jitters": Headline(t("Market Jitters"), "global-capitals", _HALF),
    # Translators: A Headline: a volcano's ash stops all flights.
    "ash-cloud": Headline(t("Ash Cloud"), "flights"),
    # Translators: A Headline: the price of fuel jumps.
    "fuel-spike": Headline(t("Fuel Spike"), "fares", _DOUBLE),
    # Translators: A Headline: there is too much cement, so building is cheap.
    "cement-glut": Headline(t("Cement Glut"), "building", _HALF),
    # Translators: A Headline: interest rates go up.
    "rate-hike": Headline(t("Rate Hike"), "interest", _DOUBLE),
    "heatwave": Headline(t("Heatwave"), "utilities", _DOUBLE),
    "slow-news-day": Headline(t("Slow News Day")),
    "all-quiet": Headline(t("All Quiet")),
}

CUSTOMS_PASS = "frequent-flyer"
RATE_HIKE = "rate-hike"
