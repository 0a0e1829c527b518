"""The `normal` bot: it plans afresh each round, and takes the choice that saves its plan the most rounds."""

from app.bots.contract import Sight
from app.bots.karuba import placing, walking
from app.bots.karuba.outlook import Outlook
from app.engine.contract import Json

MIDDLING_TRIP = 5


def choose(sight: Sight) -> Json | None:
    if not sight.waited_on:
        return None
    if not sight.view["round"]:
        return min(sight.legal, key=lambda pick: _awkwardness(sight, pick))
    outlook, cuts = Outlook(sight), sight.view["private"]["cuts"]
    safe = {
        each["cell"]: each for each in sight.legal if each["type"] == "place" and each["cell"] not in cuts
    }
    moves = [each for each in sight.legal if each["type"] == "move"]
    rated = [
        (0.0, sight.legal[0]),
        *((placing.worth(outlook, cell), safe[cell]) for cell in placing.likeliest(outlook, list(safe))),
        *((walking.worth(outlook, move["colour"], move["to"]), move) for move in moves),
    ]
    return max(rated, key=lambda each: each[0])[1]


def _awkwardness(sight: Sight, pick: Json) -> tuple[int, int]:
    """Every island gets the pick, so none gives an edge: a middling trip, away from the other pieces."""
    start, end = (sight.data[rim][str(pick[rim])]["cell"] for rim in ("beach", "jungle"))
    distance = sum(abs(ord(one) - ord(other)) for one, other in zip(start, end, strict=True))
    gaps = [abs(pick[rim] - pair[rim]) for pair in sight.view["layout"].values() for rim in pair]
    return abs(distance - MIDDLING_TRIP), -min(gaps, default=0)
