"""The `normal` bot plans afresh each round, and takes the choice that saves its plan the most rounds."""

from app.bots.contract import Observation
from app.bots.karuba import opening, placing, reading, setting_out, walking
from app.bots.karuba.outlook import Outlook
from app.engine.contract import Json

CELLS_TRIED = 3


@setting_out.as_bot
def choose(observation: Observation) -> Json:
    return opening.best(observation, ranked(observation, Outlook(observation)))


def ranked(observation: Observation, outlook: Outlook) -> list[tuple[float, Json]]:
    """Returns the choices that do some good, the best first, or else the pass."""
    safe = reading.safe_placings(observation)
    cells = placing.likeliest(outlook.plan, outlook.homeward, outlook.shape, list(safe))[:CELLS_TRIED]
    moves = [each for each in observation.legal if each["type"] == "move"]
    rated = [
        *((placing.worth(outlook, cell), safe[cell]) for cell in cells),
        *((walking.worth(outlook, move["colour"], move["to"]), move) for move in moves),
    ]
    rated.sort(key=lambda each: -each[0])
    return [each for each in rated if each[0] > 0] or [(0, observation.legal[0])]
