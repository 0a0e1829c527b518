"""Sets out the explorers and temples (KU-7 to KU-11)."""

from collections.abc import Mapping
from itertools import product

from app.engine.contract import Refusal
from app.engine.karuba.content.components import COLOUR_NAMES, COLOURS, Colour
from app.engine.karuba.content.grid import LABELS
from app.engine.karuba.state import Pair, State
from app.phrases import Phrase, t

Layout = Mapping[Colour, Pair]

LABEL_SUMS = range(50, 191)

# These are made once, since listing the free pairs turns many down.
_NO_SUCH_SPOT = t("Spots are labelled 10, 20 and so on, up to 110.")
_SPOT_TAKEN = t("A spot holds only one piece.")
_TOO_CLOSE = t("At least 3 spots must lie between an explorer and its temple.")


def _why_not(layout: Layout, pair: Pair) -> tuple[str, Phrase] | None:
    if pair.beach not in LABELS or pair.jungle not in LABELS:
        return "no_such_spot", _NO_SUCH_SPOT
    if any(pair.beach == other.beach or pair.jungle == other.jungle for other in layout.values()):
        return "spot_taken", _SPOT_TAKEN
    if pair.beach + pair.jungle not in LABEL_SUMS:
        return "too_close", _TOO_CLOSE
    return None


def check_pick(layout: Layout, colour: Colour, pair: Pair) -> None:
    if colour in layout:
        raise Refusal(
            "colour_taken",
            # Translators: A "pair" is an explorer and its temple.
            t("The {colour} pair is already on the island.", colour=COLOUR_NAMES[colour]),
        )
    if why_not := _why_not(layout, pair):
        raise Refusal(*why_not)


def free_pairs(layout: Layout) -> list[Pair]:
    return [
        pair for pair in (Pair(*labels) for labels in product(LABELS, LABELS)) if not _why_not(layout, pair)
    ]


def free_colours(layout: Layout) -> list[Colour]:
    return [colour for colour in COLOURS if colour not in layout]


def picker(state: State) -> int | None:
    """Returns the seat that picks next, going round from the first for as long as there are picks (KU-10)."""
    return len(state.layout) % len(state.islands) if free_colours(state.layout) else None
