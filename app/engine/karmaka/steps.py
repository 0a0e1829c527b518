"""What a turn still has to do, as plain data. An ability is a list of these (cards.py).

The steps wait on a stack, the state's agenda, so a game can be stored in the middle of any copied ability.
"""

from typing import Literal

from msgspec import Struct

Place = Literal[
    "well", "ruins", "centre", "lifted", "shown",
    "hand", "deck", "deeds", "future",
    "their_hand", "their_deck", "their_deeds", "their_future",
]  # fmt: skip
"""A personal zone is the actor's or, with `their_`, that of the player last picked."""


class Step(Struct, tag_field="kind", frozen=True, omit_defaults=True):
    pass


class BeginTurn(Step, tag="begin_turn", frozen=True):
    seat: int


class Take(Step, tag="take", frozen=True):
    """Move cards from the top, or at random, with nothing to decide."""

    source: Place
    to: Place
    count: int = 1
    at_random: bool = False


class ShowHand(Step, tag="show_hand", frozen=True):
    """The picked player's, to the actor: all of it, or so many cards at random."""

    count: int | None = None


class CopyExposed(Step, tag="copy_exposed", frozen=True):
    pass


class GrantPlay(Step, tag="grant_play", frozen=True):
    pass


class KarmicCost(Step, tag="karmic_cost", frozen=True):
    """The card in the centre has done its work, and is to be offered."""


class Rebirth(Step, tag="rebirth", frozen=True):
    pass


class Question(Step, frozen=True):
    """A decision. With one answer it is made automatically, and with none it is skipped (KM-19)."""


class PlayCard(Question, tag="play", frozen=True):
    extra: bool = False


class PickPlayer(Question, tag="player", frozen=True):
    anyone: bool = False


class PickCard(Question, tag="card", frozen=True):
    """One card, and then again until it has been done `times` times."""

    source: Place
    to: Place | None
    times: int = 1
    optional: bool = False
    depth: int | None = None
    """Only among so many from the top."""
    copies: bool = False


class Redraw(Question, tag="number", frozen=True):
    """Roulette's: up to one more than the cards just picked."""


class Offer(Question, tag="offer", frozen=True):
    seats: tuple[int, ...]
    """Those still to be asked, in order."""


class SpendRings(Question, tag="rings", frozen=True):
    short: int


AnyStep = (
    BeginTurn | Take | ShowHand | CopyExposed | GrantPlay | KarmicCost | Rebirth
    | PlayCard | PickPlayer | PickCard | Redraw | Offer | SpendRings
)  # fmt: skip
