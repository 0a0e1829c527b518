"""Holds a game of Karobar as plain data.

This is the stored format: a change to it needs `Karobar.upgrade`.
"""

from typing import Annotated, Literal

from msgspec import Meta, Struct, field

from app.engine.karobar.agenda import AnyItem, Debt, Question
from app.engine.karobar.content.board import BOARD, SETS, SIZE
from app.engine.karobar.content.numbers import MODES, Numbers

Count = Annotated[int, Meta(ge=0, le=1_000_000_000)]
SpaceNumber = Annotated[int, Meta(ge=0, lt=SIZE)]
Ending = Literal["closing_bell", "last_player"]


class Player(Struct, omit_defaults=True):
    cash: int
    nudges: int
    passes: int = 0
    position: int = 0
    held: bool = False
    misses: int = 0
    balance: int = 0
    due: int | None = None
    """This is the Quarter whose opening collects the balance."""
    resigned: bool = False


class Deed(Struct, omit_defaults=True):
    owner: int
    mortgaged: bool = False
    buildings: list[int] = []
    """These are the sums paid for each building, from the Shop up."""
    passages: dict[int, int] = {}
    """This gives the landings left to each holder of a Free Passage."""


class Passage(Struct, frozen=True, order=True, forbid_unknown_fields=True):
    space: SpaceNumber
    landings: Count


class Side(Struct, frozen=True, forbid_unknown_fields=True):
    """A side is what one player hands over in a deal."""

    cash: Count = 0
    deeds: Annotated[tuple[SpaceNumber, ...], Meta(max_length=SIZE)] = ()
    nudges: Count = 0
    passes: Count = 0
    passages: Annotated[tuple[Passage, ...], Meta(max_length=SIZE)] = ()


class Terms(Struct, frozen=True):
    sender: int
    receiver: int
    give: Side
    take: Side

    def sides(self) -> tuple[tuple[int, int, Side], ...]:
        """Returns each side as (giver, taker, what)."""
        return (self.sender, self.receiver, self.give), (self.receiver, self.sender, self.take)


class Offer(Struct, frozen=True):
    id: int
    terms: Terms
    values: tuple[int, int]
    lopsided: bool


class Deck(Struct):
    cards: list[str]
    """The top card comes first."""
    discards: list[str] = []


class State(Struct):
    mode: str
    rules: str
    numbers: Numbers
    players: list[Player]
    first: int
    current: int
    dispatches: Deck
    headlines: Deck
    deeds: dict[int, Deed] = {}
    """Only the deeds that a player owns are listed."""
    quarter: int = 0
    headline: str | None = None
    underdogs: list[int] = []
    lot: int | None = None
    """This is the city that is announced as a Lot, until its auction opens."""
    stage: Literal["opening", "roll", "bonus", "done"] = "opening"
    """This is what the current player does next, once nothing is being settled."""
    dice: tuple[int, int] | None = None
    agenda: list[AnyItem] = []
    offers: list[Offer] = []
    declined: list[Terms] = []
    out: list[int] = []
    """These seats are bankrupt, in the order in which they went out."""
    landings: list[int] = field(default_factory=lambda: [0] * SIZE)
    last_id: int = 0
    ended: Ending | None = None

    @property
    def quarters(self) -> int | None:
        return MODES[self.mode].quarters

    @property
    def final_quarter(self) -> bool:
        return self.quarter == self.quarters

    @property
    def question(self) -> Question | None:
        top = self.agenda[-1] if self.agenda else None
        return top if isinstance(top, Question) else None

    @property
    def debt(self) -> Debt | None:
        top = self.agenda[-1] if self.agenda else None
        return top if isinstance(top, Debt) else None

    def seats_from(self, start: int) -> list[int]:
        """Lists those still in the game, in seat order round the table from `start`."""
        seats = [*range(start, len(self.players)), *range(start)]
        return [seat for seat in seats if seat not in self.out] if self.out else seats

    def in_game(self) -> list[int]:
        """Lists those still in the game, in turn order."""
        return self.seats_from(self.first)

    def is_playing(self, seat: int) -> bool:
        return not self.ended and seat not in self.out

    def rivals(self, seat: int) -> list[int]:
        return [other for other in self.seats_from(seat) if other != seat]

    def owner(self, space: int) -> int | None:
        deed = self.deeds.get(space)
        return deed.owner if deed else None

    def is_for_sale(self, space: int) -> bool:
        """Says whether the bank sells it at list price. An announced Lot is kept for its auction (KB-54)."""
        return bool(BOARD[space].price) and space not in self.deeds and space != self.lot

    def deeds_of(self, seat: int) -> list[int]:
        """Lists the seat's deeds in board order."""
        return sorted([space for space, deed in self.deeds.items() if deed.owner == seat])

    def height(self, space: int) -> int:
        deed = self.deeds.get(space)
        return len(deed.buildings) if deed else 0

    def buildings_of(self, seat: int) -> int:
        return sum(len(deed.buildings) for deed in self.deeds.values() if deed.owner == seat)

    def held_in_set(self, seat: int, space: int) -> int:
        deeds = self.deeds
        return len([other for other in SETS[space] if other in deeds and deeds[other].owner == seat])

    def lacks_only(self, seat: int, space: int) -> bool:
        """Says whether that deed is the only one of its set that the seat does not own."""
        return self.owner(space) != seat and self.held_in_set(seat, space) == len(SETS[space]) - 1

    def holds_set(self, seat: int, space: int) -> bool:
        return self.held_in_set(seat, space) == len(SETS[space])

    def circuit_is_built(self, space: int) -> bool:
        return any(map(self.height, SETS[space]))
