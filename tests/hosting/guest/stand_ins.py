"""Images in place of the official ones, laid out as a registry serves them.

Each has a real build of its program, and the official image's paths, volumes and way of starting.
"""

import json
import shutil
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.hosting.guest.cache import FILES, output

PATH = "/usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin"
# The guest unpacks and hashes every byte, so what no step uses is left out.
UNUSED = (
    "./dev/*",
    "./usr/share/i18n",
    "./var/lib/postgresql/17",
    "./var/lib/dpkg",
    "./var/cache/*",
    "./usr/share/perl*",
    "*/perl",
    "*/gconv",
    "*/bitcode",
    "*/llvmjit*",
    "*/libLLVM*",
    "*/libz3*",
    "*/libperl*",
)


def python(mirror: Path, tree: Path, wheels: Path) -> None:
    config = {"Env": [f"PATH={PATH}", "LANG=C.UTF-8"], "Cmd": ["python3"]}
    publish(mirror, "python", "3.11-slim", config, {tree: ".", FILES / "python": ".", wheels: "wheels"})


def postgres(mirror: Path, tree: Path) -> None:
    config = {
        "Env": [f"PATH=/usr/lib/postgresql/17/bin:{PATH}", "LANG=C.UTF-8", "PGDATA=/var/lib/postgresql/data"],
        "Volumes": {"/var/lib/postgresql/data": {}},
        "Entrypoint": ["docker-entrypoint.sh"],
        "Cmd": ["postgres"],
        "StopSignal": "SIGINT",
    }
    publish(mirror, "postgres", "17", config, {tree: ".", FILES / "postgres": "."})


def caddy(mirror: Path, program: Path) -> None:
    config = {
        "Env": [f"PATH={PATH}", "XDG_CONFIG_HOME=/config", "XDG_DATA_HOME=/data"],
        "Cmd": ["caddy", "run", "--config", "/etc/caddy/Caddyfile", "--adapter", "caddyfile"],
    }
    # It needs no library, but this build is started through the loader.
    loader = "lib64/ld-linux-x86-64.so.2"
    publish(mirror, "caddy", "2", config, {program: "usr/bin/caddy", Path("/", loader).resolve(): loader})


def publish(mirror: Path, name: str, tag: str, config: object, parts: dict[Path, str]) -> None:
    """An image of one layer. `parts` says what goes where in it."""
    repository = mirror / "v2/library" / name
    with TemporaryDirectory() as temporary:
        tree, archive = Path(temporary, "tree"), Path(temporary, "layer.tar")
        for source, place in parts.items():
            (tree / place).parent.mkdir(parents=True, exist_ok=True)
            output("cp", "--archive", "--no-target-directory", source, tree / place)
        output(
            "tar",
            "-cf",
            archive,
            "--numeric-owner",
            *(f"--exclude={each}" for each in UNUSED),
            "-C",
            tree,
            ".",
        )
        layer = store(repository / "blobs", "layer.v1.tar", archive.read_bytes())
    image = {
        "architecture": "amd64",
        "os": "linux",
        "config": config,
        "rootfs": {"type": "layers", "diff_ids": [layer["digest"]]},
        "history": [{"created": "2025-01-01T00:00:00Z", "comment": "A stand-in"}],
    }
    manifest = {
        "schemaVersion": 2,
        "mediaType": "application/vnd.oci.image.manifest.v1+json",
        "config": store(repository / "blobs", "config.v1+json", json.dumps(image).encode()),
        "layers": [layer],
    }
    manifests = repository / "manifests"
    stored = store(manifests, "manifest.v1+json", json.dumps(manifest).encode())
    shutil.copy(manifests / str(stored["digest"]), manifests / tag)


def store(folder: Path, kind: str, content: bytes) -> dict[str, str | int]:
    """Gives the OCI descriptor that points to it."""
    digest = f"sha256:{sha256(content).hexdigest()}"
    folder.mkdir(parents=True, exist_ok=True)
    (folder / digest).write_bytes(content)
    return {"mediaType": f"application/vnd.oci.image.{kind}", "digest": digest, "size": len(content)}
