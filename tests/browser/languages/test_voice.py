"""The voice, with a stand-in for the browser's speech that notes all that it is given."""

import pytest
from playwright.sync_api import expect

from app.api import built
from tests.browser.support.player import answer
from tests.engine.karmaka import table as karmaka
from tests.engine.karobar import table as karobar
from tests.engine.karobar.table import A, B
from tests.support.client import ok
from tests.support.staging import cookie, stage

# While `speech.slow` is set, an utterance lasts until `speech.finish()`.
SPEECH = """
window.speech = Object.assign(new EventTarget(), {
  voices: [{ name: "here", lang: "en_GB", localService: true, default: false }],
  said: [],
  getVoices: () => speech.voices,
  speak(utterance) {
    if (!utterance.text) return;
    speech.said.push(utterance.text);
    speech.current = utterance;
    if (!speech.slow) setTimeout(speech.finish);
  },
  finish() {
    const utterance = speech.current;
    speech.current = null;
    utterance?.onend();
  },
  cancel() { speech.current = null; },
  load(voices) {
    speech.voices = voices.map((voice) => ({ default: false, ...voice }));
    speech.dispatchEvent(new Event("voiceschanged"));
  },
});
Object.defineProperty(window, "speechSynthesis", { value: speech });
window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
"""
SWITCHED_ON = """
if (location.host)
  localStorage.karavan = JSON.stringify({ ...JSON.parse(localStorage.karavan), readAloud: true });
"""


@pytest.fixture
def listening(devices):
    def open_device(switched_on=True, **options):
        player = devices.open(fresh=True, **options)
        player.page.context.add_init_script(SPEECH + SWITCHED_ON * switched_on)
        return player

    return open_device


def said(player):
    return player.page.evaluate("speech.said")


def hears(player, words):
    """Waits until these are the last words, and gives all since the last call."""
    player.page.wait_for_function("(words) => speech.said.at(-1) === words", arg=words)
    return player.page.evaluate("speech.said.splice(0)")


def test_it_is_offered_once_there_is_a_voice_and_is_off_until_chosen(listening, server, client):
    asha = listening(switched_on=False).sit(stage(server, client, karobar.Table().state)[A])
    page, switch = asha.page, asha.page.get_by_role("switch", name="Read aloud")
    page.evaluate("speech.load([{ lang: 'hi-IN', localService: true }])")
    asha.press("Menu")
    expect(page.get_by_role("switch", name="Sound")).to_be_visible()
    expect(switch).to_have_count(0)
    voices = [
        {"name": "remote", "lang": "en-IN", "localService": False, "default": True},
        {"name": "local", "lang": "en-US", "localService": True},
    ]
    page.evaluate("(voices) => { speech.slow = true; speech.load(voices); }", voices)
    expect(switch).not_to_be_checked()
    assert said(asha) == []
    switch.click()
    assert page.evaluate("speech.current.voice.name") == "local"
    page.evaluate("speech.finish()")
    assert hears(asha, "Your turn to roll") == ["Read aloud", "Your turn to roll"]
    page.reload()
    assert hears(asha, "Your turn to roll") == ["Your turn to roll"]
    asha.press("Menu")
    switch.click()
    answer(asha.seat, "roll")
    asha.reads("You rolled")
    assert said(asha) == []


def test_karmaka_is_read_out_without_the_cards_that_are_drawn_saved_or_peeked_at(listening, server, client):
    table = karmaka.Table()
    table.set(A, hand="peek jubilee salvage", deck="vengeance")
    table.set(B, hand="crisis embody", deck="dwindle longevity")
    seat, bela = stage(server, client, table.state)
    asha = listening().sit(seat)
    heard = hears(asha, "Your turn: play a card")
    ok(seat.act({"type": "play", "card": "jubilee", "way": "future"}))
    asha.reads("It was Jubilee.")
    answer(bela, "pass")
    asha.reads("It was Vengeance.")
    heard += hears(asha, "Your turn: play a card")
    assert heard == [
        "Your turn: play a card",
        "You saved a card for your Future Life.",
        "Your turn.",
        "You drew a card.",
        "Your turn: play a card",
    ]
    ok(seat.act({"type": "play", "card": "peek", "way": "ability"}))
    asha.reads("They were Crisis, Embody and Longevity.")
    answer(bela, "refuse")
    heard = " ".join(hears(asha, "Play another card?"))
    assert "Bela showed you 3 cards." in heard
    assert [card for card in ("Crisis", "Embody", "Longevity", "Salvage", "Vengeance") if card in heard] == []


