"""There is a request here that succeeds for every operation in /openapi.json. A new route needs one too."""

from pathlib import Path
from tempfile import mkdtemp
from typing import NamedTuple

from schemathesis.specs.openapi.checks import (
    content_type_conformance,
    response_schema_conformance,
    status_code_conformance,
)

from app.api.routes import MODULES
from tests.api.routes.test_drafts import shared_four_ways
from tests.support.client import Client, Seat, ok, play_out
from tests.support.clubs import start_club, win
from tests.support.devices import Device
from tests.support.push import PushService
from tests.support.servers import ServerThread
from tests.support.toy import PICK, Hunch

AS_DESCRIBED = [status_code_conformance, content_type_conformance, response_schema_conformance]
ROUTES = {
    route.name: route for module in MODULES for route in module.router.routes if route.include_in_schema
}
"""These are by operation id."""


class Example(NamedTuple):
    caller: Seat
    body: dict | None = None
    parameters: dict | None = None
    """These fill the path. Unless they say otherwise, it names the caller's room, and seat 1."""

    @property
    def path_parameters(self):
        return {"code": self.caller.code, "seat": 1} | (self.parameters or {})

    def send(self, route, **options):
        caller, [method] = self.caller, route.methods
        headers = {"Authorization": f"Bearer {caller.token}"} if caller.token else {}
        return caller.client.http.request(
            method,
            route.path.format(**self.path_parameters),
            headers=headers,
            **{"json": self.body} | options,
        )


class Scenes:
    """Each method sets a room up, and returns whoever is to send the request."""

    def __init__(self, server, client):
        self.server, self.client = server, client

    def lobby(self):
        return self.client.lobby(2, Hunch.id)[0]

    def playing(self):
        return self.client.table(2, Hunch.id)[0]

    def finished(self):
        seats = self.client.table(2, Hunch.id)
        play_out(seats)
        return seats[0]

    def after(self, seat, method, path, **body):
        ok(seat.request(method, path, body))
        return seat

    def kept_waiting(self):
        host = self.playing()
        host.connect()
        self.server.pass_time(61)
        return host

    def with_a_clock_and_a_spectator(self):
        host = self.after(self.playing(), "PATCH", "", table={"clock": "relaxed"})
        host.connect()
        host.spectator().connect(name="Dev")
        return host

    def browser(self):
        browser = self.client.enter_context(Client(self.server.url, cookies=True))
        ok(browser.http.post("/api/browser"))
        seats = browser.table(2, Hunch.id)
        play_out(seats)
        return seats[0].spectator()

    def over_days(self):
        return self.after(self.client.table(2)[0], "PATCH", "", table={"clock": "daily"})

    def device(self, server=None):
        device = self.client.enter_context(Device((server or self.server).url))
        return device.open_room()

    def finished_on_a_device(self):
        seats = self.client.enter_context(Device(self.server.url)).table(2, Hunch.id)
        play_out(seats)
        return seats[0]

    def polling(self, **body):
        host = self.lobby()
        return Example(host, ok(self.client.http.post("/api/polling", json={"code": host.code})) | body)

    def link(self):
        return Example(self.device(), {"code": self.device().client.offer()})

    def removal(self):
        tab, other = self.device(), self.device().client
        other.link(tab.client)
        return Example(tab, None, {"linked": other.id})

    def with_notices(self):
        """Gives a subscription too. Its server is its own, and calls only stand-ins."""
        folder, keep = Path(mkdtemp(dir=self.server.folder)), self.client.enter_context
        push, ntfy = keep(PushService(folder)), keep(PushService(folder, tls=False))
        tab = self.device(keep(ServerThread(folder, push_hosts=push.host, ntfy_url=ntfy.url)))
        ok(tab.client.http.put("/api/device/notices/ntfy"))
        return Example(tab, push.new_inbox(tab.client.check_in()["push_keys"][0]).subscription)

    def club(self, body=None, asker=0, first=lambda organiser, member: None):
        """It has two members, a game with a guest, and an open table. `first` may give the body."""
        devices = [self.client.enter_context(Device(self.server.url)) for _ in range(2)]
        views = start_club(*devices)
        win(views[asker], (self.client, "Zoya"))
        caller = devices[asker].at(views[0].open_table().code)
        given = first(*views)
        return Example(caller, body or given, {"key": views[0].key, "member": 2, "number": 1})

    def way_back(self):
        return self.club(first=lambda organiser, _: {"key": ok(organiser.post("/members/2/link"))["key"]})

    def recovery(self):
        tab = self.browser()
        return Example(tab, ok(tab.client.http.post("/api/recovery")))

    def move(self):
        host = self.playing()
        return Example(host.spectator(), {"key": ok(host.post("/move"))["key"]})

    def claimed(self):
        host = self.playing()
        return host, ok(host.spectator().post("/claims", name="Bela"))

    def vote(self):
        host, claim = self.claimed()
        return Example(host, {"approve": False}, {"claim": claim["id"]})

    def withdrawal(self):
        host, claim = self.claimed()
        return Example(host.spectator(), {"key": claim["key"]}, {"claim": claim["id"]})

    def watched(self):
        host = self.lobby()
        host.spectator().connect(name="Dev")
        return Example(host, None, {"watcher": ok(host.get("/presence"))["watchers"][0]["id"]})

    def spectator_removed(self):
        example = self.watched()
        ok(example.caller.delete(f"/watchers/{example.parameters['watcher']}"))
        return example


