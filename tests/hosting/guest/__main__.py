"""Hosts this clone as the manual says, in an emulated machine with no network, and plays on it."""

import subprocess
import sys
import time
import traceback
from argparse import ArgumentParser, RawDescriptionHelpFormatter

from tests.hosting.guest import disks
from tests.hosting.guest.cache import ROOT, output
from tests.hosting.guest.host import RELEASE, Host
from tests.hosting.guest.machine import CONSOLE, LOG, Machine
from tests.hosting.guest.steps import STEPS


def passes(name: str, host: Host) -> bool:
    started, outcome = time.monotonic(), "pass"
    try:
        host.machine.start()
        STEPS[name](host)
    except Exception:
        traceback.print_exc()
        outcome = "FAIL"
    print(f"{outcome}  {name:<18}{time.monotonic() - started:5.0f} s", flush=True)
    return outcome == "pass"


def main() -> int:
    listed = "\n".join(f"  {name:<18}{step.__doc__}" for name, step in STEPS.items())
    parser = ArgumentParser(
        "scripts/try-compose",
        description=__doc__,
        epilog=f"steps:\n{listed}",
        formatter_class=RawDescriptionHelpFormatter,
    )
    parser.add_argument("steps", nargs="*", metavar="STEP", help="with none, all of them")
    parser.add_argument("--empty", action="store_true", help="first wipe the guest, with the images it built")
    parser.add_argument(
        "--shell", action="store_true", help="open a shell in the guest after the steps named"
    )
    parser.add_argument("--leave-on", action="store_true", help="leave the guest running for the next run")
    asked = parser.parse_args()
    if unknown := set(asked.steps) - set(STEPS):
        parser.error(f"there is no step called {', '.join(unknown)}")

    # Changes to files that git knows are tried too.
    commit = (
        output("git", "stash", "create", cwd=ROOT) or output("git", "rev-parse", "HEAD", cwd=ROOT)
    ).strip()
    machine = Machine(disks.system(), disks.supplies(RELEASE, commit))
    if asked.empty:
        machine.pull_the_plug()
        machine.disk.unlink(missing_ok=True)
    print(f"Trying {commit[:7]}. The guest's commands and their output go to {LOG}", flush=True)
    for log in (LOG, CONSOLE):
        log.write_bytes(b"")
    try:
        machine.start()
        (host := Host(machine)).receive(commit)
        results = [passes(name, host) for name in asked.steps or ([] if asked.shell else STEPS)]
        if asked.shell:
            subprocess.run(machine.ssh)
    finally:
        if not asked.leave_on:
            machine.shut_down()
    return not all(results)


if __name__ == "__main__":
    sys.exit(main())
