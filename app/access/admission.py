"""This guards the rooms with the server's password and the limits that its host can set."""

import hmac
import logging
import math
import unicodedata
from collections import Counter
from collections.abc import Hashable
from functools import partial
from typing import NamedTuple

from app.access import messages
from app.access.authorized import AuthorizedCaller
from app.access.identity import Caller, Credentials
from app.access.room_codes import GUESS_SECONDS, RoomCodes
from app.devices import linking
from app.engine.contract import Refusal
from app.limits.fair_share import USUAL_SHARE, WorkKind, WorkQueue
from app.limits.rates import Rate, RetryLater
from app.network.addresses import rate_limit_key
from app.phrases import t
from app.rooms.model.state import hash_token
from app.rooms.registry import Rooms
from app.rooms.room import Room
from app.store.devices import DeviceRow

logger = logging.getLogger(__name__)

FULL_SECONDS = 3600
CROWDED_SECONDS = 10
USUAL_REQUESTS_PER_SECOND = 200
LONGEST_PASSWORD = 1000


class Limits(NamedTuple):
    max_rooms: int
    max_clubs: int
    max_sockets: int
    sockets_per_address: int
    rooms_per_hour: int
    requests_per_second: int
    actions_per_second: int
    wrong_guesses: int


def _digest(password: str) -> str:
    # Normalising takes time by the square of the length, so a longer one must be sent just as it is.
    is_short = len(password) <= LONGEST_PASSWORD
    return hash_token((unicodedata.normalize("NFKC", password) if is_short else password).strip())


