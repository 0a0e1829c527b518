"""Works out what the Quarter's Headline does (KB-29)."""

from fractions import Fraction

from app.engine.karobar.content.board import AIRPORTS, CIRCUITS, UTILITIES
from app.engine.karobar.content.cards import HEADLINES, Headline
from app.engine.karobar.state import State
from app.phrases import Phrase, t

_NO_NEWS = Headline(Phrase())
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


def mark(headline: Headline, final: bool) -> Phrase | None:
    """Writes the factor as it is printed, such as ×2 or ×½."""
    times = _factor(headline, final)
    # Translators: A Headline multiplies a price by this, as in ×2 or ×½. It must fit on a space of the board.
    return None if times == 1 else t("×{factor}", factor=_SIGNS.get(times, str(times)))


def effect(headline: Headline, final: bool) -> Phrase:
    multiplier = mark(headline, final)
    match headline.touches:
        case None:
            return t("Nothing changes.")
        case "flights":
            return t("Nobody flies. Airport fees still apply.")
        case "utilities":
            # Translators: In every Headline, {multiplier} is such as ×2 or ×½.
            return t("Utility rent {multiplier}.", multiplier=multiplier)
        case "fares":
            return t("Fares {multiplier}.", multiplier=multiplier)
        case "building":
            return t("Building cost {multiplier}.", multiplier=multiplier)
        case "interest":
            return t("Interest rates {multiplier}.", multiplier=multiplier)
    circuit = CIRCUITS[headline.touches].name
    if headline.list_price_auctions:
        # Translators: "Their" is the cities of that Circuit.
        return t(
            "{circuit} rent {multiplier}. Their auctions open at list price.",
            circuit=circuit,
            multiplier=multiplier,
        )
    # Translators: "Rent" is a noun: the rent of that Circuit's cities.
    return t("{circuit} rent {multiplier}.", circuit=circuit, multiplier=multiplier)
