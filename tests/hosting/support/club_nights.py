"""A club plays games over days amid the faults, so that deadlines, notices and results are all in play."""

import time
from collections import Counter

from app.clubs import records
from app.notices import causes, sender
from app.rooms import registry
from app.rooms.model import deadline
from app.store import uptime
from tests.hosting.support.persistent import STALL_SECONDS, body_of, persist
from tests.support.client import NAMES, ok
from tests.support.clubs import start_club

ENDINGS = ("Karmaka: you won", "Karmaka: the game is over")


def shorten_waits():
    """In a server's own process, so that all of this happens between two kills."""
    deadline.DAY_CLOCKS["daily"] = 0.5
    deadline.BRIEF_OUTAGE = deadline.FAIR_CHANCE = 0.1
    registry.SWEEP_SECONDS = sender.LOOK_SECONDS = causes.SETTLE_SECONDS = records.LOOK_SECONDS = 0.1
    sender.TAKEN_SECONDS = 2
    # The time since the last beat is given back, so only a long-lived server would see a deadline pass.
    uptime.BEAT_SECONDS = 0.1


class ClubNights:
    """Each game is left alone until the clock has moved for someone, and then one of the two resigns."""

    def __init__(self, servers, devices, ntfy, rng):
        self.servers, self.devices, self.ntfy, self.rng = servers, devices, ntfy, rng
        self.tally, self.finished = Counter(), {}
        self.club = f"/api/clubs/{start_club(*devices)[0].key}"
        for device in devices:
            device.check_in(quiet={"start": "00:00", "end": "00:00"})
        self.topics = [ok(device.http.put("/api/device/notices/ntfy"))["topic"] for device in devices]

    def play(self, calm):
        """Gives each game's record and commitment, once the books have been checked."""
        while not (calm.is_set() and self.finished):
            self._play_one()
        self._audit_results()
        self._audit_notices()
        return [(record, record["commitment"]) for record in self.finished.values()]

    def _ask(self, member, method, path, **body):
        """Of any server, until one answers. A refusal may mean that an earlier try went through."""

        def attempt():
            device = self.devices[member]
            device.go_to(self.rng.choice(self.servers))
            return body_of(device.http.request(method, path, json=body or None))

        return persist(attempt, self.tally)

    def _until(self, is_so, complaint):
        give_up = time.monotonic() + STALL_SECONDS
        while not is_so():
            assert time.monotonic() < give_up, complaint
            time.sleep(0.1)

    def _play_one(self):
        opened = self._ask(0, "POST", f"{self.club}/tables", game="karmaka")
        if "error" in opened:
            # A member may open 20 in an hour, as far as each server remembers.
            assert opened["error"]["code"] == "rate_limited", opened
            time.sleep(1)
            return
        code = opened["code"]
        room = f"/api/rooms/{code}"
        self._ask(0, "PATCH", room, table={"clock": "daily"})
        self._ask(1, "POST", f"{room}/seats", name=NAMES[1])
        self._ask(0, "POST", f"{room}/start")
        begun = self._ask(0, "GET", room)
        assert begun["status"] != "lobby", begun

        def has_moved_on():
            # This list opens no room, so after a kill it is the stored deadline that must.
            [now] = [each for each in self._ask(0, "GET", "/api/tables")["tables"] if each["code"] == code]
            return now["result"] or now["waiting_on"] not in ([], begun["waiting_on"])

        self._until(has_moved_on, f"no deadline passed in {code}")
        self._ask(1, "POST", f"{room}/actions", id="last", action={"type": "resign"})
        record = self.finished[code] = self._ask(0, "GET", f"{room}/record")
        self.tally["moves made at a deadline"] += sum(
            each["action"]["type"] != "resign" for each in record["actions"]
        )

    def _audit_results(self):
        counted, query = [], ""
        while query is not None:
            page = self._ask(0, "GET", f"{self.club}/games{query}")
            counted += [(game["room"], [seat["place"] for seat in game["seats"]]) for game in page["games"]]
            query = page["next"] and f"?before={page['next']}"
        played = [(code, record["result"]["places"]) for code, record in self.finished.items()]
        assert counted[::-1] == played, "a club's result was lost, or counted twice"
        self.tally["club results"] += len(counted)

    def _audit_notices(self):
        """One that was being sent at a kill may come twice, and then replaces itself on the device."""
        endings, wanted = Counter(), {(topic, code) for topic in self.topics for code in self.finished}

        def have_all_come():
            while not self.ntfy.published.empty():
                notice = self.ntfy.published.get()
                self.tally["notices"] += 1
                if notice["title"] in ENDINGS:
                    endings[notice["topic"], notice["click"].rpartition("/")[2]] += 1
            return endings.keys() >= wanted

        self._until(have_all_come, "a notice of a game's end was lost")
        assert endings.keys() == wanted, "a notice told of an end that had not come"
        self.tally["notices of an end that came again"] += endings.total() - len(wanted)
