"""Wrong room codes are counted so that none can be guessed, and one guest cannot shut the others out.

A whole party may share an address, and behind Docker Desktop or rootless Docker every visitor does.
"""

import hmac
import math
import secrets

from cachetools import LRUCache

from app.access.identity import Credentials
from app.limits.rates import Limiter, Rate, RetryLater
from app.phrases import t
from app.rooms.model.codes import read_code
from app.rooms.room import Room

GUESS_SECONDS = 600
MOST_VISITS_KEPT = 20_000
PASS_LENGTH = 12
"""That is 48 bits, which add to the code's own 25."""


class RoomCodes:
    """A `client` is the key by which an address is limited, and a `visitor` is one browser there."""

    def __init__(self, limiter: Limiter, wrong_guesses: int) -> None:
        self._limiter = limiter
        message = t("Too many wrong room codes from your address.")
        self._by_address = Rate(wrong_guesses, GUESS_SECONDS, message)
        self._by_browser = Rate(math.ceil(wrong_guesses / 2), GUESS_SECONDS, message)
        self._visits: LRUCache[tuple[str, str], bool] = LRUCache(MOST_VISITS_KEPT)
        # The counts end with this process, so the passes may too.
        self._secret = secrets.token_bytes(32)

    def refuse_bare_guess(self, client: str, typed_code: str, shown: Credentials) -> None:
        """Call this before the room is looked for, which takes longer if it is not there."""
        if not (shown.tokens or shown.devices or self._is_invited(typed_code, shown.visitor)):
            self._check(client, shown.visitor)

    def count_wrong(self, client: str, visitor: str | None) -> None:
        """A browser that has used its half is refused, and so takes no more from its address."""
        self._check(client, visitor)
        self._limiter.spend(self._by_address, client)
        if visitor:
            self._limiter.spend(self._by_browser, (client, visitor))

    def admit(self, client: str, typed_code: str, shown: Credentials, room: Room) -> None:
        """After too many wrong codes, refuse a right one alike, unless it is plainly no guess."""
        try:
            self._check(client, shown.visitor)
        except RetryLater:
            if not (self._is_invited(typed_code, shown.visitor) or shown.are_known_in(room.state)):
                raise
        if shown.visitor:
            self.note_visit(shown.visitor, room.code)

    def note_visit(self, visitor: str, code: str) -> None:
        self._visits[visitor, code] = True

    def for_invite(self, client: str, code: str) -> str:
        """Give the code for a link. While the bare code is refused to this address, a pass follows it."""
        try:
            self._limiter.check(self._by_address, client)
        except RetryLater:
            return self._with_pass(code)
        return code

    def _is_invited(self, typed_code: str, visitor: str | None) -> bool:
        """Say whether this browser has been in the room, or the code has its pass."""
        if (visitor, typed_code) in self._visits:
            return True
        if len(typed_code) < PASS_LENGTH or not (code := read_code(typed_code)):
            return False
        # A pasted link may have the rest of a sentence after it.
        expected = self._with_pass(code).encode()
        return hmac.compare_digest(typed_code.encode()[: len(expected)], expected)

    def _with_pass(self, code: str) -> str:
        """Whatever reads a code stops at the underscore."""
        return f"{code}_{hmac.digest(self._secret, code.encode(), 'sha256').hex()[:PASS_LENGTH]}"

    def _check(self, client: str, visitor: str | None) -> None:
        self._limiter.check(self._by_address, client)
        self._limiter.check(self._by_browser, (client, visitor))
