"""These routes turn a device's notices on and off."""

import secrets

from fastapi import Request
from pydantic import Field

from app import times
from app.access.messages import RequestModel
from app.api.dependencies import FROM_OWN_PAGE, AllRooms
from app.api.invite_links import links_to
from app.api.own_rooms import queue_reminders
from app.api.routing import api_router
from app.api.this_device import DeviceState, ThisDevice, checked_in, state_of
from app.engine.contract import Malformed, Refusal
from app.limits.metering import off_loop
from app.limits.rates import Rate
from app.notices import endpoints, keys
from app.notices.kinds import Kind
from app.phrases import t
from app.rooms.registry import Rooms
from app.store.devices import NO_NOTICES
from app.store.notices import Notice

router = api_router("notices", "/api/device/notices", FROM_OWN_PAGE)

# Translators: A test notice shows a player that notices reach their device.
TRIALS = Rate(10, 600, t("Too many test notices."))


class SubscriptionKeys(RequestModel):
    p256dh: str = Field(max_length=200)
    auth: str = Field(max_length=200)


class Subscription(RequestModel):
    """This is what a browser's `PushSubscription` gives as JSON, and the key for which it was made."""

    endpoint: str = Field(max_length=endpoints.LONGEST)
    keys: SubscriptionKeys
    push_key: str = Field(max_length=200)


async def _turn_on(request: Request, rooms: Rooms, device: str, **service: str | None) -> DeviceState:
    site = links_to(request, "")[0].url
    await rooms.store.devices.update(device, site=site, retry_at=0, **NO_NOTICES | service)
    person, _ = await checked_in(rooms, device)
    await queue_reminders(request, rooms, person, [device])
    return await state_of(request, rooms, device)


@router.put("/push")
async def subscribe_to_push(
    request: Request, rooms: AllRooms, device: ThisDevice, body: Subscription
) -> DeviceState:
    """Have this device's notices sent by Web Push."""
    endpoints.require_allowed(body.endpoint, request.app.state.settings.push_hosts)
    p256dh, auth = await off_loop(keys.clean_browser_keys, body.keys.p256dh, body.keys.auth)
    if body.push_key not in await keys.public_keys(rooms.store.notices):
        # Translators: This is for programmers. A subscription is a browser's, to its push service.
        raise Malformed("invalid_subscription", t("That subscription was made for another server's key."))
    # A browser whose cookies were cleared is a new device, and keeps its subscription.
    await rooms.store.devices.forget_endpoint(body.endpoint)
    return await _turn_on(
        request, rooms, device, endpoint=body.endpoint, p256dh=p256dh, auth=auth, push_key=body.push_key
    )


@router.put("/ntfy")
async def subscribe_to_ntfy(request: Request, rooms: AllRooms, device: ThisDevice) -> DeviceState:
    """Have this device's notices published on the server's ntfy server, under an unguessable topic."""
    if not request.app.state.settings.ntfy_url:
        # Translators: ntfy is the name of an app.
        raise Refusal(
            "no_ntfy", t("This server does not use ntfy. Whoever runs it can set KARAVAN_NTFY_URL.")
        )
    _, row = await checked_in(rooms, device)
    return await _turn_on(request, rooms, device, topic=row.topic or f"karavan-{secrets.token_hex(12)}")


@router.delete("")
async def turn_notices_off(request: Request, rooms: AllRooms, device: ThisDevice) -> DeviceState:
    """Send this device no more notices."""
    await rooms.store.devices.update(device, **NO_NOTICES)
    return await state_of(request, rooms, device)


@router.post("/trial")
async def send_trial_notice(request: Request, rooms: AllRooms, device: ThisDevice) -> DeviceState:
    """Queue a notice that shows whether they arrive. It is sent in quiet hours too."""
    _, row = await checked_in(rooms, device)
    if not row.has_notices:
        raise Refusal("notices_off", t("Turn notices on first."))
    rooms.limiter.spend(TRIALS, device)
    await rooms.store.notices.queue_for_device(Notice("", 0, Kind.TRIAL, times.wall()), device)
    return await state_of(request, rooms, device)
