"""Holds a game of Karmaka as plain data.

This is the stored format: a change to it needs `Karmaka.upgrade`.
"""

from typing import Literal

from msgspec import Struct

from app.engine.karmaka.agenda import AnyItem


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
    """Tracks the card that is being played for its ability, and what has come of it so far."""

    centre: list[str]
    abilities: list[str] = []
    """These are the card's own ability, and then each one that was copied."""
    target: int | None = None
    picked: list[int] = []
    """These are the different rivals who were picked. They decide who is offered the card (KM-17)."""
    copied: list[tuple[int, int]] = []
    """Each is (seat, place among their Deeds). No Deed moves until the copying has ended (KM-22)."""
    cards_picked: int = 0
    lifted: list[str] = []
    grants_play: bool = False


class Glimpse(Struct):
    """A glimpse is the cards of a rival's Hand that the actor was shown. They stay in that Hand."""

    seat: int
    cards: list[str]


class State(Struct):
    players: list[Player]
    well: list[str]
    actor: int
    ruins: list[str] = []
    agenda: list[AnyItem] = []
    plays: int = 0
    resolving: Resolving | None = None
    glimpse: Glimpse | None = None
    question: int = 1
    """This is the open question's id. Every answer moves it on."""
    winning_team: int | None = None
    ended: Literal["transcendence", "last_left"] | None = None

    def seats_after(self, seat: int) -> list[int]:
        """Lists the seats clockwise, ending with that seat itself."""
        return [(seat + ahead + 1) % len(self.players) for ahead in range(len(self.players))]

    def rivals(self) -> list[int]:
        """Lists the actor's rivals clockwise (KM-3, KM-62)."""
        team = self.players[self.actor].team
        return [seat for seat in self.seats_after(self.actor) if self.players[seat].team != team]

    @property
    def played(self) -> Resolving:
        assert self.resolving, "only an ability's steps ask"
        return self.resolving
