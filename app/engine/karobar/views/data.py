"""Builds the fixed data that views refer to by id, and from which the manual takes its numbers."""

import unicodedata
from functools import cache

import msgspec

from app.engine.contract import Json, plain
from app.engine.karobar.content import amounts
from app.engine.karobar.content.board import BOARD, CIRCUITS, SETS
from app.engine.karobar.content.cards import DISPATCHES, HEADLINES, Headline
from app.engine.karobar.content.numbers import BAZAAR, MODES
from app.engine.karobar.rules.core import headlines, worth
from app.engine.karobar.rules.core.refusals import SENTENCES
from app.engine.karobar.rules.property import rent
from app.engine.karobar.views import traffic


def _slug(name: str) -> str:
    """Names a space in a way that no translation changes."""
    return unicodedata.normalize("NFD", name).encode("ascii", "ignore").decode().lower().replace(" ", "-")


def _space(space: int) -> Json:
    printed, per_turn = BOARD[space], traffic.landings_per_turn()
    data = msgspec.structs.asdict(printed) | {
        "slug": _slug(printed.name),
        "landings_per_turn": round(per_turn[space], 5),
        "traffic": round(per_turn[space] / sum(per_turn), 5),
    }
    if printed.price:
        fixed = {"airport": amounts.AIRPORT_RENTS, "utility": amounts.UTILITY_MULTIPLES}
        data |= {
            "set": SETS[space],
            "rents": fixed.get(printed.kind) or list(rent.CITY_LADDERS[space]),
            "mortgage": worth.mortgage_value(space),
            "lift": worth.lift_cost(space),
            "bank_pays": worth.bank_pays(space),
        }
    return data


def _headline(headline: Headline) -> Json:
    def printed(final: bool) -> Json:
        return {"effect": headlines.effect(headline, final), "mark": headlines.mark(headline, final)}

    return {
        "title": headline.title,
        "touches": headline.touches,
        "factor": float(headline.factor),
        "spaces": headlines.spaces_touched(headline),
        **printed(final=False),
        "final": printed(final=True),
    }


@cache
def phrased_data() -> Json:
    return {
        "modes": MODES,
        "bazaar": BAZAAR,
        "amounts": {name.lower(): value for name, value in vars(amounts).items() if name.isupper()},
        "board": [_space(space) for space in range(len(BOARD))],
        "circuits": CIRCUITS,
        "dispatches": DISPATCHES,
        "headlines": {key: _headline(headline) for key, headline in HEADLINES.items()},
        "refusals": SENTENCES,
    }


@cache
def fixed_data() -> Json:
    # It goes through JSON, so that a bot in this process reads just what one across the network would.
    return plain(phrased_data())
