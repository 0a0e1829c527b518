"""Each chat message is an event in the log, and the room lists where the latest are."""

from app.engine.contract import Json, Malformed, Refusal
from app.phrases import t
from app.rooms.model.draft import Draft
from app.rooms.model.errors import reading
from app.rooms.model.events import events_of
from app.rooms.model.names import clean_line, clean_name
from app.rooms.model.state import RoomState
from app.rooms.room import Room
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
        raise Refusal("name_taken", t("A player at this table has that name. Pick another."))
    return name


def say(draft: Draft, player: int | None, name: str | None, text: str | None, reaction: str | None) -> int:
    if reaction is None:
        text = clean_line(
            text or "",
            longest=MAX_LENGTH,
            code="invalid_chat",
            if_long=t("A message can have at most {most} characters.", most=MAX_LENGTH),
            if_control=t("A message cannot hold control characters."),
            if_blank=t("Type a message first."),
        )
    elif text is not None or (reaction := reaction.strip().lower()) not in REACTIONS:
        raise Malformed(
            "invalid_chat", t("Send either `text`, or a `reaction`: {choices}.", choices=", ".join(REACTIONS))
        )
    draft.tell("chat", player=player, name=speaker(draft.room, player, name), text=text, reaction=reaction)
    draft.room.chat = [*draft.room.chat[1 - LINES_KEPT_AT_HAND :], draft.seq]
    return draft.seq


async def latest(store: Store, room: Room) -> list[Json]:
    with reading(room.code):
        entries = await store.entries_at(room.code, room.state.chat)
    return [{**event.body, "seq": entry.seq} for entry in entries for event in events_of(entry)]
