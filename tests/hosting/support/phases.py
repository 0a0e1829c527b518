"""The moments at which the stored databases' games were stopped. Each is told from a seat's snapshot."""


def _asked(kind):
    return lambda now: (now["view"]["question"] or {}).get("kind") == kind


def _in_the_lobby(now):
    return now["status"] == "lobby"


def _finished(now):
    return now["status"] == "finished"


def _first_seats_move(now):
    return now["waiting_on"] == [0] and now["seq"] > 12


PHASES = {
    "karobar lobby": _in_the_lobby,
    "karobar auction": lambda now: _asked("auction")(now) and bool(now["view"]["private"]["envelope"]),
    "karobar debt": _asked("debt"),
    "karobar newsroom": lambda now: _asked("newsroom")(now) and bool(now["view"]["private"]["front_pages"]),
    "karobar offers": lambda now: len(now["view"]["offers"]) == 2,
    "karobar finished": _finished,
    "karuba lobby": _in_the_lobby,
    "karuba setup": lambda now: now["view"]["picker"] is not None and len(now["view"]["layout"]) == 2,
    "karuba half-answered": lambda now: now["view"]["round"] > 20 and now["waiting_on"] == [1],
    "karuba clock": lambda now: _first_seats_move(now) and now["table"]["clock"] == "relaxed",
    "karuba chat": _first_seats_move,
    "karuba finished": _finished,
    "karmaka lobby": _in_the_lobby,
    "karmaka offer": _asked("offer"),
    "karmaka ability": _asked("card"),
    "karmaka bot": lambda now: _first_seats_move(now) and now["seats"][1]["bot"],
    "karmaka stand-in": lambda now: _first_seats_move(now) and bool(now["seats"][1]["stand_in"]),
    "karmaka finished": _finished,
}
