"""An update tells clients of one committed change. It is encoded once for all, and a little more for each."""

from collections.abc import Iterator

from msgspec import json

from app.engine.contract import Event, Json, Own
from app.rooms.model.draft import Move
from app.rooms.model.events import events_of
from app.rooms.sync.patch import diff
from app.rooms.sync.presence_message import PresenceMessage
from app.rooms.sync.stored_patches import StoredPatches, encode_patches
from app.rooms.sync.views import Views
from app.store.rows import LogRow


def _public_diff(old: Views, new: Views) -> list[Json]:
    if not (old.game and new.game):
        return diff(old.public() if old.seq else {}, new.public())
    patch: list[Json] = [{"op": "replace", "path": "/seq", "value": new.seq}]
    if old.around is not new.around:
        patch += diff(old.around, new.around)
    if old.game.waiting_on != new.game.waiting_on:
        patch.append({"op": "replace", "path": "/waiting_on", "value": new.game.waiting_on})
    patch += diff(old.game.public, new.game.public, "/view")
    return patch


def _private_diff(was: Own, now: Own) -> list[Json]:
    return (
        [] if was is now else diff(was.legal, now.legal, "/legal") + diff(was.view, now.view, "/view/private")
    )


def _private_diffs(old: Views, new: Views) -> Iterator[list[Json]]:
    if old.game and new.game and old.seats is new.seats:
        return map(_private_diff, old.game.seats, new.game.seats)
    return (
        diff(old.seats.get(player), seat, "/you")
        + _private_diff(old.own(old.seats.get(player)), new.own(seat))
        for player, seat in new.seats.items()
    )


class Update:
    plain_move: Move | None = None
    """This is set if the game has moved on, and all else is as it was."""
    presence: PresenceMessage | None = None
    """This is filled in when the first listener needs it, and stands as after this change."""

    def __init__(
        self, seq: int, events: list[Event], public: bytes, private: dict[int, bytes], now: Views
    ) -> None:
        """`public` and `private`, which is by player, are patches as JSON."""
        self.seq, self.events = seq, events
        self._public, self._private, self._seats = public, private, now.seats
        has_secrets = any(event.audience is not None for event in events)
        self._shared_opening = None if has_secrets else self._opening(None)

    @staticmethod
    def between(before: Views, after: Views, events: list[Event], plain_move: Move | None) -> "Update":
        private = dict(zip(after.seats, map(json.encode, _private_diffs(before, after)), strict=True))
        update = Update(after.seq, events, json.encode(_public_diff(before, after)), private, after)
        update.plain_move = plain_move
        return update

    @staticmethod
    def stored(entry: LogRow, now: Views, version: str) -> "Update | None":
        """Gives None for patches of another version, which may not fit the snapshots that clients hold.

        `now` may be later. It only says who sits where, which is final before there is any secret.
        """
        patches = json.decode(entry.patches, type=StoredPatches)
        if patches.version != version:
            return None
        private = {player: bytes(patch) for player, patch in patches.private.items()}
        return Update(entry.seq, events_of(entry), bytes(patches.public), private, now)

    def patches(self, version: str) -> str:
        return encode_patches(version, self._public, self._private)

    def message_for(self, player: int | None) -> bytes:
        opening = self._shared_opening or self._opening(None if player is None else self._seats[player])
        private = b"[]" if player is None else self._private[player]
        # The public patch is never empty: it always moves `seq`.
        return opening + b"]}" if private == b"[]" else b"%b,%b}" % (opening, private[1:])

    def _opening(self, seat: int | None) -> bytes:
        """Encodes a message up to the end of the public patch's last operation."""
        told = [event for event in self.events if event.is_for(seat)]
        events = json.encode([event.body for event in told])
        if secrets := [place for place, event in enumerate(told) if event.audience is not None]:
            events += b',"secrets":%b' % json.encode(secrets)
        return b'{"type":"update","seq":%d,"events":%b,"patch":%b' % (self.seq, events, self._public[:-1])
