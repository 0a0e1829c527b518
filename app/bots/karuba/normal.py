"""The `normal` bot: it plans afresh each round, and takes the choice that saves its plan the most rounds."""

from app.bots.contract import Sight
from app.bots.karuba import opening, placing, reading, setting_out, walking
from app.bots.karuba.outlook import Outlook
from app.engine.contract import Json

CELLS_TRIED = 3


@setting_out.as_bot
def choose(sight: Sight) -> Json:
    return opening.best(sight, ranked(sight, Outlook(sight)))


def ranked(sight: Sight, outlook: Outlook) -> list[tuple[float, Json]]:
    """The choices that do some good, the best first, or else the pass."""
    safe = reading.safe_placings(sight)
    cells = placing.likeliest(outlook.plan, outlook.homeward, outlook.shape, list(safe))[:CELLS_TRIED]
    moves = [each for each in sight.legal if each["type"] == "move"]
    rated = [
        *((placing.worth(outlook, cell), safe[cell]) for cell in cells),
        *((walking.worth(outlook, move["colour"], move["to"]), move) for move in moves),
    ]
    rated.sort(key=lambda each: -each[0])
    return [each for each in rated if each[0] > 0] or [(0, sight.legal[0])]
