"""A club's route takes these, to be given the club in its path."""

from collections.abc import Awaitable, Callable
from typing import Annotated

from fastapi import Depends, Request

from app.access.identity import address_of
from app.api.dependencies import AllClubs, CurrentPerson
from app.api.requests import admission_of
from app.api.routes.clubs.shown import ShownClub, shown
from app.clubs.members import require_organiser
from app.clubs.state import Club, ClubGame, Member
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


Amendment = Callable[[Club, list[ClubGame], Member], None]
"""Changes a club or its games, and is given the organiser who asked."""
_Amender = Callable[[Amendment], Awaitable[ShownClub]]


async def _amender(request: Request, clubs: AllClubs, club: ClubToChange, person: CurrentPerson) -> _Amender:
    # A change to a club's games reads them all, so anyone but an organiser is refused before that.
    require_organiser(club.state, person.devices)

    async def amend(make: Amendment) -> ShownClub:
        # Checked again, since they may have lost the role meanwhile.
        amended, _ = await clubs.change_games(
            club, lambda draft, games: make(draft, games, require_organiser(draft.state, person.devices))
        )
        return await shown(request, clubs, amended, person.devices)

    return amend


AmendAsOrganiser = Annotated[_Amender, Depends(_amender)]
"""Commits an amendment, and gives the club as it then stands."""
