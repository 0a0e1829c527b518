"""Installing under Docker, playing, and coming back after a stop."""

from tests.hosting.guest import games, manual
from tests.hosting.guest.host import Host


def install(host: Host) -> None:
    """A new clone pulls, builds and starts by the manual's command."""
    host.start_afresh()
    # Or `up` would start an earlier run's image. The builder keeps its layers.
    host.run("docker image rm --force karavan-karavan karavan-backup-folder")
    host.run(manual.blocks("installing", "With Docker Compose")[0])


def healthy(host: Host) -> None:
    """It passes its health check, logs and serves its pages, unprivileged and read-only."""
    with host.up() as client:
        host.wait_until_healthy()
        assert "<title>" in client.http.get("/").raise_for_status().text
    assert "8000" in host.run("docker compose logs karavan")
    assert host.run("docker compose exec karavan id -u").strip() == "10001"
    assert "Read-only" in host.run("! docker compose exec karavan touch /data/file 2>&1")
    assert host.run("docker compose exec database ls /sys/class/net").split() == ["lo"]


def game(host: Host) -> None:
    """Two players play a whole game over the socket."""
    with host.up() as client:
        games.Game(client).finish(client)


def tools(host: Host) -> None:
    """`karavan rooms` lists a room, and `karavan doctor` finds no failure while a backup slows it."""
    with host.up() as client:
        code = games.Game(client).code
    assert code in host.run("docker compose exec karavan karavan rooms")
    host.run("docker compose exec --detach karavan karavan backup")
    doctor = manual.blocks("running", "Checking the set-up")[0].splitlines()[-1]
    assert "/backups" in host.run(doctor)


def down_and_up(host: Host) -> None:
    """A game goes on after `down` and `up`."""
    with host.up() as client:
        game = games.begun(client)
    host.run("docker compose down")
    with host.up() as client:
        game.play(client)


def reboot(host: Host) -> None:
    """After a reboot and no command, people and bots play on."""
    with host.up() as client:
        game, bots = games.begun(client), games.start_bots(client)
    host.machine.shut_down()
    host.machine.start()
    with host.visit() as client:
        games.see_bots_move(client, bots)
        game.play(client)


def power_cut(host: Host) -> None:
    """The machine is killed right after a move, and comes back with that move and a log that can be read."""
    with host.up() as client:
        game = games.begun(client)
        host.machine.pull_the_plug()
    host.machine.start()
    with host.visit() as client:
        game.play(client)
    if host.machine.attempt("cd karavan && docker compose logs").returncode:
        host.run(manual.blocks("installing", "After a power cut")[0] + "docker compose logs")
