"""This module lists the worst that one address can ask of each route."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from starlette.routing import Route, WebSocketRoute

from app.engine.contract import Json
from app.server import ROUTES
from bench.server.link import Failed

CJK = "".join(map(chr, range(0x4E00, 0x4E00 + 5300)))
ACCENTS = "a" + "\u0301" * 3900 + "\u0316" * 3900
"""These are in the order that takes longest to normalise."""
OFFER = {"type": "offer", "to": 1, "give": {"cash": 10}, "take": {}}


class Pest(NamedTuple):
    bodies: Sequence[Json] = ({},)
    """These are sent in turn, as are the queries."""
    queries: Sequence[str] = ("",)
    room: Literal["lobby", "playing", "finished", "just finished"] = "playing"
    """Those that have just finished are rooms that no other pest has given a rematch."""
    seat: int = 0
    is_refused: bool = False
    """Otherwise some request must succeed, or the route's real work was never measured."""


_REFUSED = Pest(is_refused=True)
_FINISHED = Pest(room="finished")
_WRONG_CODES = Pest([{"recovery": each} for each in ("C" * 20, "C-" * 19 * 200, ACCENTS)], is_refused=True)
_WRONG_LINKS = Pest([{"code": each} for each in ("C" * 8, "C-" * 7000, ACCENTS)], is_refused=True)
_ROOM = "/api/rooms/{code}"
_CLUB = "/api/clubs/{key}"
"""The pest organises a club of its own, with a long history."""
_WRONG_KEYS = Pest([{"key": each} for each in ("c" * 32, ACCENTS)], is_refused=True)
_LESSON_MOVES = [{"type": kind} for kind in ("roll", "buy", "end_turn", "go_on")]
_PESTS = {
    "POST /api/rooms": Pest(
        [{"game": "karobar", "name": name, "bots": ["hard"] * 5} for name in ("A", ACCENTS)]
    ),
    f"PATCH {_ROOM}": Pest([{"table": {"clock": clock}} for clock in ("relaxed", "brisk", CJK)]),
    f"POST {_ROOM}/seats": Pest([{"name": name} for name in (CJK[:24], ACCENTS)], room="lobby"),
    f"PATCH {_ROOM}/seats/{{seat}}": Pest([{"entropy": "aa"}, {"entropy": "bb"}], room="lobby"),
    f"DELETE {_ROOM}/seats/{{seat}}": Pest(room="lobby", seat=1),
    f"POST {_ROOM}/bots": Pest(room="lobby"),
    f"POST {_ROOM}/start": Pest(room="lobby"),
    f"POST {_ROOM}/actions": Pest(
        [{"id": "same", "action": {"type": "resign"}}, {"id": "a", "action": OFFER}]
    ),
    f"POST {_ROOM}/preview": Pest([{"action": OFFER}, {"action": OFFER | {"give": {"deeds": [1] * 7000}}}]),
    "POST /api/polling": Pest([{"code": "C" * 6}]),
    "POST /api/polling/send": _WRONG_KEYS,
    "POST /api/polling/receive": _WRONG_KEYS,
    "POST /api/polling/close": Pest([{"key": "c" * 32}]),
    "POST /api/lessons/{game}": Pest([{"moves": _LESSON_MOVES}, {"moves": [{}] * 5000}]),
    "POST /api/lessons/{game}/preview": Pest([{"moves": _LESSON_MOVES, "action": OFFER}]),
    f"GET {_ROOM}/qr.svg": Pest(queries=["page=table", "page=story"]),
    f"GET {_ROOM}/record": _FINISHED,
    f"GET {_ROOM}/story": _FINISHED,
    f"GET {_ROOM}/finale": _FINISHED,
    f"GET {_ROOM}/replay": Pest(queries=[f"seat={seat}" for seat in range(4)], room="finished"),
    f"POST {_ROOM}/rematch": _FINISHED,
    f"POST {_ROOM}/seats/{{seat}}/passive": _REFUSED,
    f"POST {_ROOM}/seats/{{seat}}/stand-in": Pest(),
    f"DELETE {_ROOM}/seats/{{seat}}/stand-in": _REFUSED,
    f"POST {_ROOM}/seats/{{seat}}/host": Pest(),
    f"POST {_ROOM}/seats/{{seat}}/ping": Pest(),
    f"POST {_ROOM}/move": Pest(),
    f"POST {_ROOM}/handover": Pest([{"key": CJK}], is_refused=True),
    f"POST {_ROOM}/claims": Pest([{"name": "Player 1"}, {"name": ACCENTS}]),
    f"POST {_ROOM}/claims/{{claim}}": Pest([{"approve": False}], is_refused=True),
    f"DELETE {_ROOM}/watchers/{{watcher}}": _REFUSED,
    f"POST {_ROOM}/claims/{{claim}}/withdraw": Pest([{"key": CJK}], is_refused=True),
    f"DELETE {_ROOM}/removed/{{watcher}}": _REFUSED,
    "POST /api/browser": Pest(),
    "POST /api/recovery": Pest([{"renew": True}]),
    "POST /api/recovery/tables": _WRONG_CODES,
    f"POST {_ROOM}/recover": _WRONG_CODES,
    f"DELETE {_ROOM}/recover": Pest([{}]),
    f"POST {_ROOM}/chat": Pest([{"text": CJK[:280]}, {"text": ACCENTS}]),
    f"PUT {_ROOM}/invite": Pest(
        [{"address": each} for each in ("a.example", "b.example", CJK, ".".join([CJK[:60]] * 4))]
    ),
    # The benchmark's tables are not played over days.
    f"PUT {_ROOM}/you/away": Pest([{"days": 14}], is_refused=True),
    f"PUT {_ROOM}/you/standing": Pest([{"standing": {"pass_on": ["a"] * 3000}}], is_refused=True),
    # A pest keeps no cookie, so each of these is a new device that adopts all of its seats.
    "PUT /api/device": Pest([{"label": label, "time_zone": "Asia/Kolkata"} for label in (CJK[:60], ACCENTS)]),
    "POST /api/device/link": Pest(),
    "POST /api/device/link/preview": _WRONG_LINKS,
    "POST /api/device/link/accept": _WRONG_LINKS,
    "DELETE /api/device/linked/{linked}": _REFUSED,
    # It must stay a host that is refused, or the server would call it.
    "PUT /api/device/notices/push": Pest(
        [{"endpoint": f"https://{'a.' * 980}invalid/", "keys": {"p256dh": "", "auth": ""}, "push_key": ""}],
        is_refused=True,
    ),
    "PUT /api/device/notices/ntfy": _REFUSED,
    "DELETE /api/device/notices": Pest(),
    "POST /api/device/notices/trial": _REFUSED,
    "POST /api/clubs": Pest([{"name": name, "member": "A"} for name in (CJK[:40], ACCENTS)]),
    f"POST {_ROOM}/club": Pest([{"name": name} for name in (CJK[:40], ACCENTS)], room="just finished"),
    f"PUT {_CLUB}/here": Pest(),
    f"PATCH {_CLUB}": Pest([{"name": name} for name in ("A", CJK[:40], ACCENTS)]),
    f"POST {_CLUB}/key": Pest(),
    f"DELETE {_CLUB}": Pest(),
    f"POST {_CLUB}/members": Pest([{"name": name} for name in (*CJK[:50], ACCENTS)]),
    f"PATCH {_CLUB}/members/{{member}}": Pest([{"name": name} for name in ("A", CJK[:24], ACCENTS)]),
    f"DELETE {_CLUB}/members/{{member}}": Pest(queries=["erase=true"]),
    f"POST {_CLUB}/members/{{member}}/merge": Pest([{"into": 1}], is_refused=True),
    f"POST {_CLUB}/members/{{member}}/credit": Pest([{"guest": name} for name in ("Zoya", ACCENTS)]),
    f"POST {_CLUB}/members/{{member}}/link": Pest(),
    f"POST {_CLUB}/return/preview": _WRONG_KEYS,
    f"POST {_CLUB}/return": _WRONG_KEYS,
    f"PUT {_CLUB}/request": _REFUSED,
    f"DELETE {_CLUB}/request": Pest(),
    f"POST {_CLUB}/tables": Pest(),
    f"GET {_CLUB}/standings": Pest(queries=["season=0", "season=1"]),
    f"PUT {_CLUB}/games/{{number}}/strike": Pest([{"reason": each} for each in ("A", CJK[:80], ACCENTS)]),
    f"DELETE {_CLUB}/games/{{number}}/strike": Pest(),
    f"POST {_CLUB}/seasons": Pest([{"season": 1}, {"season": 2}]),
    "GET /r/{code}/story": _FINISHED,
    "GET /r/{code}/replay": _FINISHED,
    "GET /metrics": _REFUSED,
    "GET /ws/{code}": _REFUSED,
    "GET /nowhere": _REFUSED,
}
_BESIDE_THE_ROUTERS = (
    "GET /static/karobar/css/all.css",
    "GET /static/shell/table/session.js",
    "GET /openapi.json",
)
SOCKET = "SOCKET /ws/{code}"


def _routes() -> list[str]:
    found = []
    for route in (route for module in ROUTES for route in module.router.routes):
        assert isinstance(route, Route | WebSocketRoute)
        methods = route.methods if isinstance(route, Route) else ["SOCKET"]
        found += [f"{method} {route.path}" for method in methods or ()]
    return found


def pests() -> dict[str, Pest]:
    """Gives a pest for every route. One that only reads is asked by a player whose turn it is."""
    names = [*_routes(), *_BESIDE_THE_ROUTERS, "GET /nowhere"]
    for name in names:
        if not (name in _PESTS or name == SOCKET or name.startswith(("GET ", "HEAD "))):
            raise Failed(f"Nothing says how to do one's worst to {name}. Add it to bench/server/pests.py.")
    return {name: _PESTS.get(name.replace("HEAD ", "GET "), Pest()) for name in names}
