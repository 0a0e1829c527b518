"""The real catalogues are whole, and no refusal or reason goes past them."""

import ast
import re
from collections import defaultdict

import pytest

from app.paths import LOCALES
from app.translations.catalogue import forms, has_same_placeholders, is_translated, read_whole
from app.translations.language import Language
from app.translations.languages import Languages
from scripts.find_phrases import find_phrases
from scripts.translations import TEMPLATE, extract, is_up_to_date
from tests.support.tools import ROOT

each_file = pytest.mark.parametrize("file", sorted(LOCALES.glob("*.po")), ids=lambda file: file.name)

MESSAGE_AT = {"Refusal": 1, "Malformed": 1, "RetryLater": 1, "Advice": 1, "Rate": 2}
# The command line is in English, and nothing else prints the refusals of these.
COMMAND_LINE_FOLDER, COMMAND_LINE_FUNCTIONS = ROOT / "app" / "commands", {"offer_by_owner"}


@pytest.fixture(scope="module")
def template():
    return extract()


def test_the_template_is_up_to_date_with_the_source(template):
    assert is_up_to_date(TEMPLATE, template), "Run scripts/update-translations."


def test_no_two_phrases_share_a_key():
    """A plural is looked up by its singular, which nothing else may then be."""
    by_key = defaultdict(set)
    for found in find_phrases():
        by_key[found.context, forms(found.message)[0]].add(found.message)
    assert [messages for messages in by_key.values() if len(messages) > 1] == []


@each_file
def test_a_file_is_up_to_date_with_the_source(template, file):
    assert is_up_to_date(file, template), "Run scripts/update-translations."


@each_file
def test_a_file_has_every_phrase_and_none_is_fuzzy(template, file):
    done = {(message.context, message.id) for message in read_whole(file) if is_translated(message)}
    assert [each.id for each in template if each.id and (each.context, each.id) not in done] == []


@each_file
def test_a_files_translations_have_the_placeholders_of_the_english(file):
    translated = [message for message in read_whole(file) if message.id and is_translated(message)]
    assert [message.id for message in translated if not has_same_placeholders(message)] == []


@each_file
def test_the_server_can_use_a_file(file):
    assert Language(file.stem, file).name


@each_file
def test_a_file_says_that_it_is_model_translated(file):
    assert "model-translated" in read_whole(file).header_comment


def is_unmarked(node):
    """Text that is joined or formatted is a plain `str`, even if its parts were phrases."""
    match node:
        case ast.Constant(value=str()) | ast.JoinedStr() | ast.BinOp():
            return True
        case ast.Call(func=ast.Attribute(value=ast.Constant())):
            return True
        case ast.IfExp(body=one, orelse=other):
            return is_unmarked(one) or is_unmarked(other)
        case ast.BoolOp(values=values):
            return any(map(is_unmarked, values))
    return False


def unmarked_lines(node):
    if isinstance(node, ast.FunctionDef) and node.name in COMMAND_LINE_FUNCTIONS:
        return
    if isinstance(node, ast.Call) and (at := MESSAGE_AT.get(ast.unparse(node.func).rpartition(".")[2])):
        named = [each.value for each in node.keywords if each.arg in ("message", "reason")]
        if any(map(is_unmarked, node.args[at : at + 1] + named)):
            yield node.lineno
    for child in ast.iter_child_nodes(node):
        yield from unmarked_lines(child)


def test_every_refusal_and_reason_is_a_phrase():
    files = [file for file in (ROOT / "app").rglob("*.py") if not file.is_relative_to(COMMAND_LINE_FOLDER)]
    assert [
        f"{file.relative_to(ROOT)}:{line}"
        for file in files
        for line in unmarked_lines(ast.parse(file.read_text(encoding="utf-8")))
    ] == []


def test_that_check_tells_bare_text_from_a_phrase():
    source = """Refusal("code", "No.")
Malformed("code", f"No {x}.")
contract.Advice(action, reason=t("Yes.") if x else "No.")
RetryLater("code", t("No.") + t("Wait."), 1)
Advice(action, " ".join(reasons))
Refusal("code", t("No."))
Refusal("code", MESSAGES[code])"""
    assert list(unmarked_lines(ast.parse(source))) == [1, 2, 3, 4, 5]


def test_a_file_whose_locations_were_stripped_still_gives_the_browser_its_phrases(tmp_path):
    lines = (LOCALES / "hi.po").read_text(encoding="utf-8").splitlines(keepends=True)
    (tmp_path / "hi.po").write_text("".join(line for line in lines if not line.startswith("#:")), "utf-8")
    assert Languages(tmp_path).by_code["hi"].phrases_under("static/shell")["Menu"] == "मेन्यू"


@pytest.mark.parametrize("typed", ["192.168.1.5:80800", "[x"])
def test_the_standard_librarys_english_stays_out_of_a_refusal(client, typed):
    answer = client.open_room().request("PUT", "/invite?lang=hi", {"address": typed})
    assert answer.json()["error"]["code"] == "invalid_address"
    assert not re.search("Port|Invalid", answer.json()["error"]["message"])
