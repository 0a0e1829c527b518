"""What the server makes of a language's file, sound or not."""

import codecs
import pickle

import pytest

from app.api import assets
from app.phrases import Phrase, t, tc, tn
from app.translations.languages import ENGLISH, Languages
from tests.support.client import Client
from tests.support.servers import ServerThread
from tests.translations.samples import HTML, NO_ROOM, THREE_FORMS, entry, isolated, write

PAYS = "{payer} pays <b>{payee}</b>."
TILES = ("a tile", "{count} tiles")
SCRIPT = "static/shell/sdk.js"


@pytest.fixture
def language(tmp_path):
    def with_entries(code, *entries, **header):
        write(tmp_path, code, *entries, **header)
        return Languages(tmp_path).by_code[code]

    return with_entries


def pays(payer="Asha"):
    return t(PAYS, payer=payer, payee="Bela")


def test_values_may_change_places_and_are_never_read_as_placeholders(language):
    hindi = language("hi", entry(PAYS, "<b>{payee}</b> को {payer}"), entry("Asha", "आशा"))
    assert hindi.translate(pays()) == "<b>Bela</b> को Asha"
    assert hindi.translate(pays("{payee}")) == "<b>Bela</b> को {payee}"
    assert hindi.translate(pays(t("Asha"))) == "<b>Bela</b> को आशा"


def test_only_a_phrase_is_translated_and_by_its_context(language):
    hindi = language("hi", entry("Pass", "पास"), entry("Pass", "छोड़ें", context="verb"))
    texts = ["Pass", t("Pass"), Phrase("Pass"), tc("verb", "Pass"), tc("noun", "Pass"), Phrase("")]
    assert list(map(hindi.translate, texts)) == ["Pass", "पास", "पास", "छोड़ें", "Pass", ""]
    assert {type(each.translate(text)) for text in texts for each in (hindi, ENGLISH)} == {str}


def test_a_phrase_comes_back_whole_from_a_bots_process(language):
    hindi = language("hi", entry(PAYS, "<b>{payee}</b> को {payer}"))
    assert hindi.translate(pickle.loads(pickle.dumps(pays()))) == "<b>Bela</b> को Asha"


def test_a_value_is_isolated_where_directions_mix_but_english_messages_are_as_they_were(language):
    assert language("ur").translate(pays()) == f"{isolated('Asha')} pays <b>{isolated('Bela')}</b>."
    assert language("hi").translate(pays("عمر")) == f"{isolated('عمر')} pays <b>Bela</b>."
    assert ENGLISH.translate(pays("عمر")) == "عمر pays <b>Bela</b>."


@pytest.mark.parametrize(
    ("wording", "fuzzy"),
    [
        ("", False),
        ("<b>{payee}</b> को {payer}", True),
        ("<b>{payee}</b> को", False),
        ("<b>{payee}</b> को {payer} {amount}", False),
        ("<b>{payee}</b> को {payer", False),
        ("<b>{payee}</b> को {देनेवाला}", False),
        ("{payee} को {payer}", False),
    ],
)
def test_a_blank_fuzzy_or_broken_translation_falls_back_to_english(language, caplog, wording, fuzzy):
    hindi = language("hi", entry(PAYS, wording, fuzzy=fuzzy, file=SCRIPT), entry("Pass", "पास", file=SCRIPT))
    assert hindi.translate(pays()) == "Asha pays <b>Bela</b>."
    assert hindi.phrases_under("static/shell") == {"Pass": "पास"}
    assert ("hi.po has other placeholders" in caplog.text) == bool(wording and not fuzzy)


@pytest.mark.parametrize(
    "plural",
    [
        entry(TILES, ("एक टाइल", "")),
        entry(TILES, ("टाइल", "टाइलें")),
        entry(("a tile", "{count} tiles of {colour}"), ("{colour} टाइल", "{count} {colour} टाइलें")),
    ],
    ids=["half done", "no number", "out of date"],
)
def test_an_unusable_plural_falls_back_to_english(language, plural):
    hindi = language("hi", plural)
    assert [hindi.translate(tn(*TILES, count)) for count in (0, 1, 2)] == ["0 tiles", "a tile", "2 tiles"]


@pytest.mark.parametrize("plurals", [THREE_FORMS, None], ids=["from the header", "from the name"])
def test_a_language_of_three_plural_forms(language, plurals):
    one, few, many = forms = ("płytka", "{count} płytki", "{count} płytek")
    polish = language("pl", entry(TILES, forms, file=SCRIPT), plurals=plurals)
    worded = [polish.translate(tn(*TILES, count)) for count in (0, 1, 2, 5, 12, 22)]
    assert worded == ["0 płytek", "płytka", "2 płytki", "5 płytek", "12 płytek", "22 płytki"]
    assert polish.phrases_under("static/shell") == {"a tile": {"one": one, "few": few, "many": many}}


def test_the_browser_looks_a_context_up_as_gettext_does(language):
    hindi = language("hi", entry("Pass", "छोड़ें", context="verb", file=SCRIPT))
    assert hindi.phrases_under("static/shell") == {"verb\x04Pass": "छोड़ें"}
    assert hindi.phrases_under("static/she") == {}


def test_a_file_that_was_saved_on_windows_is_read(tmp_path):
    file = write(tmp_path, "hi", entry("Pass", "पास"))
    file.write_bytes(codecs.BOM_UTF8 + file.read_bytes().replace(b"\n", b"\r\n"))
    assert Languages(tmp_path).named("hi").translate(t("Pass")) == "पास"


def test_a_changed_translation_changes_the_scripts_addresses(tmp_path):
    versions = set()
    for wording in ("पास", "छोड़ें"):
        write(tmp_path, "hi", entry("Pass", wording))
        versions.add(assets.version(Languages(tmp_path)))
    assert len(versions) == 2


def test_one_file_adds_a_language_and_unusable_ones_are_logged_and_left_out(tmp_path, caplog):
    write(tmp_path, "fa", entry(NO_ROOM, "اتاقی نیست."))
    unusable = [
        *(write(tmp_path, name) for name in ("notes", "xx", "hi.old", "._hi", "en")),
        write(tmp_path, "de", "<<<<<<< HEAD"),
        write(tmp_path, "es", 'msgid "Pass"'),
        write(tmp_path, "fr", plurals="nplurals=2; plural=n +;"),
        write(tmp_path, "it", plurals="nplurals=2; plural=n;"),
        tmp_path / "nl.po",
        tmp_path / "sv.po",
    ]
    (tmp_path / "nl.po").write_bytes(b'msgid "Pass"\nmsgstr "\xff"\n')
    (tmp_path / "sv.po").mkdir()
    languages = Languages(tmp_path)
    with ServerThread(tmp_path, languages=languages) as server, Client(server.url) as client:
        home = client.http.get("/?lang=de")
        refused = client.http.get("/r/CCCCCC", headers={"Accept-Language": "fa-IR", **HTML}).text
    assert (home.status_code, home.headers["Content-Language"]) == (200, "en")
    assert 'translate="no">فارسی</a>' in home.text
    assert '<html lang="fa" dir="rtl"' in refused
    assert "<p>اتاقی نیست.</p>" in refused
    assert list(languages.by_code) == ["en", "fa"]
    assert [file.name for file in unusable if caplog.text.count(f"{file} is left out") != 1] == []
