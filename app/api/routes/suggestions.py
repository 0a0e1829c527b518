"""These routes give a player the bots' help: a suggested move, and ready-made drafts."""

from fastapi import Response
from pydantic import BaseModel, Field

from app.access.messages import Action
from app.api.dependencies import AllRooms, AskedLanguage, CurrentCaller
from app.api.responses import json_response, translated_response
from app.api.routing import api_router
from app.engine.contract import Json
from app.limits.rates import Rate
from app.phrases import t
from app.rooms import suggestion

router = api_router("suggestions", "/api/rooms/{code}")

SUGGESTIONS = Rate(10, 10, t("Too many suggestions."))
# Translators: Drafts are ready-made offers for a deal.
DRAFTS = Rate(30, 10, t("Too many requests for drafts."))


class Suggestion(BaseModel):
    seq: int
    action: Action
    reason: str


class DraftAction(BaseModel):
    action: Action
    preview: Json
    long_shot: bool = Field(description="A long shot may well be turned down.")


class DraftList(BaseModel):
    seq: int
    drafts: list[DraftAction]


@router.get("/suggestion", response_model=Suggestion)
async def get_suggestion(rooms: AllRooms, caller: CurrentCaller, language: AskedLanguage) -> Response:
    """Suggest a move, with its reason, for a seat that is waited on."""
    rooms.limiter.spend(SUGGESTIONS, (caller.room.code, caller.player))
    return translated_response(await suggestion.suggest(rooms, caller.room, caller.player), language)


@router.get("/drafts", response_model=DraftList)
async def list_drafts(rooms: AllRooms, caller: CurrentCaller) -> Response:
    """List ready-made actions for your seat, each with its preview."""
    rooms.limiter.spend(DRAFTS, (caller.room.code, caller.player))
    return json_response(await suggestion.drafts(rooms, caller.room, caller.player))
