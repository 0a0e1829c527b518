"""A route takes these as parameters, to be given the room in its path and whoever is calling."""

from typing import Annotated

from fastapi import Depends, Query, Request
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer

from app.access.authorized import AuthorizedCaller
from app.access.identity import (
    SPECTATOR,
    Caller,
    Credentials,
    address_of,
    credentials_of,
    foreign_origin,
    identify,
    require_admitted,
)
from app.access.language import language_of
from app.api import cookies
from app.api.requests import admission_of, is_from_own_page
from app.clubs.registry import Clubs
from app.devices.person import COOKIE as DEVICE_COOKIE
from app.devices.person import Person, person_in
from app.engine.contract import Refusal
from app.phrases import t
from app.rooms.model.state import Browser
from app.rooms.registry import Rooms
from app.rooms.room import Room
from app.translations.language import Language

_bearer = HTTPBearer(
    scheme_name="token",
    description="Opening a room or taking a seat gives a token. A client that sends none is a spectator.",
    auto_error=False,
)
_Bearer = Annotated[HTTPAuthorizationCredentials | None, Depends(_bearer)]
_As = Annotated[
    str | None,
    Query(
        alias="as",
        description="This is `spectator`, or the number of a seat that the client holds.",
        # It is only described here. `identify` checks it, as it does for the socket.
        json_schema_extra={"pattern": "^(spectator|[0-9]+)$"},
    ),
]


async def _all_rooms(request: Request) -> Rooms:
    rooms: Rooms = request.app.state.rooms
    return rooms


AllRooms = Annotated[Rooms, Depends(_all_rooms)]


async def _all_clubs(request: Request) -> Clubs:
    clubs: Clubs = request.app.state.clubs
    return clubs


AllClubs = Annotated[Clubs, Depends(_all_clubs)]


async def _asked_language(
    request: Request,
    lang: Annotated[str | None, Query(description="This code comes before `Accept-Language`.")] = None,
) -> Language:
    return language_of(request)


AskedLanguage = Annotated[Language, Depends(_asked_language)]


async def _current_person(request: Request) -> Person:
    # An address that is past its limit is not worth a query.
    if DEVICE_COOKIE in request.cookies:
        admission_of(request).check_requests(address_of(request.scope))
    return await person_in(request.app.state.rooms.store, request.cookies)


CurrentPerson = Annotated[Person, Depends(_current_person)]
"""This is the device whose cookie came with the request, and those that are linked with it."""


async def _current_browser(request: Request, person: CurrentPerson) -> Browser:
    return cookies.browser_of(request, person)


CurrentBrowser = Annotated[Browser, Depends(_current_browser)]
"""A route that gives a seat gives it to this."""


async def _sent_credentials(request: Request, bearer: _Bearer, person: CurrentPerson) -> Credentials:
    return credentials_of(bearer.credentials if bearer else None, request.cookies, person)


SentCredentials = Annotated[Credentials, Depends(_sent_credentials)]


async def _current_room(request: Request, code: str, shown: SentCredentials) -> Room:
    request.state.room = room = await admission_of(request).find(address_of(request.scope), code, shown)
    return room


CurrentRoom = Annotated[Room, Depends(_current_room)]
"""This is the room whose code is in the path. A wrong code counts against the client's address."""


def _identify(request: Request, room: Room, bearer: _Bearer, person: Person, wanted: str | None) -> Caller:
    # A proxy that asks for a password passes on the browser's answer, which is not for us.
    scheme = request.headers.get("authorization", "basic").partition(" ")[0]
    if bearer is None and scheme.lower() != "basic":
        raise Refusal("unauthorized", t("Send the token as `Authorization: Bearer TOKEN`."))
    token = bearer.credentials if bearer else None
    return identify(room, token, request.cookies, person, is_from_own_page(request), wanted)


async def _current_caller(
    request: Request, room: CurrentRoom, bearer: _Bearer, person: CurrentPerson, wanted: _As = None
) -> AuthorizedCaller:
    caller = _identify(request, room, bearer, person, wanted)
    require_admitted(room.state, caller)
    if caller.player is not None:
        room.attendance.saw(caller.player)
    return AuthorizedCaller(room, caller)


CurrentCaller = Annotated[AuthorizedCaller, Depends(_current_caller)]
"""This is the player or spectator who is calling, once the room has let them in."""


async def _unchecked_caller(
    request: Request, room: CurrentRoom, bearer: _Bearer, person: CurrentPerson
) -> Caller:
    return _identify(request, room, bearer, person, SPECTATOR)


UncheckedCaller = Annotated[Caller, Depends(_unchecked_caller)]
"""This caller speaks for no seat, and may be locked out or removed. The route decides if that matters."""


async def _require_own_page(request: Request) -> None:
    if not is_from_own_page(request):
        raise foreign_origin()


FROM_OWN_PAGE = [Depends(_require_own_page)]
"""A route that gives a seat's cookie needs this, so that no other site's page can plant one in a browser."""
