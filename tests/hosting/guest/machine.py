"""The guest under QEMU. It has no network: commands and forwarded ports go by SSH over a serial port."""

import shlex
import socket
import subprocess
import time
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

import psutil

from tests.hosting.guest.cache import CACHE, output

T = TypeVar("T")
PATIENCE = 3600
"""Seconds after which something is taken to hang. Emulation on a busy machine is that slow."""
LOG, CONSOLE = CACHE / "commands.log", CACHE / "console.log"
# A kernel that crashes ends QEMU, so that its step fails at once and the next one boots again.
BOOT = "root=/dev/nvme0n1 rootwait rw console=ttyS0 panic=-1 apparmor=0 systemd.default_timeout_start_sec=900"
# With fixed addresses, QEMU can use again the code that it has translated for a program.
HASTE = "quiet norandmaps mitigations=off init_on_alloc=0 audit=0 cryptomgr.notests"


def wait_for(what: str, attempt: Callable[[], T | None], seconds: float = PATIENCE / 3) -> T:
    give_up = time.monotonic() + seconds
    while not (result := attempt()):
        assert time.monotonic() < give_up, f"Gave up waiting for {what}."
        time.sleep(5)
    return result


class Machine:
    """What it writes goes to a disk that is laid over the system's, and lasts until that is made again."""

    def __init__(self, system: Path, supplies: Path) -> None:
        self.system, self.supplies = system, supplies
        self.disk, self.pid_file = system / "changes.qcow2", CACHE / "qemu.pid"
        settings = {
            "ProxyCommand": f"socat STDIO UNIX-CONNECT:{CACHE}/serial",
            "ControlPath": CACHE / "control",
            "IdentityFile": system / "key",
            "StrictHostKeyChecking": "no",
            "UserKnownHostsFile": "/dev/null",
            "BatchMode": "yes",
            "LogLevel": "error",
        }
        self.ssh = [
            "ssh",
            "-F",
            "none",
            *(f"-o{name}={value}" for name, value in settings.items()),
            "host@guest",
        ]

    def process(self) -> psutil.Process | None:
        """QEMU, if this or an earlier run has left it going."""
        try:
            found = psutil.Process(int(self.pid_file.read_text(encoding="utf-8")))
            return found if str(self.pid_file) in found.cmdline() else None
        except (FileNotFoundError, psutil.NoSuchProcess):
            return None

    def start(self) -> None:
        if running := self.process():
            if all(str(folder) in " ".join(running.cmdline()) for folder in (self.system, self.supplies)):
                return
            self.pull_the_plug()
        if not self.disk.exists():
            output(
                "qemu-img", "create", "-q", "-f", "qcow2", "-F", "raw", "-b", self.system / "disk", self.disk
            )
        output(
            "qemu-system-x86_64",
            *("-accel", "tcg", "-cpu", "Nehalem", "-smp", "1", "-m", "3G", "-nic", "none"),
            *("-nodefaults", "-display", "none", "-no-reboot", "-daemonize", "-pidfile", self.pid_file),
            *("-kernel", self.system / "kernel", "-append", f"{BOOT} {HASTE}"),
            # The kernel has NVMe built in, so it needs no initrd.
            *("-drive", f"if=none,id=root,file={self.disk}", "-device", "nvme,drive=root,serial=root"),
            *("-drive", f"if=virtio,file={self.supplies}/disk,format=raw,readonly=on"),
            *("-chardev", f"file,id=console,path={CONSOLE},append=on", "-serial", "chardev:console"),
            *("-device", "virtio-rng", "-device", "virtio-serial"),
            *("-chardev", f"socket,id=ssh,path={CACHE}/serial,server=on,wait=off"),
            *("-device", "virtserialport,chardev=ssh,name=ssh"),
        )
        (CACHE / "control").unlink(missing_ok=True)
        # The port carries one connection, which all commands share.
        with LOG.open("a", encoding="utf-8") as log:
            subprocess.run([*self.ssh, "-MNf"], check=True, timeout=PATIENCE, stdout=log, stderr=log)

    def shut_down(self) -> None:
        self.attempt("sudo systemctl poweroff")
        wait_for("the guest to power off", lambda: not self.process())

    def pull_the_plug(self) -> None:
        """All that the guest had yet to write from its memory is lost."""
        if running := self.process():
            running.kill()
        wait_for("QEMU to end", lambda: not self.process())

    def attempt(self, command: str) -> subprocess.CompletedProcess[str]:
        started = time.monotonic()
        with LOG.open("a", encoding="utf-8") as log:
            print(f"$ {command}", file=log, flush=True)
            done = subprocess.run(
                [*self.ssh, command], input="", capture_output=True, encoding="utf-8", timeout=PATIENCE
            )
            print(
                f"{done.stdout}{done.stderr}[{done.returncode}, {time.monotonic() - started:.0f} s]", file=log
            )
        return done

    def run(self, command: str) -> str:
        done = self.attempt(command)
        assert done.returncode == 0, f"`{command}` exited with {done.returncode}:\n{done.stdout}{done.stderr}"
        return done.stdout

    def write(self, path: str, content: bytes) -> None:
        subprocess.run([*self.ssh, f"cat > {shlex.quote(path)}"], input=content, check=True)

    def forward(self, port: int) -> int:
        """A port on this machine's loopback that leads to the guest's, until the guest stops."""
        with socket.create_server(("127.0.0.1", 0)) as free:
            here: int = free.getsockname()[1]
        output(*self.ssh, "-O", "forward", "-L", f"127.0.0.1:{here}:127.0.0.1:{port}")
        return here
