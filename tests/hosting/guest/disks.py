"""The guest's two disks: a Debian with both engines, and what it would otherwise download."""

import shutil
from pathlib import Path

from tests.hosting.guest import packages, stand_ins
from tests.hosting.guest.cache import FILES, cached, contents, output

PACKAGES = (
    "linux-image-cloud-amd64 systemd-sysv udev dbus-user-session libpam-systemd iptables nftables "
    "iproute2 procps openssh-server sudo git curl ca-certificates docker.io docker-cli libstdc++6 "
    "podman podman-compose aardvark-dns catatonit passt uidmap python3-venv docker-compose docker-buildx"
)
# Each would only take the one processor's time.
UNWANTED = (
    "ssh.service netavark-dhcp-proxy.service ldconfig.service systemd-journal-catalog-update.service "
    "systemd-networkd-wait-online.service systemd-binfmt.service modprobe@.service getty.target timers.target"
)


def system() -> Path:
    """A folder with `disk`, its `kernel`, and the SSH `key` of its one user, who is `host`."""
    debian = packages.debian("debian", "trixie", *PACKAGES.split())

    def make(folder: Path) -> None:
        output("cp", "--archive", debian, tree := folder / "tree")
        shutil.copytree(FILES / "system", tree, dirs_exist_ok=True)
        output("ssh-keygen", "-q", "-t", "ed25519", "-N", "", "-f", folder / "key")
        (tree / "etc/skel/.ssh").mkdir()
        shutil.copy(folder / "key.pub", tree / "etc/skel/.ssh/authorized_keys")
        output("chroot", tree, "useradd", "--create-home", "--groups=docker", "--shell=/bin/bash", "host")
        output("systemctl", f"--root={tree}", "--quiet", "enable", "serial-ssh", "systemd-networkd")
        output("systemctl", f"--root={tree}", "--quiet", "mask", *UNWANTED.split())
        (tree / "wheels").symlink_to("/opt/supplies/wheels")
        shutil.copy(FILES / "python/etc/pip.conf", tree / "etc")
        shutil.copy(next(tree.glob("boot/vmlinuz-*")), folder / "kernel")
        make_disk(folder, "20G")

    return cached("system-disk", (debian, contents(FILES / "system"), UNWANTED), make)


def supplies(*commits: str) -> Path:
    """A folder with `disk`, which has the stand-in images for these commits, and conda-forge's programs."""
    python = packages.debian(
        "python", "bookworm", "python3-pip", "python3-venv", "python-is-python3", "passwd"
    )
    postgres = packages.debian("postgres", "trixie", "postgresql-17")
    caddy = packages.conda("caddy", "caddy") / "bin/caddy"
    own_python = packages.conda("python3", "python=3.11")
    powershell = packages.conda("powershell", "powershell") / "powershell"
    wheels = packages.wheels(*commits)
    copied = {"caddy": caddy, "python": own_python, "powershell": powershell, "wheels": wheels}

    def make(folder: Path) -> None:
        (tree := folder / "tree").mkdir()
        for name, source in copied.items():
            output("cp", "--archive", source, tree / name)
        stand_ins.python(tree / "mirror", python, wheels)
        stand_ins.postgres(tree / "mirror", postgres)
        stand_ins.caddy(tree / "mirror", caddy)
        make_disk(folder, "2G")

    recipes = contents(FILES / "python"), contents(FILES / "postgres"), Path(stand_ins.__file__).read_bytes()
    return cached("supplies-disk", (python, postgres, copied, recipes), make)


def make_disk(folder: Path, size: str) -> None:
    output(
        "mke2fs", "-q", "-t", "ext4", "-E", "lazy_itable_init=0", "-d", folder / "tree", folder / "disk", size
    )
    shutil.rmtree(folder / "tree")
