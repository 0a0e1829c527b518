"""Each game's rulebook, tests and engine comments use the same numbers."""

import re

import pytest

from app.games import GAMES
from tests.engine.secrecy import secrets_of
from tests.support.tools import ROOT

RULEBOOKS = {"karobar": ("KB", 54), "karuba": ("KU", 36), "karmaka": ("KM", 64)}

pytestmark = pytest.mark.parametrize("game", GAMES)


def read(pattern):
    return "\n".join(path.read_text("utf-8") for path in ROOT.glob(pattern))


def numbers(pattern, text):
    return set(map(int, re.findall(pattern, text)))


def rules(game):
    prefix, count = RULEBOOKS[game]
    return prefix, set(range(1, count + 1))


def names(game):
    """A secret's name becomes part of the shared tests' own."""
    tests = re.findall(r"def test\w+", read(f"tests/engine/{game}/**/test_*.py"))
    return " _".join([*tests, *(secret.name for secret in secrets_of(game).SECRETS)])


def test_the_rulebook_has_every_rule(game):
    prefix, every_rule = rules(game)
    assert numbers(rf"[-.] \*\*{prefix}-(\d+)\*\*", read(f"docs/playing/{game}.md")) == every_rule


def test_every_rule_is_named_by_a_test(game):
    prefix, every_rule = rules(game)
    assert numbers(rf"_{prefix.lower()}(\d+)", names(game)) == every_rule


def test_every_worked_example_has_a_test(game):
    examples = numbers(r"(?m)^(\d+)\. ", read(f"docs/playing/{game}.md"))
    assert numbers(r"_example_(\d+)", names(game)) == examples != set()


def test_the_engine_cites_only_rules_that_exist(game):
    prefix, every_rule = rules(game)
    assert set() < numbers(rf"{prefix}-(\d+)", read(f"app/engine/{game}/**/*.py")) <= every_rule
