"""Defines what a turn still has to do, as plain data. An ability is a list of these items (cards.py).

They wait on a stack, the state's agenda, so a game can be stored in the middle of any copied ability.
"""

from typing import Literal

from msgspec import Struct

ZoneName = Literal[
    "well", "ruins", "centre", "lifted", "shown",
    "hand", "deck", "deeds", "future",
    "their_hand", "their_deck", "their_deeds", "their_future",
]  # fmt: skip
"""A personal zone is the actor's or, with `their_`, that of the player last picked."""


class AgendaItem(Struct, tag_field="kind", frozen=True, omit_defaults=True):
    pass


class BeginTurn(AgendaItem, tag="begin_turn", frozen=True):
    seat: int


class Take(AgendaItem, tag="take", frozen=True):
    """Moves cards from the top, or at random, with nothing to decide."""

    source: ZoneName
    to: ZoneName
    count: int = 1
    at_random: bool = False


class ShowHand(AgendaItem, tag="show_hand", frozen=True):
    """Shows the picked player's Hand to the actor: all of it, or `count` cards at random."""

    count: int | None = None


class CopyExposed(AgendaItem, tag="copy_exposed", frozen=True):
    pass


class GrantPlay(AgendaItem, tag="grant_play", frozen=True):
    pass


class KarmicCost(AgendaItem, tag="karmic_cost", frozen=True):
    """The card in the centre has done its work, and is to be offered."""


class Rebirth(AgendaItem, tag="rebirth", frozen=True):
    pass


class Question(AgendaItem, frozen=True):
    """A question asks for a decision.

    With one answer it is made automatically, and with none it is skipped (KM-19).
    """


class PlayCard(Question, tag="play", frozen=True):
    extra: bool = False


class PickPlayer(Question, tag="player", frozen=True):
    anyone: bool = False


class PickCard(Question, tag="card", frozen=True):
    """Asks for one card, and then again until it has been done `times` times."""

    source: ZoneName
    to: ZoneName | None
    times: int = 1
    optional: bool = False
    depth: int | None = None
    """Only this many cards from the top may be picked."""
    copies: bool = False


class Redraw(Question, tag="number", frozen=True):
    """Asks how many cards Roulette draws, up to one more than the cards just picked."""


class Offer(Question, tag="offer", frozen=True):
    seats: tuple[int, ...]
    """These seats are still to be asked, in this order."""


class SpendRings(Question, tag="rings", frozen=True):
    short: int


AnyItem = (
    BeginTurn | Take | ShowHand | CopyExposed | GrantPlay | KarmicCost | Rebirth
    | PlayCard | PickPlayer | PickCard | Redraw | Offer | SpendRings
)  # fmt: skip
