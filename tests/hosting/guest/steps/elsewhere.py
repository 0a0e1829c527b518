"""The ways of hosting that do without Docker. Each leaves port 8000 free again."""

from tests.hosting.guest import games, manual
from tests.hosting.guest.host import Host
from tests.hosting.guest.machine import wait_for


def podman(host: Host) -> None:
    """Rootless Podman builds and hosts a game, whose scheduled backup is restored after `down -v`."""
    host.start_afresh()
    try:
        host.run("".join(manual.blocks("installing", "With Podman")))
        with host.visit() as client:
            game = games.begun(client)
        host.wait_until_healthy("podman")
        name = host.next_backup("podman unshare")
        host.run("podman compose down -v")
        _, restore, _ = manual.blocks("backups", "Under Compose")
        host.run(restore.replace("docker", "podman").replace("games.backup", name))
        with host.visit() as client:
            game.play(client)
    finally:
        host.run("podman compose down -v --rmi local")


def systemd(host: Host) -> None:
    """The systemd unit installs as its page says, keeps a game through a restart, and backs up."""
    host.start_afresh()
    host.run("sudo rm -rf /opt/karavan /var/lib/karavan; ! id karavan || sudo userdel karavan")
    try:
        host.run(manual.blocks("systemd", "Installing")[0])
        with host.visit() as client:
            game = games.begun(client)
        host.run("sudo systemctl restart karavan")
        with host.visit() as client:
            game.play(client)
        wait_for("a scheduled backup", lambda: "-auto-" in host.run("sudo ls -R /var/lib/karavan"))
        assert "1 room" in host.run(manual.blocks("systemd", "Commands")[0])
    finally:
        host.run("sudo systemctl disable --now karavan")
