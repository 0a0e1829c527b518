"""`scripts/update-translations`, on a small project of its own."""

import pytest
from babel.messages.pofile import write_po

from app.translations.catalogue import read_whole
from scripts.find_phrases import Found, find_phrases
from scripts.translations import main
from tests.translations.samples import entry, write

PYTHON = """
# Translators: The player pays,
# and the bank is paid.
t(
    "{player} pays {what}.",
    what=tn("a coin", "{count} coins", 3),
)
tc("verb", "Pass")
t("It costs 10% interest.")
"""
JAVASCRIPT = """
// Translators: A button, with a long note that is sure to be wrapped, perhaps at a well-placed hyphen.
h("p", t("Roll {dice}", { dice: t("two\\u00a0dice") }));
"""
TEMPLATE = """
{# Translators: A title. #}
{% trans %}Two
  lines{% endtrans %}
"""


@pytest.fixture
def root(tmp_path):
    for name, text in (("app/a.py", PYTHON), ("static/b.js", JAVASCRIPT), ("app/templates/c.html", TEMPLATE)):
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text, encoding="utf-8")
    return tmp_path


def contents(root):
    return {file.name: file.read_bytes() for file in root.glob("*.po*")}


def test_every_phrase_is_found_with_its_own_note(root):
    assert list(find_phrases(root)) == [
        Found("app/templates/c.html", "Two lines", None, ["A title."]),
        Found("app/a.py", "{player} pays {what}.", None, ["The player pays, and the bank is paid."]),
        Found("app/a.py", ("a coin", "{count} coins"), None, []),
        Found("app/a.py", "Pass", "verb", []),
        Found("app/a.py", "It costs 10% interest.", None, []),
        Found("static/b.js", "Roll {dice}", None, [JAVASCRIPT.splitlines()[1].partition(": ")[2]]),
        Found("static/b.js", "two\u00a0dice", None, []),
    ]


@pytest.mark.parametrize(
    ("name", "call"),
    [("app/a.py", 't(f"{x}")'), ("static/b.js", "t(`Roll`)"), ("static/b.js", 'tn("one", x, 2)')],
)
def test_a_phrase_that_is_no_plain_string_is_refused_with_its_place(root, name, call):
    (root / name).write_text(f"\n{call}\n", encoding="utf-8")
    with pytest.raises(ValueError, match=f"{name}:2: "):
        list(find_phrases(root))


def test_translations_are_kept_and_phrases_come_and_go(root, capsys):
    file = write(root, "hi", entry("Pass", "छोड़ें", context="verb"), entry("Gone", "गया"))
    main(root, root)
    catalogue = read_whole(file)
    assert (catalogue.get("Pass", "verb").string, catalogue.get("Gone")) == ("छोड़ें", None)
    assert catalogue.get("Roll {dice}").locations == [("static/b.js", None)]
    assert b"python-format" not in file.read_bytes()
    assert capsys.readouterr().out == "hi.po: 6 of 7 phrases are missing\n"


@pytest.mark.parametrize("is_a_copy", [False, True], ids=["empty", "a copy of the template"])
def test_a_new_file_is_given_its_languages_plural_forms(root, is_a_copy):
    main(root, root)
    (root / "pl.po").write_bytes((root / "karavan.pot").read_bytes() if is_a_copy else b"")
    main(root, root)
    catalogue = read_whole(root / "pl.po")
    assert (str(catalogue.locale), catalogue.get("a coin").string) == ("pl", ("", "", ""))


def test_no_file_changes_unless_a_phrase_does(root):
    file = write(root, "hi")
    main(root, root)
    catalogue = read_whole(file)
    with file.open("wb") as as_an_editor_saves_it:
        write_po(as_an_editor_saves_it, catalogue, width=30, sort_output=True)
    before = contents(root)
    moved = 'tc("verb", "Pass")\n'
    (root / "app/a.py").write_text(moved + PYTHON.replace(moved, ""), encoding="utf-8")
    main(root, root)
    assert contents(root) == before
    (root / "app/a.py").write_text(f'{PYTHON}t("New")', encoding="utf-8")
    main(root, root)
    assert [b'msgid "New"' in content for content in contents(root).values()] == [True, True]


def test_a_damaged_file_is_named_and_left_as_it_is(root):
    file = write(root, "hi", "<<<<<<< HEAD", entry("Pass", "छोड़ें"))
    before = file.read_bytes()
    with pytest.raises(SystemExit, match=r"hi\.po cannot be read"):
        main(root, root)
    assert file.read_bytes() == before
