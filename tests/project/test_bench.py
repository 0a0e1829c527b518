"""The benchmark's arithmetic, and that it still speaks Karavan's protocol. Nothing here is about speed."""

from types import SimpleNamespace

import pytest
from fastapi import APIRouter
from websockets.extensions.permessage_deflate import PerMessageDeflate
from websockets.frames import Frame, Opcode
from websockets.protocol import Protocol, Side

from bench.server import load, pests, report, servers, stored, toy
from bench.server.figures import Tally, percentile
from bench.server.link import Failed, Link
from bench.server.machine import Machine
from bench.server.transcripts import transcripts
from tests.support.servers import run_apart


def test_a_percentile_is_by_nearest_rank():
    values = list(range(200, 0, -1))
    assert [percentile(values, 99), percentile(values, 50), percentile([7], 99)] == [198, 100, 7]


def test_tallies_add_up_before_they_are_divided():
    tally = Tally([0.001], 1, 0.5, 0.1, 0.2, 300, 600, 90)
    tally += Tally([0.002, 0.004, 0.009], 1, 0.5, 0.1, 0.2, 500, 600, 80)
    assert tally.figures() == pytest.approx(
        {
            "actions": 4,
            "actions_per_second": 2,
            "server_cpu_us": 250_000,
            "database_cpu_us": 50_000,
            "bytes_per_action": 200,
            "inflated_bytes_per_action": 300,
            "median_ms": 3,
            "p99_ms": 9,
            "rss_mib": 90,
            "server_share": 0.5,
            "database_share": 0.1,
            "generator_share": 0.2,
        }
    )


def test_medians_are_judged_against_the_peers_best_set_up():
    def rounds(*rates, generator_cpu=0.1):
        return [Tally([0.01] * rate, 1, 1, 0, generator_cpu).figures() for rate in rates]

    samples = {
        "toy": rounds(900, 300, 100),
        "boardgameio": rounds(100),
        "boardgameio-delta": rounds(150),
        "fanout": rounds(1200, generator_cpu=0.95),
    }
    found = report.findings(samples, {"memory": {"start_mib": 100, "end_mib": 121}})

    assert found["ratios"] == {"toy_vs_boardgameio_memory": 2, "toy_vs_bare_fanout": 0.25}
    assert [name for name, row in found["servers"].items() if row["load_core_busy"]] == ["fanout"]
    judged = [
        (each["value"], each["verdict"]) for each in found["targets"] if each["verdict"] != "not measured"
    ]
    assert judged == [(2, "met"), (0.25, "missed"), (1.21, "missed")]


@pytest.mark.parametrize("piece", [1, 7, 100_000])
def test_frames_are_read_however_they_are_cut_up(piece):
    messages = [b"a" * length for length in (1, 125, 126, 70_000 if piece > 1 else 300, 2)]
    frames = b"".join(Frame(Opcode.TEXT, message).serialize(mask=False) for message in messages)
    sent, link, heard = b"HTTP/1.1 101\r\n\r\n" + frames, Link(), []
    link.on_message = heard.append
    for at in range(0, len(sent), piece):
        link.data_received(sent[at : at + piece])
    assert heard == [b"HTTP/1.1 101", *messages]
    assert link.bytes_received == len(sent)


@pytest.mark.parametrize("forgets", [True, False])
def test_deflate_is_spoken_both_ways_with_or_without_a_context(forgets):
    server, link, heard = Protocol(Side.SERVER), Link(), []
    server.extensions = [PerMessageDeflate(forgets, forgets, 15, 15)]
    link.data_received(
        b"HTTP/1.1 101 permessage-deflate" + b"; server_no_context_takeover" * forgets + b"\r\n\r\n"
    )
    link.on_message, message = heard.append, "Claim the markets. " * 50
    for _ in range(2):
        server.send_text(message.encode())
        link.data_received(b"".join(server.data_to_send()))
        server.receive_data(link.frame(message))
    assert heard == [frame.data for frame in server.events_received()] == [message.encode()] * 2
    assert link.bytes_received < 200 < link.bytes_inflated == 2 * len(message)


@pytest.mark.slow
def test_whole_games_are_played_through_the_socket_and_found_in_the_database(tmp_path):
    url = f"sqlite:///{tmp_path / 'karavan.db'}"
    games = [*transcripts("toy", 1, toy.SHORT), *transcripts("karobar", 1)]

    async def play(server):
        bookings = await load.book(server.dialect, games)
        async with load.seated(server.dialect, bookings, 3) as tables:
            tally = await server.timed(tables)
            tables = [table.next(10_000) for table in tables]
            tally += await server.timed(tables)
        with pytest.raises(Failed, match="refused"):
            await load.advance(server.dialect, bookings[:1])
        return tally, [table.reached for table in tables]

    with servers.karavan(Machine(tmp_path), url) as server:
        tally, played = run_apart(play(server))

    assert [booking.played for booking in played] == [len(game.moves) for game in games]
    assert tally.figures()["actions"] == sum(len(game.moves) for game in games)
    with_copies = stored.multiply(url, played, 5)
    assert len({booking.code for booking in with_copies}) == 5
    stored.require_stored(url, with_copies)
    with pytest.raises(Failed, match="5 moves, and 4 are stored"):
        stored.require_stored(url, [played[0].after(1)])


def test_the_benchmark_knows_the_worst_for_every_route_and_says_when_it_does_not(monkeypatch):
    assert {
        "GET /api/rooms/{code}/qr.svg",
        "PUT /api/rooms/{code}/invite",
        pests.SOCKET,
    } < pests.pests().keys()
    router = APIRouter()
    monkeypatch.setattr(pests, "ROUTES", [SimpleNamespace(router=router)])
    router.add_api_route("/new", lambda: None)
    assert "GET /new" in pests.pests()
    router.add_api_route("/new", lambda: None, methods=["POST"])
    with pytest.raises(Failed, match="POST /new"):
        pests.pests()
