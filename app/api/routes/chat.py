"""These routes read and send chat messages and reactions."""

from fastapi import Response
from pydantic import BaseModel, Field

from app.access.messages import RequestModel
from app.api.dependencies import AllRooms, CurrentCaller
from app.api.responses import json_response
from app.api.routing import api_router
from app.api.schemas import Committed, LoggedEvent
from app.limits.rates import Rate
from app.phrases import t
from app.rooms import chat
from app.rooms.changes import growth

router = api_router("chat", "/api/rooms/{code}")

# Translators: These are chat messages.
MESSAGES = Rate(8, 10, t("Too many messages."))
SPECTATORS_MESSAGES = Rate(40, 10, t("Too many messages from spectators."))
"""All spectators share this, since anyone can be any number of them."""


class NewChatMessage(RequestModel):
    """Give either `text` or `reaction`."""

    text: str | None = None
    reaction: str | None = Field(None, description=f"This is one of: {', '.join(chat.REACTIONS)}.")
    name: str | None = Field(None, description="A spectator gives a name each time.")


class ChatMessage(LoggedEvent):
    player: int | None
    name: str
    text: str | None
    reaction: str | None


class ChatLog(BaseModel):
    lines: list[ChatMessage]


@router.get("/chat", response_model=ChatLog)
async def get_chat(rooms: AllRooms, caller: CurrentCaller) -> Response:
    """List the latest messages. Older ones are among the room's events."""
    return json_response({"lines": await chat.latest(rooms.store, caller.room)})


@router.post("/chat", status_code=201)
async def send_chat(rooms: AllRooms, caller: CurrentCaller, body: NewChatMessage) -> Committed:
    """Send a message or a reaction to the table."""
    growth.require_space_for_talk(caller.room.seq)
    rate = SPECTATORS_MESSAGES if caller.player is None else MESSAGES
    rooms.limiter.spend(rate, (caller.room.code, caller.player))
    return Committed(seq=await caller.change(chat.say, body.name, body.text, body.reaction))
