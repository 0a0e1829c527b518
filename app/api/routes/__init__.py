"""Each file holds the routes for one subject. A new file is added to `MODULES`."""

from app.api.routes import (
    absence,
    actions,
    chat,
    clubs,
    days,
    devices,
    games,
    handover,
    history,
    invites,
    lessons,
    monitoring,
    pages,
    rematch,
    rooms,
    seats,
    spectators,
    suggestions,
)

# Routes are tried in turn, so the busiest come first.
MODULES = (
    actions,
    rooms,
    seats,
    absence,
    chat,
    suggestions,
    history,
    handover,
    days,
    *devices.MODULES,
    spectators,
    rematch,
    *clubs.MODULES,
    invites,
    games,
    lessons,
    pages,
    monitoring,
)
