"""What stands between the internet and the rooms: the password, and the limits that a host can set."""

import hmac
import logging
import unicodedata
from collections import Counter
from collections.abc import Hashable, Sequence
from functools import partial
from typing import NamedTuple

from app.addresses import household
from app.engine.contract import Refusal
from app.rooms import wire
from app.rooms.identity import Caller, require_still_held
from app.rooms.rates import NotNow, Rate
from app.rooms.registry import Rooms
from app.rooms.room import Room
from app.rooms.state import hash_token

logger = logging.getLogger(__name__)

GUESS_SECONDS = 600
FULL_SECONDS = 3600
CROWDED_SECONDS = 10


class Limits(NamedTuple):
    max_rooms: int
    max_sockets: int
    sockets_per_address: int
    rooms_per_hour: int
    requests_per_second: int
    actions_per_second: int
    wrong_guesses: int


def _digest(password: str) -> str:
    return hash_token(unicodedata.normalize("NFKC", password).strip())


class Door:
    """An `address` is a client's, as text."""

    def __init__(self, rooms: Rooms, limits: Limits, password: str | None) -> None:
        self._rooms, self._limiter, self._limits = rooms, rooms.limiter, limits
        self._password = password and _digest(password)
        # Counted over some seconds, so that a burst is no offence.
        self._requests = Rate(limits.requests_per_second * 10, 10, "requests from your address")
        self._actions = Rate(limits.actions_per_second * 5, 5, "actions")
        self._frames = Rate(limits.actions_per_second * 25, 5, "messages on one socket")
        self._openings = Rate(limits.rooms_per_hour, 3600, "new rooms from your address")
        self._codes = Rate(limits.wrong_guesses, GUESS_SECONDS, "wrong room codes from your address")
        self._passwords = Rate(limits.wrong_guesses, GUESS_SECONDS, "wrong passwords from your address")
        # Honest browsers keep dead cookies, and the answer tells nothing of a room except by its timing.
        self._cookies = Rate(limits.wrong_guesses * 20, GUESS_SECONDS, "unknown tables from your address")
        self._sockets_from: Counter[str] = Counter()
        self.sockets = 0
        self.refusals: Counter[str] = Counter()

    @property
    def needs_password(self) -> bool:
        return bool(self._password)

    def refusal_for(self, address: str, error: Exception) -> Refusal:
        """Every error that a client is sent passes through here."""
        refusal = wire.refusal_for(error)
        self.refusals[refusal.code] += 1
        # Never the message or the path, which can quote what the client sent.
        logger.debug("Refused %s: %s", address, refusal.code)
        return refusal

    def count_request(self, address: str) -> None:
        self._limiter.spend(self._requests, household(address))

    def count_frame(self, socket: Hashable) -> None:
        self._limiter.spend(self._frames, socket)

    async def find(self, address: str, typed_code: str, tokens: Sequence[str]) -> Room:
        """Once an address has guessed too often, even a right code opens only to a seat's token."""
        asker = household(address)
        self.count_request(address)
        if not tokens:
            self._limiter.check(self._codes, asker)
        try:
            room = await self._rooms.glance_at(typed_code)
        except Refusal:
            self._limiter.spend(self._codes, asker)
            raise
        try:
            self._limiter.check(self._codes, asker)
        except NotNow:
            if not any(map(room.state.player_with, tokens)):
                raise
        return await self._rooms.enter(room)

    async def seats_held(
        self, address: str, code: str, tokens: Sequence[str]
    ) -> tuple[Room, list[int]] | None:
        """None alike for a room that is not there, cannot be read or does not know the tokens."""
        self.count_request(address)
        self._limiter.check(self._cookies, household(address))
        try:
            room = await self._rooms.glance_at(code)
            if players := [player for player in map(room.state.player_with, tokens) if player]:
                return room, players
        except Refusal:
            pass
        self._limiter.spend(self._cookies, household(address))
        return None

    def require_password(self, address: str, typed: str | None) -> None:
        if not self._password:
            return
        if not typed:
            raise Refusal("password_needed", "Opening a room on this server takes its password.")
        self._limiter.check(self._passwords, household(address))
        if not hmac.compare_digest(_digest(typed), self._password):
            self._limiter.spend(self._passwords, household(address))
            raise Refusal("wrong_password", "That is not this server's password. Ask whoever runs it.")

    async def allow_new_room(self, address: str) -> None:
        self._limiter.spend(self._openings, household(address))
        if self._limiter.on and await self._rooms.store.count_rooms() >= self._limits.max_rooms:
            raise NotNow(
                "server_full",
                "This server holds all the rooms that it may. Tell whoever runs it.",
                FULL_SECONDS,
            )

    async def act(self, room: Room, caller: Caller, sent: wire.ActionRequest) -> int:
        allow = partial(self._limiter.spend, self._actions, (room.code, caller.player))
        vouch = partial(require_still_held, caller)
        return await room.act(caller.player, sent.id, sent.action, sent.seen, allow, vouch)

    def let_socket_in(self, address: str) -> None:
        asker, on = household(address), self._limiter.on
        self.count_request(address)
        if on and self._sockets_from[asker] >= self._limits.sockets_per_address:
            raise NotNow(
                "rate_limited", "Too many pages are open from your address. Close some.", CROWDED_SECONDS
            )
        if on and self.sockets >= self._limits.max_sockets:
            raise NotNow("server_full", "This server has all the visitors that it can take.", CROWDED_SECONDS)
        self.sockets += 1
        self._sockets_from[asker] += 1

    def let_socket_out(self, address: str) -> None:
        asker = household(address)
        self.sockets -= 1
        self._sockets_from[asker] -= 1
        if not self._sockets_from[asker]:
            del self._sockets_from[asker]
