"""A game's word opens its meaning where it stands."""

from playwright.sync_api import expect

from app.engine.karobar.content import amounts
from tests.browser.support.checks import faults_on_a_phone
from tests.browser.support.player import answer
from tests.engine.karobar import table as k
from tests.engine.karobar.table import Table
from tests.support.client import ok

MARKED_IN = """async ([terms, texts]) => {
  const { setGlossary, withTerms, render } =
    await import(`${document.documentElement.dataset.static}/shell/pages/internals.js`);
  setGlossary(terms.map((forms) => ({ forms, meaning: "" })));
  return texts.map((text) => {
    const box = document.createElement("p");
    render(box, withTerms(text));
    return [box.textContent, ...[...box.querySelectorAll("game-word")].map((word) => word.textContent)];
  });
}"""


def test_a_word_opens_its_meaning_by_tap_or_key_and_play_goes_on_behind_it(seated, devices):
    table = Table(2, nudges=1)
    table.land_on(k.JAIPUR, (3, 4))
    asha, rival = seated(table, "short-phone", names=("Asha", "Lot of Nudges"))
    word, meaning = asha.status.get_by_role("link", name="Nudge"), asha.page.get_by_role("dialog")
    word.tap()
    expect(meaning).to_contain_text(f"You can hold {amounts.MAX_NUDGES}.")
    assert faults_on_a_phone(asha.page) == []
    ok(rival.post("/chat", text="Is that a Circuit?"))
    asha.catch_up()
    expect(meaning).to_be_focused()
    meaning.tap()
    expect(meaning).to_have_count(0)

    # Space would otherwise keep the roll.
    for closing in ("Escape", "Space"):
        asha.page.keyboard.press("Shift")
        word.press("Space")
        expect(meaning).to_be_focused()
        asha.page.keyboard.press(closing)
        expect(word).to_be_focused()
    assert asha.seat.snapshot()["view"]["question"]["kind"] == "nudge"

    for kind in ("keep", "decline", "pass"):
        answer(asha.seat, kind)
    answer(rival, "pass")
    asha.catch_up().press("Log")
    expect(asha.sheet).to_contain_text("Is that a Circuit?")
    expect(asha.sheet.locator(".log game-word")).to_have_text(["auction"])
    expect(asha.page.locator("button game-word, .log game-word[tabindex='0']")).to_have_count(0)
    asha.sheet.locator(".log game-word").tap()
    expect(meaning).to_have_count(2)
    asha.page.keyboard.press("Escape")
    expect(meaning).to_have_accessible_name("The game so far")

    tv = devices.open("tv").visit(asha.seat, "/tv")
    tv.reads("to auction")
    expect(tv.page.locator("game-word")).to_have_count(0)


def test_whole_words_are_found_in_any_script_and_form(seated):
    table = Table(2, nudges=1)
    table.land_on(k.JAIPUR, (3, 4))
    asha, _ = seated(table)
    asha.page.locator("game-word").first.wait_for(state="attached")
    terms = ["Lot", "Deed", "Exposed Deed", "ring, rings", "धक्का, धक्के", "कर्म", "سہ ماہی، سہ ماہیوں"]
    cases = [
        ["A lot of Lots bring the Lot.", "Lot"],
        ["Rings, a ring and an Exposed Deed", "Rings", "Exposed Deed"],
        ["कर्मों और कर्मफल के दो धक्के।", "धक्के"],
        ["تین سہ ماہیوں، بعد", "سہ ماہیوں"],
    ]
    assert asha.page.evaluate(MARKED_IN, [terms, [text for text, *_ in cases]]) == cases
