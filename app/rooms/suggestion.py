"""The bots help a person with a move and its reason, and with ready-made drafts."""

from app.bots.contract import Observation
from app.engine.contract import Json, Refusal
from app.phrases import t
from app.rooms.bots.observations import Observer
from app.rooms.changes import playing
from app.rooms.registry import Rooms
from app.rooms.room import Room

MOST_DRAFTS = 3


async def suggest(rooms: Rooms, room: Room, player: int | None) -> Json:
    """Suggest a move from the seat's own view, so that it gives away nothing hidden."""
    room.state.require_seat(player)
    assert player is not None
    playing.require_playing(room.state)
    advise = room.game_entry.bots.advise
    if not (advise and room.state.table.suggestions):
        raise Refusal("no_suggestions", t("Suggestions are off at this table. The host can turn them on."))
    observation, seq = await Observer(room, rooms.store).of(player), room.seq
    if not observation.waited_on:
        raise Refusal("not_waited_on", t("The table is not waiting for you."))
    advice = await rooms.bot_workers.think(advise, observation)
    return {"seq": seq, "action": advice.action, "reason": advice.reason}


async def drafts(rooms: Rooms, room: Room, player: int | None) -> Json:
    """List ready-made actions with their previews, leaving out any that the rules would refuse."""
    seat, seen = room.state.require_seat(player), room.snapshot(player)
    playing.require_playing(room.state)
    write, data = room.game_entry.bots.drafts, room.game_entry.game.data()
    observation = Observation(seat, seat in seen["waiting_on"], seen["view"], seen["legal"], data)
    written: list[Json] = [
        {
            "action": each.action,
            "preview": _preview(room, player, each.action),
            "long_shot": each.is_long_shot,
        }
        for each in (await rooms.bot_workers.think(write, observation) if write else [])
    ]
    allowed = [each for each in written if not each["preview"]["why_not"]]
    return {"seq": seen["seq"], "drafts": allowed[:MOST_DRAFTS]}


def _preview(room: Room, player: int | None, action: Json) -> Json:
    """The game may have moved on while the draft was being written."""
    try:
        return room.preview(player, action)
    except Refusal as refusal:
        return {"why_not": refusal.code}
