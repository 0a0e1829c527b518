"""What people say at the table. Each line is an event in the log, and the room lists where the latest are."""

from app.engine.contract import Json, Malformed, Refusal
from app.rooms.draft import Draft
from app.rooms.events import events_of
from app.rooms.names import clean_line, clean_name
from app.rooms.room import Room
from app.rooms.state import RoomState
from app.store.store import Store

MAX_LENGTH = 280
LINES_KEPT_AT_HAND = 100
REACTIONS = ("bravo", "laugh", "ouch", "wow", "hmm", "again")


def speaker(room: RoomState, player: int | None, typed_name: str | None) -> str:
    """A spectator gives a name each time, and never a player's."""
    if player is not None:
        return room.seats[room.require_seat(player)].name
    name = clean_name(typed_name or "")
    if room.has_name(name):
        raise Refusal("name_taken", "A player at this table has that name. Pick another.")
    return name


def say(draft: Draft, player: int | None, name: str | None, text: str | None, reaction: str | None) -> int:
    if reaction is None:
        text = clean_line(
            text or "",
            noun="message",
            longest=MAX_LENGTH,
            code="invalid_chat",
            if_blank="Type a message first.",
        )
    elif text is not None or (reaction := reaction.strip().lower()) not in REACTIONS:
        raise Malformed("invalid_chat", f"Send either `text`, or a `reaction`: {', '.join(REACTIONS)}.")
    draft.tell("chat", player=player, name=speaker(draft.room, player, name), text=text, reaction=reaction)
    draft.room.chat = [*draft.room.chat[1 - LINES_KEPT_AT_HAND :], draft.seq]
    return draft.seq


async def latest(store: Store, room: Room) -> list[Json]:
    return [
        {**event.body, "seq": entry.seq}
        for entry in await store.entries_at(room.code, room.state.chat)
        for event in events_of(entry)
    ]
