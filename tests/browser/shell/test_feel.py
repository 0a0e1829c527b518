"""Animation, sound, hints and the other things that tell a player what is going on."""

import re
from itertools import groupby

import pytest
from playwright.sync_api import expect

from app.api import assets
from app.translations.languages import LANGUAGES
from tests.browser.support.player import answer
from tests.engine.karobar import table as k
from tests.engine.karobar.table import A, B, C, Table
from tests.support.staging import stage

GLANCE = """() => ({
  seq: Number(document.querySelector("main.table").dataset.seq),
  machine: document.querySelector(".machine.approved b")?.textContent ?? null,
  cash: [...document.querySelectorAll(".plate .cash")].map((cash) => cash.textContent).join(" "),
  piece: document.querySelector("[data-pawn='0']").style.gridArea,
  travelling: document.querySelector(".traveller") !== null,
  moving: document.getAnimations().some(({ playState }) => playState === "running"),
})"""

COUNT_SOUNDS = """{
  window.sounds = 0;
  const { start } = AudioScheduledSourceNode.prototype;
  AudioScheduledSourceNode.prototype.start = function (when) {
    window.sounds++;
    start.call(this, when);
  };
}"""


def film(player, seat, kind):
    """What the page shows every 50 ms of its own time, until this action has been shown."""
    player.stop_time()
    answer(seat, kind)
    player.pass_time_until(re.compile(r"…|\.$"))
    seq, frames = seat.snapshot()["seq"], [player.page.evaluate(GLANCE)]
    while frames[-1]["seq"] < seq:
        assert len(frames) < 400
        player.pass_time(50)
        frames.append(player.page.evaluate(GLANCE))
    return frames


def changes(frames, *keys):
    return [seen for seen, _ in groupby(tuple(frame[key] for key in keys) for frame in frames)]


def rent_ahead():
    """A roll of 3 and 4 takes A past Zero Meridian to B's Edinburgh."""
    table = Table(2)
    table.give(B, k.EDINBURGH)
    table.set(A, position=k.TOKYO)
    return table


def test_cash_changes_only_as_the_card_machine_shows_each_payment(seated):
    asha, _ = seated(rent_ahead(), dice=[3, 4], animations="normal", clock=True)
    frames = film(asha, asha.seat, "roll")
    assert changes(frames, "machine", "cash") == [
        (None, "₹1,000 ₹1,000"),
        ("₹200", "₹1,000 ₹1,000"),
        (None, "₹1,200 ₹1,000"),
        ("₹10", "₹1,190 ₹1,000"),
        (None, "₹1,190 ₹1,010"),
    ]
    assert len(changes(frames, "piece")) > 4
    assert any(frame["travelling"] for frame in frames)


def test_the_card_machine_runs_for_every_payment_of_a_card(seated):
    table = Table(4, nudges=1)
    table.set(B, cash=7)
    table.set(C, cash=13)
    table.stack_dispatches("wedding-gifts")
    table.land_on(k.DISPATCH)
    asha, *_ = seated(table, animations="normal", clock=True)
    approved = [amount for (amount,) in changes(film(asha, asha.seat, "keep"), "machine") if amount]
    assert approved == [f"₹{payment['amount']}" for payment in asha.seat.told("payment")]
    assert approved == ["₹7", "₹13", "₹20"]


def test_with_reduced_motion_nothing_travels_but_each_payment_is_still_shown(seated):
    asha, _ = seated(rent_ahead(), dice=[3, 4], animations="normal", clock=True, reduced_motion="reduce")
    frames = film(asha, asha.seat, "roll")
    assert changes(frames, "travelling", "moving") == [(False, False)]
    assert len(changes(frames, "piece")) == 2
    assert [amount for (amount,) in changes(frames, "machine") if amount] == ["₹200", "₹10"]


@pytest.mark.parametrize("by", ["Esc", "a tap"])
def test_an_animation_can_be_skipped(seated, by):
    asha, _ = seated(rent_ahead(), dice=[3, 4], animations="normal", clock=True)
    asha.stop_time()
    asha.press("Roll")
    asha.pass_time_until("You roll…")
    if by == "Esc":
        asha.page.keyboard.press("Escape")
    else:
        asha.status.click()
    asha.pass_time(50)
    expect(asha.button("End turn")).to_be_visible()
    expect(asha.cash(A)).to_have_text("₹1,190")
    asha.reads("You landed on Edinburgh.On the way, you passed Zero Meridian and collected ₹200.")
    asha.reads("You paid Bela ₹10 rent for Edinburgh.")
    expect(asha.page.locator(".traveller")).to_have_count(0)


