"""A browser that has come to the server as our pages do, and speaks by its cookies alone.

laptop.link(phone)
asha, bela = table(phone, friend)
assert laptop.at(asha.code).snapshot()["you"] == 0
"""

from tests.support.client import NAMES, Client, Seat, ok
from tests.support.toy import Hunch


class Device(Client):
    def __init__(self, url, label=None):
        super().__init__(url, cookies=True)
        ok(self.http.post("/api/browser"))
        self.id = next(each["id"] for each in self.check_in(label=label)["devices"] if each["is_this"])

    def go_to(self, server):
        """Cookies know no port, so they go along."""
        self.url = self.http.base_url = server.url

    def check_in(self, **body):
        return ok(self.http.put("/api/device", json=body))

    def linked(self):
        return {each["id"] for each in self.check_in()["devices"]}

    def offer(self):
        return ok(self.http.post("/api/device/link"))["code"]

    def accept(self, code):
        return self.http.post("/api/device/link/accept", json={"code": code})

    def link(self, other):
        ok(self.accept(other.offer()))

    def remove(self, other):
        return self.http.delete(f"/api/device/linked/{other.id}")

    def recovery_code(self):
        return ok(self.http.post("/api/recovery"))["recovery"]

    def tables(self):
        return {table["code"]: table for table in ok(self.http.get("/api/tables"))["tables"]}

    def at(self, code):
        return Seat(self, code)

    def seat_in(self, code):
        return self.at(code).snapshot()["you"]

    def token_for(self, code):
        [token] = [value for name, value in self.http.cookies.items() if name.startswith(f"karavan_{code}_")]
        return token

    def forget(self, *prefixes):
        """Its cookies of these names run out."""
        for name in [name for name in self.http.cookies if name.startswith(prefixes)]:
            self.http.cookies.delete(name)


def lobby(*devices, game=Hunch.id, clock="daily"):
    """The seats of a room in which each device has taken one."""
    code = devices[0].open_room(game=game).code
    seats = [device.at(code) for device in devices]
    ok(seats[0].patch("", table={"clock": clock}))
    for seat, name in zip(seats[1:], NAMES[1:], strict=False):
        ok(seat.post("/seats", name=name))
    return seats


def table(*devices, **choices):
    seats = lobby(*devices, **choices)
    ok(seats[0].post("/start"))
    return seats