EXAMPLES = {
    "check_health": lambda s: Example(s.lobby()),
    "list_games": lambda s: Example(s.lobby()),
    "get_game": lambda s: Example(s.lobby(), None, {"game": "karobar"}),
    "play_lesson": lambda s: Example(s.lobby(), {"moves": [{"type": "roll"}]}, {"game": "karobar"}),
    "preview_in_lesson": lambda s: Example(
        s.lobby(), {"action": {"type": "borrow", "amount": 100}}, {"game": "karobar"}
    ),
    "open_polling": lambda s: Example(host := s.lobby(), {"code": host.code}),
    "send_by_polling": lambda s: s.polling(message={"type": "ping"}),
    "receive_by_polling": Scenes.polling,
    "close_polling": Scenes.polling,
    "open_room": lambda s: Example(s.lobby(), {"game": Hunch.id, "name": "Asha", "bots": ["normal"]}),
    "get_room": lambda s: Example(s.claimed()[0]),
    "change_room": lambda s: Example(s.lobby(), {"options": {"rounds": "5"}, "table": {"locked": True}}),
    "start_game": lambda s: Example(s.lobby(), {"entropy": "b0"}),
    "take_seat": lambda s: Example(s.lobby().spectator(), {"name": "Chand"}),
    "change_seat": lambda s: Example(s.lobby(), {"piece": "blue"}),
    "remove_seat": lambda s: Example(s.lobby()),
    "add_bot": lambda s: Example(s.lobby()),
    "hand_over_host": lambda s: Example(s.lobby()),
    "send_action": lambda s: Example(s.playing(), {"id": "one", "action": PICK}),
    "preview_action": lambda s: Example(s.playing(), {"action": PICK}),
    "get_presence": lambda s: Example(s.with_a_clock_and_a_spectator()),
    "ping_seat": lambda s: Example(s.playing()),
    "make_passive_move": lambda s: Example(s.kept_waiting()),
    "add_stand_in": lambda s: Example(s.kept_waiting()),
    "remove_stand_in": lambda s: Example(
        s.after(s.playing(), "POST", "/seats/0/stand-in"), None, {"seat": 0}
    ),
    "get_chat": lambda s: Example(s.after(s.lobby(), "POST", "/chat", reaction="wow")),
    "send_chat": lambda s: Example(s.lobby(), {"text": "Hello"}),
    "get_suggestion": lambda s: Example(s.after(s.playing(), "PATCH", "", table={"suggestions": True})),
    "list_drafts": lambda s: Example(shared_four_ways(s.server, s.client)[0]),
    "list_events": lambda s: Example(s.finished()),
    "get_record": lambda s: Example(s.finished()),
    "get_replay": lambda s: Example(s.finished()),
    "get_story": lambda s: Example(s.finished()),
    "get_finale": lambda s: Example(s.finished()),
    "create_move_link": lambda s: Example(s.playing()),
    "take_over_seat": Scenes.move,
    "claim_seat": lambda s: Example(s.playing().spectator(), {"name": "Bela"}),
    "vote_on_claim": Scenes.vote,
    "withdraw_claim": Scenes.withdrawal,
    "issue_recovery_code": lambda s: Example(s.browser()),
    "find_recoverable_rooms": Scenes.recovery,
    "list_taken_seats": lambda s: Example(s.playing()),
    "release_taken_seats": lambda s: Example(s.playing()),
    "recover_seats": Scenes.recovery,
    "check_cookies": lambda s: Example(s.lobby()),
    "list_your_tables": lambda s: Example(s.browser()),
    "remove_spectator": Scenes.watched,
    "list_removed_spectators": Scenes.spectator_removed,
    "readmit_spectator": Scenes.spectator_removed,
    "open_rematch": lambda s: Example(s.finished()),
    "list_present_players": lambda s: Example(s.with_a_clock_and_a_spectator()),
    "get_invite": lambda s: Example(s.lobby()),
    "set_invite_address": lambda s: Example(s.lobby(), {"address": "games.example"}),
    "get_qr_code": lambda s: Example(s.lobby()),
    "get_own_seat": lambda s: Example(s.over_days()),
    "set_away": lambda s: Example(s.over_days(), {"days": 3}),
    "set_standing_answers": lambda s: Example(s.over_days(), {"standing": {}}),
    "estimate_length": lambda s: Example(s.client.open_room()),
    "check_in": lambda s: Example(s.device(), {"label": "Phone", "time_zone": "Asia/Kolkata"}),
    "offer_link": lambda s: Example(s.device()),
    "preview_link": Scenes.link,
    "accept_link": Scenes.link,
    "remove_device": Scenes.removal,
    "subscribe_to_push": Scenes.with_notices,
    "subscribe_to_ntfy": lambda s: s.with_notices()._replace(body=None),
    "turn_notices_off": lambda s: Example(s.device()),
    "send_trial_notice": lambda s: s.with_notices()._replace(body=None),
    "start_club": lambda s: Example(s.device(), {"name": "Friday night", "member": "Asha"}),
    "start_club_from_evening": lambda s: Example(s.finished_on_a_device(), {"name": "Friday night"}),
    "get_club_of_room": Scenes.club,
    "list_your_clubs": Scenes.club,
    "get_club": Scenes.club,
    "visit_club": Scenes.club,
    "get_club_qr": Scenes.club,
    "change_club": lambda s: s.club({"game": "karuba", "options": {"setup": "chosen"}, "clock": "brisk"}),
    "replace_club_link": Scenes.club,
    "delete_club": Scenes.club,
    "join_club": lambda s: s.club({"name": "Chand", "piece": "dhow"}),
    "change_member": lambda s: s.club({"name": "Bella", "pieces": {"karuba": "frog"}, "organiser": True}),
    "remove_member": Scenes.club,
    "merge_member": lambda s: s.club({"into": 1}),
    "credit_guest": lambda s: s.club({"guest": "Zoya"}),
    "offer_way_back": Scenes.club,
    "preview_return": Scenes.way_back,
    "return_to_club": Scenes.way_back,
    "ask_to_organise": lambda s: s.club(asker=1),
    "end_organiser_request": Scenes.club,
    "open_club_table": lambda s: s.club({"game": "karuba"}),
    "get_standings": Scenes.club,
    "list_past_games": Scenes.club,
    "download_results": Scenes.club,
    "strike_game": lambda s: s.club({"reason": "A trial"}),
    "reinstate_game": Scenes.club,
    "close_season": lambda s: s.club({"season": 1}),
}
