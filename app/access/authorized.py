"""Every change in a seat's name goes through `AuthorizedCaller`, from HTTP and from the socket alike."""

from collections.abc import Callable
from typing import Concatenate, ParamSpec, TypeVar

from app.access.identity import Caller, require_still_held
from app.access.messages import ActionRequest
from app.engine.contract import Json
from app.rooms.changes import hosting
from app.rooms.model.draft import Draft
from app.rooms.model.state import RoomState
from app.rooms.room import Room

P = ParamSpec("P")
T = TypeVar("T")


class AuthorizedCaller:
    """This is a player or spectator whom a room has let in.

    A change waits its turn behind others, and one of those may move the seat to another device. So each
    method here checks the token again when the turn comes.
    """

    def __init__(self, room: Room, identity: Caller) -> None:
        self.room, self.identity = room, identity

    @property
    def player(self) -> int | None:
        """A spectator is None."""
        return self.identity.player

    def snapshot(self) -> Json:
        return self.room.snapshot(self.player)

    async def change(
        self, make: Callable[Concatenate[Draft, int | None, P], T], /, *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """Commit what `make(draft, player, ...)` does, and return what it returns."""

        def make_if_still_held(draft: Draft) -> T:
            self._require_still_held(draft.room)
            made = make(draft, self.player, *args, **kwargs)
            hosting.note_sign_of_life(draft.room, self.player)
            return made

        return await self.room.change(make_if_still_held)

    async def act(self, sent: ActionRequest, allow: Callable[[], None]) -> int:
        """Make a move in the game, and return its `seq`. `allow` may refuse it."""
        return await self.room.act(
            self.player, sent.id, sent.action, sent.seen, allow, self._require_still_held
        )

    def _require_still_held(self, state: RoomState) -> None:
        require_still_held(self.identity, state)
