"""What the Quarter's Headline does (KB-29)."""

from fractions import Fraction

from app.engine.karobar.board import AIRPORTS, CIRCUITS, UTILITIES
from app.engine.karobar.cards import HEADLINES, SUBJECTS, Headline
from app.engine.karobar.state import State

_NO_NEWS = Headline("")
_SIGNS = {Fraction(1, 2): "½", Fraction(1, 4): "¼"}
_SPACES = {
    **{key: circuit.cities for key, circuit in CIRCUITS.items()},
    "utilities": UTILITIES,
    "fares": AIRPORTS,
    "flights": AIRPORTS,
}


def in_force(state: State) -> Headline:
    return HEADLINES[state.headline] if state.headline else _NO_NEWS


def _factor(headline: Headline, final: bool) -> Fraction:
    return headline.factor**2 if final else headline.factor


def factor(state: State, subject: str | None) -> Fraction | int:
    headline = in_force(state)
    return _factor(headline, state.final_quarter) if subject and headline.touches == subject else 1


def flights_grounded(state: State) -> bool:
    return in_force(state).touches == "flights"


def spaces_touched(headline: Headline) -> list[int]:
    return list(_SPACES.get(headline.touches or "", ()))


def mark(headline: Headline, final: bool) -> str | None:
    """The factor as it is printed: ×2, ×½."""
    times = _factor(headline, final)
    return None if times == 1 else f"×{_SIGNS.get(times, times)}"


def effect(headline: Headline, final: bool) -> str:
    if headline.touches is None:
        return "Nothing changes."
    if headline.touches == "flights":
        return "Nobody flies. Airport fees still apply."
    auctions = " Their auctions open at list price." if headline.list_price_auctions else ""
    return f"{SUBJECTS[headline.touches]} {mark(headline, final)}.{auctions}"