class Admission:
    """This counts what each client does, and refuses too much. An `address` is a client's, as text."""

    def __init__(self, rooms: Rooms, limits: Limits, password: str | None) -> None:
        self._rooms, self._limiter, self._limits = rooms, rooms.limiter, limits
        self._password = password and _digest(password)
        # They are counted over some seconds, so that a burst is no offence.
        # Translators: Here and in other refusals, "your address" is the device's internet (IP) address.
        self._requests = Rate(limits.requests_per_second * 10, 10, t("Too many requests from your address."))
        # Translators: Actions are moves in a game.
        self._actions = Rate(limits.actions_per_second * 5, 5, t("Too many actions."))
        self._frames = Rate(limits.actions_per_second * 25, 5, t("Too many messages on one socket."))
        self._openings = Rate(limits.rooms_per_hour, 3600, t("Too many new rooms from your address."))
        self._new_clubs = Rate(
            math.ceil(limits.rooms_per_hour / 10), 3600, t("Too many new clubs from your address.")
        )
        self.room_codes = RoomCodes(rooms.limiter, limits.wrong_guesses)
        self._passwords = Rate(
            limits.wrong_guesses, GUESS_SECONDS, t("Too many wrong passwords from your address.")
        )
        self._recoveries = Rate(
            limits.wrong_guesses, GUESS_SECONDS, t("Too many recovery codes from your address.")
        )
        # Translators: A code links a second device with the first.
        self._links = Rate(
            limits.wrong_guesses, GUESS_SECONDS, t("Too many wrong device codes from your address.")
        )
        self._linkings = Rate(
            limits.wrong_guesses, GUESS_SECONDS, t("Too many changes to devices from your address.")
        )
        self._new_devices = Rate(
            limits.rooms_per_hour * 5, 3600, t("Too many new devices from your address.")
        )
        # Honest browsers keep dead cookies, and the answer tells nothing of a room except by its timing.
        self._cookies = Rate(
            limits.wrong_guesses * 20,
            GUESS_SECONDS,
            # Translators: The browser has asked about many rooms that do not know it.
            t("Too many unknown tables from your address."),
        )
        if rooms.limiter.on:
            # A host who lets an address ask more often lets it have more of the time too.
            rooms.shares.share = USUAL_SHARE * max(1, limits.requests_per_second / USUAL_REQUESTS_PER_SECOND)
        self._sockets_from: Counter[str] = Counter()
        self.sockets = 0
        self.refusals: Counter[str] = Counter()

    @property
    def needs_password(self) -> bool:
        return bool(self._password)

    def refusal_for(self, address: str, error: Exception) -> Refusal:
        """Every error that a client is sent passes through here."""
        refusal = messages.refusal_for(error)
        self.refusals[refusal.code] += 1
        # The message and the path are never logged, since they can quote what the client sent.
        logger.debug("Refused %s: %s", address, refusal.code)
        return refusal

    def work_queue(self, kind: WorkKind, address: str) -> WorkQueue:
        return self._rooms.shares.of(kind, rate_limit_key(address))

    def count_request(self, address: str) -> None:
        self._limiter.spend(self._requests, rate_limit_key(address))

    def check_requests(self, address: str) -> None:
        self._limiter.check(self._requests, rate_limit_key(address))

    def count_frame(self, socket: Hashable) -> None:
        self._limiter.spend(self._frames, socket)

    async def find(self, address: str, typed_code: str, shown: Credentials) -> Room:
        """Once an address has guessed too often, even a right code opens only to those who had it."""
        client = rate_limit_key(address)
        self.count_request(address)
        self.room_codes.refuse_bare_guess(client, typed_code, shown)
        try:
            room = await self._rooms.peek(typed_code)
        except Refusal:
            self.room_codes.count_wrong(client, shown.visitor)
            raise
        self.room_codes.admit(client, typed_code, shown, room)
        room = await self._rooms.enter(room)
        has_shares = self._rooms.shares.share < 1
        if has_shares and (room.asked_from is None or shown.seats_in(room.state)):
            room.asked_from = client
        return room

    async def room_that_knows(self, address: str, code: str, shown: Credentials) -> Room | None:
        """Return None alike for a room that is not there, cannot be read or does not know the client."""
        self.count_request(address)
        self._limiter.check(self._cookies, rate_limit_key(address))
        try:
            room = await self._rooms.peek(code)
            if shown.are_known_in(room.state):
                return room
        except Refusal:
            pass
        self._limiter.spend(self._cookies, rate_limit_key(address))
        return None

    def count_recovery(self, address: str) -> None:
        self._limiter.spend(self._recoveries, rate_limit_key(address))

    def check_recovery(self, address: str) -> None:
        """Call this before a right code too, or the refusal would tell the wrong ones from it."""
        self._limiter.check(self._recoveries, rate_limit_key(address))

    def count_new_device(self, address: str) -> None:
        self._limiter.spend(self._new_devices, rate_limit_key(address))

    def count_linking(self, address: str) -> None:
        """Linking and removing go through all of a person's rooms."""
        self._limiter.spend(self._linkings, rate_limit_key(address))

    async def device_offering(self, address: str, typed_code: str) -> DeviceRow:
        """Find the device that shows this code. After too many guesses, even a right one is refused."""
        code = linking.read_code(typed_code)
        self._limiter.check(self._links, rate_limit_key(address))
        if offering := await linking.offered_with(self._rooms.store, code):
            return offering
        self._limiter.spend(self._links, rate_limit_key(address))
        raise linking.dead_link()

    def require_password(self, address: str, typed: str | None) -> None:
        if not self._password:
            return
        if not typed:
            raise Refusal("password_needed", t("Opening a room on this server takes its password."))
        self._limiter.check(self._passwords, rate_limit_key(address))
        if not hmac.compare_digest(_digest(typed), self._password):
            self._limiter.spend(self._passwords, rate_limit_key(address))
            raise Refusal("wrong_password", t("That is not this server's password. Ask whoever runs it."))

    async def allow_new_room(self, address: str) -> None:
        self._limiter.spend(self._openings, rate_limit_key(address))
        if self._limiter.on and await self._rooms.store.count_rooms() >= self._limits.max_rooms:
            raise RetryLater(
                "server_full",
                t("This server holds all the rooms that it may. Tell whoever runs it."),
                FULL_SECONDS,
            )

    async def allow_new_club(self, address: str) -> None:
        self._limiter.spend(self._new_clubs, rate_limit_key(address))
        if self._limiter.on and await self._rooms.store.clubs.count() >= self._limits.max_clubs:
            raise RetryLater(
                "server_full",
                t("This server holds all the clubs that it may. Tell whoever runs it."),
                FULL_SECONDS,
            )

    async def act(self, room: Room, caller: Caller, sent: messages.ActionRequest) -> int:
        allow = partial(self._limiter.spend, self._actions, (room.code, caller.player))
        return await AuthorizedCaller(room, caller).act(sent, allow)

    def let_socket_in(self, address: str) -> None:
        client, on = rate_limit_key(address), self._limiter.on
        self.count_request(address)
        if on and self._sockets_from[client] >= self._limits.sockets_per_address:
            raise RetryLater(
                "rate_limited", t("Too many pages are open from your address. Close some."), CROWDED_SECONDS
            )
        if on and self.sockets >= self._limits.max_sockets:
            raise RetryLater(
                "server_full", t("This server has all the visitors that it can take."), CROWDED_SECONDS
            )
        self.sockets += 1
        self._sockets_from[client] += 1

    def let_socket_out(self, address: str) -> None:
        client = rate_limit_key(address)
        self.sockets -= 1
        self._sockets_from[client] -= 1
        if not self._sockets_from[client]:
            del self._sockets_from[client]
