"""The files that only GitHub or systemd would run are checked by tools that know their formats."""

import subprocess
import sys

from tests.support.tools import ROOT, program


def run(*command):
    done = subprocess.run(command, cwd=ROOT, capture_output=True, encoding="utf-8")
    return done.returncode, done.stdout + done.stderr


def test_actionlint_accepts_the_workflows():
    workflows = list((ROOT / ".github/workflows").glob("*.yml"))
    assert workflows
    assert run(program("actionlint", "conda-forge has it"), *workflows) == (0, "")


def test_systemd_accepts_the_unit_and_rates_it_as_confined(tmp_path):
    analyze, unit = program("systemd-analyze", "`apt install systemd`"), tmp_path / "karavan.service"
    # It looks for the program, which is not installed here.
    text = (ROOT / "deploy" / unit.name).read_text(encoding="utf-8")
    unit.write_text(text.replace("/opt/karavan/bin/karavan", sys.executable), encoding="utf-8")
    # A misspelt setting gets only a warning.
    status, said = run(analyze, "verify", unit)
    assert (status, [line for line in said.splitlines() if unit.name in line]) == (0, [])
    # Exposure is out of 100, and a unit that confines nothing has over 90.
    status, said = run(analyze, "security", "--offline=true", "--threshold=20", unit)
    assert status == 0, said
