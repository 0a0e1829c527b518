"""A run's findings are given as one JSON document and as tables."""

from collections.abc import Mapping
from dataclasses import asdict

from rich import box
from rich.console import Console
from rich.table import Table

from app.engine.contract import Json
from bench.server.contest import CONTESTANTS
from bench.server.figures import Figures, medians, ratios
from bench.server.targets import targets

BUSY_SHARE = 0.85

_COLUMNS = {
    "CPU µs": "{server_cpu_us:,.0f}",
    "PG µs": "{database_cpu_us:,.0f}",
    "Bytes": "{bytes_per_action:,.0f}",
    "Inflated": "{inflated_bytes_per_action:,.0f}",
    "Median ms": "{median_ms:.1f}",
    "p99 ms": "{p99_ms:.1f}",
    "MiB": "{rss_mib:.0f}",
    "Server": "{server_share:.0%}",
    "Load": "{generator_share:.0%}",
    "PG": "{database_share:.0%}",
}
_KEY = """\
CPU, PG (PostgreSQL's own CPU) and bytes are per action. Bytes are the WebSocket frames that the four seats
receive, and Inflated is the messages in them, with any compression undone. The last three columns are shares
of a core: the server has one, and the load and PostgreSQL share another.
Karavan commits before it sends, with its rate limits off. No peer commits before it sends."""


def findings(rounds: Mapping[str, list[Figures]], scale: Mapping[str, Figures]) -> Json:
    results = {name: medians(each) for name, each in rounds.items()}
    speeds = ratios(results)
    return {
        "servers": {
            name: {
                **figures,
                "commits_before_sending": CONTESTANTS[name].commits_first,
                "load_core_busy": figures["generator_share"] + figures["database_share"] > BUSY_SHARE,
                "rounds": rounds[name],
            }
            for name, figures in results.items()
        },
        "ratios": speeds,
        "ratios_by_cpu": ratios(results, by_cpu=True),
        "scale": scale,
        "targets": [asdict(each) | {"verdict": each.verdict} for each in targets(results, speeds, scale)],
    }


def _table(*headings: str) -> Table:
    table = Table(*headings, box=box.SIMPLE_HEAD, pad_edge=False, collapse_padding=True)
    for column in table.columns[1:]:
        column.justify = "right"
    return table


def _servers(servers: Json) -> Table:
    table = _table("", "Actions/s", "Least–most", *_COLUMNS)
    for name, row in servers.items():
        rates = [each["actions_per_second"] for each in row["rounds"]]
        speed = f"{row['actions_per_second']:,.0f}", f"{min(rates):,.0f}–{max(rates):,.0f}"
        table.add_row(name, *speed, *(cell.format(**row) for cell in _COLUMNS.values()))
    return table


def _targets(listed: list[Json]) -> Table:
    table = _table("Measure", "Found", "Target", "")
    for each in listed:
        found = "" if each["value"] is None else f"{each['value']:,.2f}{each['unit']}"
        table.add_row(each["measure"], found, "{bound} {limit:,g}{unit}".format(**each), each["verdict"])
    return table


def _in_a_line(figures: Json) -> str:
    return ", ".join(
        f"{key} {round(value, 2) if type(value) is float else value}" for key, value in figures.items()
    )


def show(report: Json) -> None:
    console = Console(width=130, markup=False, highlight=False)
    console.print(f"Machine: {_in_a_line(report['machine'])}")
    if servers := report["servers"]:
        console.print(_servers(servers), _KEY)
        for name in (name for name, row in servers.items() if row["load_core_busy"]):
            console.print(f"The load's core was nearly full for {name}, which may be faster than it seems.")
    lines = {"ratios": report["ratios"], "ratios by CPU": report["ratios_by_cpu"], **report["scale"]}
    for name, figures in lines.items():
        if figures:
            console.print(f"\n{name[0].upper()}{name[1:]}: {_in_a_line(figures)}")
    console.print(_targets(report["targets"]))
    for name, why in report["skipped"].items():
        console.print(f"Skipped {name}: {why}.")
    for name, why in report["failed"].items():
        console.print(f"FAILED {name}: {why}")
