"""The fixed data that views refer to by id, and from which the manual takes its numbers."""

from functools import cache

import msgspec

from app.engine.contract import Json
from app.engine.karobar import amounts, headlines, rent, traffic, worth
from app.engine.karobar.board import BOARD, CIRCUITS, SETS
from app.engine.karobar.cards import DISPATCHES, HEADLINES, Headline
from app.engine.karobar.refusals import SENTENCES
from app.engine.karobar.state import MODES


def _space(space: int) -> Json:
    printed, per_turn = BOARD[space], traffic.landings_per_turn()
    data = msgspec.structs.asdict(printed) | {
        "landings_per_turn": round(per_turn[space], 5),
        "traffic": round(per_turn[space] / sum(per_turn), 5),
    }
    if printed.price:
        fixed = {"airport": amounts.AIRPORT_RENTS, "utility": amounts.UTILITY_MULTIPLES}
        data |= {
            "set": SETS[space],
            "rents": fixed.get(printed.kind) or list(rent.city_ladder(space)),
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
def fixed_data() -> Json:
    data = {
        "modes": MODES,
        "amounts": {name.lower(): value for name, value in vars(amounts).items() if name.isupper()},
        "board": [_space(space) for space in range(len(BOARD))],
        "circuits": CIRCUITS,
        "dispatches": DISPATCHES,
        "headlines": {key: _headline(headline) for key, headline in HEADLINES.items()},
        "refusals": SENTENCES,
    }
    # Through JSON, so that a bot in this process reads exactly what one across the network would.
    return msgspec.json.decode(msgspec.json.encode(data), type=Json)
