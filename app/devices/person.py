"""A device is known by a secret in a cookie, and a person is the devices that are linked with it."""

import secrets
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from app.rooms.model.state import hash_token
from app.store.devices import DeviceRow
from app.store.store import Store

COOKIE = "karavan_device"


@dataclass(frozen=True)
class Person:
    device: str | None = None
    """The request came from this device. A program has none, and nor has a device that was removed."""
    rows: Sequence[DeviceRow] = ()

    @property
    def devices(self) -> frozenset[str]:
        """Whatever any of these was given is this person's, even if it has since been removed."""
        return frozenset(filter(None, [self.device, *(row.id for row in self.rows)]))

    @property
    def in_use(self) -> list[DeviceRow]:
        return [row for row in self.rows if not row.is_removed]

    @property
    def own_row(self) -> DeviceRow | None:
        return next((row for row in self.rows if row.id == self.device), None)

    @property
    def has_ended_code(self) -> bool:
        return bool(self.own_row and self.own_row.has_ended_code)


NOBODY = Person()


def new_secret() -> str:
    return secrets.token_urlsafe(24)


def device_with(secret: str) -> str:
    """Only this is stored, so a copy of the database opens no seat."""
    return hash_token(secret)[:32]


async def person_of(store: Store, device: str) -> Person:
    person = Person(device, await store.devices.linked_with(device))
    return NOBODY if person.own_row and person.own_row.is_removed else person


async def person_in(store: Store, cookies: Mapping[str, str]) -> Person:
    """Reads the database each time, so that a removal on one server counts at once on all."""
    return await person_of(store, device_with(cookies[COOKIE])) if cookies.get(COOKIE) else NOBODY
