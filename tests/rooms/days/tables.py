"""Tables whose game is played over days, and what their tests ask of them."""

from sqlalchemy import select

from app import times
from app.games import GAMES
from app.rooms.model.deadline import HOUR
from app.store import tables
from app.store.database import open_database
from tests.support.client import ok
from tests.support.servers import ServerThread
from tests.support.staging import stage
from tests.support.toy import TOY

MINUTE = 60


def days_server(folder, **settings):
    return ServerThread(folder, {**GAMES, TOY.game.id: TOY}, **settings)


def set_table(seat, **settings):
    return ok(seat.patch("", table=settings))


def toy_table(client, count=2, clock="daily"):
    seats = client.lobby(count, TOY.game.id, rounds="5")
    set_table(seats[0], clock=clock)
    ok(seats[0].post("/start"))
    return seats


def staged(server, client, table, **staging):
    """Everyone has just looked, or the server could make an only answer before the test has begun."""
    seats = stage(server, client, table.state, **staging)
    for seat in seats:
        ok(seat.get("/you"))
    set_table(seats[0], clock="daily")
    return seats


def presence(seat):
    """As a spectator, since a player's request counts as a look at the table."""
    return ok(seat.spectator().get("/presence"))


def hours_left(seat):
    deadlines = presence(seat)["days"]["deadlines"]
    return {each["seat"]: round((each["at"] - times.wall()) / HOUR) for each in deadlines}


def waiting_on(seat):
    return seat.spectator().snapshot()["waiting_on"]


def played_for(seat):
    return [event["seat"] for event in seat.spectator().told("played_for")]


def read(server, query):
    """Behind the server's back, and so without opening the room."""
    database = open_database(server.database_url)
    with database.connect() as connection:
        rows = connection.execute(query).all()
    database.dispose()
    return rows


def movers(server, seat):
    """Lists the seat of each stored move."""
    log = tables.log.c
    query = select(log.seat).where(log.room == seat.code, log.action.is_not(None)).order_by(log.seq)
    return [row.seat for row in read(server, query)]
