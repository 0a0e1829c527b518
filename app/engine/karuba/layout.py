"""Setting out the explorers and temples (KU-7 to KU-11)."""

from collections.abc import Mapping
from itertools import product

from app.engine.contract import Refusal
from app.engine.karuba.components import COLOURS, Colour
from app.engine.karuba.grid import LABELS
from app.engine.karuba.state import Pair, State

Layout = Mapping[Colour, Pair]

LABEL_SUMS = range(50, 191)


def _why_not(layout: Layout, pair: Pair) -> tuple[str, str] | None:
    if pair.beach not in LABELS or pair.jungle not in LABELS:
        return "no_such_spot", "Spots are labelled 10, 20 and so on, up to 110."
    if any(pair.beach == other.beach or pair.jungle == other.jungle for other in layout.values()):
        return "spot_taken", "A spot holds only one piece."
    if pair.beach + pair.jungle not in LABEL_SUMS:
        return "too_close", "At least 3 spots must lie between an explorer and its temple."
    return None


def check_pick(layout: Layout, colour: Colour, pair: Pair) -> None:
    if colour in layout:
        raise Refusal("colour_taken", f"The {colour} pair is already on the island.")
    if why_not := _why_not(layout, pair):
        raise Refusal(*why_not)


def free_pairs(layout: Layout) -> list[Pair]:
    return [
        pair for pair in (Pair(*labels) for labels in product(LABELS, LABELS)) if not _why_not(layout, pair)
    ]


def free_colours(layout: Layout) -> list[Colour]:
    return [colour for colour in COLOURS if colour not in layout]


def picker(state: State) -> int | None:
    """KU-10: round the table from the first seat, for as long as there are picks."""
    return len(state.layout) % len(state.islands) if free_colours(state.layout) else None
