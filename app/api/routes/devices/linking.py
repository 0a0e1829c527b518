"""These routes check a browser's device in, link it with another, and remove one."""

from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from fastapi import Request, Response
from pydantic import BaseModel, Field

from app import times
from app.access.identity import address_of
from app.access.language import language_of
from app.access.messages import RequestModel
from app.api import cookies
from app.api.dependencies import FROM_OWN_PAGE, AllClubs, AllRooms
from app.api.invite_links import links_to, secret_qr_svg
from app.api.own_rooms import queue_reminders
from app.api.requests import admission_of
from app.api.routing import api_router
from app.api.this_device import DeviceState, QuietHours, ThisDevice, checked_in, state_of
from app.devices import linking
from app.devices.person import Person, person_of
from app.notices.sender import TAKEN_SECONDS
from app.phrases import t
from app.rooms.changes import recovery
from app.rooms.model.names import clean_line
from app.rooms.model.state import KEY_SECONDS
from app.rooms.registry import Rooms
from app.store.devices import DeviceRow

router = api_router("devices", "/api/device", FROM_OWN_PAGE)

SEEN_SECONDS = 3600
"""A visit is written down this often, and not for every page."""
LONGEST_LABEL = 60


class CheckIn(RequestModel):
    label: str | None = Field(None, description="This names the device in its person's list.")
    time_zone: str | None = Field(None, max_length=64, description="One that is not known is passed over.")
    quiet: QuietHours | None = Field(None, description="This is set for all of the person's devices.")


class LinkOffer(BaseModel):
    code: str
    url: str
    qr: str = Field(description="This is the link's QR code, as SVG.")
    seconds: int = Field(description="The code works once, within this long.")
    reachable: bool


class LinkRequest(RequestModel):
    code: str


class LinkPreview(BaseModel):
    label: str | None = Field(description="This names the device that shows the code.")
    names: list[str] = Field(description="Its person has lately played under these.")


def _known_zone(name: str | None) -> str | None:
    try:
        return name and ZoneInfo(name).key
    except (ZoneInfoNotFoundError, ValueError, OSError):
        return None


def _clean_label(typed: str) -> str:
    unfit = t("A device's name is a line of at most {most} characters.", most=LONGEST_LABEL)
    return clean_line(
        typed, longest=LONGEST_LABEL, code="invalid_name", if_long=unfit, if_control=unfit, if_blank=unfit
    )


@router.put("")
async def check_in(request: Request, rooms: AllRooms, device: ThisDevice, body: CheckIn) -> DeviceState:
    """Keep this device's seats from expiring, and note its language. Pages call it as they open."""
    _, row = await checked_in(rooms, device)
    given = {
        "label": body.label and _clean_label(body.label),
        "time_zone": _known_zone(body.time_zone),
        "language": language_of(request).code,
    }
    changes = {name: value for name, value in given.items() if value and value != getattr(row, name)}
    if changes or times.wall() - row.seen_at > SEEN_SECONDS:
        await rooms.store.devices.update(device, seen_at=times.wall(), **changes)
    if body.quiet:
        await rooms.store.devices.update_person(device, **body.quiet.as_columns)
    if body.quiet or "time_zone" in changes:
        await rooms.store.notices.look_again(device, times.wall(), times.wall() + TAKEN_SECONDS)
    return await state_of(request, rooms, device)


@router.post("/link", status_code=201)
async def offer_link(request: Request, rooms: AllRooms, device: ThisDevice) -> LinkOffer:
    """Make a one-time code that links another device with this one. It replaces any earlier code."""
    link = links_to(request, "/")[0]
    code = await linking.offer(rooms.store, device)
    # After the #, the code reaches no proxy's log and no chat app's preview.
    url = f"{link.url}#link={code}"
    picture = await secret_qr_svg(url)
    return LinkOffer(code=code, url=url, qr=picture, seconds=KEY_SECONDS, reachable=link.reachable)


async def _linkable(request: Request, rooms: Rooms, device: str, code: str) -> tuple[DeviceRow, Person]:
    offering = await admission_of(request).device_offering(address_of(request.scope), code)
    admission_of(request).count_linking(address_of(request.scope))
    theirs = await person_of(rooms.store, offering.id)
    await linking.require_linkable(rooms, await person_of(rooms.store, device), theirs)
    return offering, theirs


@router.post("/link/preview")
async def preview_link(
    request: Request, rooms: AllRooms, device: ThisDevice, body: LinkRequest
) -> LinkPreview:
    """Say whose device shows a code. Nothing is linked."""
    offering, theirs = await _linkable(request, rooms, device, body.code)
    return LinkPreview(label=offering.label, names=await linking.names_of(rooms, theirs))


@router.post("/link/accept")
async def accept_link(
    request: Request, rooms: AllRooms, device: ThisDevice, body: LinkRequest
) -> DeviceState:
    """Link this device with the one that shows a code. From now on each opens the seats of both."""
    offering, _ = await _linkable(request, rooms, device, body.code)
    if not await rooms.store.devices.link(offering, device):
        raise linking.dead_link()
    person, _ = await checked_in(rooms, device)
    await queue_reminders(request, rooms, person, [row.id for row in person.in_use if row.has_notices])
    return await state_of(request, rooms, device)


@router.delete("/linked/{linked}")
async def remove_device(
    request: Request, response: Response, rooms: AllRooms, clubs: AllClubs, device: ThisDevice, linked: str
) -> DeviceState:
    """Take all your seats away from another of your devices. This one gets a new recovery code."""
    person, _ = await checked_in(rooms, device)
    admission_of(request).count_linking(address_of(request.scope))
    # The other device has this one's old code too, if that was ever typed there.
    code = recovery.new_code()
    await linking.remove(rooms, person, linked, code)
    await clubs.end_ways_back(person.devices)
    cookies.keep_recovery_code(request, response, code)
    return await state_of(request, rooms, device)
