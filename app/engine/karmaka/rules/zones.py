"""Says where cards lie, and who sees them there (KM-4)."""

from typing import NamedTuple

from app.engine.contract import Json
from app.engine.karmaka.agenda import ZoneName
from app.engine.karmaka.state import State

FACE_UP = ("ruins", "deeds", "centre")
SEEN_BY_OWNER = ("hand", "future", "lifted")


class Zone(NamedTuple):
    name: str
    seat: int | None = None

    def shown(self) -> Json:
        return {"zone": self.name, "seat": self.seat}


WELL, RUINS, CENTRE = Zone("well"), Zone("ruins"), Zone("centre")


def zone_at(state: State, place: ZoneName) -> Zone:
    if place in ("well", "ruins", "centre"):
        return Zone(place)
    if place == "shown" or place.startswith("their_"):
        return Zone("hand" if place == "shown" else place.removeprefix("their_"), state.played.target)
    return Zone(place, state.actor)


def cards_in(state: State, zone: Zone) -> list[str]:
    holder = (
        state.played
        if zone.name in ("centre", "lifted")
        else state
        if zone.seat is None
        else state.players[zone.seat]
    )
    cards: list[str] = getattr(holder, zone.name)
    return cards
