"""The screens that the room adds to every game."""

from tests.browser.karmaka import scenes as karmaka
from tests.browser.karobar.scenes import at_the_last_turn
from tests.browser.karuba import scenes as karuba
from tests.browser.scenes import Scenes, landed, late_game
from tests.engine.karobar import table as k
from tests.engine.karobar.table import A, B, C, D
from tests.support.client import Seat, ok, play_out
from tests.support.staging import cookie, stage

SCENES = Scenes("room-")
scene = SCENES.add


def _wait_for(viewer, selector):
    viewer.page.locator(selector).first.wait_for()


def _last_seat_to_roll():
    """Its player has no page open."""
    table = late_game()
    for seat in range(5):
        table.set(seat, nudges=0)
    for space in (k.RIO, k.KYOTO, k.BARCELONA, k.TOKYO, k.PARIS):
        table.land_on(space)
        table.act(table.current, "end_turn")
    return table


@scene
def clock(viewer):
    seats = viewer.sit_at(landed(k.MUMBAI))
    ok(seats[A].patch("", table={"clock": "relaxed", "suggestions": True}))
    ok(seats[B].post("/chat", text="Buy it! You know that you want to."))
    ok(seats[C].post("/chat", reaction="hmm"))
    _wait_for(viewer, ".bubbles .reaction")


@scene
def suggestion(viewer):
    ok(viewer.sit_at(karuba.late_game())[A].patch("", table={"suggestions": True}))
    viewer.press("Suggest a move")
    _wait_for(viewer, ".dock" if viewer.tv else ".cue")


@scene
def absence(viewer):
    seats = viewer.sit_at(_last_seat_to_roll())
    ok(seats[A].patch("", table={"clock": "relaxed"}))
    viewer.server.pass_time(61)
    _wait_for(viewer, ".cue")
    return seats


@scene
def people(viewer):
    absence(viewer)[A].spectator().connect(name="The Cat")
    viewer.server.pass_time(0)
    viewer.press("Menu")
    viewer.press("Who is here")
    _wait_for(viewer, ".people")


@scene
def settings(viewer):
    viewer.sit_at(late_game(), bots=[D])
    viewer.press("Menu")
    viewer.press("Table settings")
    _wait_for(viewer, ".speeds")


@scene
def claim(viewer):
    seats = viewer.sit_at(karuba.late_game())
    ok(seats[A].spectator().post("/claims", name=viewer.names[D]))
    _wait_for(viewer, ".cue")


@scene
def answering(viewer):
    claim(viewer)
    viewer.press("Answer")
    _wait_for(viewer, ".claiming")


@scene
def chat(viewer):
    seats = viewer.sit_at(late_game())
    for seat, text in (
        (B, "Who took my Kyoto?"),
        (A, "It was for sale, and you were making tea."),
        (C, "चाय!"),
    ):
        ok(seats[seat].post("/chat", text=text))
    ok(seats[D].post("/chat", reaction="laugh"))
    viewer.press("Chat")
    _wait_for(viewer, ".chat .reaction")


@scene
def move_seat(viewer):
    viewer.sit_at(late_game())
    viewer.press("Menu")
    viewer.press("Move my seat")
    _wait_for(viewer, "dialog .qr")


@scene
def latecomer(viewer):
    seats = stage(viewer.server, viewer.client, late_game().state, names=viewer.names[:6], bots=[C, D])
    viewer.enter(seats[A].spectator(), ".cue")
    viewer.press("Join in")
    _wait_for(viewer, ".joining")


@scene
def locked(viewer):
    host = viewer.client.table(2)[A]
    ok(host.patch("", table={"locked": True}))
    viewer.enter(host.spectator(), ".refusal h1")


@scene
def lobby_claim(viewer):
    host = viewer.client.open_room(viewer.names[0])
    host.invite(viewer.names[1])
    ok(host.patch("", table={"locked": True}))
    ok(host.spectator().post("/claims", name=viewer.names[1]))
    viewer.enter(host, ".cue")