def test_the_manual_opens_over_the_table_and_esc_closes_it(seated):
    asha, *_ = seated(Table())
    asha.button("How to play").press("Enter")
    expect(asha.sheet).to_have_accessible_name("How to play Karobar")
    asha.sheet.get_by_role("navigation").get_by_role("button").last.click()
    expect(asha.sheet.locator(".chapter").last).to_be_in_viewport()
    asha.page.keyboard.press("Escape")
    expect(asha.sheet).to_have_count(0)
    expect(asha.button("How to play")).to_be_focused()


def test_a_double_click_that_opens_a_sheet_does_not_close_it_again(seated):
    asha, *_ = seated(Table())
    asha.button("Menu").dblclick()
    expect(asha.sheet).to_have_accessible_name("Menu")
    asha.page.mouse.click(5, 5)
    expect(asha.sheet).to_have_count(0)


def meeting(topic):
    table = Table(nudges=int(topic == "Nudge"))
    if topic == "second bid":
        table.auction(k.JAIPUR)
    elif topic != "loan":
        table.set(A, cash=0)
        table.land_on(k.DUTY)
    return table


@pytest.mark.parametrize("topic", ["Nudge", "second bid", "loan", "raise the money"])
def test_a_hint_shows_the_first_time_only(devices, server, client, topic):
    asha = devices.open()
    for hints in (1, 0):
        asha.sit(stage(server, client, meeting(topic).state)[A])
        if topic == "loan":
            asha.press("Bank")
            expect(asha.sheet).to_be_visible()
        expect(asha.page.get_by_role("note").filter(has_text=topic)).to_have_count(hints)


def test_the_title_says_when_the_table_waits_for_you(seated):
    table = Table(2, first=B)
    table.land_on(k.HOLD)
    asha, bela = seated(table, dice=[4, 6])
    expect(asha.page).to_have_title(f"Karobar · {bela.code}")
    answer(bela, "end_turn")
    expect(asha.page).to_have_title(f"● Your turn · Karobar · {bela.code}")
    expect(asha.page.get_by_role("log")).to_contain_text("Your turn to roll")
    asha.press("Roll", "End turn")
    expect(asha.page).to_have_title(f"Karobar · {bela.code}")


def test_mute_silences_the_table_and_is_remembered(seated):
    table = Table()
    table.give(A, k.TOKYO)
    asha, *_ = seated(table, fresh=True)
    asha.page.add_init_script(COUNT_SOUNDS)
    asha.press("Sound")
    asha.page.reload()
    expect(asha.button("Sound")).to_have_attribute("aria-pressed", "false")
    asha.press("Deeds", "Mortgage", "Close")
    expect(asha.cash(A)).to_have_text("₹1,200")
    assert asha.page.evaluate("sounds") == 0
    asha.press("Sound")
    module = f"{assets.code_folder(LANGUAGES)}/shell/pages/internals.js"
    chime = f"async () => (await import('{module}')).tone(440, {{ seconds: 0.1 }}) ?? sounds"
    asha.wait_until(lambda: asha.page.evaluate(chime))


def test_phones_start_muted_with_a_tv_until_they_choose(seated, devices):
    asha, bela, _ = seated(Table(), "phone")
    laptop = devices.open().sit(bela)
    asha.press("Menu")
    sound = asha.page.get_by_role("switch", name="Sound")
    expect(sound).to_be_checked()
    laptop.new_tab().visit(bela, "/tv")
    expect(sound).not_to_be_checked()
    expect(laptop.button("Sound")).to_have_attribute("aria-pressed", "true")
    sound.click()
    asha.page.reload()
    asha.press("Menu")
    expect(sound).to_be_checked()


def test_settings_made_in_two_tabs_are_both_remembered(seated):
    asha, *_ = seated(Table())
    tab = asha.new_tab().visit(asha.seat)
    size = "parseFloat(getComputedStyle(document.documentElement).fontSize)"
    usual = asha.page.evaluate(size)
    asha.press("Menu")
    asha.page.get_by_role("switch", name="Large text").click()
    tab.press("Sound")
    asha.page.reload()
    expect(asha.button("Sound")).to_have_attribute("aria-pressed", "false")
    assert asha.page.evaluate(size) > usual


def test_the_log_follows_the_game_once_it_is_full_but_not_while_it_is_read(seated):
    table = Table()
    table.give(B, k.JAIPUR)
    table.set(B, cash=100_000)
    asha, bela, _ = seated(table, "phone")
    at_the_end = "(log) => log.scrollHeight - log.clientHeight - log.scrollTop < 24"

    def write_lines(pairs):
        for kind in ("mortgage", "lift_mortgage") * pairs:
            answer(bela, kind)
        asha.catch_up()

    write_lines(70)
    asha.wait_until(lambda: asha.log.evaluate(at_the_end))
    asha.log.hover()
    asha.page.mouse.wheel(0, -400)
    expect(asha.log).to_have_class("log reading")
    write_lines(2)
    assert not asha.log.evaluate(at_the_end)
