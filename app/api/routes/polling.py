"""These routes stand in for the socket. Its key goes in the body, since proxies log addresses."""

from typing import Annotated

import msgspec
from fastapi import Depends, Request, Response
from pydantic import BaseModel, Field

from app.access.identity import address_of
from app.access.messages import RequestModel
from app.api.requests import admission_of
from app.api.responses import json_response
from app.api.routing import api_router
from app.engine.contract import Json
from app.realtime.polling import PolledSockets

router = api_router("polling", "/api/polling")


class PolledRoom(RequestModel):
    code: str = Field(max_length=100)


class PollingKey(RequestModel):
    key: str


class PolledMessage(PollingKey):
    message: Json


class PolledMessages(BaseModel):
    messages: list[Json]
    close_code: int | None = Field(description="If this is not null, no more messages will come.")


async def _all_sockets(request: Request) -> PolledSockets:
    admission_of(request).count_request(address_of(request.scope))
    sockets: PolledSockets = request.app.state.polled_sockets
    return sockets


AllSockets = Annotated[PolledSockets, Depends(_all_sockets)]


@router.post("", status_code=201)
async def open_polling(request: Request, sockets: AllSockets, body: PolledRoom) -> PollingKey:
    """Open a socket that is polled. It has this request's cookies, origin and language."""
    return PollingKey(key=sockets.open(request.scope, body.code))


@router.post("/send")
async def send_by_polling(sockets: AllSockets, body: PolledMessage) -> PollingKey:
    """Send one of the socket's messages. Its answer comes with a poll."""
    sockets.find(body.key).send(msgspec.json.encode(body.message).decode())
    return PollingKey(key=body.key)


@router.post("/receive", response_model=PolledMessages)
async def receive_by_polling(sockets: AllSockets, body: PollingKey) -> Response:
    """Take the messages that are waiting, or wait a little for one. None is given twice."""
    messages, close_code = await sockets.poll(body.key)
    return json_response({"messages": [msgspec.Raw(text) for text in messages], "close_code": close_code})


@router.post("/close")
async def close_polling(sockets: AllSockets, body: PollingKey) -> PollingKey:
    """Close the socket, if it is still open."""
    sockets.close(body.key)
    return body
