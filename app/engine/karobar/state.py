"""A game of Karobar as plain data. This is the stored format: a change to it needs `Karobar.upgrade`."""

from typing import Annotated, Literal

from msgspec import Meta, Struct, field

from app.engine.karobar.board import SETS, SIZE
from app.engine.karobar.steps import AnyStep, Debt, Question

Count = Annotated[int, Meta(ge=0, le=1_000_000_000)]
SpaceNumber = Annotated[int, Meta(ge=0, lt=SIZE)]
Ending = Literal["closing_bell", "last_player"]


class Mode(Struct, frozen=True):
    quarters: int | None
    nudges: int


MODES = {"quick": Mode(12, 2), "standard": Mode(20, 3), "classic": Mode(None, 3)}


class Player(Struct, omit_defaults=True):
    cash: int
    nudges: int
    passes: int = 0
    position: int = 0
    held: bool = False
    misses: int = 0
    balance: int = 0
    due: int | None = None
    """The Quarter whose opening collects the balance."""
    resigned: bool = False


class Deed(Struct, omit_defaults=True):
    owner: int
    mortgaged: bool = False
    buildings: list[int] = []
    """The sum paid for each, from the Shop up."""
    passages: dict[int, int] = {}
    """Free Passages: each holder's landings left."""


class Passage(Struct, frozen=True, order=True, forbid_unknown_fields=True):
    space: SpaceNumber
    landings: Count


class Side(Struct, frozen=True, forbid_unknown_fields=True):
    """What one player hands over in a deal."""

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
        """Each side as (giver, taker, what)."""
        return (self.sender, self.receiver, self.give), (self.receiver, self.sender, self.take)


class Offer(Struct, frozen=True):
    id: int
    terms: Terms
    values: tuple[int, int]
    lopsided: bool


class Deck(Struct):
    cards: list[str]
    """The top card first."""
    discards: list[str] = []


class State(Struct):
    mode: str
    players: list[Player]
    first: int
    current: int
    dispatches: Deck
    headlines: Deck
    deeds: dict[int, Deed] = {}
    """Only those that a player owns."""
    quarter: int = 0
    headline: str | None = None
    underdogs: list[int] = []
    stage: Literal["opening", "roll", "bonus", "done"] = "opening"
    """What the current player does next, once nothing is being settled."""
    dice: tuple[int, int] | None = None
    agenda: list[AnyStep] = []
    offers: list[Offer] = []
    declined: list[Terms] = []
    out: list[int] = []
    """Bankrupt seats, the first to go first."""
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
        """Those still in the game, in seat order round the table from `start`."""
        seats = [*range(start, len(self.players)), *range(start)]
        return [seat for seat in seats if seat not in self.out] if self.out else seats

    def in_game(self) -> list[int]:
        """Those still in the game, in turn order."""
        return self.seats_from(self.first)

    def rivals(self, seat: int) -> list[int]:
        return [other for other in self.seats_from(seat) if other != seat]

    def owner(self, space: int) -> int | None:
        deed = self.deeds.get(space)
        return deed.owner if deed else None

    def deeds_of(self, seat: int) -> list[int]:
        """In board order."""
        return sorted([space for space, deed in self.deeds.items() if deed.owner == seat])

    def height(self, space: int) -> int:
        deed = self.deeds.get(space)
        return len(deed.buildings) if deed else 0

    def buildings_of(self, seat: int) -> int:
        return sum(len(deed.buildings) for deed in self.deeds.values() if deed.owner == seat)

    def held_in_set(self, seat: int, space: int) -> int:
        deeds = self.deeds
        return len([other for other in SETS[space] if other in deeds and deeds[other].owner == seat])

    def holds_set(self, seat: int, space: int) -> bool:
        # Views ask this of every deed at every action, and a loop costs a third of what `all` does.
        for other in SETS[space]:  # noqa: SIM110
            if other not in self.deeds or self.deeds[other].owner != seat:
                return False
        return True

    def circuit_is_built(self, space: int) -> bool:
        for city in SETS[space]:  # noqa: SIM110
            if city in self.deeds and self.deeds[city].buildings:
                return True
        return False
