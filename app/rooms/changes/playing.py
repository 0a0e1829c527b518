"""These changes run a game's rules: they start it, and make a move in it."""

from app.engine.chance import HashChance, stream_key
from app.engine.contract import Event, Json, Refusal
from app.phrases import t
from app.rooms.changes import lobby
from app.rooms.model.draft import Draft, Move, Mover
from app.rooms.model.state import RoomState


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
        raise Refusal("not_started", t("The game has not started yet."))


def require_playing(room: RoomState) -> None:
    require_started(room)
    if room.status == "finished":
        raise Refusal("finished", t("This game is over."))


def start(draft: Draft, player: int | None, entropy: str | None) -> None:
    room, game = draft.room, draft.game
    lobby.require_say(draft, player)
    lobby.require_lobby(draft)
    if len(room.seats) < game.min_seats:
        raise Refusal(
            "too_few_players",
            t(
                "{game} needs {fewest} players. Invite one, or add a bot.",
                game=game.title,
                fewest=game.min_seats,
            ),
        )
    room.host_request = None
    if room.earlier:
        # A phone that was lost in one game must not take a seat in every later one.
        for seat in room.everyone:
            seat.ousted = []
    room.start_entropy = lobby.clean_entropy(entropy)
    chance = _RoomChance(room)
    draft.play, events = game.start(len(room.seats), room.options, chance)
    _record(draft, events, chance)


def resume(draft: Draft, number: int) -> None:
    seat = draft.room.seats[number]
    lobby.slow_down_for_a_person(draft)
    seat.stand_in, seat.missed = None, 0
    draft.tell("seat_resumed", seat=number, name=seat.name)


def _note_attention(draft: Draft, number: int, action: Json) -> None:
    """A move shows that its player is there, unless it is a `routine` one, which a page makes by itself."""
    room, seat = draft.room, draft.room.seats[number]
    is_asked = room.host_request and seat.player == room.host
    if (seat.missed or is_asked) and action != draft.game.view(draft.play, number)["private"].get("routine"):
        seat.missed = 0
        if is_asked:
            room.host_request = None


def bot_move(player: int, action: Json, seen: int, draft: Draft) -> None:
    room = draft.room
    number = room.require_seat(player)
    if room.table.paused or not room.seats[number].is_played_by_bot:
        raise Refusal("stale", t("The table changed while the bot was thinking."))
    # A stand-in must not bid more than its player has said.
    if (standing := room.seats[number].standing) and number in draft.game.waiting_on(draft.play):
        action = draft.game.over_days.standing_answer(draft.play, number, standing) or action
    move(draft, player, None, action, seen, "bot")


def move(
    draft: Draft, player: int, action_id: str | None, action: Json, seen: int | None, by: Mover = "player"
) -> int:
    number = draft.room.require_seat(player)
    seat = draft.room.seats[number]
    require_started(draft.room)
    if seen is not None and seen < seat.last_acted:
        raise Refusal("stale", t("You have already acted since then. Look at the table again."))
    if seat.stand_in and by == "player":
        resume(draft, number)
    if by == "player":
        _note_attention(draft, number, action)
        seat.last_own_move = draft.seq
    elif not (by == "ahead" or seat.is_played_by_bot):
        seat.missed += 1
    chance = _RoomChance(draft.room)
    _record(draft, draft.game.apply(draft.play, number, action, chance), chance)
    seat.last_acted, seat.moves = draft.seq, seat.moves + 1
    seat.moves_by_others += by not in ("player", "ahead")
    draft.move = Move(player, number, action_id, action, by)
    return draft.seq
