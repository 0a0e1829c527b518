"""Figures for Prometheus. They are totals, and name no room or person."""

from collections.abc import Iterator

from fastapi import APIRouter, Request, Response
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

from app.engine.contract import Refusal
from app.rooms.door import Door
from app.rooms.registry import Rooms

router = APIRouter()


class _Figures(Collector):
    """Read when asked for, so that play pays nothing for them."""

    def __init__(self, rooms: Rooms, door: Door) -> None:
        self._rooms, self._door = rooms, door

    def collect(self) -> Iterator[Metric]:
        store = self._rooms.store
        yield Gauge("karavan_open_rooms", "Rooms in this server's memory", self._rooms.open_count)
        yield Gauge("karavan_sockets", "Open sockets", self._door.sockets)
        yield Gauge("karavan_other_servers", "On the same database", store.peers.count if store.peers else 0)
        yield Total("karavan_changes", "Committed moves and other changes", store.writer.changes)
        yield Summary("karavan_commit_seconds", "Group commits", store.writer.commits, store.writer.seconds)
        yield Total("karavan_database_failures", "Reads and writes that failed", store.health.failures)
        refusals = Total("karavan_refusals", "Errors sent to clients", labels=["code"])
        for code, count in sorted(self._door.refusals.items()):
            refusals.add_metric([code], count)
        yield refusals


@router.get("/metrics", include_in_schema=False)
async def metrics(request: Request) -> Response:
    state, registry = request.app.state, CollectorRegistry()
    if not state.settings.metrics:
        raise Refusal("not_found", "There is nothing at that address.")
    ProcessCollector(registry=registry)
    registry.register(_Figures(state.rooms, state.door))
    return Response(
        generate_latest(registry), media_type=CONTENT_TYPE_LATEST, headers={"Cache-Control": "no-store"}
    )
