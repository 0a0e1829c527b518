"""Each machine is asked to install only what can be had for it."""

import tomllib

import pytest
from packaging.requirements import Requirement

from tests.support.tools import ROOT

PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]


@pytest.mark.parametrize(
    ("system", "machines", "expected"),
    [
        ("linux", ("x86_64", "aarch64"), {"psycopg", "psycopg[binary]", "uvloop"}),
        ("darwin", ("x86_64", "arm64"), {"psycopg", "psycopg[binary]", "uvloop"}),
        ("win32", ("AMD64",), {"psycopg", "psycopg[binary]"}),
        ("win32", ("ARM64",), {"psycopg"}),
        ("linux", ("armv6l", "armv7l", "armv8l"), {"psycopg"}),
    ],
)
def test_the_optional_binaries_are_wanted_only_where_they_have_wheels(system, machines, expected):
    for machine in machines:
        wanted = {
            each.name + "".join(f"[{extra}]" for extra in each.extras)
            for each in map(Requirement, PROJECT["dependencies"])
            if not each.marker or each.marker.evaluate({"sys_platform": system, "platform_machine": machine})
        }
        assert {name for name in wanted if name.startswith(("psycopg", "uvloop"))} == expected