@scene
def recovery_code(viewer):
    viewer.sit_at(late_game())
    viewer.press("Menu")
    viewer.press("Recovery code")
    _wait_for(viewer, ".recovery-code")


@scene
def lost_tables(viewer):
    viewer.page.goto(viewer.server.url)
    viewer.press("Lost your tables?")
    _wait_for(viewer, "dialog .joining")


@scene
def second_seat(viewer):
    viewer.sit_at(karuba.late_game(), bots=[C])
    viewer.press("Menu")
    viewer.press("Add a seat")
    viewer.page.get_by_label(viewer.label("Name at the table")).fill(viewer.names[D])
    viewer.press("Ask the table")
    _wait_for(viewer, ".claiming")


@scene
def seat_taken(viewer):
    seats = stage(viewer.server, viewer.client, karuba.late_game().state, names=viewer.names[:4])
    viewer.page.context.add_cookies([cookie(seats[A], viewer.server.url)])
    viewer.server.pass_time(60)
    asked = ok(seats[A].spectator().post("/claims", name=viewer.names[A]))
    ok(seats[B].post(f"/claims/{asked['id']}", approve=True))
    viewer.enter(seats[A].spectator(), ".cue .primary")


@scene
def removed(viewer):
    host = viewer.sit_at(karuba.late_game())[A]
    host.spectator().connect(tv=True)
    ok(host.delete(f"/watchers/{ok(host.get('/presence'))['watchers'][0]['id']}"))
    viewer.press("Menu")
    viewer.press("Who is here")
    viewer.page.get_by_role("button", name=viewer.label("Let back in")).wait_for()


@scene
def curtain(viewer):
    seats = stage(viewer.server, viewer.client, karmaka.late_game(actor=B).state, names=viewer.names[:4])
    viewer.page.context.add_cookies([cookie(seats[B], viewer.server.url)])
    viewer.enter(seats[A], ".curtain")


def _rematch(viewer, game):
    seats = [viewer.client.open_room(viewer.names[0], "karuba")]
    seats += map(seats[A].invite, viewer.names[1:3])
    ok(seats[A].post("/start"))
    play_out(seats)
    code = ok(seats[A].post("/rematch", game=game))["code"]
    return [Seat(viewer.client, code, seat.token) for seat in seats]


@scene
def next_lobby(viewer):
    host = _rematch(viewer, "karobar")[A]
    ok(host.post("/bots", level="hard"))
    viewer.enter(host, ".tally")


@scene
def ending(viewer):
    seats = _rematch(viewer, "karuba")
    ok(seats[A].post("/start"))
    play_out(seats)
    viewer.enter(seats[A], ".tally")


@scene
def next_game(viewer):
    seats = viewer.sit_at(at_the_last_turn(20))
    ok(seats[-1].act({"type": "end_turn"}))
    viewer.page.keyboard.press("Escape")
    viewer.press("Another game")
    viewer.page.get_by_role("radio", name=viewer.label("Karmaka")).click()


@scene
def watching_bots(viewer):
    opened = ok(viewer.client.http.post("/api/rooms", json={"game": "karobar", "bots": ["normal"] * 4}))
    watcher = Seat(viewer.client, opened["code"])
    ok(watcher.patch("", table={"paused": True}))
    ok(watcher.post("/start"))
    viewer.enter(watcher, ".cue")


@scene
def your_tables(viewer):
    seats = [
        viewer.client.table(3, "karuba")[A],
        viewer.client.table(2, "karmaka")[B],
        viewer.client.open_room(),
    ]
    viewer.page.context.add_cookies([cookie(seat, viewer.server.url) for seat in seats])
    viewer.page.goto(viewer.server.url)
    _wait_for(viewer, ".tables a")


ON_A_TV = {f"room-{name}" for name in ("clock", "absence", "claim", "ending", "next-lobby")}
"""The others are sheets, or for a player alone."""
