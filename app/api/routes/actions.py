"""These routes make a move in the game, or show what one would come to."""

from fastapi import Request, Response
from pydantic import BaseModel

from app.access.messages import Action, ActionRequest, RequestModel
from app.api.dependencies import CurrentCaller
from app.api.requests import admission_of
from app.api.responses import json_response
from app.api.routing import api_router
from app.engine.contract import Json

router = api_router("actions", "/api/rooms/{code}")


class ActionReceipt(BaseModel):
    id: str
    seq: int


class PreviewRequest(RequestModel):
    action: Action


@router.post("/actions")
async def send_action(request: Request, caller: CurrentCaller, body: ActionRequest) -> ActionReceipt:
    """Make a move. Sending the same `id` again gives the first answer and changes nothing."""
    seq = await admission_of(request).act(caller.room, caller.identity, body)
    return ActionReceipt(id=body.id, seq=seq)


@router.post("/preview", response_model=Json)
async def preview_action(caller: CurrentCaller, body: PreviewRequest) -> Response:
    """Show what an action would come to, without making it. Each game has its own keys."""
    return json_response(caller.room.preview(caller.player, body.action))
