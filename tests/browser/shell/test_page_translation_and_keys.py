"""People who read and type in another language: a translated page, and other keyboard layouts."""

import pytest
from playwright.sync_api import expect

from tests.engine.karmaka import table as karmaka
from tests.engine.karobar.table import A, Table

# What translators do to each text node. Each marks its work with guillemets.
EDITS = {
    "swapped": "(node) => node.replaceWith(font(font(`«${node.data}»`)))",
    "wrapped": "(node) => { const copy = font('«»'); node.replaceWith(copy); copy.append(node); }",
    "reworded": "(node) => { node.data = `«${node.data}»`; }",
    "doubled": "(node) => node.after(font(`«${node.data}»`))",
    "reordered": "(node) => { node.parentNode.append(font(`«${node.data}»`)); node.remove(); }",
}
TRANSLATE = """(root) => {
  const font = (child) => { const made = document.createElement("font"); made.append(child); return made; };
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  const nodes = [];
  while (walker.nextNode()) nodes.push(walker.currentNode);
  nodes.filter(({ data }) => data.trim()).forEach(EDIT);
}"""
DRAW = """async (amount) => {
  const { h, render } = await import(`${document.documentElement.dataset.static}/shell/pages/internals.js`);
  const root = document.getElementById("trial") ?? document.body.appendChild(document.createElement("div"));
  root.id = "trial";
  const sentence = h("p", amount > 1 && "Now ", "pay ", h("b", amount), " to ", h("i", "Asha"), h("input"));
  render(root, [h("h2", "The Bank"), sentence]);
}"""


def translate(locator, edit):
    locator.evaluate(TRANSLATE.replace("EDIT", EDITS[edit]))


@pytest.mark.parametrize("edit", EDITS)
def test_edited_text_is_kept_until_it_changes_and_is_then_replaced(devices, edit):
    page = devices.open().page
    page.goto("/")
    page.evaluate(DRAW, 1)
    trial = page.locator("#trial")
    trial.locator("input").focus()
    for amount, sentence in [(1, "Now pay 2 to Asha"), (2, "Now pay 3 to Asha")]:
        translate(trial, edit)
        translated = trial.inner_html()
        page.evaluate(DRAW, amount)
        assert trial.inner_html() == translated
        page.evaluate(DRAW, amount + 1)
        assert trial.locator("p").text_content() == sentence
        assert "«" in trial.locator("h2").text_content()
        expect(trial.locator("input")).to_be_focused()


def test_a_translated_plate_shows_the_cash_after_a_loan(seated):
    table = Table()
    table.set(A, cash=1000)
    asha, *_ = seated(table)
    expect(asha.cash(A)).to_have_text("₹1,000")
    translate(asha.table, "swapped")
    assert asha.seat.act({"type": "borrow", "amount": 100}).is_success
    expect(asha.cash(A)).to_have_text("₹1,100")


def press(player, key, code):
    """Playwright's own keyboard has only the US layout."""
    tools = player.page.context.new_cdp_session(player.page)
    for kind in ("keyDown", "keyUp"):
        tools.send("Input.dispatchKeyEvent", {"type": kind, "key": key, "code": code})
    tools.detach()


@pytest.mark.parametrize(
    ("key", "code"),
    [("к", "KeyR"), ("ق", "KeyR"), ("ी", "KeyR"), ("r", "KeyO")],
    ids=["russian", "arabic", "hindi", "dvorak"],
)
def test_r_rolls_on_any_layout(seated, key, code):
    asha, *_ = seated(Table())
    press(asha, key, code)
    asha.reads("You rolled")


def test_a_latin_layout_goes_by_the_letter_and_not_by_the_place(seated):
    table = karmaka.Table()
    table.set(A, hand="peek")
    asha, _ = seated(table)
    asha.page.keyboard.press("ArrowRight")
    # AZERTY, Dvorak, Turkish F and BÉPO, where a US keyboard has Karmaka's A, F and D.
    for key, code in [("q", "KeyA"), ("u", "KeyF"), ("ü", "KeyD"), ("’", "KeyD"), ("d", "KeyH")]:
        press(asha, key, code)
    asha.reads("You laid Peek as a Deed.")


@pytest.mark.parametrize("key", ["२", "٢", "é"], ids=["hindi", "arabic", "azerty"])
def test_the_row_of_digits_works_on_any_layout(seated, key):
    table = karmaka.Table(3)
    table.set(A, hand="crisis")
    table.use("crisis")
    asha, *_ = seated(table)
    press(asha, key, "Digit2")
    asha.reads("You aimed it at Chand.")
