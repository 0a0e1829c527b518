"""The scripts, on a copy whose .venv holds a Python that only notes what it is asked."""

import os
import shutil
import subprocess
import sys

import pytest

from tests.support import tools

pytestmark = pytest.mark.skipif(os.name == "nt", reason="these are sh scripts")


def program(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(f"#!/bin/sh\n{text}\n", encoding="utf-8")
    path.chmod(0o755)


@pytest.fixture
def clone(tmp_path):
    root = tmp_path / "my games"
    shutil.copytree(tools.ROOT / "scripts", root / "scripts")
    for name in ("pyproject.toml", "constraints.txt"):
        shutil.copy(tools.ROOT / name, root)
    program(root / ".venv/bin/python", '[ "$1" = -I ] || { printf "%s|" "$@"; echo; }')
    program(tmp_path / "bin/python3", "exit 1")
    program(tmp_path / "bin/python3.13", f'exec "{sys.executable}" "$@"')
    (tmp_path / "bin/dirname").symlink_to(shutil.which("dirname"))
    return root


def run(clone, script, *arguments):
    command, path = [clone / "scripts" / script, *arguments], str(clone.parent / "bin")
    return subprocess.run(
        command, env={"PATH": path}, cwd=clone.parent, capture_output=True, encoding="utf-8"
    )


def installs(clone, script):
    return "pip|install" in run(clone, script).stdout


def test_arguments_are_passed_on(clone):
    assert run(clone, "serve", "--port", "80 80").stdout.endswith("|app|serve|--port|80 80|\n")
    assert run(clone, "test", "-k", "a or b").stdout.endswith("|-k|a or b|\n")


def test_it_installs_only_when_more_is_needed_or_the_pins_have_changed(clone):
    scripts = ("serve", "serve", "test", "test", "serve")
    assert [installs(clone, script) for script in scripts] == [True, False, True, False, False]
    (clone / "constraints.txt").write_text("rich==15.0.0\n", encoding="utf-8")
    assert installs(clone, "serve")


def test_another_script_sets_up_what_is_missing_and_keeps_that_out_of_its_output(clone):
    assert run(clone, "random-play", "--games", "1").stderr == ""
    program(clone / ".venv/bin/python", 'case "$1" in -I) ;; -c) exit 1 ;; *) printf "%s|" "$@" ;; esac')
    result = run(clone, "random-play", "--games", "1")
    assert "pip|install" in result.stderr
    assert result.stdout == "-m|tests.engine.long_run|--games|1|"


def test_the_browser_tests_packages_are_installed_when_those_tests_are_wanted_and_the_lock_is_new(clone):
    def runs_npm(*arguments):
        return "npm ci" in run(clone, "test", *arguments).stdout

    program(clone.parent / "bin/npm", 'echo npm "$@"')
    (clone / "node_modules").mkdir()
    (clone / "package-lock.json").write_text("{}", encoding="utf-8")
    assert [runs_npm("--quick"), runs_npm(), runs_npm()] == [False, True, False]
    (clone / "package-lock.json").write_text('{"lockfileVersion": 3}', encoding="utf-8")
    assert runs_npm()


def test_a_clone_that_has_moved_is_installed_again(clone):
    assert installs(clone, "serve")
    assert installs(clone.rename(clone.with_name("moved")), "serve")


def test_with_no_python_new_enough_one_line_says_what_to_install(clone):
    (clone.parent / "bin/python3.13").unlink()
    result = run(clone, "serve")
    assert (result.returncode, result.stdout, result.stderr.count("\n")) == (1, "", 1)
    assert "Python 3.11 or newer" in result.stderr


@pytest.mark.parametrize(("ci", "outcome"), [("true", pytest.fail.Exception), ("", pytest.skip.Exception)])
def test_browser_tests_without_chromium_are_skipped_but_never_in_ci(monkeypatch, ci, outcome):
    monkeypatch.setenv("CI", ci)
    monkeypatch.setattr(tools, "CHROMIUM", None)
    with pytest.raises((pytest.fail.Exception, pytest.skip.Exception), match="chromium") as raised:
        tools.require_browser_tools()
    assert raised.type is outcome
