"""As near to `docker compose up` as a machine with no Docker engine can get.

It needs root, and micromamba, buildah, debootstrap and iproute2. No registry is asked for an image: the
base is a stand-in made from Debian's packages, and PostgreSQL is conda-forge's build of the same version.
"""

import json
import re
import shutil
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path

import psutil

from tests.hosting.support.installed import check_it_is_whole
from tests.support.client import Client, Seat, ok
from tests.support.servers import PATIENCE

AUTHORITIES = "etc/ssl/certs/ca-certificates.crt"
OWN_ADDRESS = "10.213.87.2"
URL = "http://localhost:8000"


def output(*command, **options):
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, **options).stdout


def buildah(folder):
    return ["buildah", "--storage-driver=vfs", f"--root={folder}/images", f"--runroot={folder}/running"]


def check(source, folder):
    [major] = re.findall(r"postgres:(\d+)", (source / "docker-compose.yml").read_text(encoding="utf-8"))
    tools = ["docker-compose", f"postgresql={major}"]
    output("micromamba", "create", "-qy", "-p", folder / "tools", "-c", "conda-forge", *tools)
    config = [folder / "tools/bin/docker-compose", "--profile=https", "config", "--format=json"]
    (folder / "compose.json").write_bytes(output(*config, cwd=source, env={}))
    make_base(source, folder)
    build = ["build", "--isolation=chroot", "--format=docker", "--pull-never", "--tag=karavan", source]
    subprocess.run([*buildah(folder), *build], check=True)
    # A network of its own, where the ports are free and nothing else can reach them.
    subprocess.run(["unshare", "--net", sys.executable, "-m", __name__, source, folder], check=True)


def make_base(source, folder):
    [name] = set(
        re.findall(r"^FROM (\S+)", (source / "Dockerfile").read_text(encoding="utf-8"), re.MULTILINE)
    )
    python = "--include=python3-venv,python3-pip,python-is-python3,ca-certificates"
    output("debootstrap", "--variant=minbase", python, "bookworm", base := folder / "base")
    shutil.copy(Path("/", AUTHORITIES), base / AUTHORITIES)
    output(*buildah(folder), "from", "--name=base", "scratch")
    output(*buildah(folder), "add", "--quiet", "base", base, "/")
    output(
        *buildah(folder), "config", "--env=PATH=/usr/sbin:/usr/bin", f"--env=PIP_CERT=/{AUTHORITIES}", "base"
    )
    output(*buildah(folder), "commit", "--quiet", "--rm", "base", name)


def wait_until_healthy(command):
    give_up = time.monotonic() + 4 * PATIENCE
    while subprocess.run(command, capture_output=True).returncode:
        assert time.monotonic() < give_up, command
        time.sleep(0.5)


@contextmanager
def database(service, folder):
    """Set up as PostgreSQL's image would from the service's environment."""
    programs, data, settings = folder / "tools/bin", folder / "data", service["environment"]
    user = f"--username={settings['POSTGRES_USER']}"
    folder.chmod(0o755)
    for made in (data, folder / "socket"):
        made.mkdir()
        shutil.chown(made, "nobody")
    unprivileged = {"user": "nobody", "cwd": data}
    auth = f"--auth={settings['POSTGRES_HOST_AUTH_METHOD']}"
    output(programs / "initdb", user, auth, "--encoding=UTF8", "--no-locale", data, **unprivileged)
    with subprocess.Popen(
        [programs / "postgres", "-D", data, "-k", folder / "socket"], **unprivileged
    ) as server:
        try:
            _, program, *arguments = service["healthcheck"]["test"]
            wait_until_healthy([programs / program, *arguments])
            output(programs / "createdb", user, "--host=127.0.0.1", settings["POSTGRES_DB"])
            yield
        finally:
            server.terminate()


class Container:
    def __init__(self, service, folder):
        output(*buildah(folder), "from", "--pull-never", "--name=app", "karavan")
        self.image = json.loads(output(*buildah(folder), "inspect", "app"))["Docker"]["config"]
        self.command = service.get("command") or self.image["Cmd"]
        self.health_check = self.image["Healthcheck"]["Test"][1:]
        settings = [f"--env={name}={value}" for name, value in service["environment"].items() if value]
        socket = service["volumes"][0]
        # Or buildah would remove it after one command, from under another that is still running.
        output(*buildah(folder), "run", "--isolation=chroot", "--user=0", "app", "mkdir", socket["target"])
        limits = [f"--cap-drop={each}" for each in service["cap_drop"]]
        options = ["--isolation=chroot", f"--volume={folder}/socket:{socket['target']}", *settings, *limits]
        self.inside = [*buildah(folder), "run", *options, "app", "--"]

    @contextmanager
    def up(self):
        with subprocess.Popen([*self.inside, *self.command], stdout=subprocess.PIPE, encoding="utf-8") as run:
            said = run.stdout.readline()
            assert said, "it did not start"
            try:
                wait_until_healthy([*self.inside, *self.health_check])
                yield
            finally:
                # Docker signals the program itself, and not what started it.
                started = psutil.Process(run.pid).children(recursive=True)
                next(each for each in started if each.name() == self.command[0]).terminate()
                print(said := said + run.stdout.read())
        assert run.returncode == 0
        assert OWN_ADDRESS not in said


def play(source, folder):
    output("ip", "link", "set", "lo", "up")
    output("ip", "address", "add", OWN_ADDRESS, "dev", "lo")
    services = json.loads((folder / "compose.json").read_bytes())["services"]
    app = Container(services["karavan"], folder)
    with database(services["database"], folder), Client(URL) as client:
        assert output(*app.inside, "id", "-u").strip() != b"0"
        assert subprocess.run([*app.inside, *app.health_check], capture_output=True).returncode == 1
        with app.up():
            code = check_it_is_whole(URL, source)[0].code
            room = Seat(client, code)
            [link] = ok(room.get("/invite"))["links"]
            assert (link["url"], link["reachable"]) == (f"{URL}/r/{code}", False)
            record, backup = ok(room.get("/record")), output(*app.inside, "karavan", "backup", "-")
        output(*app.inside, "karavan", "restore", "--replace", "-", input=backup)
        with app.up():
            assert ok(room.get("/record")) == record
    assert output(*app.inside, "ls", "-A", "/data") == b"", "it used SQLite"
    print("Karavan adds to the base:", output(*app.inside, "du", "-sh", "/opt/karavan").decode())


if __name__ == "__main__":
    play(*map(Path, sys.argv[1:]))
