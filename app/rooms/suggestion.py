"""A move that a child or a newcomer could make, and why."""

from app.engine.contract import Json, Refusal
from app.rooms import playing
from app.rooms.registry import Rooms
from app.rooms.room import Room
from app.rooms.sights import Sights


async def suggest(rooms: Rooms, room: Room, player: int | None) -> Json:
    """From the seat's own sight, so it gives away nothing that the player could not see."""
    room.state.require_seat(player)
    assert player is not None
    playing.require_playing(room.state)
    advise = room.title.bots.advise
    if not (advise and room.state.table.suggestions):
        raise Refusal("no_suggestions", "Suggestions are off at this table. The host can turn them on.")
    sight, seq = await Sights(room, rooms.store).of(player), room.seq
    if not sight.waited_on:
        raise Refusal("not_waited_on", "The table is not waiting for you.")
    advice = await rooms.thinkers.think(advise, sight)
    return {"seq": seq, "action": advice.action, "reason": advice.reason}
