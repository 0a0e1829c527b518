"""These routes tell a monitor whether the server is well, and give Prometheus its figures."""

from collections.abc import Iterator
from typing import Literal

from fastapi import Request, Response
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
from app.engine.contract import Refusal
from app.notices.sender import Sender
from app.phrases import t
from app.rooms.registry import Rooms

router = api_router("monitoring")


class Health(BaseModel):
    status: Literal["ok"]


class _Figures(Collector):
    """These are totals that name no room or person. They are read when asked for, at no cost to play."""

    def __init__(self, rooms: Rooms, admission: Admission, sender: Sender) -> None:
        self._rooms, self._admission, self._sender = rooms, admission, sender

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


@router.head("/healthz", include_in_schema=False)
@router.get("/healthz")
async def check_health(rooms: AllRooms) -> Health:
    """Answer `ok` when the database does."""
    await rooms.store.check()
    return Health(status="ok")


@router.get("/metrics", include_in_schema=False)
async def get_metrics(request: Request) -> Response:
    state, registry = request.app.state, CollectorRegistry()
    if not state.settings.metrics:
        raise Refusal("not_found", t("There is nothing at that address."))
    ProcessCollector(registry=registry)
    registry.register(_Figures(state.rooms, state.admission, state.sender))
    return Response(generate_latest(registry), media_type=CONTENT_TYPE_LATEST)
