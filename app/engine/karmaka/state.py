"""A game of Karmaka as plain data. This is the stored format: a change to it needs `Karmaka.upgrade`."""

from typing import Literal

from msgspec import Struct

from app.engine.karmaka.steps import AnyStep


class Player(Struct, omit_defaults=True):
    """Every pile is listed from the bottom up. The Hand is kept sorted, so that its order tells nothing."""

    team: int
    hand: list[str] = []
    deck: list[str] = []
    deeds: list[str] = []
    future: list[str] = []
    rung: int = 0
    rings: int = 0
    life: int = 1
    resigned: bool = False


class Resolving(Struct):
    """The card that is being played for its ability, and what has come of it so far."""

    centre: list[str]
    abilities: list[str] = []
    """Its own, and then each one copied."""
    target: int | None = None
    picked: list[int] = []
    """The different rivals, which decides who is offered the card (KM-17)."""
    copied: list[tuple[int, int]] = []
    """Each as (seat, place among their Deeds). No Deed moves until the copying has ended (KM-22)."""
    cards_picked: int = 0
    lifted: list[str] = []
    grants_play: bool = False


class Glimpse(Struct):
    """Cards of a rival's Hand that the actor was shown. They stay in that Hand."""

    seat: int
    cards: list[str]


class State(Struct):
    players: list[Player]
    well: list[str]
    actor: int
    ruins: list[str] = []
    agenda: list[AnyStep] = []
    plays: int = 0
    resolving: Resolving | None = None
    glimpse: Glimpse | None = None
    question: int = 1
    """The open one's id. Every answer moves it on."""
    winning_team: int | None = None
    ended: Literal["transcendence", "last_left"] | None = None

    def seats_after(self, seat: int) -> list[int]:
        """Clockwise, ending with that seat itself."""
        return [(seat + step + 1) % len(self.players) for step in range(len(self.players))]

    def rivals(self) -> list[int]:
        """The actor's, clockwise (KM-3, KM-62)."""
        team = self.players[self.actor].team
        return [seat for seat in self.seats_after(self.actor) if self.players[seat].team != team]

    @property
    def played(self) -> Resolving:
        assert self.resolving, "only an ability's steps ask"
        return self.resolving
