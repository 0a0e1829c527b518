"""With these routes the host removes a spectator, or lets one back in."""

from fastapi import Response
from pydantic import BaseModel

from app.api.dependencies import CurrentCaller
from app.api.responses import json_response
from app.api.routing import api_router
from app.api.schemas import Snapshot, Spectator
from app.rooms.changes import removals

router = api_router("spectators", "/api/rooms/{code}")


class RemovedSpectators(BaseModel):
    removed: list[Spectator]


@router.delete("/watchers/{watcher}", response_model=Snapshot)
async def remove_spectator(caller: CurrentCaller, watcher: str) -> Response:
    """Remove a spectator and keep them out, as the host."""
    await caller.change(removals.remove_watcher, watcher, caller.room.attendance)
    return json_response(caller.snapshot())


@router.get("/removed", response_model=RemovedSpectators)
async def list_removed_spectators(caller: CurrentCaller) -> Response:
    """List the spectators who are kept out, the latest first, as the host."""
    return json_response({"removed": removals.removed(caller.room.state, caller.player)})


@router.delete("/removed/{watcher}", response_model=Snapshot)
async def readmit_spectator(caller: CurrentCaller, watcher: str) -> Response:
    """Let a spectator back in, even to a locked room, as the host."""
    await caller.change(removals.let_back_in, watcher)
    return json_response(caller.snapshot())
