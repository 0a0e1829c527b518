"""A message keeps its writer's direction on a page in any language."""

from playwright.sync_api import expect

from tests.engine.karobar.table import Table
from tests.support.client import ok

DIRECTIONS = {"Bela کو ₹200 دو!": "rtl", "بابا owes me ₹200!": "ltr", "नमस्ते": "ltr", "سلام": "rtl"}


def test_a_message_runs_as_most_of_its_words_do(seated):
    asha, bela = seated(Table(2))
    for text, direction in DIRECTIONS.items():
        ok(bela.post("/chat", text=text))
        expect(asha.log.locator(".speech", has_text=text)).to_have_css("direction", direction)
