"""Change the secret, and every byte sent to those who may not know it stays the same."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import pytest

from tests.engine.secrecy import SEED, SPECTATOR, World, every_secret
from tests.support.client import Client, ok
from tests.support.servers import ServerThread
from tests.support.staging import stage

CODE = "CDFHJK"


@pytest.fixture(scope="module")
def new_server(tmp_path_factory):
    """Each stops in the background, since uvicorn sleeps through most of that, and there are dozens."""

    @contextmanager
    def running():
        server = ServerThread(tmp_path_factory.mktemp("secrecy"))
        server.start()
        try:
            yield server
        finally:
            stopping.submit(server.stop)

    with ThreadPoolExecutor() as stopping:
        yield running


def everything(watcher, socket, probes):
    """What a refusal says must not depend on the secret either, so the probes are all refused."""
    answers = [watcher.get(path) for path in ("", "/events", "/record")]
    answers += [watcher.post("/preview", action=probe) for probe in probes]
    answers += [watcher.act(probe, id="probe") for probe in probes]
    sent = [(answer.status_code, answer.content) for answer in answers]
    sent += [header for answer in answers for header in answer.headers.raw if header[0] != b"date"]
    assert [socket.act(probe, id="probe")["type"] for probe in probes] == ["error"] * len(probes)
    socket.send("sync")
    socket.catch_up()
    return sent + socket.frames + watcher.connect().frames


def wiretap(new_server, secret, value, probes):
    """The same room each time, on a server of its own: what outsiders get, then what the telling shows."""
    table, moves = secret.world(value)
    with new_server() as server, Client(server.url) as client:
        seats = stage(
            server, client, table.state, code=CODE, seed=SEED, dice=secret.dice, events=table.events
        )
        watchers = {seat: seats[0].spectator() if seat is SPECTATOR else seats[seat] for seat in probes}
        sockets = {seat: watcher.connect() for seat, watcher in watchers.items()}
        for number, (seat, action) in enumerate(moves):
            if seat in sockets:
                assert sockets[seat].act(action, id=str(number))["type"] == "ack"
            else:
                ok(seats[seat].act(action))
        sent = {seat: everything(watchers[seat], sockets[seat], probes[seat]) for seat in probes}
        if not secret.telling:
            return sent, None
        ok(seats[secret.telling[0]].act(secret.telling[1]))
        return sent, sockets[SPECTATOR].until("update")


@pytest.mark.parametrize(("game", "secret"), every_secret())
@pytest.mark.slow
def test_no_byte_changes(new_server, game, secret):
    world = World(game, secret, secret.values[0])
    probes = {seat: world.refused(seat or 0) for seat in world.watchers if seat not in secret.keepers}
    assert all(probes.values())
    (sent, told), *others = (wiretap(new_server, secret, value, probes) for value in secret.values)
    for other_sent, other_told in others:
        assert other_sent == sent
        assert (other_told != told) == bool(secret.telling)
