"""Puts a game in any position into a new room, by writing its rows before the server first loads it.

table = Table()
table.auction(JAIPUR)
asha, bela, chand = stage(server, client, table.state, bots=[C], dice=[3, 3])

A browser takes one of the seats with `context.add_cookies([cookie(asha, server.url)])`.
"""

import secrets
from itertools import count

from msgspec.structs import asdict

from app.access.identity import cookie_prefix
from app.engine.chance import HashChance, stream_key
from app.rooms.changes import lobby
from app.rooms.model.codes import new_code
from app.rooms.model.draft import Draft, unwritten_row
from app.rooms.model.state import RoomState
from app.store import tables
from app.store.database import open_database
from tests.support.client import NAMES, Seat

STAGED = set()
"""Has the codes of the staged rooms. Their logs lack the game's start, so no finale can be worked out."""


def stage(server, client, state, *, names=None, bots=(), dice=(), events=(), code=None, seed=None):
    """The room's seats; a bot's has no token. Seat 0 hosts, so it cannot be a bot.

    `dice` are the next few dice to fall, and `events` become the room's history.
    """
    entry = next(entry for entry in server.games.values() if isinstance(state, entry.game.state_type))
    game, seed = entry.game, seed or secrets.token_hex(32)
    options = game.settle_options(
        {name: getattr(state, name) for name in game.options if hasattr(state, name)}
    )
    room = RoomState(seed, options, chance_position=chance_with(dice, seed).position)
    draft = Draft(entry, unwritten_row(entry, code or new_code(), room))
    seats = []
    for number, name in enumerate(names or NAMES[: seat_count(state)]):
        if number in bots:
            lobby.add_bot(draft, draft.room.host, "normal")
        seats.append(Seat(client, draft.code, None if number in bots else lobby.join(draft, name).token))
    draft.seq, draft.play, draft.events = 1, state, list(events)
    draft.room.status = "finished" if game.result(state) else "playing"
    STAGED.add(draft.code)
    row, entry = draft.rows("{}")
    execute(server, tables.rooms.insert().values(asdict(row)), tables.log.insert().values(asdict(entry)))
    return seats


def seat_count(state):
    """A state keeps its seats under a name of the game's choosing."""
    return len(state.players if hasattr(state, "players") else state.islands)


def chance_with(dice, seed):
    """The stream of a room with this seed, at a place where these dice come next."""
    key = stream_key(bytes.fromhex(seed), [])

    def fall_at(position):
        chance = HashChance(key, position)
        return all(chance.die() == die for die in dice)

    return HashChance(key, next(filter(fall_at, count())))


def execute(server, *statements):
    """On the server's database, behind its back."""
    database = open_database(server.database_url)
    with database.begin() as connection:
        for statement in statements:
            connection.execute(statement)
    database.dispose()


def cookie(seat, url):
    """What a browser holds for this seat, as Playwright takes it."""
    snapshot = seat.snapshot()
    name = f"{cookie_prefix(seat.code)}{snapshot['seats'][snapshot['you']]['player']}"
    return {"name": name, "value": seat.token, "url": url, "httpOnly": True, "sameSite": "Lax"}
