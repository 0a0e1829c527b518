"""How long the animation queue plays in each turn, for a page that is never behind."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from playwright.sync_api import Page

from app.bots.contract import Bot, Observation
from app.bots.karobar import ROSTER
from app.engine.contract import Json
from app.engine.karobar.content.cards import DISPATCHES
from bench.rig import Rig, play_one_action
from tests.browser.scenes import Recorded, late_game
from tests.engine.karobar.table import A
from tests.support.client import Seat

ORDINARY, GAZETTE = "ordinary", "Gazette or Bell"
DISPATCH_PAST_MERIDIAN, LONGEST_SINGLE_ROLL = 2, (5, 6)

# `add` on an idle queue settles when the queue is idle again.
_TIME_THE_QUEUE = """async () => {
  const { Playback } = await import(`${document.documentElement.dataset.static}/shell/pages/internals.js`);
  const { add } = Playback.prototype;
  const spells = [];
  let arrived = () => {};
  Playback.prototype.add = async function (scene) {
    const began = performance.now();
    await add.call(this, scene);
    spells.push(performance.now() - began);
    arrived();
  };
  window.nextSpell = async () => {
    if (!spells.length) await new Promise((resolve, reject) => {
      arrived = resolve;
      setTimeout(reject, 60_000, new Error("The page played nothing."));
    });
    return spells.shift();
  };
}"""

_LONGER_KINDS = {
    "bankruptcy or debt": {"bankrupt", "debt"},
    "auction": {"auction"},
    "flight": {"flight"},
    "building or banking": {"built", "building_sold", "mortgage", "borrowed", "repayment"},
}


@dataclass
class Turn:
    seconds: float = 0
    events: list[Json] = field(default_factory=list)

    @property
    def kind(self) -> str:
        types = [event["type"] for event in self.events]
        if "quarter" in types or "ended" in types:
            return GAZETTE
        marks = {event.get(key) for event in self.events for key in ("type", "how", "reason")}
        usual = "doubles" if types.count("rolled") > 1 else ORDINARY
        return next((kind for kind, signs in _LONGER_KINDS.items() if marks & signs), usual)

    @property
    def story(self) -> str:
        return ", ".join(
            event.get("card") or (event["reason"] if event["type"] == "payment" else event["type"])
            for event in self.events
            if event["type"] != "turn"
        )


def _watch(page: Page, seats: list[Seat], bot: Bot) -> Iterator[Turn]:
    """Each action is made only once the last has been shown, so nothing is hurried."""
    page.evaluate(_TIME_THE_QUEUE)
    turn = Turn()
    while seats[0].snapshot()["waiting_on"]:
        events = play_one_action(seats, bot)
        update = Turn(page.evaluate("nextSpell()") / 1000, events)
        if update.kind == GAZETTE:
            yield from (turn, update) if turn.events else (update,)
            turn = Turn()
            continue
        turn = Turn(turn.seconds + update.seconds, turn.events + events)
        if any(event["type"] == "turn" for event in events):
            yield turn
            turn = Turn()


def of_a_game(rig: Rig) -> list[Turn]:
    """A whole six-player Quick game."""
    table = Recorded(6, "quick", nudges=2)
    table.history = table.events
    seats = rig.stage(table)
    with rig.phone() as page:
        rig.sit(page, seats[A])
        return list(_watch(page, seats, ROSTER.levels["normal"]))


def _only_buy(observation: Observation) -> Json:
    return next((action for action in observation.legal if action["type"] == "buy"), observation.legal[0])


def of_every_dispatch(rig: Rig) -> list[Turn]:
    """One game draws few cards, so each is staged too, after the longest walk and Zero Meridian's pay."""
    turns = []
    with rig.phone() as page:
        for card in DISPATCHES:
            table = late_game()
            for seat in range(6):
                table.set(seat, nudges=1, passes=0)
            table.state.dispatches.cards = [card, *(other for other in DISPATCHES if other != card)]
            table.state.dispatches.discards = []
            table.set(A, position=40 + DISPATCH_PAST_MERIDIAN - sum(LONGEST_SINGLE_ROLL))
            seats = rig.stage(table, dice=LONGEST_SINGLE_ROLL)
            rig.sit(page, seats[A])
            turns.append(next(_watch(page, seats, _only_buy)))
    return turns
