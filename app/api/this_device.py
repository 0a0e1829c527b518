"""The routes for devices and for notices all check a device in, and answer with how it stands."""

import secrets
from typing import Annotated

from fastapi import Depends, Request, Response
from pydantic import BaseModel, Field

from app import times
from app.access.identity import address_of
from app.access.language import language_of
from app.access.messages import RequestModel
from app.api import cookies
from app.api.dependencies import AllRooms, CurrentPerson
from app.api.own_rooms import adopt_seats, spare_tokens
from app.api.requests import admission_of
from app.devices.person import Person, person_of
from app.engine.contract import Refusal
from app.notices import keys
from app.phrases import t
from app.rooms.changes import recovery
from app.rooms.registry import Rooms
from app.store.devices import DeviceRow

_TIME = r"^([01][0-9]|2[0-3]):[0-5][0-9]$"


class QuietHours(RequestModel):
    """No notice is sent between these, by each device's own time. If they are equal, no hour is quiet."""

    start: str = Field(pattern=_TIME, examples=["22:00"])
    end: str = Field(pattern=_TIME, examples=["08:00"])

    @property
    def as_columns(self) -> dict[str, int]:
        times_of_day = {"quiet_from": self.start, "quiet_until": self.end}
        return {name: int(at[:2]) * 60 + int(at[3:]) for name, at in times_of_day.items()}


class LinkedDevice(BaseModel):
    id: str
    label: str | None
    is_this: bool
    seen_at: float = Field(description="This is in Unix time, and right to within an hour.")
    has_notices: bool


class DeviceState(BaseModel):
    devices: list[LinkedDevice]
    time_zone: str
    quiet: QuietHours
    push_keys: list[str] = Field(description="A browser subscribes with the first, and may keep to any.")
    endpoint: str | None = Field(description="Its notices are pushed here.")
    ntfy_url: str | None = Field(description="This is the server's ntfy server, if it has one.")
    topic: str | None = Field(description="Its notices are published there under this.")


async def checked_in(rooms: Rooms, device: str) -> tuple[Person, DeviceRow]:
    person = await person_of(rooms.store, device)
    if not person.own_row:
        raise Refusal("unknown_device", t("This device has just been removed."))
    return person, person.own_row


async def _this_device(request: Request, response: Response, rooms: AllRooms, person: CurrentPerson) -> str:
    admission, address = admission_of(request), address_of(request.scope)
    admission.count_request(address)
    if not person.own_row:
        admission.count_new_device(address)
    person = cookies.renew_device(request, response, person)
    assert person.device
    if not person.own_row:
        row = DeviceRow(
            person.device, secrets.token_hex(16), times.wall(), language=language_of(request).code
        )
        await rooms.store.devices.add(row)
    elif person.has_ended_code:
        cookies.keep_recovery_code(request, response, recovery.new_code())
        await rooms.store.devices.update(person.device, has_ended_code=False)
    await adopt_seats(request, rooms, person)
    if len(cookies.tokens_by_room(request)) > cookies.KEEP_SPARE_SEATS:
        cookies.forget_spare_seats(request, response, await spare_tokens(request, rooms, person))
    return person.device


ThisDevice = Annotated[str, Depends(_this_device)]
"""This is the id of the browser's device, which now has a row, renewed cookies and all of its seats."""


def _time_of_day(minutes: int) -> str:
    return f"{minutes // 60:02}:{minutes % 60:02}"


async def state_of(request: Request, rooms: Rooms, device: str) -> DeviceState:
    person, own = await checked_in(rooms, device)
    ntfy_url = request.app.state.settings.ntfy_url
    return DeviceState(
        devices=[
            LinkedDevice(
                id=row.id,
                label=row.label,
                is_this=row is own,
                seen_at=row.seen_at,
                has_notices=row.has_notices,
            )
            for row in person.in_use
        ],
        time_zone=own.time_zone,
        quiet=QuietHours(start=_time_of_day(own.quiet_from), end=_time_of_day(own.quiet_until)),
        push_keys=await keys.public_keys(rooms.store.notices),
        endpoint=own.endpoint,
        ntfy_url=ntfy_url,
        topic=own.topic if ntfy_url else None,
    )
