"""The rulebook, the tests and the engine's comments use the same numbers."""

import re
from pathlib import Path

HERE = Path(__file__).parent
ROOT = HERE.parents[2]
RULES = set(range(1, 49))


def numbers(pattern, *paths):
    return {int(number) for path in paths for number in re.findall(pattern, path.read_text("utf-8"))}


def names():
    files = HERE.glob("test_*.py")
    return " ".join(name for file in files for name in re.findall(r"def test\w+", file.read_text("utf-8")))


def test_the_rulebook_has_every_rule():
    assert numbers(r"- \*\*KB-(\d+)\*\*", ROOT / "docs/karobar.md") == RULES


def test_every_rule_is_named_by_a_test():
    assert {int(number) for number in re.findall(r"_kb(\d+)", names())} == RULES


def test_every_worked_example_has_a_test():
    examples = numbers(r"(?m)^(\d+)\. ", ROOT / "docs/karobar.md")
    assert {int(number) for number in re.findall(r"_example_(\d+)", names())} == examples != set()


def test_the_engine_cites_only_rules_that_exist():
    assert numbers(r"KB-(\d+)", *(ROOT / "app/engine/karobar").glob("*.py")) <= RULES
