"""The changes that run a game's rules: starting it, and a move in it."""

from app.engine.chance import HashChance, stream_key
from app.engine.contract import Event, Json, Refusal
from app.rooms import lobby
from app.rooms.draft import Draft, Move, Mover
from app.rooms.state import RoomState


class _RoomChance(HashChance):
    """Most moves draw nothing, so the key is worked out at the first draw."""

    def __init__(self, room: RoomState) -> None:
        super().__init__(b"", room.chance_position)
        self._room = room

    def _next(self, below: int, purpose: str) -> int:
        if not self._key:
            self._key = stream_key(bytes.fromhex(self._room.seed), map(bytes.fromhex, self._room.entropy))
        return super()._next(below, purpose)


def _record(draft: Draft, events: list[Event], chance: HashChance) -> None:
    draft.events += events
    draft.draws = chance.draws
    draft.room.chance_position = chance.position
    draft.room.status = "finished" if draft.game.result(draft.play) else "playing"


def require_started(room: RoomState) -> None:
    if room.status == "lobby":
        raise Refusal("not_started", "The game has not started yet.")


def require_playing(room: RoomState) -> None:
    require_started(room)
    if room.status == "finished":
        raise Refusal("finished", "This game is over.")


def start(draft: Draft, player: int | None, entropy: str | None) -> None:
    room, game = draft.room, draft.game
    lobby.require_say(draft, player)
    lobby.require_lobby(draft)
    if len(room.seats) < game.min_seats:
        raise Refusal(
            "too_few_players", f"{game.title} needs {game.min_seats} players. Invite one, or add a bot."
        )
    room.start_entropy = lobby.clean_entropy(entropy)
    chance = _RoomChance(room)
    draft.play, events = game.start(len(room.seats), room.options, chance)
    _record(draft, events, chance)


def resume(draft: Draft, number: int) -> None:
    seat = draft.room.seats[number]
    lobby.slow_down_for_a_person(draft)
    seat.stand_in = None
    draft.tell("seat_resumed", seat=number, name=seat.name)


def bot_move(player: int, action: Json, seen: int, draft: Draft) -> None:
    room = draft.room
    if room.table.paused or not room.seats[room.require_seat(player)].is_played_by_bot:
        raise Refusal("stale", "The table changed while the bot was thinking.")
    move(draft, player, None, action, seen, "bot")


def move(
    draft: Draft, player: int, action_id: str | None, action: Json, seen: int | None, by: Mover = "player"
) -> int:
    number = draft.room.require_seat(player)
    seat = draft.room.seats[number]
    require_started(draft.room)
    if seen is not None and seen < seat.last_acted:
        raise Refusal("stale", "You have already acted since then. Look at the table again.")
    if seat.stand_in and by == "player":
        resume(draft, number)
    chance = _RoomChance(draft.room)
    _record(draft, draft.game.apply(draft.play, number, action, chance), chance)
    seat.last_acted = draft.seq
    draft.move = Move(player, number, action_id, action, by)
    return draft.seq
