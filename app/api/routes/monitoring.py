"""These routes tell a monitor whether the server is well, and give Prometheus its figures."""

import hmac
from collections.abc import Iterator
from typing import Literal

from fastapi import Request, Response
from fastapi.responses import PlainTextResponse
from fastapi.security.utils import get_authorization_scheme_param
from prometheus_client import (
    CONTENT_TYPE_LATEST,
    CollectorRegistry,
    Metric,
    ProcessCollector,
    generate_latest,
)
from prometheus_client.core import CounterMetricFamily as Total
from prometheus_client.core import GaugeMetricFamily as Gauge
from prometheus_client.core import SummaryMetricFamily as Summary
from prometheus_client.registry import Collector
from pydantic import BaseModel

from app.access.admission import Admission
from app.api.dependencies import AllRooms
from app.api.routing import api_router
from app.backups.schedule import BackupSchedule
from app.engine.contract import Refusal
from app.notices.sender import Sender
from app.phrases import t
from app.rooms.registry import Rooms

router = api_router("monitoring")


class Health(BaseModel):
    status: Literal["ok"]


class _Figures(Collector):
    """These are totals that name no room or person. They are read when asked for, at no cost to play."""

    def __init__(self, rooms: Rooms, admission: Admission, sender: Sender, backups: BackupSchedule) -> None:
        self._rooms, self._admission, self._sender, self._backups = rooms, admission, sender, backups

    def collect(self) -> Iterator[Metric]:
        store = self._rooms.store
        yield Gauge("karavan_open_rooms", "Rooms in this server's memory", self._rooms.open_count)
        yield Gauge("karavan_sockets", "Open sockets", self._admission.sockets)
        yield Gauge("karavan_other_servers", "On the same database", store.peers.count if store.peers else 0)
        yield Total("karavan_changes", "Committed moves and other changes", store.writer.changes)
        yield Summary("karavan_commit_seconds", "Group commits", store.writer.commits, store.writer.seconds)
        yield Total("karavan_database_failures", "Reads and writes that failed", store.health.failures)
        refusals = Total("karavan_refusals", "Errors sent to clients", labels=["code"])
        for code, count in sorted(self._admission.refusals.items()):
            refusals.add_metric([code], count)
        yield refusals
        notices = Total("karavan_notices", "Attempts to send a notice", labels=["outcome"])
        for outcome in ("sent", "failed", "dropped"):
            notices.add_metric([outcome], self._sender.outcomes[outcome])
        yield notices
        if self._backups.is_on:
            backups = Total("karavan_backups", "Scheduled backups that this server tried", labels=["outcome"])
            for ending in ("made", "damaged", "failed"):
                backups.add_metric([ending], self._backups.outcomes[ending])
            yield backups
            last = self._backups.last_at.timestamp() if self._backups.last_at else 0
            yield Gauge("karavan_last_backup_timestamp_seconds", "The newest scheduled backup's time", last)


@router.head("/healthz", include_in_schema=False)
@router.get("/healthz")
async def check_health(request: Request, response: Response, rooms: AllRooms) -> Health:
    """Answer `ok` when the database does."""
    await rooms.store.check()
    # By these, `karavan doctor` knows that it has reached its own server, and through a trusted proxy.
    response.headers["Karavan-Database"] = await rooms.store.identity()
    response.headers["Karavan-Scheme"] = request.scope["scheme"]
    return Health(status="ok")


def _bears(request: Request, token: str) -> bool:
    scheme, given = get_authorization_scheme_param(request.headers.get("authorization"))
    return scheme.lower() == "bearer" and hmac.compare_digest(given.strip().encode(), token.encode())


@router.get("/metrics", include_in_schema=False)
async def get_metrics(request: Request) -> Response:
    state, registry = request.app.state, CollectorRegistry()
    token = state.settings.metrics_token
    if not state.settings.metrics:
        raise Refusal("not_found", t("There is nothing at that address."))
    if token and not _bears(request, token.get_secret_value()):
        needed = "Send KARAVAN_METRICS_TOKEN as `Authorization: Bearer TOKEN`.\n"
        return PlainTextResponse(needed, 401, {"WWW-Authenticate": "Bearer"})
    ProcessCollector(registry=registry)
    registry.register(_Figures(state.rooms, state.admission, state.sender, state.backups))
    return Response(generate_latest(registry), media_type=CONTENT_TYPE_LATEST)
