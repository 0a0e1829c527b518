"""The button that stands out never does nothing, unless there is nothing else to do."""

import random

import pytest
from msgspec import json, to_builtins

from app.engine.chance import HashChance
from tests.engine.karobar import table as karobar
from tests.engine.karuba import table as karuba
from tests.support.staging import stage

IDLE = {"keep", "stay", "leave_exchange", "end_turn", "pass"}

# Draws each position on a table of its own, and finds out what each button sends by pressing it.
BUTTONS = """async ([snapshot, positions]) => {
  const { Session, render, loadGame } =
    await import(`${document.documentElement.dataset.static}/shell/pages/internals.js`);
  const { info, game } = await loadGame();
  return positions.map((position) => {
    const session = new Session(snapshot.code, false, info, game);
    session.shown = session.latest = { ...snapshot, ...position };
    let sent;
    session.act = async ({ type }) => { sent = type; };
    const page = document.createElement("div");
    const buttons = () => {
      render(page, session.table.draw());
      return [...page.querySelectorAll(".dock .button:not([aria-disabled])")];
    };
    const pressed = (button) => {
      sent = null;
      button.click();
      return { sends: sent, isMain: button.matches(".primary, .large"), isQuiet: button.matches(".quiet") };
    };
    // Karuba's Pass only drafts the move, and brings up the button that sends it.
    return [buttons().map(pressed), info.id === "karuba" ? pressed(buttons().at(-1)) : null];
  });
}"""


def positions(game, options):
    """Plays at random, and keeps one of the first seat's decisions for each mix of legal actions."""
    found = {}
    for seed in range(4):
        rng, chance = random.Random(seed), HashChance(bytes([seed]))
        state, _ = game.start(3, options, chance)
        while waiting := game.waiting_on(state):
            seat = waiting[0]
            legal = game.legal(state, seat)
            kinds = frozenset(action["type"] for action in legal)
            if seat == 0 and kinds not in found:
                view = to_builtins(game.public_view(state)) | {"private": game.private_view(state, 0)}
                found[kinds] = json.decode(json.encode({"view": view, "legal": legal, "waiting_on": waiting}))
            plain = [each for each in legal if "vary" not in each and each["type"] != "resign"]
            game.apply(state, seat, rng.choice(plain), chance)
    return list(found.values())


@pytest.fixture
def docks(devices, server, client):
    def of(game, options):
        options = game.settle_options(options)
        seat, *_ = stage(server, client, game.start(3, options, HashChance(b"dock"))[0])
        asha, walked = devices.open().sit(seat), positions(game, options)
        return asha.page.evaluate(BUTTONS, [seat.snapshot(), walked])

    return of


def test_in_karobar(docks):
    met = set()
    for buttons, _ in docks(karobar.GAME, {"rules": "book", "mode": "standard"}):
        for button in buttons:
            if button["sends"] in IDLE:
                met.add((button["sends"], button["isMain"]))
                assert button["isMain"] == (len(buttons) == 1), buttons
    assert met >= {(kind, False) for kind in IDLE} | {("end_turn", True)}


def test_in_karuba(docks):
    walked = docks(karuba.GAME, {"setup": "random"})
    assert len(walked) > 1
    for [passing], confirming in walked:
        assert passing["isQuiet"]
        assert confirming == {"sends": "pass", "isMain": False, "isQuiet": False}
