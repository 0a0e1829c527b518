"""The manual's page on backups and upgrades."""

import re

from tests.hosting.guest import games, manual
from tests.hosting.guest.host import RELEASE, Host

RELEASED_BACKUP = '(umask 077; set -C; docker compose exec -T karavan karavan backup - > "games.backup")'
RELEASED_RESTORE = "docker compose run --rm -T karavan karavan restore - < games.backup"


def scheduled_backup(host: Host) -> None:
    """With no settings, a backup appears by itself, outlasts `down -v` and is restored."""
    with host.up() as client:
        game = games.begun(client)
    name = host.next_backup()
    assert host.run("git status --porcelain") == ""
    host.run("docker compose down -v")
    assert host.run("docker volume ls -q") == ""
    _, restore, _ = manual.blocks("backups", "Under Compose")
    host.run(restore.replace("games.backup", name))
    with host.visit() as client:
        game.play(client)


def new_machine(host: Host) -> None:
    """In PowerShell, a backup is made and copied away, and then restored in a new clone."""
    back_up, restore, bring_in = manual.blocks("backups", "Under Compose")
    with host.up() as client:
        game = games.begun(client)
    [name] = re.findall(r"karavan-\S+Z\.backup", host.run_in_powershell(back_up))
    host.run(f"gzip --test ../karavan-backups/{name}")
    host.start_afresh()
    install = manual.blocks("installing", "With Docker Compose")[0]
    host.run_in_powershell(install + bring_in + restore.replace("games.backup", name))
    with host.visit() as client:
        game.play(client)


def upgrade(host: Host) -> None:
    """A game begun on the release goes on after the upgrade, and the release's backup commands work."""
    host.start_afresh()
    host.run(f"git reset -q --hard {RELEASE}; docker compose up -d --build")
    with host.visit() as client:
        game = games.begun(client)
    host.run(manual.blocks("backups", "Upgrading")[0])
    with host.visit() as client:
        game.play(client)
    host.run(f"{RELEASED_BACKUP}; docker compose down -v; {RELEASED_RESTORE}; docker compose up -d --build")
    with host.visit() as client:
        game.play(client)
