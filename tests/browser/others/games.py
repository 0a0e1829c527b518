"""Plays games in Firefox, WebKit and Chromium 87, from the home page to the end, and keeps pictures."""

import argparse
import json
import tempfile
from itertools import count
from pathlib import Path

from app.bots.contract import Observation
from app.games import GAMES
from tests.browser.others import drivers
from tests.browser.others.visitor import Visitor
from tests.browser.support.devices import BY_HAND, INTRODUCED
from tests.browser.support.player import unhurried_client
from tests.support.client import NAMES, Seat, ok
from tests.support.servers import ServerThread, eventually

TAPS = {
    "karobar": [".dock .button.primary"],
    "karuba": [".own button.square", ".dock .button.primary"],
    "karmaka": [".hand button", ".dock .options .button"],
}
"""What a player taps, in order, to make a move of their own."""
ANIMATED_MOVES, MOVES_A_PICTURE = 6, 20


def seat_friends(visitor, client, names):
    visitor.wait_for(".seats")
    visitor.watch_for_errors()
    friends = [Seat(client, visitor.room_code()).invite(name) for name in names]
    visitor.wait_for(".seat", names[-1])
    visitor.look("lobby")
    return friends


def move_for(friend, game):
    seen, entry = friend.snapshot(), GAMES[game]
    observation = Observation(seen["you"], True, seen["view"], seen["legal"], entry.game.data())
    ok(friend.act(entry.bots.levels["normal"](observation)))


def move_by_taps(visitor, game, room, is_own):
    """Their own taps do not answer every question, and the suggestion answers the rest."""
    before = room.snapshot()["seq"]
    for selector in TAPS[game] if is_own else ():
        if room.snapshot()["seq"] == before and visitor.try_tap(selector):
            visitor.settle()
    if room.snapshot()["seq"] == before:
        visitor.try_tap("button[aria-label=Close]")
        # It is asked again if the server says that suggestions come too fast.
        while not visitor.try_tap(".cue .button", "Do it"):
            visitor.tap(".tool", "Suggest")
            eventually(lambda: visitor.sees(".cue .button", "Do it") or visitor.sees(".toasts .trouble"))
            visitor.settle()
        eventually(lambda: room.snapshot()["seq"] > before)


def play_on(visitor, game, friends, own_seat, moves):
    """Stops after so many moves, or with None at the end. Gives the last snapshot."""
    by_seat = {friend.snapshot()["you"]: friend for friend in friends}
    for move in count():
        now = friends[0].snapshot()
        if move == moves or not now["waiting_on"]:
            break
        if move == ANIMATED_MOVES and own_seat is not None:
            visitor.tap(".tool", "Menu")
            visitor.tap(".choice", "Off")
            visitor.tap("button[aria-label=Close]")
        if move % MOVES_A_PICTURE == 0 or own_seat in now["waiting_on"]:
            visitor.catch_up(now["seq"])
        if move % MOVES_A_PICTURE == 0:
            visitor.look(f"{move:03}")
            assert visitor.faults() == []
        if own_seat in now["waiting_on"]:
            move_by_taps(visitor, game, friends[0], is_own=move % 3 == 0)
        else:
            move_for(by_seat[now["waiting_on"][0]], game)
    visitor.catch_up(now["seq"])
    assert visitor.faults() == []
    return now


def play_on_a_phone(visitor, client, game, moves=None):
    visitor.open("/")
    visitor.browser.run("(stored) => (localStorage.karavan = stored)", json.dumps(BY_HAND | INTRODUCED))
    visitor.open_home()
    visitor.look("home")
    visitor.tap(".shelf .choice", GAMES[game].game.title)
    visitor.tap("#open [name=typed]")
    visitor.browser.type(NAMES[0])
    visitor.tap("#open .primary")
    friends = seat_friends(visitor, client, NAMES[1:2])
    visitor.browser.run(ALLOW_SUGGESTIONS)
    visitor.tap(".button", "Start the game")
    visitor.wait_for("main.table")
    end = play_on(visitor, game, friends, 0, moves)
    if end["result"]:
        visitor.wait_for(".award-slip")
        visitor.look("end")
        visitor.tap(".award-slip")
        visitor.wait_for(".button", "a picture")
        visitor.look("award")
        visitor.tap(".button", "Save a picture")
        visitor.wait_for(".result-picture")
        visitor.look("picture")
        assert visitor.faults() == []
        visitor.open(f"/r/{friends[0].code}/story")
        visitor.wait_for(".podium")
        visitor.look("story")
    return end


def watch_on_a_tv(visitor, client, game, moves=None):
    """With nothing but a remote's arrows and OK."""
    visitor.open_home()
    visitor.browser.run("(stored) => (localStorage.karavan = stored)", json.dumps({"animations": "brisk"}))
    visitor.wait_for(".restyled")
    visitor.choose(".shelf .choice", GAMES[game].game.title)
    visitor.look("home")
    visitor.choose("#open [name=tv]")
    friends = seat_friends(visitor, client, NAMES[:3])
    ok(friends[0].post("/start"))
    end = play_on(visitor, game, friends, None, moves)
    if end["result"]:
        visitor.wait_for(".finale")
        visitor.look("finale")
        visitor.browser.press("Enter")
        visitor.steer_to(".finale .button", "See the table")
        visitor.look("awards")
        visitor.browser.press("Enter")
        eventually(lambda: not visitor.sees(".finale"))
        visitor.look("end")
    return end


ALLOW_SUGGESTIONS = """() => void fetch(`/api/rooms/${document.body.dataset.code}`, {
  method: "PATCH", headers: { "Content-Type": "application/json" }, body: '{"table": {"suggestions": true}}',
})"""
BROWSERS = {
    "firefox": (lambda: drivers.firefox(375, 553), play_on_a_phone),
    "webkit": (lambda: drivers.webkit(450, 664), play_on_a_phone),
    "chromium-87": (lambda: drivers.chromium_87(1920, 1080), watch_on_a_tv),
}


def main():
    parser = argparse.ArgumentParser(prog="scripts/other-browsers", description=__doc__)
    parser.add_argument("folder", type=Path, help="where to put the pictures")
    parser.add_argument("--browser", nargs="+", choices=BROWSERS, default=BROWSERS)
    parser.add_argument("--game", nargs="+", choices=TAPS, default=TAPS)
    parser.add_argument("--moves", type=int, help="stop after so many")
    chosen = parser.parse_args()
    chosen.folder.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as scratch, ServerThread(Path(scratch)) as server:
        for name in chosen.browser:
            start, play = BROWSERS[name]
            with start() as browser, unhurried_client(server.url) as client:
                for game in chosen.game:
                    visitor = Visitor(browser, server.url, chosen.folder / f"{name}-{game}")
                    try:
                        end = play(visitor, client, game, chosen.moves)
                    finally:
                        visitor.look("last")
                    print(f"{name}, {game}: {end['status']} after {end['seq']} changes", flush=True)


if __name__ == "__main__":
    main()
