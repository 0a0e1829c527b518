"""Teaches Karuba in the first seven rounds of a game, in which the learner wins the race to one temple."""

from app.engine.karuba.content.components import COLOURS, TILES, artifact_stack
from app.engine.karuba.state import Island, Pair, State
from app.lessons.script import RIVAL_NAME, Lesson, Task
from app.phrases import t

FIRST_ARTIFACT, SECOND_ARTIFACT = artifact_stack(2)

_FIRST_TILES = [1, 14, 21, 28, 17, 7, 2]
_POSITION = State(
    islands=[Island(), Island()],
    stacks={colour: artifact_stack(2) for colour in COLOURS},
    order=_FIRST_TILES + [tile for tile in TILES if tile not in _FIRST_TILES],
    layout={"blue": Pair(20, 30), "brown": Pair(40, 100), "purple": Pair(90, 50), "yellow": Pair(100, 80)},
    round=1,
)


def _place(cell: str | tuple[str, ...]) -> dict[str, object]:
    return {"type": "place", "cell": cell}


def _walk(to: str) -> dict[str, object]:
    return {"type": "move", "colour": "blue", "to": to}


_TASKS = (
    Task(
        "goal",
        t("Most points wins"),
        t(
            "Lead each explorer to the temple of its colour. {rival} has the same island, "
            "and the first to arrive scores more.",
            rival=RIVAL_NAME,
        ),
    ),
    Task(
        "lay",
        t("Laying a path"),
        t("Each round, everyone gets the same tile. Yours is below."),
        t("Lay it next to the blue explorer."),
        _place("A2"),
        replies=(_place("A2"),),
    ),
    Task(
        "lay-treasure",
        t("Treasure"),
        t("Some tiles bring treasure. A gold nugget is 2 points, and a crystal is 1."),
        t("Make the blue path longer."),
        _place("B2"),
        replies=(_place("B2"),),
    ),
    Task(
        "walk",
        t("Walking"),
        t("Give up a tile to walk one step for each of its exits. To take treasure, you must stop on it."),
        t("Tap the blue explorer, and then the gold."),
        _walk("B2"),
        hint=t("This bend does not suit your path. Walk the blue explorer to the gold."),
        replies=(_place("B5"),),
    ),
    Task(
        "bend",
        t("Laying a path"),
        t("Tiles cannot be turned, so wait for one that fits. This bend leads up to the blue temple."),
        t("Lay it at the end of the blue path."),
        _place("C2"),
        replies=(_place("C2"),),
    ),
    Task(
        "join",
        t("Laying a path"),
        t("A path must touch the temple itself."),
        t("Finish the blue path."),
        _place("C1"),
        hint=t("Lay it between the bend and the blue temple."),
        replies=(_place("C1"),),
    ),
    Task(
        "race",
        t("The race"),
        t("{rival}’s path is finished too! This crossing is worth 4 steps.", rival=RIVAL_NAME),
        t("Walk the blue explorer into its temple."),
        _walk("temple"),
        replies=(_walk("C1"),),
    ),
    Task(
        "next-path",
        t("First to the temple"),
        t(
            "You took the best artifact, for {first} points. That leaves {rival} the one for {second}.",
            first=FIRST_ARTIFACT,
            second=SECOND_ARTIFACT,
            rival=RIVAL_NAME,
        ),
        t("Now start a path for the brown explorer."),
        _place(("A4", "B4", "C4", "D4", "E4", "F4")),
        hint=t("Lay it anywhere on the line from the brown explorer to the brown temple."),
        replies=(_walk("temple"),),
    ),
)

LESSON = Lesson(
    _POSITION,
    _TASKS,
    t(
        "The game ends with the last tile, or when someone has four explorers home. Keep paths short, "
        "lay crossings where they meet, and walk with the tiles that do not fit."
    ),
)
