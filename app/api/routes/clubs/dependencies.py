"""A club's route takes these, to be given the club in its path."""

from typing import Annotated

from fastapi import Depends, Request

from app.access.identity import address_of
from app.api.dependencies import AllClubs, CurrentPerson
from app.api.requests import admission_of
from app.clubs.members import require_organiser
from app.clubs.state import Club
from app.limits.rates import Rate
from app.phrases import t

CHANGES = Rate(120, 60, t("Too many changes to this club."))


async def _current_club(request: Request, clubs: AllClubs, key: str) -> Club:
    # A key is too long to guess, so a wrong one costs only a request.
    admission_of(request).count_request(address_of(request.scope))
    return await clubs.find(key)


CurrentClub = Annotated[Club, Depends(_current_club)]


async def _club_to_change(request: Request, clubs: AllClubs, club: CurrentClub) -> Club:
    # By address too, so that whoever has a leaked link cannot keep an organiser from replacing it.
    clubs.rooms.limiter.spend(CHANGES, (club.id, address_of(request.scope)))
    return club


ClubToChange = Annotated[Club, Depends(_club_to_change)]


async def _club_to_amend(club: ClubToChange, person: CurrentPerson) -> Club:
    require_organiser(club.state, person.devices)
    return club


ClubToAmend = Annotated[Club, Depends(_club_to_amend)]
"""A change to a club's games reads them all, so anyone but an organiser is refused before that."""