def test_a_bid_is_not_spoken_until_the_envelopes_open(listening, server, client):
    table = karobar.Table()
    table.auction(karobar.JAIPUR)
    seat, bela, chand = stage(server, client, table.state)
    asha = listening().sit(seat)
    hears(asha, "Seal your bid for Jaipur")
    answer(bela, "bid", amount=150)
    asha.reads("Bela sealed an envelope.")
    asha.field("Your bid").fill("370")
    asha.press("Seal", "Peek")
    expect(asha.dock).to_contain_text("You bid ₹370")
    assert hears(asha, "You sealed an envelope.") == ["You sealed an envelope."]
    answer(chand, "pass")
    asha.page.wait_for_function("() => speech.said.some((words) => words.includes('You won Jaipur'))")


def rewrite(page, script, function, body):
    """Replaces a function that one of a game's scripts exports."""

    def serve(route):
        source = route.fetch().text().replace(f"export function {function}(", "function unused(")
        route.fulfill(body=f"{source}export const {function} = {body};", content_type="text/javascript")

    page.route(f"**/{script}", serve)


def test_a_game_that_words_secrets_carelessly_still_has_none_spoken(listening, server, client, monkeypatch):
    # Only a source can be rewritten.
    monkeypatch.setattr(built, "is_current", lambda: False)
    table = karmaka.Table()
    table.set(A, hand="jubilee salvage")
    asha = listening()
    status = "({ view, shown }) => `Hand: ${view.private?.hand}. Cards: ${shown.legal.some((a) => a.card)}.`"
    describe = "(table, { type, cards }) => ({ words: [table.who(0), `: ${type} ${cards}.`] })"
    rewrite(asha.page, "karmaka/text/status.js", "status", status)
    rewrite(asha.page, "karmaka/text/sentences.js", "describe", describe)
    asha.sit(stage(server, client, table.state)[A])
    expect(asha.status).to_contain_text("Hand: jubilee,salvage. Cards: true.")
    assert hears(asha, "Hand: undefined. Cards: false.") == ["Hand: undefined. Cards: false."]
    ok(asha.seat.act({"type": "play", "card": "jubilee", "way": "future"}))
    asha.reads("You: seen jubilee.")
    asha.catch_up()
    asha.page.wait_for_function("() => speech.said.length > 1 && !speech.current")
    assert said(asha)[0] == "You: moved null."
    assert [words for words in said(asha) if "jubilee" in words] == []


def test_a_slow_voice_drops_old_news_and_stops_when_the_player_answers(listening, server, client):
    table = karobar.Table()
    table.give(A, *karobar.FESTIVAL, *karobar.HERITAGE, karobar.LONDON, karobar.SEOUL)
    seat, *_ = stage(server, client, table.state)
    asha = listening().sit(seat)
    hears(asha, "Your turn to roll")
    asha.page.evaluate("speech.slow = true")
    for _ in range(6):
        answer(seat, "mortgage")
    asha.catch_up()
    assert len(said(asha)) == 1
    asha.page.evaluate("speech.slow = false; speech.finish()")
    assert len(hears(asha, "Your turn to roll")) == 1 + 3 + 1
    asha.page.evaluate("speech.slow = true")
    answer(seat, "mortgage")
    asha.catch_up().press("Roll")
    asha.page.wait_for_function("() => speech.current?.text.startsWith('You rolled')")
    assert len(said(asha)) == 2


def test_it_is_silent_behind_the_curtain_and_on_a_tv(listening, server, client):
    table = karmaka.Table()
    table.set(A, hand="jubilee salvage")
    table.set(B, hand="crisis")
    seats = stage(server, client, table.state)
    shared, tv = listening(), listening(screen="tv").visit(seats[A].spectator(), "/tv")
    shared.page.context.add_cookies([cookie(seat, server.url) for seat in seats])
    shared.page.goto(f"/r/{seats[A].code}")
    expect(shared.button("I am Asha")).to_be_visible()
    assert said(shared) == []
    shared.page.evaluate("speech.slow = true")
    shared.press("I am Asha")
    hears(shared, "Your turn: play a card")
    ok(seats[A].act({"type": "play", "card": "jubilee", "way": "deed"}))
    expect(shared.page.get_by_role("heading", name="Pass it to Bela")).to_be_visible()
    assert (shared.page.evaluate("speech.current"), said(shared)) == (None, [])
    shared.press("I am Bela")
    assert hears(shared, "Your turn: play a card") == ["Your turn: play a card"]
    assert said(tv.catch_up()) == []
