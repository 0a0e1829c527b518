"""Whoever hosts Karavan in the guest: a user in the `docker` group, with a clone in their home."""

import shlex
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.hosting.guest.cache import ROOT, output
from tests.hosting.guest.machine import Machine, wait_for
from tests.support.client import Client

RELEASE = "64cf2ba"
# One curl, since starting one for each try would take a third of the guest's time.
PATIENT_CURL = "curl -fs --max-time 60 --retry 120 --retry-delay 5 --retry-max-time 600 --retry-all-errors"
POWERSHELL = "DOTNET_SYSTEM_GLOBALIZATION_INVARIANT=1 /opt/supplies/powershell/pwsh -NoProfile -Command"


class Host:
    def __init__(self, machine: Machine) -> None:
        self.machine = machine

    def receive(self, commit: str) -> None:
        """Makes `commit` the guest's `origin.git`, and brings a clone that it has up to date."""
        with TemporaryDirectory() as temporary:
            output("git", "init", "-q", "--bare", "-b", "main", origin := Path(temporary, "origin.git"))
            output("git", "fetch", "-q", ROOT, f"{commit}:refs/heads/main", cwd=origin)
            output("tar", "-cf", "origin.tar", "origin.git", cwd=Path(temporary))
            self.machine.write("origin.tar", Path(temporary, "origin.tar").read_bytes())
        self.machine.run("rm -rf origin.git && tar -xf origin.tar")
        self.machine.run(
            "! test -d karavan || (cd karavan && git fetch -q && git reset -q --hard origin/main)"
        )

    def start_afresh(self) -> None:
        """A new clone, and no games. The engines keep their images, which are slow to build."""
        self.machine.run("sudo systemctl start mirror")
        self.machine.run("docker ps -aq | xargs -r docker rm -f && docker network prune -f")
        self.machine.run("docker volume prune -af")
        self.machine.run("sudo rm -rf karavan && git clone -q origin.git karavan")

    def run(self, commands: str) -> str:
        """In the clone. It stops at the first that fails."""
        return self.machine.run(f"set -e; cd karavan; {commands.strip()}")

    def run_in_powershell(self, commands: str) -> str:
        strict = "$ErrorActionPreference = 'Stop'; $PSNativeCommandUseErrorActionPreference = $true"
        return self.run(f"{POWERSHELL} {shlex.quote(f'{strict}; {commands}')}")

    def up(self, env: str = "") -> Client:
        """Serving, with this `.env` or with none."""
        self.machine.write("karavan/.env", env.encode())
        self.run("test -s .env || rm .env; docker compose up -d --remove-orphans")
        return self.visit()

    def visit(self) -> Client:
        """A client of the published port, once that answers."""
        self.machine.run(f"{PATIENT_CURL} http://127.0.0.1:8000/healthz")
        return Client(f"http://127.0.0.1:{self.machine.forward(8000)}")

    def next_backup(self, as_owner: str = "sudo") -> str:
        """The name of a scheduled backup that was begun after now."""
        now = self.run("date -u +karavan-%F-%H%M%SZ").strip()

        def look() -> str | None:
            for name in self.run("ls backups").split():
                if "-auto-" in name and name > now:
                    return name
                # An earlier one would put the next off for a day.
                self.run(f"{as_owner} rm -f backups/{name}")
            return None

        return wait_for("a scheduled backup", look)

    def wait_until_healthy(self, engine: str = "docker") -> None:
        """By the engine's own check of Karavan's container."""
        service = "label=com.docker.compose.service=karavan"
        ask = f"{engine} ps -q --filter {service} --filter health=healthy"
        wait_for("the health check", lambda: self.machine.run(ask))
